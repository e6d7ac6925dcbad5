"""The one path by which a table changes: load, decide, let quick CPU players answer, commit, announce.

Everything here blocks on the database, so call it from a thread wherever that may be long.
"""

from collections.abc import Callable
from dataclasses import replace
from zlib import crc32

from whist.club import seating
from whist.club.attendance import PRESENCE_SECONDS, Attendance, CardOwed, Patience
from whist.club.errors import NotAllowed, NotFound
from whist.club.events import Dealt, Event, Played
from whist.club.setup import Mode, Setup
from whist.club.sitting import DEPARTED, Sitter, Sitting
from whist.club.table import Status, Table
from whist.players import Level
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.server import metrics
from whist.store import games, logs
from whist.store.database import Database
from whist.store.players import Member

Move = Callable[[Table, Seat], list[Event]]

_QUICK_PLAYERS = {level: level.player() for level in (Level.EASY, Level.MEDIUM)}


class Tables:
    def __init__(
        self,
        database: Database,
        patience: Patience,
        clock: Callable[[], float],
        deal: Callable[[Table], Hand],
        announce: Callable[[Attendance], None],
        think: Callable[[Attendance], None],
    ) -> None:
        self._database, self._patience, self._clock = database, patience, clock
        self._deal, self._announce, self._think = deal, announce, think
        self._logs = logs.Logs()

    def attend(self, sitting: Sitting) -> Attendance:
        return Attendance(sitting, self._clock(), self._patience)

    def sitter(self, member: Member) -> Sitter:
        """`member` as they sit down."""
        now = self._clock()
        return Sitter(member.id, member.name, now, now + PRESENCE_SECONDS)

    def prepare(
        self, member: Member, setup: Setup, seat: Seat = Seat.SOUTH, hand: Hand | None = None
    ) -> Sitting:
        """A new table, not yet stored. Unless it waits for friends, it is dealt `hand` or its own first."""
        sitting = seating.open_table(setup, self.sitter(member), seat, self._clock())
        return sitting if setup.mode is Mode.FRIENDS else self._settle(self.dealt(sitting, hand))

    def open(self, sitting: Sitting, also: logs.AlsoWrite | None = None) -> Attendance:
        """Store a prepared table. `also` writes in the same transaction, and stops it by raising."""
        with self._database.write() as connection:
            logs.create(connection, sitting)
            if also:
                also(connection)
        metrics.TABLES.labels(sitting.table.setup.mode).inc()
        return self._committed(sitting, since=0)

    def dealt(self, sitting: Sitting, hand: Hand | None = None) -> Sitting:
        return sitting.record(Dealt(hand or self._deal(sitting.table)), now=self._clock())

    def load(self, game_id: str) -> Sitting:
        """The table, whoever asks: `look` and `seat_at` are what check a player. Raises NotFound."""
        if game_id.isascii() and game_id.isalnum():
            with self._database.read() as connection:
                if sitting := self._logs.load(connection, game_id):
                    return sitting
        raise NotFound("there is no such game")

    def look(self, game_id: str, member: Member | None) -> Attendance:
        """The table for someone who sits at it, or for anyone while it waits. Time-outs fall due here."""

        def unchanged(attendance: Attendance) -> Sitting:
            if attendance.sitting.table.status is not Status.WAITING:
                seat_at(attendance.sitting, member)
            return attendance.sitting

        return self.change(game_id, member, unchanged)

    def move(self, game_id: str, member: Member | None, move: Move) -> Attendance:
        """Make one of `whist.club.moves` for a seated player."""

        def moved(attendance: Attendance) -> Sitting:
            sitting = attendance.sitting
            happened = move(sitting.table, seat_at(sitting, member))
            return sitting.record(*happened, now=attendance.now) if happened else sitting

        return self.change(game_id, member, moved)

    def play_owed(self, game_id: str, version: int, owed: CardOwed, card: Card) -> None:
        """Play a card that was thought out elsewhere, unless the table has since moved on."""

        def played(attendance: Attendance) -> Sitting:
            sitting = attendance.sitting
            if sitting.table.version != version or attendance.card_owed != owed:
                return sitting
            return sitting.record(Played(owed.seat, card, owed.by), now=attendance.now)

        self.change(game_id, None, played)

    def change(
        self, game_id: str, member: Member | None, decide: Callable[[Attendance], Sitting]
    ) -> Attendance:
        """Apply `decide`, again if another writer gets in first. `member` counts as present."""
        while True:
            before = self._greet(self.load(game_id), member)
            after = self._settle(decide(self.attend(before)))
            if after.table.version == before.table.version:
                return self._unchanged(after)
            try:
                with self._database.write() as connection:
                    logs.save(connection, before, after)
            except logs.Overtaken:
                continue
            return self._committed(after, since=before.table.version)

    def see_off(self, game_id: str, member: Member, grace: float | None) -> Attendance:
        """End a friend's presence after `grace` seconds, or with None hand their seat to a stand-in now."""
        sitting = self.load(game_id)
        seat = seat_at(sitting, member)
        sitter = sitting.sitters[seat]
        until = DEPARTED if grace is None else min(sitter.present_until, self._clock() + grace)
        return self.attend(self._note(sitting, seat, replace(sitter, present_until=until), is_news=True))

    def _greet(self, sitting: Sitting, member: Member | None) -> Sitting:
        seat = sitting.seat_of(member.id) if member else None
        if member is None or seat is None or sitting.table.setup.mode is not Mode.FRIENDS:
            return sitting
        sitter, fresh = sitting.sitters[seat], self.sitter(member)
        if sitter.present_until > fresh.present_until - PRESENCE_SECONDS / 3:
            return sitting
        if sitter.present_until <= fresh.arrived_at:
            return self._note(sitting, seat, fresh, is_news=True)
        return self._note(sitting, seat, replace(fresh, arrived_at=sitter.arrived_at), is_news=False)

    def _note(self, sitting: Sitting, seat: Seat, sitter: Sitter, *, is_news: bool) -> Sitting:
        with self._database.write() as connection:
            games.note_presence(connection, sitting.id, sitter, is_news=is_news)
        sitting = sitting.with_sitter(seat, sitter)
        if is_news:
            self._announce(self.attend(sitting))
        return sitting

    def _settle(self, sitting: Sitting) -> Sitting:
        """Add whatever the table is owed that takes no thought."""
        while True:
            attendance, table = self.attend(sitting), sitting.table
            owed = attendance.card_owed
            if owed and (player := _QUICK_PLAYERS.get(table.level_at(owed.seat))):
                card = player.choose(table.view(owed.seat), cpu_seed(sitting))
                sitting = sitting.record(Played(owed.seat, card, owed.by), now=attendance.now)
            elif attendance.deal_owed:
                sitting = self.dealt(sitting)
            else:
                return sitting

    def _unchanged(self, sitting: Sitting) -> Attendance:
        attendance = self.attend(sitting)
        # A stand-in's turn falls due without a commit, and a server that was thinking may have died.
        if attendance.card_owed and sitting.table.setup.mode is Mode.FRIENDS:
            self._think(attendance)
        return attendance

    def _committed(self, sitting: Sitting, since: int) -> Attendance:
        self._logs.remember(sitting.id, sitting.table)
        for event in sitting.table.log[since:]:
            if isinstance(event, Played):
                metrics.CARDS.labels(event.by).inc()
        attendance = self.attend(sitting)
        self._announce(attendance)
        if attendance.card_owed:
            self._think(attendance)
        return attendance


def seat_at(sitting: Sitting, member: Member | None) -> Seat:
    seat = sitting.seat_of(member.id) if member else None
    if seat is None:
        raise NotAllowed("you have no seat at this table")
    return seat


def cpu_seed(sitting: Sitting) -> int:
    """The same all through a hand, so that an undo changes no reply. It owes nothing to the shuffle."""
    return crc32(f"{sitting.id} {sitting.table.deal_number}".encode())
