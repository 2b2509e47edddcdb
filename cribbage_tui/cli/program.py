"""The program: from arguments to an activity, a view and a voice. Each is imported only if it is wanted."""

import argparse
import errno
import io
import json
import os
import random
import sys
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, TextIO

from cribbage_tui.app.context.context import Context, Terminal
from cribbage_tui.app.main_menu import main_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.app.session.session import Session
from cribbage_tui.cli import arguments
from cribbage_tui.shuffling import fresh_seed
from cribbage_tui.storage import files
from cribbage_tui.storage.settings import FrontendName, VoiceMode
from cribbage_tui.table.players import humans
from cribbage_tui.table.record import Opening, opening
from cribbage_tui.text import voices
from cribbage_tui.text.language import _, language, lines, system_language, use_language
from cribbage_tui.text.typed import Mistyped
from cribbage_tui.text.typed_cards import read_cards, read_hand

if TYPE_CHECKING:
    from cribbage_tui.driver import Frontend

ONE_SHOT = ("count", "discard", "review", "stats")


def main(words: Sequence[str] | None = None) -> int:
    if sys.stdout is None:  # closed before we started, so there is nobody to tell anything
        return 0
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        _make_tolerant(stream)
    try:
        return _run(sys.argv[1:] if words is None else words)
    except Mistyped as mistake:
        print(mistake, file=sys.stderr)
        return 2
    except (KeyboardInterrupt, BrokenPipeError):
        return 0
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        sentence = _("The program has stopped on a fault of its own, and saved games are safe: {fault}")
        print(sentence.format(fault=repr(error)), file=sys.stderr)
        return 1
    finally:
        _flush_or_forget()


def _run(words: Sequence[str]) -> int:
    use_language(system_language())
    context = Context(files.home(), time.monotonic, _terminal(), arguments.chosen_language(words))
    options = arguments.parse(words)
    if options.command == "speech-test":
        _apply_flags(context, options)
        return _speech_test(context)
    if getattr(options, "json", False):
        _print(json.dumps(_weigh(context, options)[1]))
    else:
        _drive(context, *activity(context, options))
    return 0


def activity(context: Context, options: argparse.Namespace) -> tuple[Flow[None], bool]:
    """What the command line asks for, and whether it runs to its end with no input."""
    _apply_flags(context, options)
    if options.command == "play":
        from cribbage_tui.app.play.game_flow import play_new

        table = _opening(context, options)
        return play_new(context, table), not humans(table.players)
    return _flow(context, options), options.command in ONE_SHOT


def _apply_flags(context: Context, options: argparse.Namespace) -> None:
    if options.command in ONE_SHOT:
        context.override(view="plain")
    elif options.view or os.environ.get("ACCESSIBLE"):
        context.override(view=options.view or "plain")
        context.frontend_flagged = True
        if context.frontend != context.settings.view:
            context.say(_("This terminal can show only the plain view."))
    if options.voice:
        context.override(voice=options.voice)
    if getattr(options, "player", None) is not None:
        context.override(name=arguments.name_of(options.player))


def _flow(context: Context, options: argparse.Namespace) -> Flow[None]:
    match options.command:
        case "count" | "discard":
            return _saying(context, _weigh(context, options)[0])
        case "resume":
            from cribbage_tui.app.play import resuming

            return resuming.resume_last(context)
        case "review":
            from cribbage_tui.app.play import coaching

            return coaching.review_last(context, pauses=False)
        case "stats":
            from cribbage_tui.app.learn.statistics import tell_statistics

            return tell_statistics(context, in_full=options.all)
        case "practice":
            from cribbage_tui.app.learn import practice_menu

            chance = random.Random(arguments.seed_of(options.seed))
            if options.mode is None:
                return practice_menu.practice_menu(context, chance)
            return practice_menu.practise(
                context, arguments.one_of("--mode", options.mode, arguments.PRACTICE_MODES), chance
            )
    return main_menu(context)


