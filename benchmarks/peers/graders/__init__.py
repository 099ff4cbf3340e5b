"""How each grader is set up, started and read."""
