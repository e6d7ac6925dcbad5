"""What a puzzle is about. Most themes follow from the kind of mistake that the puzzle tempts."""

from whist.analysis.explaining import Explanation, Kind
from whist.analysis.mistakes import Mistake, kind_of
from whist.analysis.puzzles.extra_trick import ExtraTrick
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.view import View

TITLES = {
    "early-leads": "Early leads",
    "partners-suit": "Partner’s suit",
    "signals": "Partner’s signals",
    "drawing-trumps": "Drawing trumps",
    "keeping-trumps": "Keeping trumps",
    "avoiding-a-ruff": "Avoiding a ruff",
    "patience": "Patience",
    "taking-winners": "Taking winners",
    "finding-the-lead": "Finding the lead",
    "second-hand": "Second hand",
    "playing-high": "Playing high",
    "saving-high-cards": "Saving high cards",
    "finesse": "The finesse",
    "unblocking": "Unblocking",
    "ruffing": "Ruffing",
    "declining-a-ruff": "Declining a ruff",
    "which-trump": "Which trump",
    "discarding": "Discarding",
    "the-score": "Playing to the score",
}
"""Each theme's title, by its id. Stored progress and links name the ids."""

THEME_OF_MISTAKE = {
    Mistake.PARTNERS_SUIT: "partners-suit",
    Mistake.TRUMPS_UNDRAWN: "drawing-trumps",
    Mistake.TRUMPS_LED: "keeping-trumps",
    Mistake.INTO_A_RUFF: "avoiding-a-ruff",
    Mistake.TOO_SOON: "patience",
    Mistake.WINNER_LEFT: "taking-winners",
    Mistake.WRONG_LEAD: "finding-the-lead",
    Mistake.SECOND_HIGH: "second-hand",
    Mistake.TOO_LOW: "playing-high",
    Mistake.IN_THE_WAY: "playing-high",
    Mistake.WASTED: "saving-high-cards",
    Mistake.NO_RUFF: "ruffing",
    Mistake.BAD_RUFF: "declining-a-ruff",
    Mistake.WRONG_TRUMP: "which-trump",
    Mistake.DISCARD: "discarding",
}

EARLY_TRICKS = 4
_SIGNALS = {Kind.PARTNER_SHOWED, Kind.ANSWER_CALL, Kind.RETURN_TRUMPS}
_FINESSES = {Kind.FINESSE_LOSES, Kind.IF_TENACE}
"""Refusing a finesse, and waiting for one. Taking one is told by the cards themselves."""


def theme_of(view: View, tempting: Card, explanation: Explanation, extra: ExtraTrick | None) -> str:
    """The theme of a puzzle in which `explanation` and `extra` say why a card is better than `tempting`."""
    count, answer, kinds = Count(view), explanation.card, {reason.kind for reason in explanation.reasons}
    if view.stakes:
        return "the-score"
    if kinds & _FINESSES or _is_a_finesse(count, answer, tempting):
        return "finesse"
    if _is_an_unblock(count, answer, tempting, extra):
        return "unblocking"
    if kinds & _SIGNALS and answer.suit is not tempting.suit:
        return "signals"
    if not count.table and len(view.tricks) < EARLY_TRICKS:
        return "early-leads"
    return THEME_OF_MISTAKE[kind_of(view, tempting, answer)]


def _is_a_finesse(count: Count, answer: Card, tempting: Card) -> bool:
    """Whether `answer` tries for the trick below the one missing card, where `tempting` would go above it."""
    follows = answer.suit is tempting.suit is count.view.trick.led and len(count.table) < 3
    return (
        follows and answer in count.winners() and count.is_master(tempting) and count.higher_out(answer) == 1
    )


def _is_an_unblock(count: Count, answer: Card, tempting: Card, extra: ExtraTrick | None) -> bool:
    """Whether `answer` is a needlessly high card that frees partner's cards in the suit."""
    if not extra or extra.suit is not answer.suit or extra.is_the_players_own or answer.suit is count.trump:
        return False
    is_higher = answer.suit is tempting.suit and answer > tempting
    return is_higher and count.length(answer.suit) <= 3 and _is_needless(count, answer)


def _is_needless(count: Count, card: Card) -> bool:
    """Whether `card` is a lead, or does nothing to help its side win this trick."""
    trick = count.view.trick
    if trick.best is None or card not in count.winners():
        return True
    return trick.winner is count.partner and (len(trick.cards) == 3 or not count.between(trick.best, card))
