"""Choosing, of the addresses that a table's host advertises, the one by which this computer can reach it."""

import asyncio
from ipaddress import IPv4Address

from cribbage_tui.network.client.interfaces import own_interfaces
from cribbage_tui.network.client.reaching import first_to_answer
from cribbage_tui.network.protocol.addresses import is_nearby, only_address

FOR_TRYING = 2.0  # seconds


async def choose_address(advertised: list[str], port: int) -> str | None:
    """Try a host's addresses in the order given, and give the first that answers. None if none may be tried.

    If none answers it gives the first, so that the table is listed and joining it tells what is wrong.
    """
    numbers = _worth_trying(advertised)
    if not numbers:
        return None
    if len(numbers) == 1:
        return numbers[0]
    trying = first_to_answer([(number, port) for number in numbers], source=only_address())
    try:
        with await asyncio.wait_for(trying, FOR_TRYING) as answered:
            return str(answered.getpeername()[0])
    except (OSError, asyncio.TimeoutError):
        return numbers[0]


def _worth_trying(advertised: list[str]) -> list[str]:
    numbers = [each for each in advertised if is_nearby(each)]
    numbers = _without_our_own(numbers)
    if bound := only_address():
        return _on_the_network_of(bound, numbers)
    return numbers


def _without_our_own(numbers: list[str]) -> list[str]:
    """Drop the addresses that would lead back here, as VirtualBox and Docker give every computer the same one."""
    ours = {str(each.ip) for each in own_interfaces()}
    table_is_on_this_computer = ours.issuperset(numbers)
    if table_is_on_this_computer:
        return numbers
    return [each for each in numbers if each not in ours]


def _on_the_network_of(bound: str, numbers: list[str]) -> list[str]:
    """Keep the addresses that are beside the bound one, as any other would be reached from another of ours."""
    networks = [each.network for each in own_interfaces() if IPv4Address(bound) in each.network]
    return [each for each in numbers if any(IPv4Address(each) in network for network in networks)]
