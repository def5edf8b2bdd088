"""The part of the runner that executes in the Python under test.

It may use only Python 3.9's standard library and NumPy, and imports its own modules relatively.
"""
