"""Help at the table."""

from dataclasses import dataclass
from functools import partial

from whist.analysis import hints
from whist.club.members.member import Member, id_of
from whist.club.table import moves
from whist.service.play.requests import AtVersion
from whist.service.play.tables import Tables
from whist.service.play.view import GameView
from whist.service.ports import Thinking


@dataclass
class HintView:
    card: str
    reason: str
    view: GameView


@dataclass(frozen=True)
class Hints:
    tables: Tables
    thinking: Thinking

    def hint(self, member: Member | None, table_id: str, asked: AtVersion) -> HintView:
        moment = self.tables.move(table_id, member, partial(moves.hint, version=asked.version))
        hint = self.thinking.now(hints.hint, moment.table.view(moment.sitting.require_seat(id_of(member))))
        return HintView(str(hint.card), hint.reason, moment.view(id_of(member)))
