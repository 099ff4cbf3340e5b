"""What `grade` writes and shows."""
