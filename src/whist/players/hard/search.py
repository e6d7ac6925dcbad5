"""Choosing a card by trial: every option in a few worlds, then the contenders in the rest."""

from __future__ import annotations

import numpy as np

from whist.players.conventions import Guidance
from whist.players.hard import stakes
from whist.players.hard.history import History
from whist.players.hard.inference import Worlds, imagine
from whist.players.hard.manners import conventional
from whist.players.hard.proposal import Reals
from whist.players.hard.rollout import Outcomes, try_cards
from whist.players.hard.weights import Networks
from whist.rules.cards import Card
from whist.rules.view import View

FIRST_ROUND = 32
MOST_CONTENDERS = 4
CONTENDER_ERRORS = 1.5
"""A card stays in contention while it is within so many standard errors of the best."""
MOST_TRUST, HALF_TRUST_WORLDS = 0.85, 8
"""The trials' share in a card's value, beside the policy's instinct, grows with their number."""


def search(
    networks: Networks,
    view: View,
    history: History,
    instincts: dict[Card, float],
    advice: list[Guidance],
    samples: int,
    rng: np.random.Generator,
) -> Card:
    worlds = imagine(networks.policy, history, samples, rng)

    def trial(cards: list[Card], which: slice) -> Outcomes:
        some = Worlds._make(field[which] for field in worlds)
        return try_cards(networks, history, some, [history.numbers[card] for card in cards], rng)

    def blend(cards: list[Card], found: Reals) -> dict[Card, float]:
        trust = MOST_TRUST * found.shape[1] / (found.shape[1] + HALF_TRUST_WORLDS)
        means = found.mean(axis=1).tolist()
        return {
            card: trust * mean + (1 - trust) * instincts[card]
            for card, mean in zip(cards, means, strict=True)
        }

    cards = list(instincts)
    outcomes = trial(cards, slice(FIRST_ROUND))
    found = _worth(view, worlds, outcomes)
    values = blend(cards, found)
    if samples <= FIRST_ROUND:
        return conventional(values, advice)

    expected = {cards.index(conventional(each, advice)) for each in (values, instincts)}
    places = sorted(expected | _contenders(np.array(list(values.values())), found))
    cards = [cards[place] for place in places]
    if len(cards) == 1:
        return cards[0]
    both = zip(outcomes, trial(cards, slice(FIRST_ROUND, None)), strict=True)
    outcomes = Outcomes._make(np.hstack([first[places], rest]) for first, rest in both)
    return conventional(blend(cards, _worth(view, worlds, outcomes)), advice)


def _contenders(values: Reals, found: Reals) -> set[int]:
    ranking = np.argsort(-values, kind="stable")[:MOST_CONTENDERS]
    best = ranking[0]
    errors = (found - found[best]).std(axis=1) / np.sqrt(found.shape[1])
    return {
        int(place) for place in ranking if values[best] - values[place] <= CONTENDER_ERRORS * errors[place]
    }


def _worth(view: View, worlds: Worlds, outcomes: Outcomes) -> Reals:
    """By card and world: tricks, or their worth at the score where there is one."""
    if view.stakes is None:
        return outcomes.mean
    dealt = worlds.dealt[: outcomes.mean.shape[1]]
    honours = np.bitwise_count((dealt[:, 0] | dealt[:, 2]) & 0b1111) if view.trump else np.full(len(dealt), 2)
    return stakes.worth(view.stakes, view.seat.side, honours, outcomes)
