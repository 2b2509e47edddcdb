"""Many hosts behind a socket. `cribbage serve` runs it, and so does the program of whoever hosts a table at home."""