def _opening(context: Context, options: argparse.Namespace) -> Opening:
    seats = arguments.seats_of(options.players, context.settings.name)
    rules = arguments.rules_of(
        mugging=not options.no_mugging,
        four_card_crib_flush=options.four_card_crib_flush,
        players=str(len(seats)),
        teams=options.teams,
        score_limit=options.score_limit,
        rounds=options.rounds,
        thinking_time=options.thinking_time,
    )
    seed = arguments.seed_of(options.seed)
    return opening(rules, seats, fresh_seed() if seed is None else seed, hints=not options.no_hints)


def _weigh(context: Context, options: argparse.Namespace) -> tuple[str, object]:
    """The answer about typed cards, in words and as data."""
    return _count(context, options) if options.command == "count" else _discard(context, options)


def _count(context: Context, options: argparse.Namespace) -> tuple[str, object]:
    from cribbage_tui.app.learn import hand_calculator

    typed = read_hand(" ".join(options.cards))
    return hand_calculator.count_text(typed, options.crib, context.wording), hand_calculator.count_data(
        typed, options.crib
    )


def _discard(context: Context, options: argparse.Namespace) -> tuple[str, object]:
    from cribbage_tui.app.learn import discard_calculator

    typed = read_cards(" ".join(options.cards))
    if options.my_crib == options.their_crib:
        raise Mistyped(_("Say whose crib it is, with either --my-crib or --their-crib."))
    values = discard_calculator.ranked(typed, options.my_crib, arguments.rules_of(players=options.seats))
    text = discard_calculator.discard_text(values, options.my_crib, typed.suited, context.wording)
    return text, discard_calculator.discard_data(values, typed.suited)


def _saying(context: Context, text: str) -> Flow[None]:
    context.say(text)
    yield from ()


def _speech_test(context: Context) -> int:
    from cribbage_tui.voice.survey import speech_test

    sentence, settings = _("This is cribbage speaking. Fifteen two, and a pair is four."), context.settings
    mode: VoiceMode = (
        "auto" if settings.voice == "terminal" else settings.voice
    )  # the player has asked to hear something
    findings = speech_test(sentence, mode=mode, rate=settings.rate, language=language())
    used = [voices.used(finding.output) for finding in findings if finding.used]
    unused = sorted((each for each in findings if not each.used), key=lambda each: each.trouble == "other_system")
    others = (voices.finding(finding.output, finding.trouble) for finding in unused)
    _print(lines(*(used or [_("No voice could say the test sentence.")]), *others))
    return 0 if used else 1


def _drive(context: Context, flow: Flow[None], one_shot: bool) -> None:
    import asyncio

    from cribbage_tui.driver import Driver

    def frontend_for(view: FrontendName) -> "Frontend":
        if view == "menu":
            from cribbage_tui.frontends.menu.frontend import MenuFrontend

            return MenuFrontend()
        if view == "board":
            from cribbage_tui.frontends.board.frontend import BoardFrontend

            return BoardFrontend(context.terminal, lambda: context.handler.scene())
        from cribbage_tui.frontends.plain import PlainFrontend

        return PlainFrontend(context.terminal, reads=not one_shot)

    asyncio.run(Driver(Session(context, flow), frontend_for, one_shot).run())


def _terminal() -> Terminal:
    interactive = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    draws = interactive and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
    return Terminal(interactive, draws, sys.stdout.encoding)


def _make_tolerant(stream: TextIO | None) -> None:
    """What cannot be encoded becomes a question mark. Windows gives pipes an encoding that has no Arabic."""
    if isinstance(stream, io.TextIOWrapper):
        unchosen = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
        stream.reconfigure(encoding="utf-8" if unchosen else None, errors="replace")


def _print(text: str) -> None:
    try:
        print(text)
    except OSError as error:
        if error.errno != errno.EINVAL:  # Windows' word for a closed pipe
            raise


def _flush_or_forget() -> None:
    """Python complains at exit of text that it cannot write to a closed pipe."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
