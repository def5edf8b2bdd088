"""Interpreters, NumPy environments, compilers and the build cache, shared by all commands."""
