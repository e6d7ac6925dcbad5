"""Drives with real cards."""

import csv
from urllib.parse import unquote

import pytest

from tests.drives import organise
from whist.club.drives import participants

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]


class Hall:
    """A started drive, as its organiser works it."""

    def __init__(self, organiser, names, **plan):
        self.organiser, self.path = organiser, organise(organiser, real_cards=True, **plan)
        self.ok("PUT", "/names", {"names": names})
        self.ok("POST", "/start")

    def ok(self, method, path="", body=None):
        return self.organiser.ok(method, self.path + path, body)

    def refusal(self, method, path, body=None):
        reply = self.organiser.request(method, self.path + path, body)
        return reply.status_code, reply.json().get("detail")

    def enter(self, hand, table, ns, by=None, **more):
        figures = {"hand": hand, "table": table, "NS": ns, "EW": 13 - ns} | more
        return (by or self.organiser).request("PUT", f"{self.path}/tricks", figures)

    def play(self, hands=1, ns=9):
        for _ in range(hands):
            for table in self.ok("GET")["tables"]:
                assert self.enter(table["hand"], table["number"], ns).is_success

    def column(self, field):
        return {row["name"]: row[field] for row in self.ok("GET")["standings"]}

    def about(self, name):
        return f"/competitors/{self.column('competitor')[name]}"

    def seated(self):
        drive = self.ok("GET")
        return [drive["names"][card] for table in drive["tables"] for card in table["cards"]]

    def scorer(self, club, name):
        scorer = club.player()
        scorer.ok("PUT", "/api/me", {"name": name})
        self.ok("POST", "/scorers", {"person": scorer.ok("POST", f"{self.path}/join")["you"]["number"]})
        return scorer

    def csv(self):
        text = self.organiser.request("GET", f"{self.path}/results.csv").content.decode("utf-8-sig")
        return {row["Name"]: row for row in csv.DictReader(text.splitlines())}


@pytest.fixture
def hall(player):
    """A progressive drive of four hands for nine."""
    return Hall(player, NAMES, hands=4)


def test_an_unchanged_name_keeps_its_score_wherever_it_stands_in_the_list(hall):
    hall.play()
    before = hall.column("score")
    hall.ok("PUT", "/names", {"names": ["Al", *reversed(NAMES)]})
    assert hall.column("score") == before | {"Al": 6.5}
    hall.ok("PUT", "/names", {"names": [*NAMES[1:], "Al", "Zed"]})
    assert hall.column("score") == before | {"Al": 6.5, "Zed": 6.5}
    assert (hall.column("until")["Ann"], hall.column("tricks")["Zed"]) == (1, 0)
    hall.ok(
        "PUT", "/names", {"names": ["Rob" if name == "Bob" else name for name in hall.ok("GET")["names"]]}
    )
    assert hall.column("score")["Rob"] == before["Bob"] and "Ann" not in hall.seated()
    hall.ok(
        "PUT", "/names", {"names": ["Ann" if name == "Zed" else name for name in hall.ok("GET")["names"]]}
    )
    assert hall.column("score")["Ann"] == before["Ann"] and "Zed" not in hall.column("score")


def test_a_substitute_takes_the_seat_in_mid_round_and_not_the_score_and_it_can_be_undone(player):
    hall = Hall(player, NAMES[:4], hands=4, hands_a_round=2)
    hall.play(ns=10)
    hall.ok("POST", f"{hall.about('Ann')}/replace", {"name": "Typo"})
    hall.ok("POST", f"{hall.about('Typo')}/replace", {"name": "Ann"})
    assert hall.column("note") == dict.fromkeys(NAMES[:4], "")
    hall.ok("POST", f"{hall.about('Ann')}/replace", {"name": "Zed"})
    hall.play(ns=8)
    assert hall.column("score") == {"Ann": 10, "Zed": 14.5, "Cy": 18, "Bob": 8, "Di": 8}
    assert [score["names"][0] for score in hall.ok("GET", "/tricks")["scores"]] == ["Ann", "Zed"]
    assert hall.refusal("POST", f"{hall.about('Zed')}/replace", {"name": "cy"})[0] == 409


