"""Brings the interpreter and its libraries to the state that every program starts from."""
