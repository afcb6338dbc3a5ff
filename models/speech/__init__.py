"""Hearing and speaking. `service` and `parts` can be imported without the voice extra."""
