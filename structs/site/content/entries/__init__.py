"""Builds the doctree nodes of catalog entries."""
