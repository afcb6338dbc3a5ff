"""Measurements of speed, quality and resilience. Each module is a command: see docs/."""
