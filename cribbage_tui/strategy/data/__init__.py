"""Points by ranks, and what self-play has taught. Each is read when first needed.

The package `making` writes them.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


@cache
def load(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_bytes())
