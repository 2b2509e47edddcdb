"""Asking the coach, for games and for practice alike. All its thinking is on the worker."""
