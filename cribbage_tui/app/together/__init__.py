"""A table across computers: hosting one, joining one, and its life round the game."""
