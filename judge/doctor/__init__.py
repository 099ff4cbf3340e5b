"""Finds out which protections hold on this machine, by trying each one."""
