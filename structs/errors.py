"""The errors that a user sees as one message, without a traceback."""


class UsageError(Exception):
    """Invalid arguments or input, or a missing or broken tool. The command exits with status 2."""
