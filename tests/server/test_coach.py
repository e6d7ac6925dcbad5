"""Hints, reviews, imports and practice hands."""

from dataclasses import asdict

import pytest

from tests.formats.pbn.samples import DEAL, RECORD
from tests.rules.hands import random_hand
from tests.tables import new_table, played_until
from whist import PACK, Card, Deal, Rules, Seat, Suit, Trick
from whist.analysis import solver
from whist.club.tables.setup import Mode
from whist.formats import pbn
from whist.server.http import limits
from whist.service import rates
from whist.service.hands import HandRecord


def record(seed, played):
    return asdict(HandRecord.of(random_hand(seed, played)))


@pytest.fixture
def in_process(club, monkeypatch):
    """The names of the jobs given to workers, which run here instead, to save starting a process."""
    jobs = []

    def run(job, *args, budget=None):
        jobs.append(job.__name__)
        return job(*args)

    for workers in (
        club.services.executor.thinkers,
        club.services.executor.analysts,
        club.services.executor.readers,
    ):
        monkeypatch.setattr(workers, "run", run)
    return jobs


def test_a_hint_gives_a_legal_card_and_marks_the_game_assisted(player, in_process):
    view = player.begin()
    assert not view["assisted"]
    hint = player.do("hint", version=view["version"])
    assert hint["card"] in view["legal"] and hint["reason"].endswith(".")
    assert hint["view"]["assisted"] and hint["view"]["plays"] == view["plays"]
    assert player.do("hint", version=view["version"]) == hint
    player.play()
    assert player.post("hint", version=view["version"]).status_code == 409


def test_asking_why_not_or_for_a_reading_is_help_too(player, in_process):
    view = player.begin()
    unheld = next(str(card) for card in PACK if str(card) not in view["hand"])
    refused = player.post("why-not", version=view["version"], card=unheld)
    assert refused.status_code == 422 and "cannot be played now" in refused.json()["detail"]
    assert not player.ok("GET", player.game)["assisted"]
    answer = player.do("why-not", version=view["version"], card=view["legal"][0])
    assert answer["view"]["assisted"] and answer["advice"]["card"] == view["legal"][0]
    assert answer["advice"]["explanation"]["words"] and answer["card"] in view["legal"]

    view = player.begin()
    reading = player.do("reading", version=view["version"])
    assert reading["view"]["assisted"] and [hand["seat"] for hand in reading["hands"]] == ["W", "N", "E"]
    assert not set(reading["hands"][0]["honours"]) & {*view["hand"], *view["plays"]}


@pytest.mark.parametrize(("help", "more"), [("hint", {}), ("why-not", {"card": "SA"}), ("reading", {})])
def test_help_is_refused_in_the_daily_among_friends_and_to_strangers(club, player, in_process, help, more):
    table = played_until(new_table(mode=Mode.FRIENDS), lambda table: table.turn is Seat.SOUTH)
    [friend] = club.seated_at(table)
    daily = player.begin("daily")
    stranger = club.player()
    stranger.game = player.game
    assert friend.post(help, version=table.version, **more).status_code == 403
    assert player.post(help, version=daily["version"], **more).status_code == 403
    assert stranger.post(help, version=daily["version"], **more).status_code == 403
    assert not {"hint", "why_not", "read_the_cards"} & set(in_process)


@pytest.mark.slow
def test_a_review_comes_in_slices_and_is_stored_for_any_server(open_club, player, in_process):
    asked = {"hand": record(2, 10), "seat": "S"}
    start = player.ok("POST", "/api/reviews", asked | {"advance": False})
    assert (start["done"], start["choices"], len(start["tricks"]), in_process) == (0, [], 3, [])
    review = player.ok("POST", "/api/reviews", asked)
    assert len(review["choices"]) == 1 and review["done"] < review["steps"] and review["story"] is None
    while review["done"] < review["steps"]:
        review = player.ok("POST", "/api/reviews", asked)
    first = review["choices"][0]
    legal = random_hand(2, first["play"]).legal_cards
    assert {option["card"] for option in first["options"]} == set(map(str, legal))
    assert all(option["exact"] is not None for option in first["options"])
    assert open_club().player().ok("POST", "/api/reviews", asked | {"advance": False}) == review
    jobs = len(in_process)
    assert (player.ok("POST", "/api/reviews", asked), len(in_process)) == (review, jobs)


def wasted_card(view):
    """The highest card that cannot win the trick, which leaves mistakes to find whoever the others are."""
    trump = view["trump"] and Suit(view["trump"])
    best = Trick(Seat(view["trick"]["leader"]), trump, tuple(map(Card.parse, view["trick"]["cards"]))).best
    legal = list(map(Card.parse, view["legal"]))
    losers = [card for card in legal if best and not card.beats(best, trump)]
    return str(max(losers or legal, key=lambda card: card.rank))


