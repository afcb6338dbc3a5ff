"""The Telegram platform. All of Telegram's limits are in this folder."""
