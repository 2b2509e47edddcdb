"""Which of a name's addresses are dialled, and what reason is given when a proxy is in the way.

Names are made up, and a connection to any address but 127.0.0.1 is never really made.
"""

import asyncio
import contextlib
import errno
import os
import socket
import threading

import pytest

from cribbage_tui.network.client import dialling
from cribbage_tui.network.client.news import Failure
from cribbage_tui.network.protocol.addresses import read_address
from tests.support.caddy import caddy_before

PATIENCE = 20  # only ends a test that has failed
HERE = "127.0.0.1"
NEARBY = "192.168.1.5"
OTHER_NEARBY = "192.168.1.6"
DISTANT = "203.0.113.5"
OTHER_DISTANT = "203.0.113.6"
GLOBAL_IPV6 = "2001:db8::5"


class Network:
    """Every name has the addresses in `numbers`. Those in `live` lead to 127.0.0.1, and the rest are silent."""

    def __init__(self):
        self.numbers = [DISTANT]
        self.live = [HERE]
        self.error = None  # what the others give, in place of silence
        self.dialled = []

    def look_up(self, host, *_arguments, **_keywords):
        if host == "nowhere.example":
            raise socket.gaierror(socket.EAI_NONAME, "")
        host.encode("idna")  # as the real one does
        return [self._entry(number) for number in self.numbers]

    def dial(self, typed):
        """Give the address that was reached, or else the reason why none was."""
        return asyncio.run(asyncio.wait_for(self._dial(read_address(typed)), PATIENCE))

    @property
    def numbers_dialled(self):
        return [target[0] for target in self.dialled]

    async def _dial(self, address):
        loop = asyncio.get_running_loop()
        really_connect = loop.sock_connect
        reached = []

        async def connect(sock, target):
            self.dialled.append(target)
            if target[0] not in self.live:
                raise self.error or await asyncio.Future()
            await really_connect(sock, (HERE, target[1]))
            reached.append(target[0])

        loop.sock_connect = connect
        try:
            websocket = await dialling.dial(address, "123456789")
        except Failure as failure:
            return failure.why
        sends_at_once = websocket.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        await websocket.close()
        assert sends_at_once
        return reached[0]

    @staticmethod
    def _entry(number):
        if ":" in number:
            return (socket.AF_INET6, socket.SOCK_STREAM, 0, "", (number, 0, 0, 7))
        return (socket.AF_INET, socket.SOCK_STREAM, 0, "", (number, 0))


@pytest.fixture
def network(monkeypatch):
    network = Network()
    monkeypatch.setattr(socket, "getaddrinfo", network.look_up)
    for variable in list(os.environ):
        if variable.lower().endswith("_proxy"):
            monkeypatch.delenv(variable)
    monkeypatch.setenv("no_proxy", "unused.example")  # with any such variable, the system's settings are not read
    return network


@contextlib.contextmanager
def answering(answer):
    """Give the address of a stand-in that answers one request with these words."""

    def serve():
        with contextlib.suppress(OSError), listener.accept()[0] as connection:
            connection.recv(65536)
            connection.sendall(answer.encode())

    with socket.create_server((HERE, 0)) as listener:
        listener.settimeout(PATIENCE)
        threading.Thread(target=serve, daemon=True).start()
        yield f"{HERE}:{listener.getsockname()[1]}"


def status(number):
    return f"HTTP/1.1 {number} No\r\nContent-Length: 0\r\n\r\n"


@pytest.mark.slow
@pytest.mark.parametrize("error", [None, OSError(errno.EHOSTUNREACH, "")], ids=["silent", "unreachable"])
def test_a_dead_nearby_address_does_not_hide_a_live_one(network, server, error):
    network.numbers = [OTHER_NEARBY, "fd00::5", NEARBY]
    network.live = [NEARBY]
    network.error = error
    assert network.dial(f"laptop.example:{server.port}") == NEARBY


