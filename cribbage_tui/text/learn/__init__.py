"""The words of lessons, drills and statistics."""
