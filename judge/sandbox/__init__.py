"""Runs code in a confined process and returns facts. It knows nothing of problems or verdicts."""


class SandboxError(Exception):
    """The sandbox itself failed, through no fault of the code that it was running."""
