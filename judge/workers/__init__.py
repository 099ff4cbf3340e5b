"""Shares work among cores and machines."""
