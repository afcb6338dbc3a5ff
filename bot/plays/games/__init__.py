"""The word games, and what all games share."""
