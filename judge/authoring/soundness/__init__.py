"""The checks of `judge verify`, and what they found."""
