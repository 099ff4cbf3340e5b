"""What an assignment is worth and when it is due, and how results become final grades."""
