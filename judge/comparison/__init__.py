"""Compares a returned value with the expected one: first its form, then its numbers."""
