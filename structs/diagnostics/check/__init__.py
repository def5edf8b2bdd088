"""Finds the lines of a user's source that break, and the NumPy releases on which they do.

`translation_units` lists what to compile, and `compiler` compiles it against each release.
`compile_errors` interprets the diagnostics. `api_imports`, `api_table` and `runtime_faults`
search for faults that compile. `checker` runs these steps.
"""
