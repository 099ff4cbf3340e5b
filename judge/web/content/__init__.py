"""Turns a statement into the parts of a page."""
