"""Drives on phones."""

import csv
import json
import re

import pytest

from tests.drives import organise, play_out, sit
from whist.club.tables.events import By


def begin(club, people, **plan):
    organiser, players = club.player(), [club.player() for _ in range(people)]
    path = organise(organiser, players, **plan)
    organiser.ok("POST", f"{path}/start", {})
    for player in players:
        sit(player, path)
    return path, organiser, players


def tricks_by_card(drive):
    return {each["card"]: each["tricks"] for each in drive["standings"]}


@pytest.mark.slow
def test_a_drive_is_played_through_by_either_server_and_scores_each_hand_once(club, open_club):
    path, organiser, players = begin(club, 2, movement="round_robin", hands=3)
    elsewhere, taken, trumps = open_club().player(like=organiser), [0, 0], []
    assert organiser.ok("GET", path)["game"] is None
    assert players[0].ok("GET", "/api/games/current")["drives"][0]["name"] == "Whist drive"
    while all(sit(player, path) for player in players):
        trumps.append(play_out(*players)["trump"])
        for at, view in enumerate(player.view() for player in players):
            taken[at] += view["result"]["tricks"]["NS" if view["seat"] in "NS" else "EW"]
        drive = elsewhere.ok("GET", path)
    assert (drive["status"], trumps) == ("over", ["H", "D", "S"])
    assert [tricks_by_card(drive)[card] for card in (0, 1)] == taken
    assert sum(tricks_by_card(drive).values()) == 3 * 26
    assert [each["place"] is None for each in drive["standings"]] == [e["cpu"] for e in drive["standings"]]
    assert len({each["name"] for each in drive["standings"]}) == 4
    assert players[0].ok("GET", "/api/games/current")["drives"] == []


@pytest.mark.slow
def test_a_duplicate_deal_stays_sealed_until_every_table_has_played_it(club):
    path, organiser, players = begin(club, 5, hands=2, hands_a_round=2, duplicate=True)
    early, first = players[4], players[0].view()
    assert (early.view()["seat"], early.view()["hand"]) == ("N", first["hand"])
    view, hand = early.finish_hand(), f"{early.game}/hands/1"
    assert not any(view["result"]["deal"].values())
    asks = [("GET", hand), ("GET", f"{hand}/pbn"), ("POST", f"{hand}/link"), ("POST", f"{hand}/review", {})]
    assert early.ok("GET", path)["you"]["scorecard"][0]["score"] is None
    assert [early.request(*ask).status_code for ask in asks] == [403] * 4
    assert early.ok("GET", "/api/history")["games"] == []
    assert early.ok("GET", "/api/me/data")["events"] == []
    [stored] = organiser.ok("GET", "/api/me/data")["drives"]
    assert "secret" not in stored and json.loads(stored["state"])["tricks"] == []

    other = play_out(*players[:4])["result"]["tricks"]["NS"]
    [line] = early.ok("GET", path)["you"]["scorecard"]
    assert line["score"] == (view["result"]["tricks"]["NS"] - other) / 2
    assert all(early.request(*ask).is_success for ask in asks[:3])
    assert len(re.findall(r"N:[2-9TJQKA. ]{67}", early.request("GET", "/api/me/data").text)) == 1


def test_a_deserted_table_is_played_out_but_only_once_somebody_has_waited_for_it(club, clock, wait):
    path, _, players = begin(club, 5, hands=2)
    players[4].finish_hand()
    clock.now += 3600
    assert wait(60, club.player(), path=path)["round"] == 1
    assert wait(20, players[4], path=path)["round"] == 1
    assert wait(20, players[4], path=path)["round"] == 2
    assert sit(players[4], path) and players[4].finish_hand()["status"] == "game_over"
    assert players[4].ok("GET", path)["status"] == "over"


def test_someone_who_had_gone_before_the_start_is_away_and_counted_down(club, clock):
    organiser, stays, goes = (club.player() for _ in range(3))
    path = organise(organiser, [stays, goes])
    clock.now += 60
    stays.ok("GET", path)
    organiser.ok("POST", f"{path}/start", {})
    assert sit(stays, path)
    view = stays.view()
    people = {seat: each["present"] for seat, each in view["seats"].items() if each["kind"] == "person"}
    assert people.pop(view["seat"]) and list(people.values()) == [False]
    assert view["countdown"]["reason"] == "away"


def test_someone_who_is_alone_at_a_table_and_does_not_play_cannot_hold_up_the_others(club, wait):
    _, _, [player] = begin(club, 1)
    assert len(wait(100, player)["hand"]) == 12


