"""The state of a table, worked out from its log of events."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from whist.club.tables import events
from whist.club.tables.events import By, Event
from whist.club.tables.formats import FORMATS, Format
from whist.club.tables.rubber import Rubber, WonGame
from whist.club.tables.setup import Mode, Setup
from whist.players import Level
from whist.rules.game import Game
from whist.rules.hand import Hand
from whist.rules.points import Tally
from whist.rules.seats import Seat, Side
from whist.rules.view import View


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    HAND_OVER = "hand_over"
    GAME_OVER = "game_over"


class Claim(NamedTuple):
    seat: Seat
    after: int
    """How many cards had been played before the claim."""


@dataclass(frozen=True, slots=True)
class FinishedHand:
    number: int
    """The hand's number among all the table's hands, from 1."""
    game: Game
    """The game as it stood at the end of this hand."""
    tally: Tally
    claim: Claim | None
    assisted: bool
    """Whether a hint or an undo had been used in the game by the end of this hand."""
    version: int
    """The table's version when the hand ended."""
    attended: frozenset[Seat]
    """The seats whose people were present for at least one card."""


class Table(NamedTuple):
    """A table's log and the state that it leads to.

    It is a NamedTuple because every card makes a copy, and a dataclass is several times slower to copy.
    """

    setup: Setup
    log: tuple[Event, ...] = ()
    people: tuple[Seat, ...] = ()
    """The seats that people hold, in the order that they sat down. CPU players have the rest."""
    game: Game | None = None
    finished: tuple[FinishedHand, ...] = ()
    rubber: Rubber = Rubber()
    ready: frozenset[Seat] = frozenset()
    claim: Claim | None = None
    decisions: tuple[int, ...] = ()
    """The indexes in this hand's plays at which a person had a choice of cards.

    Undo goes back to the last.
    """
    timed_out: frozenset[Seat] = frozenset()
    """The seats whose time ran out, and whose people have not played a card since."""
    attended: frozenset[Seat] = frozenset()
    assisted: bool = False
    taken: tuple[tuple[Seat, int], ...] = ()
    """For each seat that has changed hands since play began, the number of its holder's first hand."""
    said: tuple[events.Said, ...] = ()
    """The phrases sent since the last deal."""

    @staticmethod
    def replay(log: Iterable[Event]) -> Table:
        """The table that a whole log leads to. Raises IllegalPlay if a card in it breaks the rules."""
        return Table(Setup(Mode.SOLO)).record(*log)

    def record(self, *new_events: Event) -> Table:
        table = self
        for version, event in enumerate(new_events, self.version + 1):
            table = table._after(event, version)
        return table._replace(log=self.log + new_events)

    @property
    def version(self) -> int:
        return len(self.log)

    @property
    def format(self) -> Format:
        return FORMATS[self.setup.mode]

    @property
    def status(self) -> Status:
        if self.game is None:
            return Status.WAITING
        if not self.game.hand.is_over:
            return Status.PLAYING
        return Status.HAND_OVER if self.winner is None else Status.GAME_OVER

    @property
    def winner(self) -> Side | None:
        if self.game is None or not self.game.hand.is_over:
            return None
        if self.format.one_hand:
            return max(Side, key=self.game.hand.tricks_won)
        return self.game.winner

    @property
    def turn(self) -> Seat | None:
        return self.game.hand.turn if self.game else None

    @property
    def is_cpus_turn(self) -> bool:
        return self.turn not in (None, *self.people)

    @property
    def deal_number(self) -> int:
        """The current hand's number among all the table's hands, from 1."""
        return len(self.finished) + (self.status is Status.PLAYING)

    @property
    def game_start(self) -> int:
        """The `deal_number` of this game's first hand."""
        return self.deal_number - (self.game.hand_number - 1 if self.game else 0)

    @property
    def is_played_out(self) -> bool:
        return self.status is Status.GAME_OVER and not self.in_mid_rubber

    @property
    def is_between_games(self) -> bool:
        return self.status is Status.WAITING or self.is_played_out

    @property
    def in_mid_rubber(self) -> bool:
        return self.setup.rubber and self.rubber.winner is None and bool(self.rubber.games)

    @property
    def can_help(self) -> bool:
        """Whether hints and the memory aid are allowed here."""
        return self.format.allows_help or self.setup.hints

    @property
    def can_undo(self) -> bool:
        # A finished hand cannot be undone, because its cards have been shown and its result counted.
        return self.format.allows_help and self.status is Status.PLAYING and bool(self.decisions)

    def held_since(self, seat: Seat) -> int:
        """The number of the first hand credited to the holder of `seat`.

        A hand is credited to whoever holds the seat when it ends.
        """
        return dict(self.taken).get(seat, 1)

    def next_deal_after(self, version: int) -> int | None:
        """The table's version just after the first deal that followed `version`, or None if none has."""
        later = enumerate(self.log[version:], version + 1)
        return next((made for made, event in later if isinstance(event, events.Dealt)), None)

    def level_at(self, seat: Seat) -> Level:
        """The level of a CPU player in `seat`."""
        partners_a_lone_player = not self.format.multiplayer and seat.partner in self.people
        return self.setup.partner_level if partners_a_lone_player else self.setup.level

    def view(self, seat: Seat) -> View:
        """All that `seat` may know of the current hand. A one-hand table has no score to play to."""
        game = self._game
        return game.hand.view(seat) if self.format.one_hand else game.view(seat)

    @property
    def _game(self) -> Game:
        assert self.game is not None, "nothing has been dealt"
        return self.game

    def _after(self, event: Event, version: int) -> Table:
        match event:
            case events.Played():
                return self._played(event)._with_hand_recorded(version)
            case events.Claimed(seat):
                claim, attended = Claim(seat, len(self._game.hand.plays)), self.attended | {seat}
                return self._replace(
                    game=self._game.claim(), claim=claim, attended=attended
                )._with_hand_recorded(version)
            case events.Dealt(hand):
                return self._dealt(hand)
            case events.Ready(seat):
                return self._replace(ready=self.ready | {seat})
            case events.Unready(seat):
                return self._replace(ready=self.ready - {seat})
            case events.Undone():
                game = replace(self._game, hand=self._game.hand.rewind(self.decisions[-1]))
                return self._replace(game=game, decisions=self.decisions[:-1], assisted=True)
            case events.Hinted():
                return self._replace(assisted=True)
            case events.Arranged(setup):
                return self._replace(setup=setup)
            case events.Seated(seat):
                return self._with_seats_reassigned(seat)._replace(people=(*self.people, seat))
            case events.Moved(seat, to):
                people = tuple({seat: to, to: seat}.get(each, each) for each in self.people)
                return self._with_seats_reassigned(seat, to)._replace(people=people)
            case events.Vacated(seat):
                people = tuple(each for each in self.people if each is not seat)
                return self._with_seats_reassigned(seat)._replace(people=people)
            case events.Said():
                return self._replace(said=(*self.said, event))
            case events.Visited():
                return self

    def _with_seats_reassigned(self, *seats: Seat) -> Table:
        if self.game is None:
            return self
        return self._replace(
            taken=tuple((dict(self.taken) | dict.fromkeys(seats, len(self.finished) + 1)).items()),
            ready=self.ready.difference(seats),
            timed_out=self.timed_out.difference(seats),
            attended=self.attended.difference(seats),
            said=tuple(said for said in self.said if said.seat not in seats),
        )

    def _played(self, event: events.Played) -> Table:
        if event.by is By.CPU:
            return self._replace(game=self._game.play(event.card))
        hand, decisions, timed_out = self._game.hand, self.decisions, self.timed_out
        if event.by is By.PERSON:
            timed_out -= {event.seat}
            if len(hand.legal_cards) > 1:
                decisions += (len(hand.plays),)
        else:
            timed_out |= {event.seat}
        game, attended = self._game.play(event.card), self.attended | {event.seat}
        return self._replace(game=game, decisions=decisions, timed_out=timed_out, attended=attended)

    def _with_hand_recorded(self, version: int) -> Table:
        """If the hand has just ended, add it to `finished`, and to the rubber if it ended a game."""
        game = self._game
        if not game.hand.is_over or game.tally is None:
            return self
        number, rubber = len(self.finished) + 1, self.rubber
        hand = FinishedHand(number, game, game.tally, self.claim, self.assisted, version, self.attended)
        if self.setup.rubber and game.winner:
            rubber = rubber.add(WonGame(game.winner, game.score, game.rules.target))
        return self._replace(finished=(*self.finished, hand), rubber=rubber)

    def _dealt(self, hand: Hand) -> Table:
        table = self._replace(ready=frozenset(), claim=None, decisions=(), attended=frozenset(), said=())
        if self.status is Status.HAND_OVER:
            return table._replace(game=self._game.continue_with(hand))
        rubber = self.rubber if self.in_mid_rubber else Rubber()
        return table._replace(game=Game(self.setup.rules, hand), rubber=rubber, assisted=False)
