"""The service without HTTP, once over SQL and once over a device's shelf."""

import json

import pytest

from tests.dailies import SECRET, enrol
from whist import Card
from whist.club.members.member import Member
from whist.club.table import moves
from whist.device.shelf import Shelf
from whist.device.store import storage_on
from whist.device.store.tables import ShelfTables
from whist.players import Level
from whist.service.club import Club, HouseRules
from whist.service.play.requests import AtVersion, NewGame, Play
from whist.store.sql import SqlStorage


class QuickThinking:
    """Medium answers in Hard's place."""

    def hard_card(self, view, seed, *, may_hurry=False):
        return Level.MEDIUM.player().choose(view, seed)

    def now(self, job, *arguments, budget=None):
        return job(*arguments)

    later = now


class Regular:
    """One player of a club. `reopen` starts the club again from nothing but what was stored."""

    def __init__(self, member, open_storage, clock, chance):
        self.member, self._parts, self._clock, self._owed = member, (open_storage, chance), clock, []
        self.reopen()

    def reopen(self):
        open_storage, chance = self._parts
        self.club = Club(HouseRules(SECRET), open_storage(), QuickThinking(), self, self._clock, chance)

    def announce(self, moment, happened):
        pass

    def summon(self, moment):
        self._owed.append(moment)

    def look(self, view):
        self._clock.now += 1
        while self._owed:
            self.club.hard_turns.play(self._owed.pop())
        return self.club.games.look(self.member, view.id)

    def begin(self, mode="solo", **options):
        return self.look(self.club.games.begin(self.member, NewGame(mode, **options)))

    def move(self, view, move):
        return self.look(self.club.games.move(self.member, view.id, AtVersion(view.version), move))

    def play(self, view, pick=max):
        card = pick(view.legal, key=lambda card: Card.parse(card).rank)
        return self.look(self.club.games.play(self.member, view.id, Play(view.version, card)))

    def finish_hand(self, view):
        while view.status == "playing":
            view = self.play(view)
        return view

    def finish_game(self, view):
        while (view := self.finish_hand(view)).status == "hand_over":
            view = self.move(view, moves.next_hand)
        return view


def shelf_storage(member):
    stored, shelf = {}, Shelf({})

    def reopened():
        nonlocal shelf
        stored.update(shelf.take_changes())
        shelf = Shelf({key: json.loads(text) for key, text in stored.items() if text is not None})
        return storage_on(shelf, ShelfTables(shelf, None, member))

    return reopened


@pytest.fixture(params=["sql", "shelf"])
def ann(request, clock, chance):
    clock.now = 1_780_000_000.0
    if request.param == "shelf":
        return Regular(member := Member(1, "Ann"), shelf_storage(member), clock, chance)
    database = request.getfixturevalue("database")
    return Regular(enrol(database, "Ann"), lambda: SqlStorage(database).ports, clock, chance)