def test_the_organiser_pauses_seats_a_latecomer_hands_over_and_ends_early(club):
    path, organiser, [player] = begin(club, 1, hands=5)
    late = club.player()
    number = late.ok("POST", f"{path}/join")["you"]["number"]
    assert late.request("POST", f"{path}/places", {"card": 2, "person": number}).status_code == 403
    organiser.ok("POST", f"{path}/places", {"card": 2, "person": number})
    organiser.ok("POST", f"{path}/pause", {"paused": True})
    assert late.request("GET", player.game).status_code == 403
    player.finish_hand()
    assert not sit(player, path)
    organiser.ok("PUT", f"{path}/organiser", {"person": number})
    assert organiser.request("POST", f"{path}/pause", {"paused": False}).status_code == 403
    before = late.ok("POST", f"{path}/pause", {"paused": False})
    assert sit(late, path) and before["you"]["scorecard"][0]["game"] is None
    after = late.ok("POST", f"{path}/end")
    assert (after["status"], after["game"], tricks_by_card(after)) == ("over", None, tricks_by_card(before))
    assert late.view()["status"] == "game_over"


def test_anyone_may_resume_once_the_organiser_has_long_gone(club, clock):
    path, organiser, [player] = begin(club, 1)
    organiser.ok("POST", f"{path}/pause", {"paused": True})
    assert player.request("POST", f"{path}/pause", {"paused": False}).status_code == 403
    clock.now += 400
    assert not player.ok("POST", f"{path}/pause", {"paused": False})["paused"]


def test_nobody_meets_a_duplicate_deal_from_a_second_seat(club):
    path, organiser, [player] = begin(club, 1, duplicate=True)
    player.ok("POST", f"{path}/leave")
    number = player.ok("POST", f"{path}/join")["you"]["number"]
    given = [organiser.request("POST", f"{path}/places", {"card": card, "person": number}) for card in (1, 0)]
    assert [reply.status_code for reply in given] == [409, 200]


@pytest.mark.slow
def test_a_drive_goes_on_when_its_organiser_and_a_lone_player_are_deleted(club):
    path, organiser, players = begin(club, 5, hands=1)
    for each in (organiser, players[4]):
        each.ok("DELETE", "/api/me")
    assert players[0].ok("GET", path)["you"]["organises"]
    play_out(*players[:4])
    drive = players[0].ok("GET", path)
    assert (drive["status"], drive["names"][4]) == ("over", "Former player")


def test_those_who_stay_keep_their_partners_when_someone_leaves_before_the_start(club, player):
    people = [club.player() for _ in range(5)]
    path = organise(player, people, movement="partners")
    drive = people[0].ok("POST", f"{path}/leave")
    assert [each["card"] for each in drive["people"]] == [None, 1, 2, 3, 0]


def line_of(drive, name):
    return next(each for each in drive["standings"] if each["name"] == name)


def named(club, name):
    player = club.player()
    player.ok("PUT", "/api/me", {"name": name})
    return player


def test_a_leaver_stays_in_the_results_and_a_latecomer_inherits_neither_tricks_nor_a_place(club):
    organiser, ann, bob = (named(club, name) for name in ("Org", "Ann", "Bob"))
    path = organise(organiser, [ann], hands=3, movement="round_robin")
    cpus = organiser.ok("POST", f"{path}/start")["names"][1:]
    for hand in (1, 2):
        assert sit(ann, path)
        if hand == 2:
            number = bob.ok("POST", f"{path}/join")["you"]["number"]
            organiser.ok("POST", f"{path}/places", {"card": 0, "person": number})
            told = ann.ok("GET", path)
            assert (told["names_now"][0], told["names"][0]) == ("Ann", "Bob")
            assert (told["you"]["role"], f"/api/games/{told['game']}") == ("removed", ann.game)
        ann.finish_hand()
    taken = sum(line["tricks"] for line in ann.ok("GET", path)["you"]["scorecard"])
    assert sit(bob, path) and not sit(ann, path)
    bob.finish_hand()
    drive = bob.ok("GET", path)
    leaver, late = line_of(drive, "Ann"), line_of(drive, "Bob")
    assert (leaver["tricks"], leaver["place"], leaver["note"]) == (taken, 1, "Left after hand 2")
    assert (late["score"] - late["tricks"], late["place"]) == (13, None)
    assert drive["names"] == ["Bob", *cpus] and sum(each["tricks"] for each in drive["standings"]) == 3 * 26


def test_cpu_players_keep_their_names_when_someone_leaves_and_have_them_at_the_table(club):
    path, _, [leaver, stayer] = begin(club, 2, hands=2)
    assert leaver.ok("POST", f"{path}/leave")["names"][::2] == ["CPU 3", "CPU 1"]
    assert [stayer.view()["seats"][seat]["name"] for seat in "SW"] == ["CPU 1", "CPU 2"]
    assert leaver.ok("GET", "/api/games/current")["drives"] == []


def test_someone_for_whom_a_cpu_player_mostly_played_takes_no_place(club, clock):
    path, _, [absent, present] = begin(club, 2, hands=3)
    absent.do("leave")
    clock.now += 60
    while sit(present, path):
        present.finish_hand()
    places = {each["card"]: each["place"] for each in present.ok("GET", path)["standings"]}
    assert (places[0], places[1]) == (None, 1)


