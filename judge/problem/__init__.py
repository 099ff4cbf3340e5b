"""The problem format: its definition, its type language, and finding and reading problem files."""
