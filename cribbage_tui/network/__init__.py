"""What passes between a player's program and a server, and how the one finds and reaches the other."""
