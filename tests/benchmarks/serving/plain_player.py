"""As little of a player as will make legal moves, so that a benchmark's time is the server's.

It knows the protocol's JSON and none of the product's code, so it can play at a table of any release.
"""

from collections import Counter

VALUES = dict(zip("A23456789TJQK", (*range(1, 11), 10, 10, 10), strict=True))
LONG_GAME = {"score_limit": 999}
MOVES_IN = 130  # about as far as a game to 121 goes


class PlainPlayer:
    """Follows one seat's game, and gives its next move."""

    def __init__(self):
        self.view = None
        self.game = 0
        self.heard = 0  # the number of the last move
        self.made = Counter()  # moves, by seat

    def note(self, message):
        update = message.get("update", {})
        if update.get("update") == "seated":
            self.game = update["game"]
            self.heard = 0
            self.made = Counter()
        if update.get("update") == "moved":
            self.heard = update["number"]
            self.made[update.get("seat")] += 1
        if "views" in update:
            self.view = update["views"][0]

    @property
    def seat(self):
        return self.view["seat"]

    @property
    def is_due(self):
        return self.view is not None and self.seat in self.view["waiting_for"]

    def next_move(self):
        """The message that makes the simplest move."""
        choice = {"seat": self.seat, **self._choice()}
        request = {"request": "act", "number": self.made[self.seat], "choice": choice}
        return {"type": "in_game", "game": self.game, "request": request}

    def _choice(self):
        hand = self.view["hand"].split()
        if self.view["phase"] == "discarding":
            return {"do": "discard", "cards": " ".join(hand[:2])}
        if self.view["phase"] == "pegging":
            room = 31 - sum(VALUES[card[0]] for card in self.view["pile"].split())
            return {"do": "play", "card": next(card for card in hand if VALUES[card[0]] <= room)}
        return {"do": "claim", "points": 4}
