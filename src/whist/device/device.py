"""What the browser's worker calls. It passes JSON text both ways, one call at a time."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from datetime import date
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from whist import WhistError
from whist.club.errors import NotFound
from whist.club.tables.events import Event
from whist.club.tables.live_table import LiveTable
from whist.device import routes
from whist.device.club import DeviceCaller, DeviceClub, DeviceRandomness
from whist.device.key_value_store import KeyValueStore
from whist.service.daily.yardsticks import Yardsticks
from whist.service.members.accounts import Me
from whist.service.ports import Clock, Randomness
from whist.service.refusals import problem_of, status_of
from whist.service.routes import ROUTES
from whist.service.routes.router import JsonText
from whist.service.tables.view import table_view

_ROUTES = {
    re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", f"{route.method} {route.path}")): route
    for route in (*ROUTES, *routes.router.routes)
}


class Device:
    """`records` is everything stored, and `player` is the club's `Me` for this browser, or null on a site."""

    def __init__(
        self, records: str, player: str, clock: Clock = time.time, randomness: Randomness | None = None
    ) -> None:
        self._records, known = KeyValueStore(json.loads(records)), json.loads(player)
        me = Me(known["id"], known["name"], known["portrait"]) if known else None
        self._club = club = DeviceClub(self._records, me, self, clock, randomness or DeviceRandomness())
        self._tables, self._dailies = club.storage.tables, club.storage.dailies
        hard_card = partial(club.executor.hard_card, may_hurry=False)
        self._yardsticks = Yardsticks(club.days, self._dailies, hard_card, rivals=())
        self._changed: dict[str, LiveTable] = {}
        self._measuring: dict[date, Iterator[None]] = {}

    def answer(self, method: str, address: str, content: bytes) -> str:
        """A request's `status` and `body`, with the `changes` to store first and the `views` to publish."""
        try:
            return self._outcome(200, self._call_route(method, address, bytes(content)))
        except WhistError as error:
            return self._outcome(status_of(error), problem_of(error))

    def step(self, watched: str) -> str:
        """Play one of Hard's cards at a watched table, or else towards par. `body` says whether it did."""
        for table_id in json.loads(watched):
            with suppress(NotFound):
                if (live := self._club.tables.peek(table_id)).card_owed:
                    self._club.hard_turns.play(live)
                    return self._outcome(200, True)
        return self._outcome(200, self._measure_par())

    def publish(self, live: LiveTable, events: Sequence[Event]) -> None:
        self._changed[live.seated.id] = live

    def request_cpu_turn(self, live: LiveTable) -> None:
        """Nothing is queued, because `step` checks each watched table for Hard's turn."""

    def _call_route(self, method: str, address: str, content: bytes) -> object:
        url = urlsplit(address)
        for pattern, route in _ROUTES.items():
            if found := pattern.fullmatch(f"{method} {unquote(url.path)}"):
                texts = dict(parse_qsl(url.query, keep_blank_values=True)) | found.groupdict()
                arguments = route.parse(texts, content)
                answer = route.handler(self._club, DeviceCaller(self._tables.member), **arguments)
                return json.loads(answer) if isinstance(answer, JsonText) else answer
        raise NotFound("that needs a server, and this game is played on the device")

    def _measure_par(self) -> bool:
        """Work out par only for the Daily hands that the player has reached, to spare the battery."""
        for record in self._tables.all().values():
            if record.day:
                day = date.fromisoformat(record.day)
                if len(self._dailies.field(day, None).pars) < record.finished_hands + (
                    record.status == "playing"
                ):
                    next(self._measuring.setdefault(day, self._yardsticks.measure(day)), None)
                    return True
        return False

    def _outcome(self, status: int, body: object) -> str:
        views = [table_view(live, self._tables.member.id) for live in self._changed.values()]
        self._changed.clear()
        outcome = {"status": status, "body": body, "changes": self._records.take_changes(), "views": views}
        return json.dumps(outcome, default=_as_json)


def _as_json(value: Any) -> object:
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return value.isoformat()
