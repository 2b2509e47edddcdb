"""A game in words: its news, its questions and its answers."""
