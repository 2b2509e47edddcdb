"""How much a server takes, of everything that a stranger could give it too much of."""

import ipaddress
from dataclasses import dataclass

TABLES = 10_000
CONNECTIONS = 10_000
UNADMITTED = 50  # connections from one address that have not been welcomed yet
WATCHERS = 20
CHAT_KEPT = 50  # lines, for those who come back
UNSENT_BYTES = 2**20  # a client that is further behind is cut off, and catches up when it rejoins

# Times are in seconds, unless their names say otherwise.
FOR_HELLO = 5.0
SILENT_UNTIL_PING = 7  # a little longer than a client leaves between its own
SILENT_UNTIL_DEAD = 15
FOR_MASTER = 30.0  # to come back, before the role passes on
FOR_SLEEP = 3.0  # a longer gap in the server's own running restarts the clocks
BETWEEN_SAVES = 2.0  # while they fail
IDLE_DAYS = 30


@dataclass(frozen=True)
class Rate:
    """So many at once, and then one for each gap of so many seconds."""

    at_once: int
    gap: float


MESSAGES = Rate(200, 0.01)  # of a connection; more are slowed
HELLOS = Rate(100, 0.02)  # from an address; more are slowed
GUESSES = Rate(10, 6.0)  # wrong codes and passwords from an address; then it is turned away
CHAT = Rate(5, 2.0)


class Allowance:
    """Keeps someone to a rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self.refilled_at = 0.0  # when all of it is there again

    def seconds_to_wait(self, now: float) -> float:
        """How long until there is one to use."""
        until_refilled = self.refilled_at - now
        to_refill_the_rest = (self._rate.at_once - 1) * self._rate.gap
        return max(until_refilled - to_refill_the_rest, 0.0)

    def use(self, now: float) -> None:
        self.refilled_at = max(self.refilled_at, now) + self._rate.gap


class AddressAllowances:
    """An allowance for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._allowances: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        return self._allowances.setdefault(address, Allowance(self._rate))

    def forget_refilled(self, now: float) -> None:
        self._allowances = {address: each for address, each in self._allowances.items() if each.refilled_at > now}


def counted_address(peer: str, forwarded: list[str]) -> str:
    """Whom to count against: the last address that a proxy on this computer added, or else the peer.

    One home has a whole IPv6 network, so that counts as one address.
    """
    address = ipaddress.ip_address(peer.partition("%")[0])  # without an IPv6 zone
    if forwarded and address.is_loopback:
        last_added = forwarded[-1].rpartition(",")[2].strip()
        try:
            address = ipaddress.ip_address(last_added)
        except ValueError:
            return peer
    address = getattr(address, "ipv4_mapped", None) or address
    if address.version == 4:
        return str(address)
    return str(ipaddress.IPv6Network((int(address), 64), strict=False))
