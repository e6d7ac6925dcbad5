import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.devices import Phone
from tests.released import kept_part, known_part
from whist.device import executor
from whist.players.hard import DEFAULT_SAMPLES

RELEASES = sorted(Path(__file__).parents[1].glob("fixtures/*/device.json"))


@pytest.fixture
def phone(clock, randomness):
    return Phone(clock, randomness)


def test_hard_plays_at_a_watched_table_and_each_card_is_stored_before_it_is_shown(phone):
    view = phone.begin(level="hard")
    while view["legal"]:
        view = phone.do(view, "plays", card=view["legal"][0])
    assert not json.loads(phone.opened().step("[]"))["body"]
    step = json.loads(phone.opened().step(json.dumps([view["id"]])))
    [shown], kept = step["views"], json.loads(step["changes"][f"table/{view['id']}"])
    assert shown["version"] == kept["version"] == view["version"] + 1


def test_par_is_worked_out_only_as_far_as_the_player_has_got(phone):
    view = phone.finish_hand(phone.begin("daily"))
    phone.think()
    day = view["daily"]["day"]
    assert phone.ok("GET", f"/api/daily/{day}")["first"]["hands"][0]["par"] in range(14)
    assert list(json.loads(phone.stored[f"day/{day}"])["pars"]) == ["1"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("POST", "/api/games", {"mode": "friends"}, 422, "needs a server"),
        ("GET", "/api/leaderboards/daily", None, 404, "needs a server"),
        ("POST", "/api/games", {"mode": "solo", "level": "wild"}, 422, "must be"),
        ("GET", "/api/daily/soon", None, 422, "not valid"),
        ("POST", "/api/imports", b"Dear diary", 422, "No deal"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(phone, method, path, body, status, cause):
    outcome = phone.request(method, path, body)
    assert (outcome["status"], cause in outcome["body"]["detail"], outcome["changes"]) == (status, True, {})


@pytest.mark.parametrize(("seconds", "samples"), [(0.0001, DEFAULT_SAMPLES), (5, 0)])
def test_hards_budget_suits_the_device_and_is_chosen_once(phone, monkeypatch, seconds, samples):
    del phone.stored["samples"]
    ticks = (seconds * tick for tick in range(10_000))
    monkeypatch.setattr(executor, "perf_counter", lambda: next(ticks))
    for _ in range(2):
        chooser = executor.DeviceExecutor(records := phone.opened()._records)
        assert chooser.samples == samples
        phone.stored |= records.take_changes()
        monkeypatch.setattr(executor, "perf_counter", None)


def test_saved_data_loads_on_another_device_and_never_sets_a_game_back(phone, clock, randomness):
    view = phone.finish_hand(phone.begin())
    phone.begin("daily")
    saved, other = json.dumps(phone.ok("GET", "/device/data")).encode(), Phone(clock, randomness)
    assert [other.ok("POST", "/device/data", b"\xef\xbb\xbf" + saved)["games"] for _ in range(2)] == [2, 0]
    for path in ("/api/statistics", "/api/history", "/api/games/current", "/api/daily"):
        assert other.ok("GET", path) == phone.ok("GET", path)
    assert other.ok("GET", "/api/rating") == phone.ok("GET", "/api/rating")
    judged, third = json.dumps(phone.ok("GET", "/device/data")).encode(), Phone(clock, randomness)
    third.ok("POST", "/device/data", judged)
    assert third.ok("GET", "/api/rating?judge=false")["waiting"] == 1, "a file's judgement was believed"
    later = phone.do(view, "next-hand")
    phone.ok("POST", "/device/data", saved)
    assert phone.ok("GET", f"/api/games/{view['id']}") == later


def test_a_file_goes_to_the_player_who_loads_it_even_where_its_last_player_left_it(clock, randomness):
    lost, found = ({"id": name, "name": name, "portrait": None} for name in ("lost", "found"))
    phone = Phone(clock, randomness, who=lost)
    phone.finish_hand(view := phone.begin())
    phone.ok("PUT", f"/device/sent/{view['id']}", {"version": 1000})
    phone.ok("POST", "/api/lessons/first-hand/done")
    saved = json.dumps(phone.ok("GET", "/device/data")).encode()
    for stored in (None, phone.stored):
        other = Phone(clock, randomness, who=found, stored=stored)
        assert [other.ok("POST", "/device/data", saved)["games"] for _ in range(2)] == [1, 0]
        assert [part["since"] for part in other.ok("GET", "/device/unsent")] == [0]
        assert len(other.ok("GET", "/device/marks")["marks"]) == 1


def test_a_file_gives_no_second_attempt_at_a_daily_and_says_so(phone, clock, randomness):
    phone.begin()
    day = phone.begin("daily")["daily"]["day"]
    saved, other = json.dumps(phone.ok("GET", "/device/data")).encode(), Phone(clock, randomness)
    own = other.begin("daily")["id"]
    loaded = other.ok("POST", "/device/data", saved)
    assert (loaded["games"], loaded["left_out"]) == (1, [day])
    attempts = other.ok("GET", f"/api/daily/{day}")
    assert (attempts["first"]["id"], attempts["replay"]) == (own, None)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "not a whole file"),
        (lambda text: "[]", "not a whole file"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
        (lambda text: text.replace('"format": 1', '"format": "1"'), "not a whole file"),
        (lambda text: text.replace('\\"person\\"', '\\"nobody\\"'), "damaged"),
        (lambda text: text.replace('"aces": ', '"aces": "many", "was": '), "damaged"),
    ],
)
def test_a_bad_file_loads_nothing(phone, clock, randomness, spoil, cause):
    phone.finish_hand(phone.begin())
    text = spoil(json.dumps(phone.ok("GET", "/device/data")))
    outcome = Phone(clock, randomness).request("POST", "/device/data", text.encode())
    assert (cause in outcome["body"]["detail"], outcome["changes"]) == (True, {})


