"""A game, from setting up its table to its review."""
