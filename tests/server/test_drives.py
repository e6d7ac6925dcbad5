import csv
import re

import pytest

from tests.drives import organise, play_out, sit


def begin(club, people, **plan):
    organiser, players = club.player(), [club.player() for _ in range(people)]
    path = organise(organiser, players, **plan)
    organiser.ok("POST", f"{path}/start", {})
    for player in players:
        sit(player, path)
    return path, organiser, players


def tricks_by_card(drive):
    return {each["card"]: each["tricks"] for each in drive["standings"]}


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
    assert "secret" not in organiser.ok("GET", "/api/me/data")["drives"][0]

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
    assert (after["status"], after["game"], after["standings"]) == ("over", None, before["standings"])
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


@pytest.fixture
def hall(player):
    """A progressive drive for nine, with real cards."""
    path = organise(player, real_cards=True, hands=2)
    names = ["Mary", "mary", "=1+1", "3/4", 'Jo, "JJ"', "Zoë", "Al", "Bo", "Cy"]
    player.ok("PUT", f"{path}/names", {"names": names})
    player.ok("POST", f"{path}/start")
    return path


def enter(scorer, path, hand, table, ns, ew=None):
    figures = {"hand": hand, "table": table, "NS": ns, "EW": 13 - ns if ew is None else ew}
    return scorer.request("PUT", f"{path}/tricks", figures)


def test_figures_must_make_thirteen_and_come_from_someone_in_the_drive(club, player, hall):
    assert "make 14" in enter(player, hall, 1, 1, 8, 6).json()["detail"]
    assert [enter(player, hall, *at, 7).status_code for at in ((2, 1), (1, 3))] == [409, 409]
    scorer = club.player()
    assert enter(scorer, hall, 1, 1, 8).status_code == 403
    scorer.ok("POST", f"{hall}/join")
    assert tricks_by_card(enter(scorer, hall, 1, 1, 8).json())[0] == 8


def test_a_correction_moves_the_right_pair_until_the_next_round_has_a_score(player, hall):
    def stayers(reply):
        return reply.json()["tables"][1]["cards"][:2]

    enter(player, hall, 1, 1, 8)
    assert stayers(enter(player, hall, 1, 2, 9)) == [4, 6]
    assert stayers(enter(player, hall, 1, 2, 4)) == [5, 7]
    enter(player, hall, 2, 1, 7)
    assert stayers(enter(player, hall, 1, 2, 9)) == [5, 7]


def test_a_correction_can_leave_the_seats_and_reseating_leaves_a_latecomer_for_the_next_round(player, hall):
    enter(player, hall, 1, 1, 8)
    seated = enter(player, hall, 1, 2, 9).json()
    late = player.ok("PUT", f"{hall}/names", {"names": [*seated["names"], "Xi", "Yo", "Zed"]})
    assert not late["may_reseat"]
    kept = player.ok("PUT", f"{hall}/tricks", {"hand": 1, "table": 2, "NS": 4, "EW": 9, "reseat": False})
    assert kept["may_reseat"] and kept["tables"] == seated["tables"]
    moved = enter(player, hall, 1, 2, 4).json()
    assert not moved["may_reseat"] and moved["tables"] != seated["tables"] and len(moved["tables"]) == 2


def test_ties_are_shared_a_rest_is_worth_half_the_tricks_and_names_export_as_text(player, hall):
    for table in (1, 2):
        enter(player, hall, 1, table, 9)
    enter(player, hall, 2, 1, 13)
    standings = player.ok("POST", f"{hall}/end")["standings"]
    assert [(each["place"], each["score"]) for each in standings] == [(1, 9)] * 4 + [(5, 6.5)] + [(6, 4)] * 4
    text = player.request("GET", f"{hall}/results.csv").content.decode("utf-8-sig")
    names = {row["Name"] for row in csv.DictReader(text.splitlines())}
    assert names == {"Mary", "mary (2)", "'=1+1", "'3/4", 'Jo, "JJ"', "Zoë", "Al", "Bo", "Cy"}


def test_someone_who_goes_home_is_seated_and_scored_no_more(player, hall):
    player.ok("POST", f"{hall}/places", {"card": 0})
    for hand, table in ((1, 1), (1, 2), (2, 1)):
        drive = enter(player, hall, hand, table, 9).json()
    assert sorted(card for table in drive["tables"] for card in table["cards"]) == list(range(1, 9))
    standings = enter(player, hall, 2, 2, 9).json()["standings"]
    assert (drive["sitting_out"], [each["score"] for each in standings if each["card"] == 0]) == ([], [9])


def test_a_drive_is_found_by_its_code_and_has_limits(player, hall):
    drive = player.ok("GET", hall)
    assert player.ok("GET", f"/api/codes/{drive['code'].lower()}") == {"id": drive["id"], "kind": "drive"}
    assert player.request("PUT", f"{hall}/names", {"names": ["Al"] * 49}).status_code == 422
    assert player.request("POST", "/api/competitions", {"hands": 97}).status_code == 422
