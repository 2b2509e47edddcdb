"""A table's limits on what its people do. A new token costs nothing, so none of them goes by the member."""

from cribbage_tui.network.server import limits
from cribbage_tui.network.server.seating import Member

_PEOPLE_REMEMBERED = 500


class Conduct:
    """Knows where a table's people come from, and how much each has done of late. None of it is saved."""

    def __init__(self) -> None:
        self.origins: dict[int, str] = {}  # by member, from the one who came longest ago; some have since gone
        self._newcomers = limits.Allowances(limits.NEWCOMERS)
        self._chat = limits.Allowances(limits.CHAT)
        self._knocks = limits.Allowance(limits.KNOCKS)

    def note_origin(self, member: Member, origin: str) -> None:
        self.origins.pop(member.number, None)
        self.origins[member.number] = origin
        if len(self.origins) > _PEOPLE_REMEMBERED:
            del self.origins[next(iter(self.origins))]

    def may_add_newcomer(self, origin: str, now: float) -> bool:
        """Count a newcomer, unless too many have come from there."""
        self._newcomers.forget_refilled(now)
        self._chat.forget_refilled(now)
        return self._newcomers.of(origin).try_to_use(now)

    def may_tell_of_knock(self, now: float) -> bool:
        return self._knocks.try_to_use(now)

    def chat_allowance(self, member: Member) -> limits.Allowance:
        """A player has that of their seat. Watchers share that of their address."""
        if member.seats:
            return self._chat.of(f"seat {member.seats[0]}")
        return self._chat.of(self.origins.get(member.number, ""))
