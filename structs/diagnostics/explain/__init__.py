"""``npstructs explain``: the cause and the fix of each known error message in a log."""
