import json
import re

import pytest

from tests.tables import table_where
from whist.club.tables.state import Status


def cards_in(view):
    return set(re.findall(r'"([SHDC][2-9TJQKA])"', json.dumps(view)))


def test_a_game_is_played_to_its_target_without_showing_a_hidden_card(player):
    view = player.begin(level="easy", rules={"target": 7, "honours": "capped"})
    assert (view["seat"], view["target"], view["honours"]) == ("S", 7, "capped")
    while view["status"] != "game_over":
        if view["status"] == "playing":
            assert cards_in(view) <= {*view["hand"], *view["plays"], view["turned"]}
            view = player.play(view)
        else:
            assert view["result"]["after"] == view["score"]
            view = player.do("next-hand", version=view["version"])
    assert view["score"][view["winner"]] >= 7
    assert player.post("next-hand", version=view["version"]).status_code == 409


def test_the_partner_has_a_level_of_its_own(player):
    seats = player.begin(level="easy", partner_level="medium")["seats"]
    assert [seats[seat]["level"] for seat in "NESW"] == ["medium", "easy", None, "easy"]


def test_a_card_sent_twice_is_played_once(player):
    view = player.begin()
    assert player.play(view) == player.play(view)
    assert len(player.view()["hand"]) == 12


def test_a_stale_version_is_a_conflict(club):
    [player] = club.seated_at(table_where(lambda table: len(table.game.hand.legal_cards) > 1))
    view = player.view()
    player.play(view)
    for version in (view["version"], view["version"] - 1, view["version"] + 99):
        assert player.post("plays", card=view["legal"][1], version=version).status_code == 409


def test_an_illegal_card_is_refused_with_the_reason_and_changes_nothing(club):
    [player] = club.seated_at(table_where(lambda table: len(table.game.hand.legal_cards) < 13))
    view = player.view()
    revoke = next(card for card in view["hand"] if card not in view["legal"])
    reply = player.post("plays", card=revoke, version=view["version"])
    assert (reply.status_code, reply.json()["detail"][:26]) == (422, "South must follow suit wit")
    assert player.view() == view


def test_a_stranger_can_neither_see_nor_move(club, player):
    view, stranger = player.begin(), club.player()
    stranger.begin()
    for client in (stranger, club.player()):
        client.game = player.game
        assert client.request("GET", client.game).status_code == 403
        assert client.post("plays", card=view["legal"][0], version=view["version"]).status_code == 403
        for action in ("claim", "undo", "next-hand", "rematch"):
            assert client.post(action, version=view["version"]).status_code == 403
        for action in ("join", "start", "leave"):
            assert client.post(action).status_code == 403
    assert player.view() == view


def test_a_claim_is_taken_only_where_the_rules_allow(club):
    [early] = club.seated_at(table_where(lambda table: not table.game.hand.can_claim))
    assert early.post("claim", version=early.view()["version"]).status_code == 422

    [player] = club.seated_at(table_where(lambda t: t.game.hand.can_claim and len(t.game.hand.plays) < 48))
    view = player.view()
    claimed = player.do("claim", version=view["version"])
    assert claimed["claim"] == {"seat": "S", "after": len(view["plays"])}
    assert claimed["tricks_won"]["S"] == view["tricks_won"]["S"] + len(view["hand"])
    assert player.do("claim", version=view["version"]) == claimed


def test_asking_twice_for_the_next_hand_deals_once(club):
    [player] = club.seated_at(table_where(lambda table: table.status is Status.HAND_OVER))
    ended = player.view()
    assert player.post("next-hand", version=ended["version"] - 1).status_code == 409
    dealt = player.do("next-hand", version=ended["version"])
    assert player.do("next-hand", version=ended["version"]) == dealt
    assert player.post("next-hand", version=dealt["version"]).status_code == 409


def test_a_late_repeat_does_not_skip_the_next_summary(club):
    [player] = club.seated_at(table_where(lambda table: table.status is Status.HAND_OVER))
    first = player.view()
    player.do("next-hand", version=first["version"])
    second = player.finish_hand()
    assert player.do("next-hand", version=first["version"]) == second


def test_undo_returns_to_the_last_real_choice_and_marks_the_game(club):
    [player] = club.seated_at(table_where(lambda table: len(table.game.hand.legal_cards) > 1))
    before = player.view()
    assert player.post("undo", version=before["version"]).status_code == 422
    played = player.play(before)
    undone = player.do("undo", version=played["version"])
    assert (undone["plays"], undone["hand"], undone["assisted"]) == (before["plays"], before["hand"], True)
    assert player.do("undo", version=played["version"]) == undone
    assert player.play(undone)["plays"] == played["plays"]


def test_a_finished_hand_cannot_be_undone(club):
    [player] = club.seated_at(table_where(lambda table: table.status is Status.HAND_OVER))
    assert player.post("undo", version=player.view()["version"]).status_code == 422


def test_the_memory_aid_counts_what_the_seat_has_seen(club):
    table = table_where(lambda table: table.game.hand.voids("E") and table.status is Status.PLAYING)
    view = club.seated_at(table)[0].view()
    seen = {card[1] for card in view["hand"] + view["plays"] if card[0] == view["trump"]}
    assert view["aid"]["trumps_out"] == [rank for rank in "AKQJT98765432" if rank not in seen]
    assert set(view["aid"]["voids"]["E"]) == table.game.hand.voids("E")


def test_a_solo_rubber_runs_until_a_side_has_two_games(player):
    player.begin(level="easy", rubber=True)
    while not (view := player.finish_game())["rubber"]["winner"]:
        following = player.do("rematch", version=view["version"])
        assert (following["score"], following["hand_number"]) == ({"NS": 0, "EW": 0}, 1)
        assert following["dealer"] == "ESWN"["NESW".index(view["dealer"])]
    assert [game["winner"] for game in view["rubber"]["games"]].count(view["rubber"]["winner"]) == 2
    assert player.do("rematch", version=view["version"])["rubber"]["games"] == []


@pytest.mark.parametrize(
    ("body", "field", "sentence"),
    [
        ({}, "mode", "“mode” is missing."),
        ({"mode": "solo", "rules": {"target": 6}}, "rules.target", "“target” must be 5, 7 or 9."),
        ({"mode": "solo", "lvl": 1}, "lvl", "“lvl” is not a field of this request."),
        ({"mode": "daily", "day": "soon"}, "day", "“day” is not valid."),
    ],
)
def test_a_bad_option_is_named_in_a_players_words(player, body, field, sentence):
    reply = player.request("POST", "/api/games", body)
    assert (reply.status_code, reply.json()["field"], reply.json()["detail"]) == (422, field, sentence)