@pytest.mark.slow
def test_a_sealed_hands_tricks_are_in_neither_the_standings_the_sheet_nor_the_csv(club):
    path, _, players = begin(club, 5, hands=1, duplicate=True)
    players[4].finish_hand()
    passer_by = club.player()

    def public_tricks():
        rows = csv.DictReader(passer_by.request("GET", f"{path}/results.csv").text.splitlines())
        [[on_sheet]] = (each["tricks"] for each in passer_by.ok("GET", f"{path}/sheet")["rounds"])
        in_csv = sum(int(row["Tricks"]) + int(row["Hand 1"] or 0) for row in rows)
        return sum(tricks_by_card(passer_by.ok("GET", path)).values()), on_sheet.count(None), in_csv

    assert public_tricks() == (0, 2, 0)
    play_out(*players[:4])
    assert public_tricks() == (52, 0, 104)


@pytest.mark.parametrize("cards", [1, 13])
def test_deleting_the_only_person_at_a_table_leaves_the_cards_that_they_played(club, cards):
    path, organiser, [player] = begin(club, 1, hands=1)
    for _ in range(cards):
        plays = player.play()["plays"]
    player.ok("DELETE", "/api/me")
    assert organiser.ok("GET", path)["status"] == "over"
    table = club.services.tables.load(player.game.split("/")[-1]).table
    assert list(map(str, table.game.hand.plays))[: len(plays)] == plays
    assert sum(getattr(event, "by", None) is By.PERSON for event in table.log) == cards


def test_a_deleted_organisers_job_passes_over_those_who_have_left(club):
    path, organiser, [left, stayed] = begin(club, 2)
    number = left.ok("POST", f"{path}/leave")["you"]["number"]
    assert organiser.request("PUT", f"{path}/organiser", {"person": number}).status_code == 409
    organiser.ok("DELETE", "/api/me")
    assert [each.ok("GET", path)["you"]["organises"] for each in (left, stayed)] == [False, True]
    stayed.ok("DELETE", "/api/me")
    assert not left.ok("GET", path)["you"]["organises"]
    assert left.ok("POST", f"{path}/join")["you"]["organises"]


def test_home_offers_a_hand_that_is_being_played_and_not_one_that_is_over(club):
    _, _, [player] = begin(club, 1, hands=1)
    [waiting] = player.ok("GET", "/api/games/current")["waiting"]
    assert (waiting["why"], f"/api/games/{waiting['game']['id']}") == ("drive", player.game)
    player.finish_hand()
    assert player.ok("GET", "/api/games/current")["waiting"] == []


def test_a_reopened_drive_deals_other_cards_for_the_hand_that_was_cut_short(club):
    path, organiser, [player] = begin(club, 1, hands=1, trump_order=["C", "D", "H", "S"])
    first = player.view()
    organiser.ok("POST", f"{path}/end")
    assert organiser.ok("POST", f"{path}/reopen")["status"] == "playing" and sit(player, path)
    assert player.view()["hand"] != first["hand"] and player.view()["trump"] == first["trump"] == "C"
    player.finish_hand()
    assert organiser.ok("GET", path)["status"] == "over"
    assert organiser.request("POST", f"{path}/reopen").status_code == 409


def test_an_order_of_trumps_has_each_suit_once(player):
    plan = {"trumps": "alternate_no_trumps", "hands": 6, "trump_order": ["C", None, "D", "H", "S"]}
    assert player.ok("POST", "/api/competitions", plan)["suits"] == ["C", None, "D", "H", "S", "C"]
    for wrong in (
        {"trump_order": list("CCDH")},
        {"trumps": "alternate"},
        {"trumps": "off"},
        {"trump_order": ["X"]},
    ):
        assert player.request("POST", "/api/competitions", plan | wrong).status_code == 422


def next_view(socket, wanted):
    while not ("id" in (view := socket.receive_json()) and wanted(view)):
        pass
    return view


@pytest.mark.slow
def test_the_socket_pushes_each_their_own_view_and_moves_the_drive_on(club, open_club):
    path, organiser, [player] = begin(club, 1, hands=2)
    other_server = open_club()
    with (
        club.http.websocket_connect(f"{path}/socket", headers=player.headers) as own,
        other_server.http.websocket_connect(f"{path}/socket?quiet=true", headers=player.headers) as wall,
    ):
        assert f"/api/games/{own.receive_json()['game']}" == player.game
        assert wall.receive_json()["you"] is None
        player.finish_hand()
        assert next_view(own, lambda view: view["round"] == 2)["game"] not in (None, player.game[-20:])
        organiser.ok("POST", f"{path}/end")
        assert next_view(wall, lambda view: view["status"] == "over")["game"] is None
    with club.http.websocket_connect("/api/competitions/none/socket") as socket:
        assert socket.receive()["code"] == 4404
