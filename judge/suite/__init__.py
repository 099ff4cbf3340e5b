"""Compiles a problem into a suite: plain data that is all that grading needs."""
