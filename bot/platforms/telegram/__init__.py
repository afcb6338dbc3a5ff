"""The Telegram stage."""
