"""What an author does: start a problem, prove it sound, strengthen its cases, hand it out."""
