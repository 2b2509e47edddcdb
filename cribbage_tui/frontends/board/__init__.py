"""The board: a pegboard and cards, for sighted players."""
