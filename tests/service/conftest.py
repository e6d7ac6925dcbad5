"""The service without HTTP, once over SQL and once over a device's records."""

import json

import pytest

from tests.dailies import SECRET, enrol
from whist import Card
from whist.club.members.member import Member
from whist.club.tables import moves
from whist.device.key_value_store import KeyValueStore
from whist.device.store import DeviceStorage
from whist.players import Level
from whist.service.club import Club, ClubSettings
from whist.service.tables.requests import AtVersion, NewGame, PlayCard
from whist.store.sql import SqlStorage


class QuickExecutor:
    """Medium answers in Hard's place."""

    def hard_card(self, view, seed, *, may_hurry=False):
        return Level.MEDIUM.player().choose(view, seed)

    def run(self, job, *arguments, budget=None):
        return job(*arguments)

    run_analysis = run


class Regular:
    """One player of a club. `reopen` starts the club again from nothing but what was stored."""

    def __init__(self, member, open_storage, clock, randomness):
        self.member, self._parts, self._clock, self._owed = member, (open_storage, randomness), clock, []
        self.reopen()

    def reopen(self):
        open_storage, randomness = self._parts
        self.club = Club(ClubSettings(SECRET), open_storage(), QuickExecutor(), self, self._clock, randomness)

    def publish(self, moment, happened):
        pass

    def request_cpu_turn(self, moment):
        self._owed.append(moment)

    def refresh(self, view):
        self._clock.now += 1
        while self._owed:
            self.club.hard_turns.play(self._owed.pop())
        return self.club.games.refresh(self.member, view.id)

    def begin(self, mode="solo", **options):
        return self.refresh(self.club.games.begin(self.member, NewGame(mode, **options)))

    def move(self, view, move):
        return self.refresh(self.club.games.move(self.member, view.id, AtVersion(view.version), move))

    def play(self, view, pick=max):
        card = pick(view.legal, key=lambda card: Card.parse(card).rank)
        return self.refresh(self.club.games.play(self.member, view.id, PlayCard(view.version, card)))

    def finish_hand(self, view):
        while view.status == "playing":
            view = self.play(view)
        return view

    def finish_game(self, view):
        while (view := self.finish_hand(view)).status == "hand_over":
            view = self.move(view, moves.next_hand)
        return view


def device_storage(member):
    stored, records = {}, KeyValueStore({})

    def reopened():
        nonlocal records
        stored.update(records.take_changes())
        records = KeyValueStore({key: json.loads(text) for key, text in stored.items() if text is not None})
        return DeviceStorage(records, None, member).ports

    return reopened


@pytest.fixture(params=["sql", "device"])
def ann(request, clock, randomness):
    clock.now = 1_780_000_000.0
    if request.param == "device":
        return Regular(member := Member(1, "Ann"), device_storage(member), clock, randomness)
    database = request.getfixturevalue("database")
    return Regular(enrol(database, "Ann"), lambda: SqlStorage(database).ports, clock, randomness)
