"""The judge behind the playing rating: what one seat's cards cost in a hand, on what that seat could know.

Each card is set against the one that Hard's network would play. That card is named before any layout is
drawn, because the best of several noisy values would flatter itself. So a better card has a negative cost.
"""

import json
import time
from collections.abc import Sequence
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from whist.analysis.assessment import seed_of
from whist.players.conventions.score import tricks_to_win
from whist.players.counting import Count
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.points import Stakes
from whist.rules.seats import Seat, Side
from whist.rules.view import View

JUDGE_VERSION = 1
"""Stored with each hand's costs. Raise it if the judge or Hard's network changes, to judge hands again."""
LAYOUTS = 32
"""The judge's own budget for a card, the same on a server and on a device."""


class Part(StrEnum):
    """A part of the play."""

    LEADS = "leads"
    FOLLOWING = "following"
    RUFFING = "ruffing"
    DISCARDS = "discards"


class HandToJudge(NamedTuple):
    hand: Hand
    seat: Seat
    chosen: Sequence[int]
    """The indexes, in the hand's plays, of the cards that the player chose."""
    stakes: Stakes | None = None


class HandCosts(NamedTuple):
    """The judge's findings on one hand, in tricks."""

    by_part: dict[Part, float]
    at_stake: float
    """What cards chosen at random would have cost, by the network's estimate. It is more in a good hand."""

    @property
    def total(self) -> float:
        return sum(self.by_part.values())

    def dumps(self) -> str:
        return json.dumps({**self.by_part, "at_stake": self.at_stake}, separators=(",", ":"))

    @staticmethod
    def loads(text: str) -> "HandCosts":
        stored = json.loads(text)
        return HandCosts({part: stored[part] for part in Part}, stored["at_stake"])


def judge_hands(hands: Sequence[HandToJudge | None], seconds: float) -> list[HandCosts]:
    """The costs of the first hand, and of as many more as can be begun within `seconds`.

    None stands for a hand whose cards are lost, in which nothing is found to be at stake.
    """
    deadline, costs = time.monotonic() + seconds, []
    for hand in hands:
        costs.append(judge_hand(*hand) if hand else HandCosts(dict.fromkeys(Part, 0.0), 0.0))
        if time.monotonic() >= deadline:
            break
    return costs


def judge_hand(hand: Hand, seat: Seat, chosen: Sequence[int], stakes: Stakes | None = None) -> HandCosts:
    """What the `chosen` cards cost. Those played after the game was decided are left out."""
    # Imported here, so that a process that only shows a rating never waits for NumPy.
    from whist.players.hard import Hard
    from whist.players.hard.search import policy_values

    costs, at_stake = dict.fromkeys(Part, 0.0), 0.0
    for place in chosen:
        view, card = hand.rewind(place).view(seat), hand.plays[place]
        if stakes and any(view.tricks_won(side) >= tricks_to_win(stakes, side) for side in Side):
            break
        if len(view.legal_cards) == 1:
            continue
        at_stake -= fmean(policy_values(view).values())
        reference = Hard(0).choose(view)
        if card not in Count(view).equals(reference):
            costs[part_of(view, card, reference)] += _cost(view, card, reference)
    return HandCosts({part: round(cost, 3) for part, cost in costs.items()}, round(at_stake, 3))


def part_of(view: View, card: Card, reference: Card) -> Part:
    if not view.trick.cards:
        return Part.LEADS
    if card.suit is view.trick.led:
        return Part.FOLLOWING
    return Part.RUFFING if view.trump in (card.suit, reference.suit) else Part.DISCARDS


def _cost(view: View, card: Card, reference: Card) -> float:
    """How many more tricks `reference` takes than `card`, with both tried in the same layouts."""
    import numpy as np

    from whist.players.hard.history import History
    from whist.players.hard.inference import sample_worlds
    from whist.players.hard.rollout import try_cards
    from whist.players.hard.weights import load

    history, rng = History(view), np.random.default_rng(seed_of(view))
    worlds = sample_worlds(load(), history, LAYOUTS, rng)
    cards = [history.numbers[reference], history.numbers[card]]
    theirs, mine = try_cards(load(), history, worlds, cards, rng).mean
    return float((theirs - mine).mean())
