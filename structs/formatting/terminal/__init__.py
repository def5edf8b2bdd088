"""``npstructs show``: look up a name and format its entry as plain text."""
