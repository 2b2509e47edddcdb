"""The coach in words: hints, their reasons, the review and the rating."""
