"""Advertising a table at home, and looking for one, by zeroconf. Where that is blocked, it gives only silence."""

import asyncio
import contextlib
import ipaddress
import logging
import socket
import sys
from collections.abc import AsyncIterator

import ifaddr
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from cribbage_tui.network.client.news import FoundTable
from cribbage_tui.network.protocol.addresses import Address, is_nearby, only_address, read_address
from cribbage_tui.network.protocol.strangers import clean_line
from cribbage_tui.table.players import LONGEST_NAME

SERVICE = "_cribbage._tcp.local."
GROUP, PORT = "224.0.0.251", 5353
LOOKING = 2.0  # seconds
MOST_TABLES = 20
_IP_MULTICAST_ALL = 49  # Linux's, which Python does not name

logging.getLogger("zeroconf").setLevel(logging.CRITICAL + 1)


def own_addresses() -> list[str]:
    """Those that a guest could use, with the likeliest for a home's Wi-Fi first."""
    if bound := only_address():
        return [bound]
    numbers = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [each for each in numbers if is_nearby(each) and not each.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda number: (not number.startswith("192.168."), not number.startswith("10.")))


async def advertise(table: str, name: str, port: int) -> None:
    """Until it is cancelled. It starts again when this computer's addresses change."""
    while True:
        numbers = own_addresses()
        with contextlib.suppress(Exception):  # a table that cannot be advertised can still be joined by its address
            async with _zeroconf() as zeroconf:
                info = AsyncServiceInfo(
                    SERVICE,
                    f"{table}.{SERVICE}",
                    port,
                    properties={"name": name},
                    parsed_addresses=numbers,
                    server=f"cribbage-{table[:12]}.local.",
                )
                await zeroconf.async_register_service(info, cooperating_responders=True)
                while numbers == own_addresses():
                    await asyncio.sleep(5)
        await asyncio.sleep(1)


async def look_for_tables() -> list[FoundTable]:
    names: list[str] = []

    def note(name: str, state_change: ServiceStateChange, **unused: object) -> None:
        if state_change is ServiceStateChange.Added and len(names) < MOST_TABLES:
            names.append(name)

    with contextlib.suppress(Exception):  # with no network, or a stranger's nonsense, there is nothing to list
        async with _zeroconf() as zeroconf, AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[note]):
            await asyncio.sleep(LOOKING)
            found = await asyncio.gather(*(_describe(zeroconf, name) for name in names), return_exceptions=True)
            return sorted((each for each in found if isinstance(each, FoundTable)), key=lambda each: each.name)
    return []


async def find_again(table: str) -> Address | None:
    return next((read_address(each.address) for each in await look_for_tables() if each.table == table), None)


async def _describe(zeroconf: AsyncZeroconf, service: str) -> FoundTable | None:
    info = AsyncServiceInfo(SERVICE, service)
    if not await info.async_request(zeroconf.zeroconf, 1000):
        return None
    numbers = [each for each in info.parsed_addresses(IPVersion.V4Only) if is_nearby(each)]
    name = clean_line((info.properties.get(b"name") or b"").decode(errors="replace"), LONGEST_NAME)
    if not (numbers and name and info.port):
        return None
    return FoundTable(name, str(Address(max(numbers, key=_nearness), info.port)), service.partition(".")[0])


def _nearness(number: str) -> int:
    """A host can have several addresses. The one on our own network starts most like one of ours."""
    theirs = int(ipaddress.ip_address(number))
    return max((-(theirs ^ int(ipaddress.ip_address(ours))).bit_length() for ours in own_addresses()), default=0)


@contextlib.asynccontextmanager
async def _zeroconf() -> AsyncIterator[AsyncZeroconf]:
    bound = only_address()
    core = _OnOneAddress(bound) if bound else Zeroconf(ip_version=IPVersion.V4Only)
    async with AsyncZeroconf(zc=core) as zeroconf:
        yield zeroconf


class _OnOneAddress(Zeroconf):
    """Given one interface, the library still listens on every address. So it is given sockets that do not."""

    def __init__(self, number: str) -> None:
        self._number = number
        super().__init__(interfaces=[number], unicast=True)

    def start(self) -> None:
        for unused in self.engine._respond_sockets:
            unused.close()
        # Windows gives a group's packets to a socket on the interface's address, and the others to one on the group's.
        listening, sending = (
            self._socket(self._number if sys.platform == "win32" else GROUP),
            self._socket(self._number),
        )
        own = socket.inet_aton(self._number)
        listening.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, socket.inet_aton(GROUP) + own)
        if sys.platform == "linux":
            listening.setsockopt(socket.IPPROTO_IP, _IP_MULTICAST_ALL, 0)
        sending.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, own)
        self.unicast, self.engine = False, type(self.engine)(self, listening, [sending])
        super().start()

    @staticmethod
    def _socket(number: str) -> socket.socket:
        made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if sys.platform != "win32":
            made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        made.bind((number, PORT))
        return made
