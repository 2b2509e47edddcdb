"""Bots and the coach. They are given one seat's view, and answer in actions, codes and values."""
