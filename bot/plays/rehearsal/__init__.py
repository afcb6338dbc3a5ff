"""Rehearsal (对词): people say their part of a script, and the bot gives the others."""
