"""Why a card is the best, in words. Every point of a line is named, whoever scores it."""

from cribbage_tui.engine.cards import JACK, KING, QUEEN
from cribbage_tui.strategy.coach.advice import Line, PlayAdvice
from cribbage_tui.text.cards import Wording, rank_name
from cribbage_tui.text.counts import about, reasons_listed
from cribbage_tui.text.language import _, lines, listed

TENS = (10, JACK, QUEEN, KING)


def why_play(advice: PlayAdvice, wording: Wording, cost_told: bool = False) -> str:
    """It follows a sentence that has named the advised card, and perhaps by how much it is better."""
    line, passed_up, rival = advice.line, advice.passed_up, advice.rival
    scores = _("It scores {reasons}.").format(reasons=reasons_listed(line.score)) if line.score.total else ""
    told = [scores, _own_line(line, wording)]
    if passed_up:
        sentence = _("That passes up {reasons}, with your {card}.")
        told.append(sentence.format(reasons=reasons_listed(passed_up.score), card=wording.card(passed_up.card)))
        if passed_up.replies and not (advice.reason == "risk" and rival and rival.card == passed_up.card):
            told.append(
                _risk(passed_up, wording, chosen=cost_told and rival is not None and rival.card == passed_up.card)
            )
    named = rival and advice.reason != "scores" and not (passed_up and passed_up.card.rank == rival.card.rank)
    if rival and named and rival.score.total:
        sentence = _("Your {card} would score {reasons}.")
        told.append(sentence.format(card=wording.card(rival.card), reasons=reasons_listed(rival.score)))
    return lines(*told, _against(advice, rival, wording, cost_told) if rival else _alone(advice))


def _alone(advice: PlayAdvice) -> str:
    return {
        "only_card": _("It is the only card that you can play."),
        "same_rank": _("All that you can play are of one rank."),
        "wins_game": _("It wins the game."),
    }[advice.reason]


def _against(advice: PlayAdvice, rival: Line, wording: Wording, cost_told: bool) -> str:
    if advice.reason == "risk":
        return _risk(rival, wording, chosen=cost_told)
    if advice.later:
        return _later(advice).format(card=wording.card(rival.card))
    if advice.reason == "overall" and not cost_told and advice.rival_cost and advice.rival_cost.points:
        sentence = _("Over the whole round, your {card} does about {points} worse.")
        return sentence.format(card=wording.card(rival.card), points=about(advice.rival_cost.points))
    return {
        "under_five": _("With the count under 5, the next card cannot make fifteen."),
        "no_fifteen": _("With the count past 15, nobody can make fifteen."),
        "likely_go": _("It is likely to win the go."),
        "as_good": "" if cost_told else _("Your {card} is about as good.").format(card=wording.card(rival.card)),
    }.get(advice.reason, "")


def _later(advice: PlayAdvice) -> str:
    assert advice.later
    if advice.reason == "scores_later":
        return {
            "fifteen": _("Playing {card} leaves you less chance of a fifteen."),
            "pair": _("Playing {card} leaves you less chance of a pair."),
            "run": _("Playing {card} leaves you less chance of a run."),
            "go": _("Playing {card} leaves you less chance of the go or thirty-one."),
        }[advice.later]
    return {
        "fifteen": _("Playing {card} is likelier to give away a fifteen."),
        "pair": _("Playing {card} is likelier to give away a pair."),
        "run": _("Playing {card} is likelier to give away a run."),
        "go": _("Playing {card} is likelier to give away the go or thirty-one."),
    }[advice.later]


def _own_line(line: Line, wording: Wording) -> str:
    reply = _("If the reply is {ranks}, that scores {reasons}.")
    told = reply.format(ranks=_ranks(line.replies), reasons=reasons_listed(line.reply_score)) if line.replies else ""
    return lines(told, _answer(line, _("Your {card} then scores {reasons}."), wording))


def _risk(line: Line, wording: Wording, chosen: bool) -> str:
    """`chosen` is true if its card is the player's own choice."""
    if chosen:
        sentence = _("After your {card}, a reply of {ranks} would score {reasons}.")
    else:
        sentence = _("If you played {card} instead, a reply of {ranks} would score {reasons}.")
    reply = sentence.format(
        card=wording.card(line.card), ranks=_ranks(line.replies), reasons=reasons_listed(line.reply_score)
    )
    return lines(reply, _answer(line, _("Your {card} would then score {reasons}."), wording))


def _answer(line: Line, sentence: str, wording: Wording) -> str:
    if line.answer is None:
        return _("That reply would put your opponent out.") if line.reply_wins else ""
    return sentence.format(card=wording.card(line.answer), reasons=reasons_listed(line.answer_score))


def _ranks(ranks: tuple[int, ...]) -> str:
    if ranks == TENS:
        return _("any card worth 10")
    *others, last = map(rank_name, ranks)
    return _("{first} or {last}").format(first=listed(others, with_and=False), last=last) if others else last
