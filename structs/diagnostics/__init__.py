"""Finds and explains faults in extension code: the ``check`` and ``explain`` commands."""
