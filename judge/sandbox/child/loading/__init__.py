"""Reads a program's top level, and runs it one statement at a time."""
