"""Exact results with all four hands open, from the DDS solver that endplay ships."""

import sys
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType

from whist.rules.cards import SUITS, Card, Rank
from whist.rules.errors import WhistError
from whist.rules.hand import Hand
from whist.rules.seats import SEATS

ABSENT = (
    "Open-hands values need a server."
    if sys.platform == "emscripten"
    else "Open-hands values need the endplay package, which is not installed here or does not load."
)

_NO_TRUMPS = 4


@cache
def is_available() -> bool:
    try:
        _binding()
    except WhistError:
        return False
    return True


def exact_tricks(hand: Hand) -> dict[Card, int]:
    """For each legal card, the tricks that its player's side ends the hand with if all play perfectly.

    For one thread at a time. Raises WhistError where the solver is absent.
    """
    if hand.turn is None:
        return {}
    dds = _binding()
    position, solved = dds.deal(), dds.futureTricks()
    position.trump = _NO_TRUMPS if hand.trump is None else SUITS.index(hand.trump)
    position.first = SEATS.index(hand.trick.leader)
    for place, card in enumerate(hand.trick.cards):
        position.currentTrickSuit[place] = SUITS.index(card.suit)
        position.currentTrickRank[place] = card.rank
    for place, seat in enumerate(SEATS):
        for card in hand.held(seat):
            position.remainCards[place][SUITS.index(card.suit)] |= 1 << card.rank
    # No target, a score for every card, a search even for a forced one, the solver's first thread.
    dds.SolveBoard(position, -1, 3, 1, solved, 0)
    won = hand.tricks_won(hand.turn.side)
    tricks = {
        Card(SUITS[solved.suit[row]], rank): won + solved.score[row]
        for row in range(solved.cards)
        for rank in Rank
        if rank == solved.rank[row] or solved.equals[row] >> rank & 1
    }
    return {card: tricks[card] for card in hand.legal_cards}


@cache
def _binding() -> ModuleType:
    """endplay's wrapper of DDS on its own: importing the whole package spends seconds on matplotlib."""
    package = find_spec("endplay")
    spec = package and PathFinder.find_spec("_dds", package.submodule_search_locations)
    if spec is None or spec.loader is None:
        raise WhistError(ABSENT)
    module = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (OSError, ImportError, AttributeError) as error:
        # Its compiled library is for another processor, or lacks one that it needs.
        raise WhistError(ABSENT) from error
    return module
