"""Reads a YAML file into a model, and reports every fault on its line."""
