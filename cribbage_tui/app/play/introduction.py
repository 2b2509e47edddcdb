"""What is said before a game's next move, when it is new, resumed, or has had a move taken back."""

from dataclasses import replace

from cribbage_tui.app.play.game_so_far import GameSoFar
from cribbage_tui.engine.views import View
from cribbage_tui.table import first_game
from cribbage_tui.text.game import matches, queries
from cribbage_tui.text.game.narration import introduction, narrate, the_cut
from cribbage_tui.text.language import _, lines
from cribbage_tui.text.options import unusual_options
from cribbage_tui.text.people import People


def of_first_game(people: People) -> list[str]:
    opponent = people.name(first_game.OPPONENT)
    return [_("You play against {name}, and you deal first.").format(name=opponent)]


def of_new_game(game: GameSoFar, people: People, with_table: bool) -> list[str]:
    """The cut, after the options and the players if the table is new too."""
    sentences = []
    if with_table:
        setup = game.setup
        if game.venue.is_shared:  # whether there are hints was told on arriving
            setup = replace(setup, hints=True)
        if not game.venue.has_told_options:
            sentences.append(unusual_options(setup))
        sentences += (message.text for message in introduction(people, with_teams=not game.venue.has_told_teams))
    sentences.append(_standing(game, people))
    sentences += (message.text for message in the_cut(game.cuts, people))
    return sentences


def of_resumed_game(game: GameSoFar, people: People, with_cards: bool) -> list[str]:
    return [_standing(game, people), queries.recap(game.view(), people, with_cards)]


def of_ended_game(game: GameSoFar, people: People) -> list[str]:
    """For one that was stopped between two games of a match, or between the last save and the news of it."""
    if game.match().goes_on or not game.mine:
        result = narrate(game.latest[-1:], people)
        return [*(message.text for message in result), _standing(game, people)]
    return [message.text for message in narrate(game.latest, people)]


def after_take_back(before: View, now: View, people: People) -> str:
    """The scores if they have changed, and the cards in the count."""
    sentences = []
    if now.scores != before.scores:
        sentences.append(queries.scores(now, people))
    if now.pile:
        sentences.append(queries.pile(now, people))
    return lines(*sentences)


def _standing(game: GameSoFar, people: People) -> str:
    return matches.standing(game.match(), len(game.earlier) + 1, people)
