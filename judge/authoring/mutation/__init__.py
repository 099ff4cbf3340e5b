"""Tests the cases themselves, by grading small changes to the reference."""
