"""``structs.inspect``: the C struct behind a live NumPy object."""
