"""Finding a table whose host has several addresses, by real zeroconf between network namespaces."""

import pytest

from tests.support.releases import RELEASE_1_1, unpack_release

pytestmark = pytest.mark.slow

# It listens at one address, or at all, and prints where each connection comes from.
HOST = """
import asyncio
from {module} import advertise

def note(_reader, writer):
    print(writer.get_extra_info("peername")[0])

async def main():
    await asyncio.start_server(note, "{listening}", 12131)
    print("listening")
    says_room = [lambda: True] if advertise.__code__.co_argcount > 3 else []  # release 1.1 does not
    await advertise("abc", "North", 12131, *says_room)

asyncio.run(main())
"""
GUEST = """
import asyncio
from {module} import look_for_tables

tables = []
while not tables:
    tables = asyncio.run(look_for_tables())
print(*(each.address for each in tables))
"""
OWN_ADDRESSES = "from cribbage_tui.network.client.finding import own_addresses; print(*own_addresses())"
TODAYS = "cribbage_tui.network.client.finding"
RELEASED = "cribbage_tui.network.finding"
VIRTUALBOX = "192.168.56.1"


def advertise(computer, listening="0.0.0.0", module=TODAYS, **how):
    process = computer.start_python(HOST.format(module=module, listening=listening), **how)
    assert process.stdout.readline() == "listening\n"
    return process


def found_by(computer, module=TODAYS, **how):
    return computer.run_python(GUEST.format(module=module), **how)


def add_second_network(host, guest):
    """Let them reach each other also by addresses that look more like a home's Wi-Fi."""
    host.ip("address add 192.168.1.1/24 dev wire")
    guest.ip("address add 192.168.1.2/24 dev wire")


def test_an_address_that_both_computers_have_is_not_taken_even_if_it_answers(two_computers):
    host, guest = two_computers
    for each in two_computers:
        each.add_network("vbox", f"{VIRTUALBOX}/24")
    advertise(host)
    own_table = f"import socket, time; s = socket.create_server(('{VIRTUALBOX}', 12131)); print(); time.sleep(600)"
    guest.start_python(own_table).stdout.readline()
    assert found_by(guest) == ["10.77.0.1:12131"]


def test_a_table_on_this_computer_is_found_at_our_own_address(two_computers):
    host, _guest = two_computers
    host.add_network("vbox", f"{VIRTUALBOX}/24")
    host.ip("route add default via 10.77.0.2")
    advertise(host)
    assert found_by(host) == ["10.77.0.1:12131"]


def test_addresses_that_are_silent_or_have_no_route_are_passed_over(two_computers):
    host, guest = two_computers
    host.add_network("vbox", f"{VIRTUALBOX}/24")
    host.add_network("tunnel", "192.168.9.1/24")
    host.ip("route add default via 192.168.9.254")
    guest.ip("route add 192.168.9.0/24 dev wire")
    guest.add_dead_neighbour("192.168.9.1")
    advertise(host)
    assert found_by(guest) == ["10.77.0.1:12131"]


def test_the_default_routes_address_is_read_out_first_and_tried_first(two_computers):
    host, guest = two_computers
    add_second_network(host, guest)
    assert host.run_python(OWN_ADDRESSES) == ["192.168.1.1", "10.77.0.1"]
    host.ip("route add default via 10.77.0.2")
    assert host.run_python(OWN_ADDRESSES) == ["10.77.0.1", "192.168.1.1"]
    advertise(host)
    assert found_by(guest) == ["10.77.0.1:12131"]


def test_a_table_that_answers_at_no_address_is_still_listed(two_computers):
    host, guest = two_computers
    add_second_network(host, guest)
    advertise(host, listening="127.0.0.1")
    assert found_by(guest) == ["192.168.1.1:12131"]


def test_a_bound_guest_tries_only_its_own_network_and_only_from_its_address(two_computers):
    host, guest = two_computers
    add_second_network(host, guest)
    host.ip("address add 10.77.0.11/24 dev wire")
    guest.ip("address add 10.77.0.12/24 dev wire")
    table = advertise(host)
    assert found_by(guest, bind="10.77.0.12") in (["10.77.0.1:12131"], ["10.77.0.11:12131"])
    assert table.stdout.readline() == "10.77.0.12\n"


def test_a_bound_host_gives_only_its_address_and_asks_for_no_route(two_computers):
    host, guest = two_computers
    add_second_network(host, guest)
    host.ip("route add default via 192.168.1.2")
    watching = "import sys; sys.addaudithook(lambda event, _: event == 'socket.connect' and print('connected')); "
    assert host.run_python(watching + OWN_ADDRESSES, bind="10.77.0.1") == ["10.77.0.1"]
    advertise(host, bind="10.77.0.1")
    assert found_by(guest) == ["10.77.0.1:12131"]


def test_release_1_1_finds_our_table(two_computers, tmp_path):
    host, guest = two_computers
    release = unpack_release(RELEASE_1_1, tmp_path)
    advertise(host)
    assert found_by(guest, module=RELEASED, package=release) == ["10.77.0.1:12131"]


def test_a_table_of_release_1_1_is_found_though_it_names_no_first_address(two_computers, tmp_path):
    host, guest = two_computers
    release = unpack_release(RELEASE_1_1, tmp_path)
    for each in two_computers:
        each.add_network("vbox", f"{VIRTUALBOX}/24")
    advertise(host, module=RELEASED, package=release)
    assert found_by(guest) == ["10.77.0.1:12131"]