def test_a_leaver_is_marked_keeps_their_score_and_can_come_back(hall):
    hall.ok("POST", f"{hall.about('Ann')}/leave", {})
    assert hall.column("note")["Ann"] == "Leaves after hand 1"
    hall.ok("POST", f"{hall.about('Ann')}/come-back", {})
    assert hall.column("note")["Ann"] == ""
    hall.ok("POST", "/places", {"card": 0})
    hall.play(2)
    assert "Ann" not in hall.seated() and hall.ok("GET")["sitting_out"] == []
    assert [hall.csv()["Ann"][field] for field in ("Score", "Note")] == ["9", "Left after hand 1"]
    hall.ok("POST", f"{hall.about('Ann')}/come-back", {"this_round": True})
    assert "Ann" in hall.seated()
    assert (hall.column("score")["Ann"], hall.column("note")["Ann"]) == (15.5, "Away for hand 2")
    hall.enter(3, 1, 7)
    assert hall.refusal("POST", f"{hall.about('Ann')}/leave", {"this_round": True})[0] == 409


def test_fixed_partners_leave_come_back_and_are_added_in_pairs_and_four_must_stay(player):
    hall = Hall(player, NAMES[:6], movement="partners", hands=3)
    hall.ok("POST", f"{hall.about('Bob')}/leave", {})
    assert {name for name, until in hall.column("until").items() if until} == {"Ann", "Bob"}
    assert "fewer than 4" in hall.refusal("POST", f"{hall.about('Cy')}/leave", {})[1]
    assert "two at a time" in hall.refusal("POST", "/competitors", {"names": ["Zed"]})[1]
    hall.ok("POST", f"{hall.about('Ann')}/come-back", {})
    assert not any(hall.column("until").values())


def test_nobody_is_added_too_late_to_play_or_placed_on_hands_that_they_mostly_missed(player):
    hall = Hall(player, NAMES[:4], hands=4)
    hall.play(ns=7)
    hall.ok("POST", "/competitors", {"names": ["Ed"]})
    hall.play(2, ns=7)
    assert "play no card" in hall.refusal("POST", "/competitors", {"names": ["Flo"]})[1]
    hall.ok("POST", "/competitors", {"names": ["Flo"], "this_round": True})
    hall.play(ns=13)
    assert [name for name, place in hall.column("place").items() if place is None] == ["Flo"]
    row = hall.csv()["Flo"]
    assert (row["Place"], row["Sat out"], row["Note"]) == ("", "3", "From hand 4, too few hands for a place")
    assert float(row["Score"]) - int(row["Tricks"]) == 3 * 6.5


def test_a_second_scorer_is_told_who_entered_what_and_every_change_is_listed(club, hall):
    jo, kit = hall.scorer(club, "Jo"), hall.scorer(club, "Kit")
    assert [hall.enter(1, 1, 9, jo, was=None).status_code for _ in "ab"] == [200, 200]
    clash = hall.enter(1, 1, 4, kit, was=None)
    assert clash.status_code == 409 and "Jo has entered 9" in clash.json()["detail"]
    assert [hall.enter(1, 1, 4, kit, was=was).status_code for was in (0, 8, 9)] == [409, 409, 200]
    assert hall.refusal("POST", "/tricks/clear", {"hand": 1, "table": 1, "was": 9})[0] == 409
    hall.ok("POST", "/tricks/clear", {"hand": 1, "table": 1, "was": 4})
    assert hall.enter(1, 1, 5, kit, was=4).status_code == 409 and not any(hall.column("tricks").values())
    [score] = hall.ok("GET", "/tricks")["scores"]
    assert [(each["by"], each["NS"]) for each in score["changes"]][:2] == [("Jo", 9), ("Kit", 4)]
    assert score["NS"] is score["changes"][2]["NS"] is None


def test_figures_must_make_thirteen_for_a_table_that_is_playing_with_the_seats_that_were_seen(hall):
    assert "make 14" in hall.enter(1, 1, 8, EW=6).json()["detail"]
    assert [hall.enter(*at, 7).status_code for at in ((2, 1), (1, 3))] == [409, 409]
    assert [hall.enter(1, 1, 7, cards=cards).status_code for cards in ([0, 1, 2, 8], [0, 1, 2, 3])] == [
        409,
        200,
    ]


