"""Hard: the policy's instinct, checked by trying its best cards in layouts that fit the play."""

from __future__ import annotations

from typing import NamedTuple

from whist.players.conventions import Convention, guidance
from whist.players.hard.features import Sight
from whist.players.hard.history import History
from whist.players.hard.inference import PROPOSALS_PER_SAMPLE
from whist.players.hard.manners import Expectation, conventional, dependable, expectations, net_of_prices
from whist.players.hard.menu import Menu
from whist.players.hard.rollout import FAR, GLANCE, NEAR, Horizon
from whist.players.hard.search import Look, Search
from whist.players.hard.weights import Networks, load
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.view import View

DEFAULT_SAMPLES = 128
FIRST_LOOK = 32
"""Many cards get a short look in so many layouts. The rest of the budget is a long look at close ones."""
CLOSE_ERRORS, NEGLIGIBLE_ERROR = 1.5, 0.015
"""A choice is close if so many standard errors would change it, and those are not too small to matter."""
EVALUATION_SAMPLES = 144
"""The layouts that `evaluate` uses, unless the budget is small."""
MOST_CARDS_TRIED = 5
TRICKS_PER_SCORE = 0.022
"""What a unit of the policy's log odds is worth."""
SCORE_TRICKS = 7
"""No game is settled with more tricks left."""
SCORE_GAIN, SCORE_ERRORS = 0.15, 2
"""Values at the score are noisy, so they overrule the tricks only by so much and so many standard errors."""
INSTINCT_ERROR = 0.02
"""The policy has no samples, so this stands in for its standard error."""
HALF_TRUST_SAMPLES = 10
"""The search's share in a card's value, beside the policy's, grows with the number of samples."""


class Stage(NamedTuple):
    """How the search is spent in a part of the hand."""

    proposals_per_sample: int
    horizons: tuple[Horizon, Horizon]
    least_instinct: float
    """A card that the policy puts further below its first choice is not tried."""


# The search gains five times as much in the last seven tricks as before them, so most of the work is there.
EARLY, LATE = Stage(1, (GLANCE, NEAR), -0.2), Stage(3, (NEAR, FAR), -0.5)
LATE_TRICKS = 7


class Estimate(NamedTuple):
    """What a card is expected to bring, given only what the seat has seen."""

    tricks: float
    """The side's tricks for the whole hand, those already won included."""
    error: float
    """The standard error of `tricks`."""
    gap_error: float
    """The standard error of the gap to the best card. It is smaller, as both meet the same layouts."""


class Departure(NamedTuple):
    """A convention that a card breaks, and what the search sees in breaking it."""

    convention: Convention
    card: Card
    """The card that Hard would play to keep the convention."""
    gain: float
    """The tricks that the card played gains over that one. It can be negative."""
    error: float
    """The standard error of `gain`."""


class Option(NamedTuple):
    """Legal cards that touch, and so are worth the same."""

    cards: tuple[Card, ...]
    instinct: float
    """How far, in tricks, the policy puts them below its first choice: zero or less."""


