"""The rules of cribbage: pure functions on immutable values, with no clock, chance, files or words."""
