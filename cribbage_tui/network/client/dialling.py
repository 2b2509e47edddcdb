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
    """A redirect could lead the token anywhere."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


async def dial(address: Address, code: str) -> ClientConnection:
    try:
        numbers = await _look_up(address.host)
        nearby = all(map(is_nearby, numbers))
        secure = address.secure if address.secure is not None else not nearby or address.port == SECURE_PORT
        if not (secure or nearby):
            raise Failure("plain_to_public")
        full = Address(address.host, address.port or (SECURE_PORT if secure else USUAL_PORT), secure)
        uri = f"{full}/{code[:ROUTING_DIGITS]}"
        if not nearby:
            return await _open(uri, ssl=_trusted())
        for number in numbers[:-1]:  # by the number that was checked, as a second look-up could give another
            with contextlib.suppress(ConnectionError):
                return await _open(uri, host=number, proxy=None, ssl=_trusted() if secure else None)
        return await _open(uri, host=numbers[-1], proxy=None, ssl=_trusted() if secure else None)
    except ssl.SSLCertVerificationError:
        raise Failure("certificate") from None
    except InvalidStatus as error:  # a proxy answers so while the server behind it is down
        raise Failure("no_answer" if error.response.status_code >= 500 else "not_a_table") from None
    except (ssl.SSLError, WebSocketException, ValueError, ImportError):  # the last is for a SOCKS proxy
        raise Failure("not_a_table") from None
    except socket.gaierror as error:
        raise Failure("no_network" if error.errno == socket.EAI_AGAIN else "unknown_name") from None
    except (OSError, EOFError) as error:
        codes = (getattr(error, "errno", None), getattr(error, "winerror", None))
        raise Failure("no_network" if set(codes) & set(_NO_NETWORK) else "no_answer") from None


async def _open(uri: str, **how: Any) -> ClientConnection:
    how |= SOCKET_OPTIONS
    return await _WithNoRedirects(
        uri, max_size=LARGEST_FROM_SERVER, open_timeout=None, user_agent_header=None, logger=SILENT, **how
    )


async def _look_up(host: str) -> list[str]:
    """IPv4 first. On a thread of its own, as one of the loop's would be waited for when the player leaves."""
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
    if isinstance(answer := await answers.get(), Exception):
        raise answer
    return sorted(dict.fromkeys(str(each[4][0]) for each in answer), key=lambda number: ":" in number)


def _trusted() -> ssl.SSLContext:
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
