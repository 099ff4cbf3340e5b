"""Grades the same files on the same cases with judge and with other graders."""
