"""Generators behind one small protocol, with their corpus, training and metrics."""
