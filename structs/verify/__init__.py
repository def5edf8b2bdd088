"""Compares the catalog with NumPy, in both directions.

`checks` is the entry point. `assertions`, `measured` and `includes` generate C, which `compiler`
compiles in each of the `builds`. `declarations`, `coverage` and `removed` compare the catalog with
the parsed headers, and `runtime` compares it with the running library.
"""
