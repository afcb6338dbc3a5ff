"""Checks on every line: repetition and insults."""
