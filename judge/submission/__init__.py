"""Reads what a student hands in, a file, notebook, folder or zip, into a program to run."""
