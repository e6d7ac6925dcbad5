"""Give a drive's scores to its competitors, where scorecards had them, and each of its people a role."""

import json
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_DRIVES = sa.text("SELECT id, organiser_id, stage, plan, state FROM drives")
_PEOPLE = sa.text(
    "SELECT player_id, number, card, plays, wants_place FROM drive_entrants WHERE drive_id = :id"
)
_SET_STATE = sa.text("UPDATE drives SET state = :state WHERE id = :id")
_SET_ROLE = sa.text("UPDATE drive_entrants SET role = :role WHERE drive_id = :id AND player_id = :player")


def upgrade() -> None:
    op.add_column("drive_entrants", sa.Column("role", sa.Text))
    connection = op.get_bind()
    for drive in connection.execute(_DRIVES).all():
        people = connection.execute(_PEOPLE, {"id": drive.id}).all()
        real_cards = json.loads(drive.plan)["real_cards"]
        connection.execute(_SET_STATE, {"id": drive.id, "state": _state(drive, people, real_cards)})
        for each in people:
            role = _role(each, real_cards, is_organiser=each.player_id == drive.organiser_id)
            connection.execute(_SET_ROLE, {"id": drive.id, "player": each.player_id, "role": role})
    with op.batch_alter_table("drive_entrants") as entrants:
        entrants.alter_column("role", existing_type=sa.Text, nullable=False)
        entrants.drop_column("plays")
        entrants.drop_column("wants_place")


def _role(person: Any, real_cards: bool, is_organiser: bool) -> str:
    if real_cards:
        return "scorer"
    if person.plays or person.wants_place:
        return "player" if person.plays else "asking"
    return "watching" if is_organiser else "left"


def _state(drive: Any, people: Sequence[Any], real_cards: bool) -> str:
    state = json.loads(drive.state)
    holders = {each.card: each.number for each in people if each.plays}
    competitors = []
    for card, (name, is_cpu, since, until) in enumerate(state.pop("cards")):
        # On phones, whoever took a scorecard over took its score too.
        first, inherited = (since, 0) if real_cards else (1, since - 1)
        competitors.append([[[card, first, until]], name, holders.get(card), is_cpu, inherited])
    added = {
        "competitors": competitors,
        "arrivals": max((each.number for each in people), default=0),
        "started_at": None,
        "on_hold": False,
        "keeps_rotation": bool(state["rounds"]),
        "places_everyone": drive.stage == "over",
    }
    empty: dict[str, list[object]] = {name: [] for name in ("entries", "tie_breaks", "redealt", "stood_in")}
    return json.dumps(state | added | empty, separators=(",", ":"))
