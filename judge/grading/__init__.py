"""Turns what a submission did in the sandbox into a report."""
