"""How long the voice waits, in seconds, and how much it holds."""

ANSWER = 3.0  # for a call to an output that is open
OPENING = 8.0  # for an output to open, which may start a service or build COM wrappers
START_OF_SPEECH = 15.0  # a line may wait behind another program's speech
PER_CHARACTER = 0.5  # beyond the slowest voice, even when it spells
TICK = 0.01  # between looks at a line that is being said
PAUSES = (0.5, 1.0, 2.0)  # between tries at a lost output; the last one repeats
UNHEARD = 0.5  # text that a screen reader got so lately has not been heard yet

BURSTS = 1000  # waiting to be said
RELAPSES = 3  # an output that opens but says nothing this many times is left until the player asks


def time_to_say(text: str) -> float:
    return START_OF_SPEECH + PER_CHARACTER * len(text)
