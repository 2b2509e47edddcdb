"""A player's end of a connection: finding a table, reaching it, and checking what it says."""
