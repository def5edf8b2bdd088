"""Names that NumPy has removed and that need no entry of their own: mostly old aliases."""
