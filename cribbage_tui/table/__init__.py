"""One game, live or replayed: who sits where, the shuffling, and the record."""
