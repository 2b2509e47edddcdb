"""Opening a WebSocket to a server: plain if it is nearby, and otherwise secure, with no falling back."""

import asyncio
import contextlib
import errno
import socket
import ssl
import threading
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from cribbage_tui.network.client.news import Failure
from cribbage_tui.network.protocol.addresses import SECURE_PORT, USUAL_PORT, Address, is_nearby
from cribbage_tui.network.protocol.messages import ROUTING_DIGITS
from cribbage_tui.network.protocol.sockets import SILENT, SOCKET_OPTIONS
from cribbage_tui.network.protocol.wire import LARGEST_FROM_SERVER

_NO_NETWORK = (errno.ENETUNREACH, errno.ENETDOWN, 1231)  # the last is Windows' own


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
        if error.response.status_code >= 500:  # a proxy answers so while the server behind it is down
            raise Failure("no_answer") from None
        raise Failure("not_a_table") from None
    except (ssl.SSLError, WebSocketException, ValueError, ImportError):  # the last is for a SOCKS proxy
        raise Failure("not_a_table") from None
    except socket.gaierror as error:
        if error.errno == socket.EAI_AGAIN:
            raise Failure("no_network") from None
        raise Failure("unknown_name") from None
    except (OSError, EOFError) as error:
        error_numbers = (getattr(error, "errno", None), getattr(error, "winerror", None))
        if any(number in _NO_NETWORK for number in error_numbers):
            raise Failure("no_network") from None
        raise Failure("no_answer") from None


async def _look_up_and_open(address: Address, code: str) -> ClientConnection:
    numbers = await _look_up(address.host)
    nearby = all(is_nearby(number) for number in numbers)
    address = _completed(address, nearby)
    uri = f"{address}/{code[:ROUTING_DIGITS]}"
    if not nearby:
        if not address.secure:
            raise Failure("plain_to_public")
        return await _open(uri, ssl=_system_tls())

    async def open_by(number: str) -> ClientConnection:
        """Connect by a number that was checked, as a second look-up could give another."""
        tls = _system_tls() if address.secure else None
        return await _open(uri, host=number, proxy=None, ssl=tls)

    for number in numbers[:-1]:
        with contextlib.suppress(ConnectionError):
            return await open_by(number)
    return await open_by(numbers[-1])


def _completed(address: Address, nearby: bool) -> Address:
    """Decide what was not given: whether to be secure, and then the port."""
    secure = address.secure
    if secure is None:
        secure = not nearby or address.port == SECURE_PORT
    usual_port = SECURE_PORT if secure else USUAL_PORT
    return Address(address.host, address.port or usual_port, secure)


async def _open(uri: str, **how: Any) -> ClientConnection:
    how |= SOCKET_OPTIONS
    return await _WithNoRedirects(
        uri, max_size=LARGEST_FROM_SERVER, open_timeout=None, user_agent_header=None, logger=SILENT, **how
    )


async def _look_up(host: str) -> list[str]:
    """Give a host's addresses as numbers, IPv4 first.

    It asks on a thread of its own, as one of the loop's would be waited for when the player leaves.
    """
    loop = asyncio.get_running_loop()
    answers: asyncio.Queue[list[Any] | Exception] = asyncio.Queue()

    def ask() -> None:
        answer: list[Any] | Exception
        try:
            answer = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError) as error:
            answer = error
        with contextlib.suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(answers.put_nowait, answer)

    threading.Thread(target=ask, name="look-up", daemon=True).start()
    answer = await answers.get()
    if isinstance(answer, Exception):
        raise answer
    numbers = [str(socket_address[0]) for *_kind, socket_address in answer]
    without_repeats = dict.fromkeys(numbers)
    return sorted(without_repeats, key=lambda number: ":" in number)


def _system_tls() -> ssl.SSLContext:
    """TLS that trusts the certificates that this computer does."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
