"""接包袱: everyone answers a set-up in secret, and then all vote."""
