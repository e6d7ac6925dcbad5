"""Kinds of mistake, each with the one thing to take away from it."""

from enum import Enum

from whist.analysis import prose
from whist.analysis.knowledge import Knowledge
from whist.players.conventions.signals import owes_answer, owes_return
from whist.rules.cards import Card
from whist.rules.seats import Seat
from whist.rules.view import View


class Mistake(Enum):
    """Each kind has a title for the review's list, and a lesson for its story."""

    def __init__(self, title: str, lesson: str) -> None:
        self.title, self._lesson = title, lesson

    @property
    def lesson(self) -> prose.Prose:
        return prose.sentence(self._lesson, Seat.SOUTH)

    SCORE = "Forgetting the score", "Before each card, count the tricks that would win or save the game."
    PARTNERS_SUIT = "Ignoring partner’s lead", "Remember what partner led or called for, and lead it back."
    TRUMPS_UNDRAWN = (
        "Leaving trumps out",
        "With long or top trumps, [draw] the opponents’ before they can [ruff].",
    )
    TRUMPS_LED = (
        "Leading trumps needlessly",
        "Lead trumps only when [drawing|draw] them helps your side more.",
    )
    INTO_A_RUFF = "Leading into a ruff", "Note who has shown out of a suit before you lead it again."
    TOO_SOON = (
        "Leading a high card too soon",
        "A high card often does more if you wait for the suit to come to you.",
    )
    WINNER_LEFT = (
        "Leaving a winner untaken",
        "Keep track of which cards are [masters|master], and take them in time.",
    )
    WRONG_LEAD = (
        "Choosing the wrong lead",
        "Before leading, ask which suit can gain a trick and which may give one.",
    )
    SECOND_HIGH = (
        "Going up in second seat",
        "[Second hand low|second hand low]: partner still plays after you.",
    )
    TOO_LOW = "Playing too low", "When partner cannot be counted on, play high enough to fight for the trick."
    IN_THE_WAY = (
        "Keeping a card that is in the way",
        "Even when it cannot gain the trick, a higher card may [unblock] a suit or tell partner something.",
    )
    WASTED = "Spending a high card", "Use the lowest card that does the job, and keep the rest for later."
    NO_RUFF = "Missing a ruff", "When you cannot follow and the trick is not yours, think first of a [ruff]."
    BAD_RUFF = (
        "Ruffing at the wrong time",
        "Before you [ruff], ask whether partner may win and who plays after you.",
    )
    WRONG_TRUMP = (
        "Ruffing with the wrong trump",
        "[Ruff|ruff] just high enough to beat what the next player may hold.",
    )
    DISCARD = (
        "Throwing the wrong card",
        "[Discard|discard] the card with the least future, and keep winners and [guards|guard].",
    )


def kind_of(view: View, card: Card, better: Card) -> Mistake:
    """What sort of mistake it was to play `card` rather than `better`."""
    known = Knowledge(view)
    if not known.table:
        return _lead(known, card, better)
    if card.suit is view.trick.led:
        if card < better:
            is_partners = view.trick.winner is known.partner and known.is_safe(known.best)
            return Mistake.TOO_LOW if better in known.winners() and not is_partners else Mistake.IN_THE_WAY
        return Mistake.SECOND_HIGH if len(known.table) == 1 and card in known.winners() else Mistake.WASTED
    if card.suit is view.trump:
        return Mistake.WRONG_TRUMP if better.suit is view.trump else Mistake.BAD_RUFF
    return Mistake.NO_RUFF if better.suit is view.trump else Mistake.DISCARD


def _lead(known: Knowledge, card: Card, better: Card) -> Mistake:
    if card.suit is not better.suit:
        if owes_return(known, better.suit) or (better.suit is known.trump and owes_answer(known)):
            return Mistake.PARTNERS_SUIT
        if card.suit is known.trump:
            return Mistake.TRUMPS_LED
        if any(known.ruffs(seat, card.suit) for seat in known.opponents):
            return Mistake.INTO_A_RUFF
        if better.suit is known.trump and (len(known.trumps) > 3 or known.is_master(better)):
            return Mistake.TRUMPS_UNDRAWN
    if known.is_master(card) != known.is_master(better):
        return Mistake.TOO_SOON if known.is_master(card) else Mistake.WINNER_LEFT
    return Mistake.WRONG_LEAD
