"""Words about the program itself: its files, its voice and its window."""
