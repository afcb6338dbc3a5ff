"""Script files in, clean dialogues out."""
