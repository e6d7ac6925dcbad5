"""Hard's search: try the cards in sampled layouts, in rounds, for as long as the choice stays close."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from math import inf
from typing import NamedTuple

import numpy as np

from whist.players.conventions import card_from_equals
from whist.players.counting import Count
from whist.players.hard.choices import ChoiceGrid
from whist.players.hard.features import Observations
from whist.players.hard.history import History
from whist.players.hard.inference import Worlds, sample_worlds
from whist.players.hard.preferences import Preference, net_of_prices, pick, preferences
from whist.players.hard.rollout import Outcomes, try_cards
from whist.players.hard.valuation import Valuation, holders
from whist.players.hard.weights import Networks, load
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.seats import Seat
from whist.rules.view import View

FIRST_ROUND = 64
"""The layouts in the first round. Each later round doubles the total."""
LEAST_PRIOR = -0.6
"""In play, a card is not tried if the policy rates it this many tricks behind, prices included."""
TRICKS_PER_SCORE = 0.022
"""Converts the policy's log odds to tricks."""
PRIOR_ERROR = 0.02
"""Stands in for a standard error when the policy chooses with no search."""
PRIOR_SAMPLES = 6
"""The policy's opinion counts for as much as this many layouts."""
CLOSE_ERRORS = 2.2
"""A card stays in the search while this many standard errors in its favour would change the choice."""
NEGLIGIBLE_ERROR = 0.01
"""A gap that is known to within this many tricks needs no more layouts."""
SCORE_TRICKS = 7
"""The score is considered only with this many tricks left, or fewer."""
SCORE_GAIN, SCORE_ERRORS = 0.15, 2
"""Values at the score are noisy, so they overrule the tricks only by this much and this many errors."""


class Budget(NamedTuple):
    """How much the search may do, counted in layouts and never by the clock."""

    most: int
    """The most layouts in which a card is tried. Only close choices use them all."""
    least: int = 0
    """Every legal card is tried in at least this many. With 0, only the cards that Hard might play are."""


COACH_BUDGET = Budget(most=512, least=128)
"""Values every card within half a second on a server."""


def value_cards(view: View, seed: int, budget: Budget, networks: Networks | None = None) -> Valuation:
    """Value the legal cards, and choose one. The same view, seed and budget always give the same result.

    Raises WhistError unless it is the seat's turn.
    """
    if not view.legal_cards:
        raise WhistError(f"it is not {view.seat.name.title()}'s turn")
    networks, count, history = networks or load(), Count(view), History(view)
    usual = {card: card_from_equals(count, card) for card in view.legal_cards}
    preferred = preferences(count)
    priors = {usual[card]: value for card, value in policy_values(view, networks).items()}
    choice = pick(priors, preferred, lambda *_: PRIOR_ERROR)
    valuation = Valuation(view, choice, usual, Worlds.none(), {})
    cards = list(priors) if budget.least else _candidates(priors, preferred, choice)
    if not budget.least and len(cards) == 1:
        return valuation

    rng, tried = np.random.default_rng(seed % 2**64), 0
    total = budget.least or min(FIRST_ROUND, budget.most)
    while cards and total > tried:
        worlds = sample_worlds(networks, history, total - tried, rng)
        outcomes = try_cards(networks, history, worlds, [history.numbers[card] for card in cards], rng)
        valuation = _extended(valuation, worlds, cards, outcomes)
        tried, total = total, min(2 * total, budget.most)
        choice, cards = _weigh(valuation, {card: priors[card] for card in cards}, preferred)
        valuation = replace(valuation, choice=choice)
    return replace(valuation, choice=_for_the_game(valuation, preferred))


def sample_layouts(view: View, seed: int, samples: int) -> list[dict[Card, Seat]]:
    """Equally likely layouts of the unseen cards, given the play so far. It need not be the seat's turn."""
    return holders(view, sample_worlds(load(), History(view), samples, np.random.default_rng(seed % 2**64)))


def policy_values(view: View, networks: Networks | None = None) -> dict[Card, float]:
    """For each legal card, how many tricks the policy rates it below its favourite: zero or negative."""
    count, history, policy = Count(view), History(view), (networks or load()).policy
    observed = Observations(history.now)
    grid = ChoiceGrid(observed.choices, observed.roles())
    scores = policy.score(policy.encode(observed.policy_inputs()), grid)[:, 0, 0]
    values = TRICKS_PER_SCORE * (scores - scores.max())
    # The policy scores only the lowest of equal cards.
    by_number = dict(zip(observed.cards(grid.choices[:, 0]).tolist(), values.tolist(), strict=True))
    return {card: by_number[history.numbers[count.equals(card)[-1]]] for card in view.legal_cards}


def _candidates(priors: dict[Card, float], preferred: list[Preference], choice: Card) -> list[Card]:
    """The cards that the search has a fair chance of choosing."""
    net = net_of_prices(priors, preferred)
    likely = [card for card in net if net[card] > max(net.values()) + LEAST_PRIOR]
    # The best card that keeps the conventions is always tried, so that breaking one must show a gain.
    keeper = pick(priors, preferred, lambda *_: inf)
    return list(dict.fromkeys([choice, keeper, *likely]))


def _extended(valuation: Valuation, worlds: Worlds, cards: list[Card], results: Outcomes) -> Valuation:
    """`valuation` with the `results` of another round added."""
    outcomes = dict(valuation.outcomes)
    for place, card in enumerate(cards):
        earlier = outcomes.get(card) or Outcomes._make(np.empty((3, 0)))
        outcomes[card] = Outcomes._make(np.append(a, b[place]) for a, b in zip(earlier, results, strict=True))
    return replace(valuation, worlds=valuation.worlds.followed_by(worlds), outcomes=outcomes)


def _weigh(
    valuation: Valuation, priors: dict[Card, float], preferred: list[Preference]
) -> tuple[Card, list[Card]]:
    """The choice among the cards of `priors`, and the cards for another round, if it is close."""
    samples = len(valuation.worlds.dealt)
    trust = samples / (samples + PRIOR_SAMPLES)
    values = {
        card: trust * float(valuation.outcomes[card].mean.mean()) + (1 - trust) * prior
        for card, prior in priors.items()
    }

    @cache
    def error(card: Card, other: Card) -> float:
        return valuation.gap(card, other).error

    choice = pick(values, preferred, error)
    rivals = [
        card
        for card, value in values.items()
        if error(card, choice) > NEGLIGIBLE_ERROR
        and pick(values | {card: value + CLOSE_ERRORS * error(card, choice)}, preferred, error) != choice
    ]
    # The card with most tricks stays in, because a convention's cost is measured from it.
    best = max(values, key=values.__getitem__)
    return choice, list(dict.fromkeys([choice, best, *rivals])) if rivals else []


def _for_the_game(valuation: Valuation, preferred: list[Preference]) -> Card:
    """The choice so far, unless another card is clearly likelier to win the game."""
    view, choice = valuation.view, valuation.choice
    if not view.stakes or len(view.hand) > SCORE_TRICKS or not valuation.outcomes:
        return choice
    gaps = {card: valuation.gap_at_the_score(card, choice) for card in valuation.outcomes}
    clear = {
        card: gap.mean for card, gap in gaps.items() if gap.mean > max(SCORE_GAIN, SCORE_ERRORS * gap.error)
    }
    return pick({choice: 0.0} | clear, preferred, lambda *cards: valuation.gap_at_the_score(*cards).error)
