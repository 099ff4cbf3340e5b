"""Looks for an input that tells a program from the reference, and makes it small."""
