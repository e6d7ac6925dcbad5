"""Private groups, joined by link, with Daily boards and drives of their own. Only a server has them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from whist.club.codes import plain_code
from whist.club.errors import Conflict, NotAllowed, NotFound
from whist.club.members.member import Member, id_of
from whist.club.members.names import clean_title
from whist.service.daily.boards import BoardStore, Leaderboards
from whist.service.daily.days import Days
from whist.service.drives.drives import MOST_LISTED, ListedDrive, listed
from whist.service.drives.storage import DriveSummary
from whist.service.hands import RequestBody
from whist.service.ports import Randomness
from whist.service.storage import DailyStore, VersionConflict

CODE_LENGTH = 10
MOST_MEMBERS = 100
MOST_CIRCLES = 20
"""How many one player can be in."""


class CircleMember(NamedTuple):
    player_id: int
    number: int
    name: str


class Circle(NamedTuple):
    id: str
    code: str
    name: str
    members: Sequence[CircleMember]
    """The first has been in it longest, and is its keeper."""


@dataclass
class NamedCircle:
    id: str
    name: str


class CircleStore(Protocol):
    def load(self, circle_id: str) -> Circle | None: ...

    def create(self, circle_id: str, code: str, name: str, player_id: int) -> None:
        """Raises VersionConflict if its id or code is taken."""

    def add(self, circle_id: str, player_id: int, most: int) -> bool:
        """False if it has `most` members already."""

    def remove(self, circle_id: str, player_id: int, new_code: str | None) -> None:
        """A circle goes with its last member."""

    def with_code(self, code: str) -> str | None: ...

    def of_player(self, player_id: int) -> list[NamedCircle]: ...

    def drives(self, circle_id: str, most: int) -> list[DriveSummary]: ...

    def boards(self, circle_id: str) -> BoardStore: ...


@dataclass
class NewCircle(RequestBody):
    name: str


@dataclass
class CircleCode(RequestBody):
    code: str = field(metadata={"max_length": 100})


@dataclass
class CircleMemberView:
    number: int
    name: str
    you: bool
    keeper: bool


@dataclass
class CircleView(NamedCircle):
    """Someone who has only the code sees no `members` or `drives`."""

    members: list[CircleMemberView]
    drives: list[ListedDrive]


@dataclass
class OwnCircles:
    circles: list[NamedCircle]


@dataclass(frozen=True)
class Circles:
    store: CircleStore
    days: Days
    dailies: DailyStore
    randomness: Randomness

    def make(self, member: Member, request: NewCircle) -> CircleView:
        name, randomness = clean_title(request.name), self.randomness
        self._require_room(member)
        while True:
            with suppress(VersionConflict):
                self.store.create(
                    circle_id := randomness.token(10), randomness.code(CODE_LENGTH), name, member.id
                )
                return self.refresh(member, circle_id)

    def find(self, code: str) -> str | None:
        return self.store.with_code(plain_code(code))

    def own(self, member: Member | None) -> OwnCircles:
        return OwnCircles(self.store.of_player(member.id) if member else [])

    def open(self, member: Member | None, circle_id: str, code: str = "") -> Circle:
        """The circle, for a member or for someone who has its code."""
        circle = self._load(circle_id)
        if circle and (_has(circle, member) or plain_code(code) == circle.code):
            return circle
        raise NotFound("you are not in that circle. Ask one of its members for its link")

    def refresh(self, member: Member | None, circle_id: str, code: str = "") -> CircleView:
        circle = self.open(member, circle_id, code)
        if not _has(circle, member):
            return CircleView(circle.id, circle.name, [], [])
        return _view(circle, self.store.drives(circle.id, MOST_LISTED), id_of(member))

    def members_views(self, circle_id: str, player_ids: Collection[int | None]) -> dict[int, CircleView]:
        """The circle as each of these players sees it, leaving out those who are not in it."""
        if not (circle := self._load(circle_id)):
            return {}
        drives, members = self.store.drives(circle.id, MOST_LISTED), [m.player_id for m in circle.members]
        return {each: _view(circle, drives, each) for each in members if each in player_ids}

    def join(self, member: Member, circle_id: str, request: CircleCode) -> CircleView:
        if not _has(self.open(member, circle_id, request.code), member):
            self._require_room(member)
            if not self.store.add(circle_id, member.id, MOST_MEMBERS):
                raise Conflict(f"this circle is full: it has {MOST_MEMBERS} members")
        return self.refresh(member, circle_id)

    def remove(self, member: Member | None, circle_id: str, number: int) -> None:
        """Anyone may leave. When the keeper removes someone, the code changes, so that they stay out."""
        circle = self.open(member, circle_id)
        for each in circle.members:
            if each.number == number:
                is_own = each.player_id == id_of(member)
                if not is_own and circle.members[0].player_id != id_of(member):
                    raise NotAllowed("only the circle's keeper can remove someone")
                self.store.remove(
                    circle_id, each.player_id, None if is_own else self.randomness.code(CODE_LENGTH)
                )

    def boards(self, member: Member | None, circle_id: str) -> Leaderboards:
        return Leaderboards(self.store.boards(self.open(member, circle_id).id), self.days, self.dailies)

    def _load(self, circle_id: str) -> Circle | None:
        return self.store.load(circle_id) if circle_id.isascii() and circle_id.isalnum() else None

    def _require_room(self, member: Member) -> None:
        if len(self.store.of_player(member.id)) >= MOST_CIRCLES:
            raise Conflict(f"you can be in {MOST_CIRCLES} circles at most: leave one first")


def _view(circle: Circle, drives: Sequence[DriveSummary], player_id: int | None) -> CircleView:
    members = [
        CircleMemberView(each.number, each.name, each.player_id == player_id, place == 0)
        for place, each in enumerate(circle.members)
    ]
    return CircleView(circle.id, circle.name, members, list(map(listed, drives)))


def _has(circle: Circle, member: Member | None) -> bool:
    return any(each.player_id == id_of(member) for each in circle.members)
