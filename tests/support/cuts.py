"""Games through links that are cut, and a server that is killed, at random moments."""

import contextlib
import random
import re
import threading
import time

from cribbage_tui.engine.events import Counted, Played, RoundStarted
from cribbage_tui.text.cards import Wording
from tests.support.games import saved_tables
from tests.support.together import Cable, play

NAMES = ("North", "South", "East")


def survive(evening, server, links, kills, seed):
    """Play until so many of each have happened, and check what each seat heard. Gives the number of games."""
    chance, games = random.Random(seed), 0
    faults = ["link"] * links + ["server"] * kills
    chance.shuffle(faults)
    with contextlib.ExitStack() as stack:
        cables = [stack.enter_context(contextlib.closing(Cable(server.address))) for _name in NAMES]
        north = evening.host(f"--players North,guest,guest,bot --score-limit 61 --server {cables[0].address}")
        guests = [north, *(evening.join(north, NAMES[seat], address=cables[seat].address) for seat in (1, 2))]
        play(guests, until=lambda: all(each.game for each in guests))
        breaking = threading.Lock()

        def do_harm(delay, cable):
            time.sleep(delay)
            if faults[-1] == "server":
                server.close()
                server.start()
                faults.pop()
            elif cable.cut():
                faults.pop()
            breaking.release()

        def after_a_move():
            """From another thread, so that it falls anywhere in the move's sending, saving and telling."""
            if chance.random() < 0.5 and breaking.acquire(blocking=False):
                if faults:
                    threading.Thread(target=do_harm, args=(chance.uniform(0, 0.008), chance.choice(cables))).start()
                else:
                    breaking.release()

        while True:
            games += 1
            play(guests, lambda: all(each.at_the_end and each.game.number == games for each in guests), after_a_move)  # noqa: B023
            with breaking:
                if not faults:
                    break
            for each in guests:
                each.choose("Rematch")
        for each in guests:
            each.until(lambda: len(saved_tables(each.home, "finished")) == games)  # noqa: B023
            _check(each)
    return games


def _check(guest):
    """The server's final records are what must have been heard, so a move that was told and then lost shows too."""
    wanted = []
    for table in saved_tables(guest.home, "finished"):
        for event in table.events():
            name = table.players[getattr(event, "seat", 0)].name
            if isinstance(event, Played):
                who = "You play" if name == guest.home.name else f"{name} plays"
                wanted.append(f"{who} {Wording().card(event.card)}. Count {event.count}.")
            elif isinstance(event, RoundStarted):
                wanted.append(f"Round {event.round}.")
            elif isinstance(event, Counted):
                whose = f"{name}'s {'crib' if event.crib else 'hand'} is {Wording().cards(event.cards)}."
                wanted.append("That is right." if name == guest.home.name else whose)
    pattern = r"^(?:\w+ plays? .*|Round \d+\.|That is right\.|\w+'s (?:hand|crib) is .*)"
    assert re.findall(pattern, guest.heard, re.MULTILINE) == wanted
