"""Addresses and codes as people give them, and which addresses are near enough for a plain connection."""

import ipaddress
import os
import re
import secrets
from dataclasses import dataclass

from cribbage_tui.network.protocol.messages import CODE_DIGITS
from cribbage_tui.spelling import plain_spelling

USUAL_PORT = 12131
SECURE_PORT = 443
PASSWORD_VARIABLE = "CRIBBAGE_SERVER_PASSWORD"
PORTS = range(1, 2**16)

_NEARBY = (
    ipaddress.ip_network("127.0.0.0/8"),  # this computer
    ipaddress.ip_network("::1/128"),
    ipaddress.ip_network("10.0.0.0/8"),  # private networks
    ipaddress.ip_network("172.16.0.0/12"),
    ipaddress.ip_network("192.168.0.0/16"),
    ipaddress.ip_network("fc00::/7"),
    ipaddress.ip_network("169.254.0.0/16"),  # link-local
    ipaddress.ip_network("fe80::/10"),
    ipaddress.ip_network("100.64.0.0/10"),  # private tunnels, such as Tailscale's
)
_ADDRESS = re.compile(r"(?:(?P<scheme>wss?|https?)://)?(?P<host>\[[^]]+]|[\w.-]+)(?::(?P<port>[0-9]{1,5}))?/?")
_STRAY_SPACE = re.compile(r"(?<=[.:/]) | (?=[.:/])|(?<=\d) (?=\d)")  # one between words makes a sentence, and stays


@dataclass(frozen=True)
class Address:
    """Where a server is. What was not given is None, and is decided when the name has been looked up."""

    host: str
    port: int | None = None
    secure: bool | None = None

    def __str__(self) -> str:
        scheme = {None: "", True: "wss://", False: "ws://"}[self.secure]
        host = self.host
        if ":" in host:  # IPv6
            host = f"[{host}]"
        if self.port:
            return f"{scheme}{host}:{self.port}"
        return f"{scheme}{host}"


def read_address(typed: str) -> Address | None:
    """An address as someone has typed it, or None if it is not one."""
    text = plain_spelling(typed[:300]).replace("٫", ".")  # an Arabic keyboard's decimal point
    text = _STRAY_SPACE.sub("", " ".join(text.split())).removesuffix(".")
    is_bare_ipv6 = ":" in text and is_ip_address(text)
    if is_bare_ipv6:
        text = f"[{text}]"
    found = _ADDRESS.fullmatch(text)
    if not found:
        return None

    port = None
    if found["port"]:
        port = int(found["port"])
        if port not in PORTS:
            return None
    host = _read_host(found["host"])
    if host is None:
        return None
    secure = None
    if found["scheme"]:
        secure = found["scheme"] in ("wss", "https")
    return Address(host, port, secure)


def read_code(typed: str) -> str | None:
    """A table's code as someone has typed it, in groups or not, or None if it is not one."""
    code = re.sub(r"[\s.,،-]", "", plain_spelling(typed[:100]))
    if re.fullmatch(f"[0-9]{{{CODE_DIGITS}}}", code):
        return code
    return None


def random_digits(number: int) -> str:
    return "".join(secrets.choice("0123456789") for _ in range(number))


def is_nearby(number: str) -> bool:
    """Whether an IP address is on this computer, a home's or a club's own network, or a private tunnel."""
    address = ipaddress.ip_address(number.partition("%")[0])  # without an IPv6 zone
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in network for network in _NEARBY)


def bound_address() -> str:
    """The one address on which to listen, advertise and look for tables. Empty if any will do."""
    return os.environ.get("CRIBBAGE_BIND", "").strip()


def only_address() -> str:
    """The bound address, if it is one in particular. Empty if there is none, or it stands for every address."""
    bound = bound_address()
    if bound in ("0.0.0.0", "::"):
        return ""
    return bound


def _read_host(text: str) -> str | None:
    """An IP address, or a name in the form that is looked up. None if it is neither."""
    host = text.strip("[]").rstrip(".")
    if is_ip_address(host):
        return host
    is_meant_as_a_number = text.startswith("[") or not host or host.rpartition(".")[2].isdecimal()
    if is_meant_as_a_number:
        return None
    try:
        return host.encode("idna").decode()
    except UnicodeError:
        return None


def is_ip_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
