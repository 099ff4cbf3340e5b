"""What a site holds and does. Nothing here knows about HTTP."""
