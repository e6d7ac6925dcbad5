"""Whatever a route accepts, every screen's routes still answer."""

import json
from dataclasses import asdict, replace
from random import Random

import pytest
from sqlalchemy import update

from tests.tables import new_table, played_until
from whist.analysis.puzzles.puzzle import shipped
from whist.club.learning import Mark
from whist.club.tables.events import Dealt
from whist.club.tables.notation import write_event
from whist.club.tables.setup import Mode
from whist.service.hands import HandRecord
from whist.store.tables.schema import events

PUZZLE = next(iter(shipped().values()))
SOLO = played_until(new_table(), lambda table: table.finished)
PRACTICE = played_until(new_table(mode=Mode.PRACTICE), lambda table: table.finished)
FINISHED = PRACTICE.game.hand
NESTED = json.loads("[" * 300 + "]" * 300)
ODD_VALUES = [None, "", 0, False, True, -1, 1.5, 10**30, 2**53, [], {}, "\ud800", "\0", "x" * 900, NESTED]
SCREENS = (
    "games/current history statistics rating learning learning/marks daily me/profile me/data circles "
    "competitions"
)


def device_game(log):
    """Its events are left as lists, so that the values inside them can be varied too."""
    return {"id": "device1", "since": 0, "played_at": 5, "events": [json.loads(write_event(e)) for e in log]}


def mark(key, **facts):
    return {"marks": [{"key": key, "at": 5, "facts": facts}]}


def mistake(puzzle=PUZZLE, **changes):
    return mark(f"mistake/{puzzle.id}", **replace(puzzle, deal=None, retired=False).to_json() | changes)


REQUESTS = [
    ("PUT /api/me", {"name": "Ann"}),
    ("PUT /api/me/portrait", {"portrait": "owl"}),
    ("PUT /api/me/settings", {"settings": {"level": "easy", "target": 7, "sound": True}}),
    ("POST /api/games", {"mode": "friends", "level": "easy", "rubber": False, "rules": {"target": 7}}),
    ("POST /api/games", {"mode": "solo", "partner_level": "easy", "day": None, "rules": {"trumps": "off"}}),
    (
        "POST /api/practice",
        {"hand": asdict(HandRecord.of(FINISHED.rewind(2))), "seat": "N", "origin": "retry"},
    ),
    ("POST /api/circles", {"name": "Fridays"}),
    ("POST /api/competitions", {"name": "Drive", "hands": 4, "hands_a_round": 2, "real_cards": True}),
    ("POST /api/learning/marks", mark(f"puzzle/{PUZZLE.id}", right=True, rating=900)),
    ("POST /api/learning/marks", mark(f"retry/{PUZZLE.id}/0", right=True)),
    ("POST /api/learning/marks", mistake()),
    ("POST /api/device-games", device_game(SOLO.log)),
    ("POST /api/device-games", device_game(PRACTICE.log)),
]


def places(value):
    """Every key and index within `value`, with its container. A long list gives only its first few."""
    inside = (
        value.items() if isinstance(value, dict) else enumerate(value[:5]) if isinstance(value, list) else ()
    )
    return [place for key, inner in inside for place in [(value, key), *places(inner)]]


def send(player, request, body):
    if isinstance(body.get("events"), list):
        body = body | {"events": [json.dumps(event) for event in body["events"]]}
    return player.request(*request.split(), content=json.dumps(body).encode())


def open_every_screen(player):
    answers = {path: player.ok("GET", f"/api/{path}") for path in SCREENS.split()}
    for game in answers["me/data"]["games"]:
        player.ok("GET", f"/api/games/{game['id']}")
    for game in answers["history"]["games"]:
        player.ok("GET", f"/api/games/{game['id']}/hands/1")
        assert player.request("GET", f"/api/games/{game['id']}/hands/1/pbn").is_success
    for drive in answers["competitions"]["drives"]:
        player.ok("GET", f"/api/competitions/{drive['id']}")
    if due := player.ok("GET", "/api/puzzles/next?theme=mistakes")["id"]:
        player.ok("GET", f"/api/puzzles/{due}")
    return answers


@pytest.fixture
def club(open_club):
    return open_club(limit_scale=100)


@pytest.mark.slow
def test_no_accepted_value_breaks_a_screen(club):
    rng, accepted = Random(1), 0
    for request, sound in REQUESTS:
        assert send(club.player(), request, sound).is_success, request
        for _ in range(3 * len(places(sound))):
            body, player = json.loads(json.dumps(sound)), club.player()
            player.ok("GET", "/api/me")
            container, key = rng.choice(places(body))
            container[key] = rng.choice(ODD_VALUES)
            reply = send(player, request, body)
            assert reply.status_code < 500, (request, key, container[key])
            if reply.is_success:
                accepted += 1
                open_every_screen(player)
    assert accepted > 20


def with_day(day):
    game = device_game(SOLO.log)
    game["events"][0][1]["day"] = day
    return game


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("PUT /api/me/settings", {"settings": {"a": "\ud800"}}),
        ("POST /api/learning/marks", mistake(theme="\ud800")),
        ("POST /api/learning/marks", mistake(request=PUZZLE.request | {"pad": NESTED})),
        ("POST /api/learning/marks", mistake(request=PUZZLE.request | {"pad": "x" * 9000})),
        ("POST /api/learning/marks", mark("lesson/trick/0", pad=NESTED)),
        *[("POST /api/device-games", with_day(day)) for day in ("", 0, False, [])],
        ("POST /api/device-games", device_game([*PRACTICE.log[:2], Dealt(FINISHED)])),
    ],
)
def test_what_no_page_would_send_is_refused(player, route, body):
    assert send(player, route, body).status_code == 422


def test_a_device_cannot_go_past_the_limit_on_unlearnt_mistakes(player, monkeypatch):
    monkeypatch.setattr("whist.service.learning.marks.MOST_MISTAKES", 2)
    puzzles = list(shipped().values())[:3]
    replies = [send(player, "POST /api/learning/marks", mistake(puzzle)) for puzzle in puzzles]
    assert [reply.status_code for reply in replies] == [204, 204, 422]
    assert player.ok("GET", "/api/learning")["puzzles"]["mistakes_due"] == 2


def test_what_an_earlier_release_let_in_breaks_no_screen(open_club):
    club = open_club()
    player, services = club.player(), club.services
    player_id = int(player.ok("GET", "/api/me")["id"].partition("-")[0])
    services.storage.members.update(player_id, settings=json.dumps({"a": "\ud800"}))
    facts = asdict(PUZZLE) | {
        "request": PUZZLE.request | {"pad": NESTED, "half": "\ud800"},
        "explanation": {},
    }
    services.marks.store.add(player_id, Mark(f"mistake/{PUZZLE.id}", 5, facts))
    for number, log in enumerate([SOLO.log, PRACTICE.log[:3]]):
        send(player, "POST /api/device-games", device_game(log) | {"id": f"device{number}"})
    with services.database.write() as connection:
        practice = connection.exec_driver_sql("SELECT id FROM games WHERE mode = 'practice'").scalar()
        dealt = update(events).filter_by(game_id=practice, version=3)
        connection.execute(dealt.values(event=write_event(Dealt(FINISHED))))
        arranged = update(events).where(events.c.game_id != practice, events.c.version == 1)
        connection.execute(arranged.values(event=json.dumps(with_day("")["events"][0])))

    answers = open_every_screen(open_club().player(like=player))
    assert len(answers["history"]["games"]) == 1
    assert answers["learning/marks"]["marks"][0]["facts"]["request"] == PUZZLE.request
