"""What a problem must meet beyond its structure. Each fault is reported on its line."""
