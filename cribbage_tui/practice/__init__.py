"""Counting drills: the skills, what a player's answers show, and what to ask next."""