@pytest.mark.slow
def test_a_review_of_ones_own_hand_knows_the_score_and_joins_the_statistics_once(
    club, in_process, monkeypatch
):
    monkeypatch.setattr(solver, "is_available", lambda: False)
    # South has seven high cards to waste.
    [player] = club.seated_at(new_table(55, rules=Rules(target=9)))
    while (view := player.turn())["status"] == "playing":
        player.do("plays", card=wasted_card(view), version=view["version"])
    path = f"{player.game}/hands/1/review"
    assert club.player().request("POST", path, {}).status_code == 403
    assert player.request("POST", f"{player.game}/hands/2/review", {}).status_code == 404
    review = player.ok("POST", path, {"advance": False})
    assert review["stakes"] == {"score": {"NS": 0, "EW": 0}, "target": 9, "honours": "off"}
    while review["done"] < review["steps"]:
        review = player.ok("POST", path, {})
    assert player.ok("POST", path, {}) == review and review["story"]["outcome"]


def test_an_onlooker_is_never_told_what_you_played(player, in_process):
    asked = {"hand": record(2, 4), "seat": "S", "onlooker": True}
    while (review := player.ok("POST", "/api/reviews", asked))["story"] is None:
        pass
    assert "South’s side" in review["story"]["outcome"][0]["text"]
    assert "you" not in review["choices"][0]["comment"].lower()


def test_without_endplay_the_review_says_so_and_shows_the_rest(player, in_process, monkeypatch):
    monkeypatch.setattr(solver, "is_available", lambda: False)
    review = player.ok("POST", "/api/reviews", {"hand": record(2, 4), "seat": "S"})
    assert (review["done"], review["steps"], review["choices"][0]["exact_loss"]) == (1, 1, None)
    assert "endplay" in review["note"]


def test_analysis_is_limited_by_player_and_by_queue(club, player, in_process, monkeypatch):
    monkeypatch.setattr(rates, "ANALYSES", rates.Rate("requests for analysis", 1, 10))
    asked = {"hand": record(2, 52), "play": 51}
    assert player.ok("POST", "/api/reviews/why", asked)["reason"] == "It was partner’s only legal card."
    refused = player.request("POST", "/api/reviews", {"hand": record(2, 52), "seat": "S"})
    assert refused.status_code == 429 and int(refused.headers["Retry-After"]) > 0
    club.services.executor.analysts.busy = limits.WAITING_ANALYSES
    assert club.player().request("POST", "/api/reviews/why", asked).status_code == 429


def test_impossible_hands_are_refused_with_the_cause(player):
    hand = record(2, 4)
    twice = hand | {"plays": hand["plays"][:1] * 2}
    for path, body, cause in [
        ("/api/reviews", {"hand": twice, "seat": "S"}, "does not hold"),
        ("/api/reviews", {"hand": hand | {"deal": "N:AK"}, "seat": "S"}, "4 hands"),
        ("/api/reviews/why", {"hand": hand, "play": 4}, "only 4 cards"),
        (
            "/api/reviews",
            {"hand": hand, "seat": "S", "stakes": {"score": {"NS": 5, "EW": 0}}},
            "already over",
        ),
        ("/api/reviews", {"hand": hand, "seat": "S", "stakes": {"score": {"NS": -1, "EW": 0}}}, "negative"),
        ("/api/practice", {"hand": record(2, 52)}, "no card left"),
        ("/api/practice", {"hand": hand, "deal": DEAL}, "either"),
        ("/api/practice", {}, "either"),
    ]:
        reply = player.request("POST", path, body)
        assert reply.status_code == 422 and cause in reply.json()["detail"]


def test_trying_again_goes_on_from_the_card_and_leaves_the_solo_game_alone(player):
    solo, hand = player.begin(), random_hand(5, 30)
    view = player.ok("POST", "/api/practice", {"hand": record(5, 30), "seat": hand.turn, "level": "easy"})
    assert (view["mode"], view["plays"]) == ("practice", list(map(str, hand.plays)))
    assert view["legal"] == list(map(str, hand.legal_cards))
    player.game = f"/api/games/{view['id']}"
    assert player.finish_hand()["status"] == "game_over"
    assert min(player.ok("GET", f"{player.game}/hands/1")["chosen"]) == 30
    assert player.ok("GET", "/api/games/current")["waiting"][0]["game"]["id"] == solo["id"]


def test_a_deal_alone_is_played_by_the_trump_rule(player):
    deal, asked = Deal.parse(DEAL), {"deal": DEAL, "dealer": "E"}
    view = player.ok("POST", "/api/practice", asked)
    assert view["hand"] == list(map(str, deal[Seat.SOUTH]))
    assert view["turned"] in map(str, deal[Seat.EAST]) and view["turned"][0] == view["trump"]
    view = player.ok("POST", "/api/practice", asked | {"trumps": "alternate"})
    assert (view["trump"], view["turned"]) == ("H", None)


def test_an_import_lists_the_good_records_and_explains_the_bad(player, in_process):
    text = "\n".join([RECORD.replace("HT H4", "HT S2"), *[RECORD] * 100])
    imported = player.ok("POST", "/api/imports", content=text.encode("utf-16"))
    assert (imported["board_count"], imported["boards"][0]["plays"]) == (101, [])
    assert imported["boards"][0]["deal"] == DEAL
    assert imported["problems"][0].startswith("record 1, line 9: North revokes")
    assert "No deal was found" in player.request("POST", "/api/imports", content=b"hello").json()["detail"]
    assert player.request("POST", "/api/imports", content=bytes(pbn.MAX_BYTES + 1)).status_code == 413
