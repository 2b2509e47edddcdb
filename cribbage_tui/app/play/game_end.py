"""What the players can do once a game has ended."""

from dataclasses import replace

from cribbage_tui.app.context.command_handler import Leave
from cribbage_tui.app.context.context import Context
from cribbage_tui.app.play import exchange, review, taking_back
from cribbage_tui.app.play.game_commands import GameCommands
from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.app.play.next_game import PlayAnother, suggest_level
from cribbage_tui.app.questions.lists import Choices, start_menu
from cribbage_tui.app.questions.question import Flow
from cribbage_tui.strategy.levels import Level
from cribbage_tui.table.messages import Seated
from cribbage_tui.text import prompts
from cribbage_tui.text.language import _
from cribbage_tui.text.levels import the_bot


def after_game(context: Context, game: GameSoFar, commands: GameCommands, miscounted: bool) -> Flow[Seated | None]:
    """Gives the start of the next game at this table, if there is one."""
    commands.save()  # so that this game is among the finished ones
    match = game.match()
    level = None if match.goes_on else suggest_level(context, game)
    if game.take_backs and game.setup.rules.side_of(game.mine[0]) in game.view().winners:
        context.outbox.say_and_keep(taking_back.consequence())
    if miscounted:
        context.outbox.say_privately(prompts.offer_explanation(context.preferences.style.plain))
    menu = start_menu(lambda: _("What next?"), lambda: _choices(game, level))
    if game.shared:  # the next game can begin without a player for whom a bot stands in
        menu.withdrawn = lambda: bool(game.next_game())
    while True:
        chosen = None if game.next_game() else (yield from menu)
        if chosen == "review":
            names = {seat: game.name_of(seat) for seat in game.mine}
            yield from review.review(context, game.setup, names, game.moves, game.take_backs, pauses=True)
        elif chosen == "earlier":
            yield from review.review_match(context, game.setup, game.earlier)
        elif chosen == "abandon":
            yield from commands.abandon()
        elif chosen and game.shared and game.shared.ended:
            context.outbox.say_privately(_("There can be no more games, as you are no longer at the table."))
        elif chosen is None and match.goes_on and not game.next_game() and not (game.shared and game.shared.ended):
            yield from commands.leave(Leave)
        else:
            break
    if not game.link.saved:
        context.outbox.say_and_keep(_("This game is not saved yet. It will be tried again until you quit."))
    if chosen == "level":
        context.preferences.change_and_save(opponent=level)
        players = tuple(replace(each, bot=level) if each.bot else each for each in game.setup.players)
        raise PlayAnother(replace(game.setup, players=players))
    return (yield from exchange.ask_for_rematch(game)) if chosen else game.next_game()


def _choices(game: GameSoFar, level: Level | None) -> Choices[str | None]:
    reviews = [(_("Review the game"), "review")]
    if game.setup.is_match and game.earlier:
        reviews.append((_("Review an earlier game"), "earlier"))
    if game.match().goes_on:
        return ((_("Next game"), "next"), *reviews, (_("Abandon the match"), "abandon"), (_("Save and leave"), None))
    other = [(_("Play against {bot}").format(bot=the_bot(level)), "level")] if level else []
    return ((_("Rematch"), "next"), *reviews, *other, (_("Leave"), None))
