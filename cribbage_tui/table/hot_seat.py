"""The ways in which several people can share one keyboard."""

from typing import Literal, get_args

HotSeatMode = Literal["aloud", "headphones", "open"]
HOT_SEAT_MODES: tuple[HotSeatMode, ...] = get_args(HotSeatMode)
