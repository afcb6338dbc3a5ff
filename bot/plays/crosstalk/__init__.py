"""Crosstalk: a Dou and a Peng, with an audience."""
