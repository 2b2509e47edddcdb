"""The code that makes the data files. The game itself never loads it."""
