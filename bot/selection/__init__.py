"""Chooses the bot's line from candidates."""
