"""Runs a submission on a suite, marks each case and scores it."""
