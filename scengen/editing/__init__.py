"""Changing a designer's own files for them, with every other byte left alone."""
