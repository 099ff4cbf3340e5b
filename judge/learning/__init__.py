"""What a learner does: read a problem, start a file, check it."""
