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

_NEARBY = tuple(
    map(
        ipaddress.ip_network,
        (
            *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "100.64.0.0/10"),
            *("::1/128", "fc00::/7", "fe80::/10"),
        ),
    )
)
_ADDRESS = re.compile(r"(?:(?P<scheme>wss?|https?)://)?(?P<host>\[[^]]+]|[\w.-]+)(?::(?P<port>[0-9]{1,5}))?/?")


@dataclass(frozen=True)
class Address:
    """Where a server is. What was not given is None, and is decided when the name has been looked up."""

    host: str
    port: int | None = None
    secure: bool | None = None

    def __str__(self) -> str:
        scheme = {None: "", True: "wss://", False: "ws://"}[self.secure]
        return scheme + (f"[{self.host}]" if ":" in self.host else self.host) + (f":{self.port}" if self.port else "")


def read_address(typed: str) -> Address | None:
    text = "".join(plain_spelling(typed[:300]).replace("٫", ".").split())
    found = _ADDRESS.fullmatch(f"[{text}]" if _is_number(text) and ":" in text else text)
    if not found or (found["port"] and int(found["port"]) not in PORTS):
        return None
    host = found["host"].strip("[]").rstrip(".")
    if not _is_number(host):
        if found["host"][0] == "[" or not re.search("[^0-9.]", host):
            return None
        try:
            host = host.encode("idna").decode()
        except UnicodeError:
            return None
    secure = found["scheme"] in ("wss", "https") if found["scheme"] else None
    return Address(host, int(found["port"]) if found["port"] else None, secure)


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s.,،-]", "", plain_spelling(typed[:100]))
    return code if re.fullmatch(f"[0-9]{{{CODE_DIGITS}}}", code) else None


def random_digits(number: int) -> str:
    return "".join(secrets.choice("0123456789") for _ in range(number))


def is_nearby(number: str) -> bool:
    """Whether it is on this computer, a home's or a club's own network, or a private tunnel."""
    address = ipaddress.ip_address(number.partition("%")[0])
    return any((getattr(address, "ipv4_mapped", None) or address) in network for network in _NEARBY)


def bound_address() -> str:
    """The one address on which to listen, advertise and look for tables. Empty if any will do."""
    return os.environ.get("CRIBBAGE_BIND", "").strip()


def only_address() -> str:
    """The same, where "every address" counts as none."""
    return "" if bound_address() in ("0.0.0.0", "::") else bound_address()


def _is_number(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