@pytest.mark.slow
def test_a_dead_distant_address_does_not_hide_a_live_one(network, server, tmp_path, monkeypatch):
    network.numbers = [GLOBAL_IPV6, OTHER_DISTANT, DISTANT]
    network.live = [DISTANT]
    with caddy_before(server, tmp_path) as caddy:
        monkeypatch.setenv("SSL_CERT_FILE", caddy.root_certificate)
        assert network.dial(f"localhost:{caddy.port}") == DISTANT


@pytest.mark.slow
def test_a_home_computer_with_a_global_ipv6_address_is_reached_nearby_and_past_any_proxy(network, server, monkeypatch):
    monkeypatch.setenv("https_proxy", "http://nowhere.example")
    network.numbers = [GLOBAL_IPV6, NEARBY]
    network.live = [NEARBY]
    assert network.dial(f"laptop.example:{server.port}") == NEARBY


@pytest.mark.parametrize(
    ("typed", "numbers", "dialled"),
    [
        ("laptop.example", [GLOBAL_IPV6, NEARBY], [(NEARBY, 12131)]),
        ("ws://laptop.example", [DISTANT, GLOBAL_IPV6, NEARBY], [(NEARBY, 12131)]),
        ("ws://club.example", [DISTANT, GLOBAL_IPV6], []),
        ("club.example", [DISTANT, NEARBY], [(DISTANT, 443), (NEARBY, 443)]),
        ("club.example", [GLOBAL_IPV6], [(GLOBAL_IPV6, 443, 0, 7)]),
        ("laptop.example", ["fe80::5"], [("fe80::5", 12131, 0, 7)]),
    ],
)
def test_a_plain_connection_goes_only_to_nearby_addresses(network, typed, numbers, dialled):
    network.numbers = numbers
    network.error = ConnectionRefusedError()
    assert network.dial(typed) == ("no_answer" if dialled else "plain_to_public")
    assert network.dialled == dialled


def test_no_route_to_any_of_several_addresses_is_no_network(network):
    network.numbers = [DISTANT, OTHER_DISTANT]
    network.error = OSError(errno.ENETUNREACH, "")
    assert network.dial("club.example") == "no_network"


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        *((status(number), "proxy") for number in (302, 403, 405, 407, 501, 511)),
        *((status(number), "no_answer") for number in (500, 502, 503, 504)),
        ("not HTTP at all\r\n", "proxy"),
        ("", "proxy"),
    ],
)
def test_a_proxys_refusal_is_told_from_a_server_that_is_down(network, monkeypatch, answer, why):
    with answering(answer) as proxy:
        monkeypatch.setenv("https_proxy", f"http://{proxy}")
        assert network.dial("club.example") == why
    assert network.numbers_dialled == [HERE]


def test_a_socks_proxy_is_named(network, monkeypatch):
    with answering("no") as proxy:
        monkeypatch.setenv("https_proxy", f"socks5h://{proxy}")
        assert network.dial("club.example") == "proxy"


@pytest.mark.parametrize(
    "proxy",
    ["proxy.example:8080", "http://proxy.example:port", "http://a..example", "http://nowhere.example", "http://proxy"],
)
def test_a_proxy_that_is_badly_written_or_cannot_be_reached_is_named(network, monkeypatch, proxy):
    monkeypatch.setenv("https_proxy", proxy)
    network.error = ConnectionRefusedError()
    assert network.dial("club.example") == "proxy"


@pytest.mark.parametrize(("number", "why"), [(407, "proxy"), (404, "not_a_table"), (502, "no_answer")])
def test_what_answers_in_a_tables_place_is_told_by_its_status(network, number, why):
    network.numbers = [HERE]
    with answering(status(number)) as address:
        assert network.dial(address) == why


@pytest.mark.parametrize("proxy", ["", "http://proxy.example"])
@pytest.mark.parametrize("fault", [ValueError, ImportError])
def test_a_fault_of_our_own_is_not_blamed_on_the_other_end(network, monkeypatch, proxy, fault):
    async def faulty(*_arguments, **_keywords):
        raise fault

    monkeypatch.setenv("https_proxy", proxy)
    monkeypatch.setattr(dialling, "_open", faulty)
    with pytest.raises(fault):
        network.dial("club.example")
