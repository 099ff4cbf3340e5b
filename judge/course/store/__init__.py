"""What `grade` keeps in its output folder."""
