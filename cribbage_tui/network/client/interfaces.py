"""What this computer's own networks are. Asking sends nothing over any of them."""

import socket
from ipaddress import IPV4LENGTH, IPv4Interface

import ifaddr

_BEYOND_EVERY_HOME = ("203.0.113.1", 9)  # kept for examples, so only a default route leads to it


def own_interfaces() -> list[IPv4Interface]:
    """Each of this computer's IPv4 addresses, with its network."""
    addresses = [each for adapter in ifaddr.get_adapters() for each in adapter.ips]
    interfaces = []
    for address in addresses:
        if address.is_IPv4:
            prefix = min(address.network_prefix, IPV4LENGTH)  # Windows gives 255 for one that is not valid
            interfaces.append(IPv4Interface((address.ip, prefix)))
    return interfaces


def default_routes_address() -> str | None:
    """The address from which this computer would reach the internet. None if it has no route there."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_BEYOND_EVERY_HOME)  # for UDP this only chooses a route
            return str(unused.getsockname()[0])
    except OSError:
        return None
