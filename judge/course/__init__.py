"""Grades a class: from a course site's download to a gradebook, feedback and a page."""
