"""What the player does, with no toolkit: one input in, one reply out."""