def test_only_admitted_scorers_enter_tricks_and_not_during_a_pause(club, hall, clock):
    stranger = club.player()
    assert hall.enter(1, 1, 8, stranger).status_code == 403
    number = stranger.ok("POST", f"{hall.path}/join")["you"]["number"]
    asks = [
        ("GET", "/tricks"),
        ("POST", "/scorers", {"person": number}),
        ("POST", "/names/preview", {"text": "a"}),
    ]
    assert [
        stranger.request(method, hall.path + path, *body).status_code for method, path, *body in asks
    ] == [403] * 3
    assert hall.enter(1, 1, 8, stranger).status_code == 403
    hall.ok("POST", "/pause", {"paused": True})
    clock.now += 400
    assert stranger.request("POST", f"{hall.path}/pause", {"paused": False}).status_code == 403
    hall.ok("POST", "/scorers", {"person": number})
    assert [hall.enter(1, 1, 8, who).status_code for who in (stranger, None)] == [409, 409]
    hall.ok("POST", "/pause", {"paused": False})
    assert hall.enter(1, 1, 8, stranger).is_success
    for path, body in (
        ("/tricks/clear", {"hand": 1, "table": 1}),
        ("/reopen", {}),
        ("/competitors/0/leave", {}),
    ):
        assert stranger.request("POST", hall.path + path, body).status_code == 403
    hall.ok("DELETE", f"/people/{number}")
    assert stranger.ok("POST", f"{hall.path}/join")["you"]["role"] == "asking"
    assert hall.enter(1, 2, 8, stranger).status_code == 403


def test_those_who_have_left_take_up_no_room_and_nobody_inherits_their_entries(club, hall, monkeypatch):
    monkeypatch.setattr(participants, "MOST_PEOPLE", 2)
    jo = hall.scorer(club, "Jo")
    hall.enter(1, 1, 8, jo)
    assert club.player().request("POST", f"{hall.path}/join").status_code == 409
    jo.ok("POST", f"{hall.path}/leave")
    hall.scorer(club, "Kit").ok("POST", f"{hall.path}/leave")
    jo.ok("DELETE", "/api/me")
    hall.scorer(club, "Len")
    assert [each["name"] for each in hall.ok("GET")["people"]][1:] == ["Len"]
    assert hall.ok("GET", "/tricks")["scores"][0]["changes"][0]["by"] == "Former scorer"


def test_going_back_a_round_clears_the_present_one_and_waits(hall):
    hall.play()
    seats, scores = hall.seated(), hall.column("score")
    hall.enter(2, 1, 13)
    assert "go back" in hall.refusal("POST", "/tricks/clear", {"hand": 1, "table": 1})[1].lower()
    assert hall.ok("POST", "/go-back", {"round": 2})["on_hold"]
    assert hall.refusal("POST", "/go-back", {"round": 2})[0] == 409
    assert (hall.ok("GET")["round"], hall.column("score")) == (1, scores)
    assert hall.ok("POST", "/go-on")["round"] == 2 and hall.seated() == seats
    hall.ok("POST", "/go-back", {"round": 2})
    hall.ok("POST", "/tricks/clear", {"hand": 1, "table": 2})
    assert hall.enter(1, 2, 3).json()["round"] == 2 and hall.seated() != seats


def test_after_the_last_entry_a_score_and_a_name_can_be_mended_and_the_drive_reopened(club, hall):
    jo = hall.scorer(club, "Jo")
    hall.play(4)
    assert hall.enter(4, 2, 3, jo, was=9).json()["status"] == "over"
    assert hall.enter(1, 1, 3, jo).status_code == 403
    scores = hall.column("score")
    assert "already someone" in hall.refusal("PUT", f"{hall.about('Ann')}/name", {"name": "bob"})[1]
    hall.ok("PUT", f"{hall.about('Ann')}/name", {"name": "Anne\u2060"})
    assert hall.column("score")["Anne"] == scores["Ann"]
    assert hall.ok("POST", "/reopen")["on_hold"] and hall.ok("GET")["status"] == "playing"
    assert hall.ok("POST", "/go-on")["status"] == "over"


def test_a_correction_moves_the_right_pair_if_asked_until_the_next_round_has_a_score(hall):
    hall.play()
    hall.ok("POST", "/competitors", {"names": ["Xi", "Yo", "Zed"]})
    seats = hall.seated()
    assert seats[4:6] == ["Ed", "Gus"] and not hall.ok("GET")["may_reseat"]
    assert hall.enter(1, 2, 4, reseat=False).json()["may_reseat"] and hall.seated() == seats
    assert not hall.enter(1, 2, 4).json()["may_reseat"]
    assert hall.seated()[4:6] == ["Flo", "Hal"] and len(hall.seated()) == 8
    hall.enter(2, 1, 7)
    hall.enter(1, 2, 9)
    assert hall.seated()[4:6] == ["Flo", "Hal"]


