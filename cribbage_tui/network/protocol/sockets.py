"""How both ends set up their WebSockets."""

import logging
from typing import Any

# The libraries' own logs would be printed among the game's words, and can hold whole messages.
SILENT = logging.Logger("websockets", logging.CRITICAL + 1)
# With the library's defaults a dead link takes up to 50 seconds to notice, and compression triples the memory.
SOCKET_OPTIONS: dict[str, Any] = {"ping_interval": 5, "ping_timeout": 10, "close_timeout": 1, "compression": None}
