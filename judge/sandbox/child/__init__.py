"""The code that runs in the sandbox's own processes, beside NumPy and the program."""
