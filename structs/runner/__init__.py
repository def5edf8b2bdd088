"""Discovers examples, compiles them, runs their doctests and evaluates the results.

`session` combines these steps. Only `worker` runs in the Python under test.
"""