class Hard:
    """`samples` is the most layouts in which cards are tried. With none, the network plays alone."""

    def __init__(self, samples: int = DEFAULT_SAMPLES, networks: Networks | None = None) -> None:
        if samples < 0:
            raise WhistError(f"the number of samples cannot be negative, as {samples} is")
        self.samples, self._networks = samples, networks or load()

    def choose(self, view: View, seed: int = 0) -> Card:
        if len(_legal_cards(view)) == 1:
            return view.legal_cards[0]
        history, expected = History(view), expectations(view)
        instincts = self._instincts(view, history, expected)
        choice = conventional(instincts, expected, lambda *_: INSTINCT_ERROR)
        stage = LATE if len(view.hand) <= LATE_TRICKS else EARLY
        # Only the search can show a gain that justifies breaking a firm convention.
        likely = _likely(instincts, expected, stage.least_instinct)
        cards = list(dict.fromkeys([choice, dependable(instincts, expected), *likely]))
        if not self.samples or len(cards) == 1:
            return choice

        search = Search(self._networks, history, stage.proposals_per_sample * self.samples, seed)
        budgets = min(self.samples, FIRST_LOOK), self.samples - FIRST_LOOK
        for samples, horizon in zip(budgets, stage.horizons, strict=True):
            if samples > 0 and len(cards) > 1:
                look = search.look(cards, samples, horizon)
                trust = search.samples / (search.samples + HALF_TRUST_SAMPLES)
                values = {card: trust * search.value(card) + (1 - trust) * instincts[card] for card in cards}
                choice = conventional(values, expected, search.gap_error)
                cards = _in_doubt(search, values, expected)
                if card := _for_the_game(view, look, choice):
                    return card
        return choice

    def departure(self, view: View, card: Card, seed: int = 0) -> Departure | None:
        """The most pressing convention that `card` breaks, if any, with both cards tried in the same layouts.

        A convention that a more pressing one rules out is not broken. The score is left aside.
        """
        if card not in _legal_cards(view):
            raise WhistError(f"the {card.name} cannot be played here")
        keepers = set(view.legal_cards)
        for convention, keeping in guidance(view):
            keepers = keepers & set(keeping) or keepers
            if card not in keepers:
                history, expected = History(view), expectations(view)
                options = self._options(view, history)
                instincts = {each: worth for cards, worth in options for each in cards if each in keepers}
                kept = conventional(instincts, expected)
                search = self._study(history, [card, kept], seed)
                gain = search.value(card) - search.value(kept)
                return Departure(convention, kept, gain, search.gap_error(card, kept))
        return None

    def evaluate(self, view: View, seed: int = 0) -> dict[Card, Estimate]:
        """The expected tricks of every legal card, whatever the score."""
        _legal_cards(view)
        history = History(view)
        touching = {option.cards[-1]: option.cards for option in self._options(view, history)}
        search = self._study(history, list(touching), seed)
        best = max(touching, key=search.value)
        estimates = {
            card: Estimate(search.value(tried), search.error(tried), search.gap_error(tried, best))
            for tried, cards in touching.items()
            for card in cards
        }
        return {card: estimates[card] for card in view.legal_cards}

    def _study(self, history: History, cards: list[Card], seed: int) -> Search:
        """One long look at every one of `cards`."""
        samples = min(3 * max(self.samples, 8), EVALUATION_SAMPLES)
        search = Search(self._networks, history, PROPOSALS_PER_SAMPLE * samples, seed)
        search.look(cards, samples)
        return search

    def _instincts(self, view: View, history: History, expected: list[Expectation]) -> dict[Card, float]:
        """The policy's opinion of each choice, which is named by the most conventional of its cards."""
        return {
            conventional(dict.fromkeys(cards, 0.0), expected): instinct
            for cards, instinct in self._options(view, history)
        }

    def _options(self, view: View, history: History) -> list[Option]:
        """The policy's favourite first."""
        sight, policy = Sight(history.now), self._networks.policy
        menu = Menu(sight.choices, sight.roles())
        scores = policy.score(policy.read(sight.own()), menu)[:, 0, 0]
        instincts = TRICKS_PER_SCORE * (scores - scores.max())
        # The menu runs in the order of the cards' numbers, and names the last of each run that touches.
        cards = sorted(view.legal_cards, key=history.numbers.__getitem__)
        options = []
        for last, instinct in zip(sight.cards(menu.choices[:, 0]).tolist(), instincts.tolist(), strict=True):
            touching = tuple(card for card in cards if history.numbers[card] <= last)
            options.append(Option(touching, instinct))
            del cards[: len(touching)]
        return sorted(options, key=lambda option: -option.instinct)


def _likely(instincts: dict[Card, float], expected: list[Expectation], least: float) -> list[Card]:
    """The cards that the search has a fair chance of preferring."""
    standing = net_of_prices(instincts, expected)
    ranked = sorted(standing, key=standing.__getitem__, reverse=True)[:MOST_CARDS_TRIED]
    return [card for card in ranked if standing[card] > standing[ranked[0]] + least]


def _for_the_game(view: View, look: Look, choice: Card) -> Card | None:
    """A card that is clearly likelier than `choice` to win the game."""
    if not view.stakes or len(view.hand) > SCORE_TRICKS:
        return None
    gains = look.gains_at_the_score(view, choice)
    clear = [card for card, (gain, error) in gains.items() if gain > max(SCORE_GAIN, SCORE_ERRORS * error)]
    return max(clear, key=gains.__getitem__, default=None)


def _in_doubt(search: Search, values: dict[Card, float], expected: list[Expectation]) -> list[Card]:
    """The cards to try further: none, unless a little luck for one of them would change the choice."""
    choice = conventional(values, expected, search.gap_error)
    rivals = [
        card
        for card, value in values.items()
        if (error := search.gap_error(card, choice)) > NEGLIGIBLE_ERROR
        and conventional(values | {card: value + CLOSE_ERRORS * error}, expected, search.gap_error) != choice
    ]
    # The best card stays in, since a convention's price is counted from it.
    return rivals and list(dict.fromkeys([choice, max(values, key=values.__getitem__), *rivals]))


def _legal_cards(view: View) -> tuple[Card, ...]:
    if not view.legal_cards:
        raise WhistError(f"it is not {view.seat.name.title()}'s turn")
    return view.legal_cards
