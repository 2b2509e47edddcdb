"""The screen readers and system voices that can speak for the game."""
