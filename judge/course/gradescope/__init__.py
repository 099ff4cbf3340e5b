"""A Gradescope autograder: `export` writes it, and `autograder` runs there."""