def spoilt_copies(value):
    """`value` with each of its parts in turn made nonsense."""
    yield from (float("inf"), 10**15, "x", None)
    if isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: spoilt} for spoilt in spoilt_copies(part))


def test_whatever_is_spoilt_in_a_file_it_is_refused_or_every_screen_still_opens(clock, randomness):
    recorded = json.loads(RELEASES[-1].read_text(encoding="utf-8"))
    clock.now, saved, statuses = recorded["now"], recorded["saved"], set()
    screens = ["/api/statistics", "/api/history", "/api/games/current", "/api/daily", "/api/learning"]
    screens.append("/api/rating?judge=false")
    # The last record of each kind, and the last game that counts towards the statistics.
    records = {(key.partition("/")[0], "'aces'" in str(each)): key for key, each in saved["records"].items()}
    for key in records.values():
        for spoilt in spoilt_copies(saved["records"][key]):
            device = Phone(clock, randomness).opened()
            file = json.dumps(saved | {"records": {key: spoilt}}).encode()
            statuses.add(json.loads(device.answer("POST", "/device/data", file))["status"])
            for path in (*screens, "/device/unsent", "/device/data"):
                outcome = json.loads(device.answer("GET", path, b""), parse_constant=pytest.fail)
                assert outcome["status"] == 200, (key, spoilt, path)
    assert statuses == {200, 422}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_what_a_release_stored_on_a_device_opens_whole(release, clock, randomness):
    recorded = json.loads(release.read_text(encoding="utf-8"))
    clock.now, phone = recorded["now"], Phone(clock, randomness, stored=recorded["stored"])
    for field in ("solo", "friends"):  # Their games are in `waiting` too.
        recorded["answers"]["/api/games/current"].pop(field, None)
    for path, answer in recorded["answers"].items():
        assert known_part(phone.ok("GET", path), answer) == kept_part(answer), path
    assert Phone(clock, randomness).ok("POST", "/device/data", json.dumps(recorded["saved"]).encode())[
        "games"
    ]
    for waiting in phone.ok("GET", "/api/games/current")["waiting"]:
        assert phone.finish_hand(waiting["game"])["result"]


def test_starting_loads_nothing_that_a_snapshot_cannot_hold():
    probe = "import sys, whist.device.boot; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not {"numpy", "pydantic", "sqlalchemy"} & set(loaded)