def test_ties_are_shared_until_they_are_settled_and_the_lowest_score_is_marked(player):
    hall = Hall(player, NAMES[:8], hands=1)
    assert hall.refusal("POST", "/ties", {"winners": [0]})[0] == 409
    hall.play()
    assert list(hall.column("place").values()) == [1] * 4 + [5] * 4
    for wrong in ([0, 1], [0, 2, 4, 6], [99]):
        assert hall.refusal("POST", "/ties", {"winners": wrong})[0] == 409
    for winners in ([4], [2], [1, 3, 7]):
        hall.ok("POST", "/ties", {"winners": winners})
    assert hall.column("place") == {
        "Ed": 1,
        "Cy": 2,
        "Ann": 3,
        "Gus": 3,
        "Bob": 5,
        "Di": 5,
        "Hal": 5,
        "Flo": 8,
    }
    assert [hall.csv()[name]["Note"] for name in ("Ed", "Ann", "Flo")] == ["Won a tie", "", "Lowest score"]
    hall.enter(1, 1, 8)
    assert not any(hall.column("won_tie").values())


def test_an_early_end_counts_whole_hands_and_names_export_as_text(player):
    hall = Hall(player, ["Mary", "mary", "=1+1", "3/4", 'Jo, "JJ"', "Zoë", "Al", "Bo", "Cy"], hands=2)
    hall.play()
    hall.enter(2, 1, 13)
    standings = hall.ok("POST", "/end")["standings"]
    assert [(each["place"], each["score"]) for each in standings] == [(1, 9)] * 4 + [(5, 4)] * 4 + [
        (None, 6.5)
    ]
    assert set(hall.csv()) == {"Mary", "mary (2)", "'=1+1", "'3/4", 'Jo, "JJ"', "Zoë", "Al", "Bo", "Cy"}


@pytest.mark.parametrize(
    ("name", "file"),
    [("St Mary's drive", "st-mary-s-drive"), ('../"Zoë"; x=茶', "zoë-x-茶"), ("♠♥", "whist-drive")],
)
def test_the_csv_is_named_after_the_drive(player, name, file):
    path = organise(player, real_cards=True, name=name)
    header = player.request("GET", f"{path}/results.csv").headers["Content-Disposition"]
    assert header.isascii() and unquote(header.split('"')[1]) == f"{file}.csv" and header.count('"') == 2


def test_a_round_that_is_gone_back_to_lists_those_who_were_in_it(hall):
    hall.play()
    hall.ok("POST", "/competitors", {"names": ["Jim"], "this_round": True})
    for name, newcomer in (("Ann", "Kit"), ("Ivy", "Len")):
        hall.ok("POST", f"{hall.about(name)}/replace", {"name": newcomer})
    drive = hall.ok("POST", "/go-back", {"round": 2})
    assert (drive["names_now"], drive["sitting_out"]) == ([*NAMES, None], [8])


def test_printed_seats_come_true(player):
    hall = Hall(player, NAMES[:7], movement="round_robin", hands=5)
    printed = [each["tables"] for each in hall.ok("GET", "/sheet")["rounds"]]
    hall.play(5)
    assert [each["tables"] for each in hall.ok("GET", "/sheet")["rounds"]] == printed


def test_a_drive_is_found_by_its_code_and_has_limits_and_a_preview_saves_nothing(player, hall):
    drive = hall.ok("GET")
    assert player.ok("GET", f"/api/codes/{drive['code'].lower()}") == {"id": drive["id"], "kind": "drive"}
    assert hall.refusal("PUT", "/names", {"names": ["Al"] * 49})[0] == 422
    assert hall.refusal("POST", "/competitors", {"names": [f"Al {n}" for n in range(40)]})[0] == 422
    assert player.request("POST", "/api/competitions", {"hands": 97}).status_code == 422
    assert hall.ok("POST", "/names/preview", {"text": "1. Al & Bo"})["names"] == ["Al", "Bo"]
    assert hall.ok("GET") == drive
