"""One player's club on their own device. The worker speaks to it in JSON text, one call at a time."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from datetime import date
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from whist import WhistError
from whist.club.errors import NotFound
from whist.club.members.member import Member
from whist.club.table.events import Event
from whist.device.own_routes import OwnAffairs
from whist.device.routes import Asked, service_routes
from whist.device.shelf import Shelf
from whist.device.store import storage_on
from whist.device.store.tables import ShelfTables
from whist.device.thinking import DeviceThinking
from whist.service.club import Club, HouseRules
from whist.service.daily.yardsticks import Yardsticks
from whist.service.play.view import Moment
from whist.service.ports import Chance, Clock
from whist.service.refusals import sentence, status_of

# A host of plain files can keep no secret, and has no board for one to protect.
_HOUSE = HouseRules(daily_secret="a site's Daily")


class DeviceChance(Chance):
    def token(self, size: int) -> str:
        """An id says where its game began, so that the page knows whom to ask."""
        return f"device{super().token(size)}"


class Device:
    """`who` is the club's `Me` for this browser, or null on a site."""

    def __init__(
        self, records: str, who: str, clock: Clock = time.time, chance: Chance | None = None
    ) -> None:
        self._shelf, known = Shelf(json.loads(records)), json.loads(who)
        player = known["id"] if known else None
        name, portrait = (
            (known["name"], known["portrait"]) if known else ("Player", self._shelf.get("portrait"))
        )
        self._tables = ShelfTables(self._shelf, player, Member(1, name, portrait))
        thinking, storage = DeviceThinking(self._shelf), storage_on(self._shelf, self._tables)
        self.club = Club(_HOUSE, storage, thinking, self, clock, chance or DeviceChance())
        self._yardsticks = Yardsticks(self.club.days, thinking.hard_card, rivals=())
        self.routes = service_routes(self.club) | OwnAffairs(self._shelf, self._tables).routes()
        self._changed: dict[str, Moment] = {}
        self._measuring: dict[date, Iterator[None]] = {}

    def answer(self, method: str, address: str, content: bytes) -> str:
        """A request's `status` and `body`, with the `changes` to store first and the `views` to announce."""
        try:
            return self._outcome(200, self._route(method, address, bytes(content)))
        except WhistError as error:
            return self._outcome(status_of(error), {"detail": sentence(str(error))})

    def step(self, watched: str) -> str:
        """Play one card that a watched table is owed, or else one towards par. `body` is whether it did."""
        moments = []
        for table_id in json.loads(watched):
            with suppress(NotFound):
                moments.append(self.club.tables.glance(table_id))
        if owed := next((moment for moment in moments if moment.presence.card_owed), None):
            self.club.hard_turns.play(owed)
        return self._outcome(200, bool(owed) or self._measure_par())

    def announce(self, moment: Moment, happened: Sequence[Event]) -> None:
        self._changed[moment.sitting.id] = moment

    def summon(self, moment: Moment) -> None:
        """Each `step` looks for what is owed."""

    def _route(self, method: str, address: str, content: bytes) -> object:
        url = urlsplit(address)
        for route, answer in self.routes.items():
            if found := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route), f"{method} {url.path}"):
                return answer(
                    Asked(self._tables.member, dict(parse_qsl(url.query)) | found.groupdict(), content)
                )
        raise NotFound("that needs a server, and this game is played on the device")

    def _measure_par(self) -> bool:
        """Only for hands that the player has finished or is playing, since it all costs battery."""
        for kept in self._tables.kept().values():
            if kept.day:
                day, reached = date.fromisoformat(kept.day), kept.finished_hands + (kept.status == "playing")
                if len(self.club.days.store.field(day, None).pars) < reached:
                    next(self._measuring.setdefault(day, self._yardsticks.measure(day)), None)
                    return True
        return False

    def _outcome(self, status: int, body: object) -> str:
        views = [moment.view(self._tables.member.id) for moment in self._changed.values()]
        self._changed.clear()
        outcome = {"status": status, "body": body, "changes": self._shelf.take_changes(), "views": views}
        return json.dumps(outcome, default=_plain)


def _plain(value: Any) -> object:
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return value.isoformat()
