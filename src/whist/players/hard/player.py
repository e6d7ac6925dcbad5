"""Hard: the policy's instinct, checked by trying its best cards in layouts that fit the play."""

from __future__ import annotations

from typing import NamedTuple

from whist.players.hard.features import Sight
from whist.players.hard.history import History
from whist.players.hard.manners import Expectation, conventional, expectations, most_expected
from whist.players.hard.menu import Menu
from whist.players.hard.search import Search
from whist.players.hard.weights import Networks, load
from whist.rules.cards import Card
from whist.rules.errors import WhistError
from whist.rules.view import View

DEFAULT_SAMPLES = 192
FIRST_LOOK = 48
"""Most choices are clear after this many layouts. The rest of the budget is spent only on close ones."""
CLOSE_ERRORS, NEGLIGIBLE_ERROR = 1.2, 0.015
"""A choice is close if so many standard errors would change it, and those are not too small to matter."""
EVALUATION_FACTOR = 3
"""How many times the first look's layouts `evaluate` uses."""
MOST_CARDS_TRIED, LEAST_INSTINCT = 4, -0.3
TRICKS_PER_SCORE = 0.022
"""What a unit of the policy's log odds is worth."""
MOST_TRUST, HALF_TRUST_SAMPLES = 0.9, 8
"""The search's share in a card's value, beside the policy's, grows with the number of samples."""


class Estimate(NamedTuple):
    """What a card is expected to bring, given only what the seat has seen."""

    tricks: float
    """The side's tricks for the whole hand, those already won included."""
    error: float
    """The standard error of `tricks`."""
    gap_error: float
    """The standard error of the gap to the best card. It is smaller, as both meet the same layouts."""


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
        instincts = {
            conventional(dict.fromkeys(cards, 0.0), expected): instinct
            for cards, instinct in self._options(view, history)
        }
        choice = conventional(instincts, expected)
        if not self.samples:
            return choice

        likely = [card for card in instincts if instincts[card] > LEAST_INSTINCT][:MOST_CARDS_TRIED]
        cards = list(dict.fromkeys([*likely, most_expected(instincts, expected)]))
        search = Search(self._networks, view, history, seed, to_score=True)
        for samples in (min(self.samples, FIRST_LOOK), self.samples - FIRST_LOOK):
            if samples > 0 and len(cards) > 1:
                search.look(cards, samples)
                trust = MOST_TRUST * search.samples / (search.samples + HALF_TRUST_SAMPLES)
                values = {card: trust * search.value(card) + (1 - trust) * instincts[card] for card in cards}
                choice, cards = conventional(values, expected), _in_doubt(search, values, expected)
        return choice

    def evaluate(self, view: View, seed: int = 0) -> dict[Card, Estimate]:
        """The expected tricks of every legal card, whatever the score."""
        _legal_cards(view)
        history = History(view)
        touching = {option.cards[-1]: option.cards for option in self._options(view, history)}
        search = Search(self._networks, view, history, seed, to_score=False)
        search.look(list(touching), EVALUATION_FACTOR * min(max(self.samples, 8), FIRST_LOOK))
        best = max(touching, key=search.value)
        estimates = {
            card: Estimate(search.value(tried), search.error(tried), search.gap_error(tried, best))
            for tried, cards in touching.items()
            for card in cards
        }
        return {card: estimates[card] for card in view.legal_cards}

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


def _in_doubt(search: Search, values: dict[Card, float], expected: list[Expectation]) -> list[Card]:
    """The cards to try further: none, unless a little luck for one of them would change the choice."""
    choice = conventional(values, expected)
    rivals = [
        card
        for card, value in values.items()
        if (error := search.gap_error(card, choice)) > NEGLIGIBLE_ERROR
        and conventional(values | {card: value + CLOSE_ERRORS * error}, expected) != choice
    ]
    # The best card stays in, since a convention's price is counted from it.
    return rivals and list(dict.fromkeys([choice, max(values, key=values.__getitem__), *rivals]))


def _legal_cards(view: View) -> tuple[Card, ...]:
    if not view.legal_cards:
        raise WhistError(f"it is not {view.seat.name.title()}'s turn")
    return view.legal_cards
