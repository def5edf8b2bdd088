"""Layouts and behaviour as measured on each NumPy release, and the code that measures them.

``python -m structs.measurements`` updates the committed data.
"""
