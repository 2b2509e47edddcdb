"""Reaching a computer that has several addresses, so that a dead one does not hide a live one."""

import socket
from collections.abc import Sequence
from typing import Any

import aiohappyeyeballs

HEAD_START = 0.25  # seconds for which an address is tried before the next is tried as well

SocketAddress = tuple[Any, ...]  # a number and a port, and for IPv6 also a flow and a zone


async def first_to_answer(targets: Sequence[SocketAddress], source: str = "") -> socket.socket:
    """Try these addresses in turn, and give a TCP connection to the first that answers. OSError if none does.

    No name is looked up, so only these are dialled. `source` is the address of ours to dial from, if it matters.
    """
    sources = None
    if source:
        sources = [_for_tcp((source, 0))]
    return await aiohappyeyeballs.start_connection(
        [_for_tcp(each) for each in targets], local_addr_infos=sources, happy_eyeballs_delay=HEAD_START
    )


def is_ipv6(target: SocketAddress) -> bool:
    return ":" in target[0]


def _for_tcp(target: SocketAddress) -> aiohappyeyeballs.AddrInfoType:
    family = socket.AF_INET6 if is_ipv6(target) else socket.AF_INET
    # asyncio sends small messages without delay only on a socket that names its protocol.
    return family, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", target
