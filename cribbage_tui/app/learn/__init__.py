"""Practice, lessons, statistics and the two calculators."""
