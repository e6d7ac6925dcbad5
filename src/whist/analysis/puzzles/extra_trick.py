"""Where a better card's extra trick comes from, found by playing both cards out in the same layouts."""

from statistics import fmean
from typing import NamedTuple

from whist.analysis import prose
from whist.analysis.assessment import Assessment, seed_of
from whist.rules.cards import SUITS, Card, Suit

LAYOUTS = 128
LEAST_CHANCE_GAP = 0.3
"""A smaller difference between the two cards' chances is not the reason for choosing one."""
_MAKERS = {"you make": (0,), "partner makes": (2,), "your side makes": (0, 2)}
"""Whose tricks to count, by their seats' places clockwise from the player."""

TricksMade = list[list[tuple[int, Suit]]]
"""For each layout and each trick still to be won: the winner's place, and the suit of the winning card."""


class ExtraTrick(NamedTuple):
    """How often `tricks` or more are made with cards of `suit`, after each of two cards."""

    makers: str
    suit: Suit
    tricks: int
    card: Card
    chance: float
    rival: Card
    rivals_chance: float

    @property
    def is_the_players_own(self) -> bool:
        return _MAKERS[self.makers] == (0,)

    def words(self, trump: Suit | None) -> prose.Prose:
        noun = f"{'trump' if self.suit is trump else self.suit.name.lower()[:-1]} trick"
        made = f"a {noun}" if self.tricks == 1 else f"{{tricks:{noun}}}"
        template = (
            f"After the {{card}}, {{makers}} {made} {{chance}}; after the {{rival}}, {{rivals_chance}}."
        )
        return prose.sentence(template, None, **self._asdict())


def extra_trick(assessment: Assessment, card: Card, rival: Card) -> ExtraTrick | None:
    """The trick that `card` makes far more often than `rival`, in the suit where the side gains most."""
    results = [_play_out(assessment, each) for each in (card, rival)]

    def counts(suit: Suit, places: tuple[int, ...]) -> list[list[int]]:
        return [[sum(layout.count((place, suit)) for place in places) for layout in each] for each in results]

    def gain(suit: Suit, places: tuple[int, ...] = (0, 2)) -> float:
        after_card, after_rival = counts(suit, places)
        return fmean(after_card) - fmean(after_rival)

    suit = max(SUITS, key=gain)
    # One of the partners is named only if nearly all of the gain is theirs.
    makers = next(
        name for name, places in _MAKERS.items() if gain(suit, places) >= min(gain(suit), 0.8 * gain(suit))
    )
    after_card, after_rival = counts(suit, _MAKERS[makers])
    candidates = (
        ExtraTrick(makers, suit, tricks, card, _share(after_card, tricks), rival, _share(after_rival, tricks))
        for tricks in range(1, max(after_card) + 1)
    )
    clearest = max(candidates, key=lambda each: each.chance - each.rivals_chance, default=None)
    return clearest if clearest and clearest.chance - clearest.rivals_chance >= LEAST_CHANCE_GAP else None


def _share(counts: list[int], least: int) -> float:
    return fmean(count >= least for count in counts)


def _play_out(assessment: Assessment, card: Card) -> TricksMade:
    """Play `card` and then the rest of the hand in the assessment's layouts, as Hard's search would."""
    # Imported here, so that a process that only lists puzzles never waits for NumPy.
    import numpy as np

    from whist.players.hard import position as at
    from whist.players.hard.history import History
    from whist.players.hard.rollout import next_cards
    from whist.players.hard.weights import load

    view, worlds = assessment.view, assessment.values.worlds
    history, rng = History(view), np.random.default_rng(seed_of(view))
    suits = {number: each.suit for each, number in history.numbers.items()}
    rows = np.repeat(history.now, len(worlds.dealt[:LAYOUTS]), axis=0)
    rows[:, at.DEALT : at.DEALT + 4] = worlds.dealt[:LAYOUTS]
    winning = np.full(len(rows), history.numbers[view.trick.best or card], np.int64)
    cards, made = np.full(len(rows), history.numbers[card], np.int64), TricksMade([] for _ in rows)
    for played in range(len(view.plays) + 1, 53):
        seats = rows[:, at.TURN].copy()
        at.play(at.Batch(rows), cards)
        winning = np.where(rows[:, at.WINNER] == seats, cards, winning)
        if played % 4 == 0:
            for layout, winner, number in zip(
                made, rows[:, at.WINNER].tolist(), winning.tolist(), strict=True
            ):
                layout.append((winner, suits[number]))
        if played < 52:
            cards = next_cards(load().mimic, rows, worlds.seat_styles[:LAYOUTS], rng.random(len(rows)))
    return made
