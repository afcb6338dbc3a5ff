"""Runs shows: takes events from any stage, applies the rules, and cues the performer."""
