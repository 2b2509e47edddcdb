"""The product's modules, from whichever release this process was started with. Release 1.1 has them at other paths."""

from importlib import import_module
from importlib.util import find_spec

IS_RELEASE_1_1 = find_spec("cribbage_tui.network.protocol") is None


def product_module(today, in_1_1):
    if IS_RELEASE_1_1:
        return import_module(f"cribbage_tui.{in_1_1}")
    return import_module(f"cribbage_tui.{today}")
