"""The kinds of play, one folder each."""
