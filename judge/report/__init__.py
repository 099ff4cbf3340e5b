"""The report on one submission, and the ways in which it is shown."""
