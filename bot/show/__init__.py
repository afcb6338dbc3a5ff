"""A show's state and rules. No I/O and no model."""
