"""Functions and macros, one module for each task."""
