"""Finds the pairs of students whose work is alike enough to be worth a person's look."""
