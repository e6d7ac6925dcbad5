"""Duplicate whist: every deal is played twice with the sides swapped, which cancels the luck of the cards."""

from collections.abc import Generator, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import NamedTuple

from whist.formats.protocol import write_request
from whist.lab.entrants import entered
from whist.lab.program import ProgramFailed
from whist.players import Player
from whist.rules.cards import Card
from whist.rules.deal import shuffled_pack
from whist.rules.errors import IllegalPlay, WhistError
from whist.rules.hand import Hand
from whist.rules.seats import SEATS, Side
from whist.rules.trumps import Trumps


@dataclass(frozen=True)
class Match:
    """Who plays whom, by the names of `entrants`. A seed fixes the deals and every choice."""

    first: str
    second: str
    partner: str | None = None
    """Sits opposite the first player, in place of its twin."""
    deals: int = 200
    seed: int = 1
    trumps: Trumps = Trumps.LAST_CARD
    timeout: float = 10

    @property
    def entrants(self) -> dict[str, str]:
        roles = {"first": self.first, "second": self.second, "partner": self.partner}
        return {role: name for role, name in roles.items() if name is not None}

    def hand(self, number: int) -> Hand:
        """Deal `number`, counting from 1. The deal passes round the table."""
        pack = shuffled_pack(Random(f"deal {number} of match {self.seed}"))
        return self.trumps.deal(pack, SEATS[number % 4], number)


class PlayedDeal(NamedTuple):
    """One deal, played both ways."""

    number: int
    tricks: int
    """Those of the first player's side, out of 26."""
    seconds: dict[str, list[float]]
    """For each role, the time of every turn that offered a choice."""

    @property
    def gain(self) -> float:
        """The first player's tricks per hand above an even share."""
        return (self.tricks - 13) / 2


def play_deals(match: Match, numbers: Iterable[int]) -> Generator[PlayedDeal, None, None]:
    """Raises WhistError, naming the culprit and the request, if a player fails or breaks the rules."""
    with ExitStack() as stack:
        players = {
            role: stack.enter_context(entered(name, match.timeout)) for role, name in match.entrants.items()
        }
        for number in numbers:
            seconds: dict[str, list[float]] = {role: [] for role in players}
            tricks = sum(_play_hand(match, number, side, players, seconds) for side in Side)
            yield PlayedDeal(number, tricks, seconds)


def _play_hand(
    match: Match, number: int, side: Side, players: dict[str, Player], seconds: dict[str, list[float]]
) -> int:
    """The tricks of `side` with the first player in it."""
    roles = dict.fromkeys(SEATS, "second")
    roles.update(zip(side.seats, ("first", "partner" if match.partner else "first"), strict=True))
    hand, seeds = match.hand(number), Random(f"choices {number} of match {match.seed}")
    while seat := hand.turn:
        role, view, seed = roles[seat], hand.view(seat), seeds.getrandbits(31)
        try:
            start = perf_counter()
            card = players[role].choose(view, seed)
            if len(view.legal_cards) > 1:
                seconds[role].append(perf_counter() - start)
            hand = _played(hand, card)
        except (ProgramFailed, IllegalPlay) as error:
            raise WhistError(
                f"{match.entrants[role]} {error}. This was deal {number}, and the request was "
                + write_request(view, seed)
            ) from None
    return hand.tricks_won(side)


def _played(hand: Hand, card: Card) -> Hand:
    try:
        return hand.play(card)
    except IllegalPlay as error:
        offence = "revoked with" if hand.turn and card in hand.held(hand.turn) else "played"
        raise IllegalPlay(f"{offence} {card}: {error}") from None
