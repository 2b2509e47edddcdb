"""Opening a WebSocket to a server: plain if it is nearby, and otherwise secure, with no falling back."""

import asyncio
import contextlib
import errno
import socket
import ssl
import threading
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidProxy, InvalidProxyStatus, InvalidStatus, ProxyError, WebSocketException
from websockets.proxy import get_proxy, parse_proxy
from websockets.uri import parse_uri

from cribbage_tui.network.client.news import Failure, Reason
from cribbage_tui.network.client.reaching import HEAD_START, SocketAddress, first_to_answer, is_ipv6
from cribbage_tui.network.protocol.addresses import SECURE_PORT, USUAL_PORT, Address, is_nearby
from cribbage_tui.network.protocol.messages import ROUTING_DIGITS
from cribbage_tui.network.protocol.sockets import SILENT, SOCKET_OPTIONS
from cribbage_tui.network.protocol.wire import LARGEST_FROM_SERVER

_NO_NETWORK = (errno.ENETUNREACH, errno.ENETDOWN, 1231)  # the last is Windows' own
_ASKING_TO_SIGN_IN = (HTTPStatus.PROXY_AUTHENTICATION_REQUIRED, HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED)


class _WithNoRedirects(connect):
    """Connects without following a redirect, which could lead the token anywhere."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


async def dial(address: Address, code: str) -> ClientConnection:
    """Open a WebSocket to the server of the table with this code. Failure says why that cannot be done."""
    try:
        return await _look_up_and_open(address, code)
    except ssl.SSLCertVerificationError:
        raise Failure("certificate") from None
    except InvalidStatus as error:
        raise Failure(_reason_for(error.response.status_code, refusal="not_a_table")) from None
    except InvalidProxyStatus as error:
        raise Failure(_reason_for(error.response.status_code, refusal="proxy")) from None
    except ProxyError:
        raise Failure("proxy") from None
    except (ssl.SSLError, WebSocketException):
        raise Failure("not_a_table") from None
    except socket.gaierror as error:
        if error.errno == socket.EAI_AGAIN:
            raise Failure("no_network") from None
        raise Failure("unknown_name") from None
    except (OSError, EOFError) as error:
        if _is_for_lack_of_network(error):
            raise Failure("no_network") from None
        raise Failure("no_answer") from None


def _reason_for(status: int, refusal: Reason) -> Reason:
    """Why we got this HTTP status in place of a WebSocket. `refusal` is the reason if it just says no."""
    if status in _ASKING_TO_SIGN_IN:
        return "proxy"
    server_behind_is_down = status >= 500 and status != HTTPStatus.NOT_IMPLEMENTED
    if server_behind_is_down:
        return "no_answer"
    return refusal


def _is_for_lack_of_network(error: Exception) -> bool:
    error_numbers = (getattr(error, "errno", None), getattr(error, "winerror", None))
    return any(number in _NO_NETWORK for number in error_numbers)


async def _look_up_and_open(address: Address, code: str) -> ClientConnection:
    """Connect by the addresses that were checked, as a second look-up could give others."""
    found = await _look_up(address.host)
    is_at_home = _is_a_home_computer(found)
    address = _completed(address, is_at_home)
    uri = f"{address}/{code[:ROUTING_DIGITS]}"
    targets: list[SocketAddress] = [(number, address.port, *flow_and_zone) for number, _port, *flow_and_zone in found]

    if not address.secure:
        nearby = [each for each in targets if is_nearby(each[0])]
        if not nearby:
            raise Failure("plain_to_public")
        return await _open(uri, targets=nearby)

    proxy = get_proxy(parse_uri(uri))
    if proxy and not is_at_home:
        return await _open_through(proxy, uri, _system_tls())
    return await _open(uri, targets=targets, ssl=_system_tls())


def _is_a_home_computer(found: list[SocketAddress]) -> bool:
    """Whether these are the addresses of a computer nearby. Many homes give each one a global IPv6 address too."""
    distant = [each for each in found if not is_nearby(each[0])]
    has_a_nearby_address = len(distant) < len(found)
    return has_a_nearby_address and all(is_ipv6(each) for each in distant)


def _completed(address: Address, nearby: bool) -> Address:
    """Decide what was not given: whether to be secure, and then the port."""
    secure = address.secure
    if secure is None:
        secure = not nearby or address.port == SECURE_PORT
    usual_port = SECURE_PORT if secure else USUAL_PORT
    return Address(address.host, address.port or usual_port, secure)


async def _open_through(proxy: str, uri: str, tls: ssl.SSLContext) -> ClientConnection:
    """Open a WebSocket through the proxy that this computer is set to use. The proxy looks the name up itself."""
    try:
        is_socks = parse_proxy(proxy).scheme.startswith("socks")
    except (InvalidProxy, ValueError):  # its address is badly written
        raise Failure("proxy") from None
    try:
        return await _open(uri, proxy=proxy, ssl=tls, happy_eyeballs_delay=HEAD_START)
    except ImportError:
        if is_socks:  # it takes a library that the game does not come with
            raise Failure("proxy") from None
        raise
    except UnicodeError:  # the proxy's name is not one that can be looked up
        raise Failure("proxy") from None
    except OSError as error:
        may_be_from_the_server = isinstance(error, (ssl.SSLError, ConnectionResetError, ConnectionAbortedError))
        if may_be_from_the_server or _is_for_lack_of_network(error):
            raise
        raise Failure("proxy") from None  # the proxy itself cannot be reached


async def _open(uri: str, targets: Sequence[SocketAddress] = (), **how: Any) -> ClientConnection:
    """Open a WebSocket, straight to the first of `targets` to answer if any are given."""
    if targets:
        how["sock"] = await first_to_answer(targets)
    how |= SOCKET_OPTIONS
    return await _WithNoRedirects(
        uri, max_size=LARGEST_FROM_SERVER, open_timeout=None, user_agent_header=None, logger=SILENT, **how
    )


async def _look_up(host: str) -> list[SocketAddress]:
    """Give a host's addresses, IPv4 first.

    It asks on a thread of its own, as one of the loop's would be waited for when the player leaves.
    """
    loop = asyncio.get_running_loop()
    answers: asyncio.Queue[list[Any] | Exception] = asyncio.Queue()

    def ask() -> None:
        answer: list[Any] | Exception
        try:
            answer = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
        except UnicodeError:  # no computer could have such a name
            answer = Failure("unknown_name")
        except Exception as error:
            answer = error
        with contextlib.suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(answers.put_nowait, answer)

    threading.Thread(target=ask, name="look-up", daemon=True).start()
    answer = await answers.get()
    if isinstance(answer, Exception):
        raise answer
    without_repeats = dict.fromkeys(socket_address for *_kind, socket_address in answer)
    return sorted(without_repeats, key=is_ipv6)


def _system_tls() -> ssl.SSLContext:
    """TLS that trusts the certificates that this computer does."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
