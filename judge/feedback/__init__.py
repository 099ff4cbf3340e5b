"""Explains marks to a learner, from what may be shown and nothing else."""
