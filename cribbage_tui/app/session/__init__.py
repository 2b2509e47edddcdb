"""One input to one reply."""
