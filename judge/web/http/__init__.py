"""Requests and answers, on Django."""
