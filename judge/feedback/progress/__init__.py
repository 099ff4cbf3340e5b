"""How far a failing program gets, by its recorded variables."""
