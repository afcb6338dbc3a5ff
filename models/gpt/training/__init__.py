"""Trains the bundled network. The runtime imports nothing from here."""
