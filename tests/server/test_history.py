"""History, exports and deal links."""

from dataclasses import asdict

import pytest

from tests.tables import new_table, played_until, store_table, table_where
from whist import Seat
from whist.club.daily.deals import dealt_hand
from whist.club.tables.events import Claimed
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status
from whist.formats import pbn
from whist.players import Level
from whist.service.hands import HandRecord
from whist.store.daily import ledger


@pytest.fixture(scope="module")
def third_hand():
    """Two hands are finished, and the third is being played."""
    return table_where(lambda table: len(table.finished) == 2 and table.status is Status.PLAYING)


def exported(client, path):
    reply = client.request("GET", f"{client.game}/hands/{path}")
    assert reply.headers["Content-Disposition"].startswith("attachment")
    return pbn.read(reply.content).boards


def test_finished_hands_are_listed_fetched_and_exported_and_the_live_one_is_not(club, third_hand):
    [player] = club.seated_at(third_hand)
    hands = [finished.game.hand for finished in third_hand.finished]
    [game] = player.ok("GET", "/api/history")["games"]
    assert [hand["tricks"]["NS"] for hand in game["hands"]] == [hand.tricks_won("NS") for hand in hands]
    assert game["winner"] is None
    assert HandRecord(**player.ok("GET", f"{player.game}/hands/2")["hand"]).replayed() == hands[1]
    assert [board.hand for board in exported(player, "2/pbn")] == hands[1:]
    assert [board.hand for board in exported(player, "1/pbn?extent=game")] == hands
    for number in (3, 0, -1):
        for method, path in [("GET", ""), ("GET", "/pbn"), ("GET", "/pbn?extent=game"), ("POST", "/link")]:
            assert player.request(method, f"{player.game}/hands/{number}{path}").status_code == 404


def test_a_stranger_gets_nothing(club, player, third_hand):
    [owner] = club.seated_at(third_hand)
    player.ok("GET", "/api/me")
    assert player.ok("GET", "/api/history") == {"games": [], "next": None}
    for method, path in [("GET", ""), ("GET", "/pbn"), ("POST", "/link")]:
        assert player.request(method, f"{owner.game}/hands/1{path}").status_code == 403


def test_a_rematch_is_a_game_of_its_own(club):
    table = played_until(new_table(), lambda table: table.status is Status.GAME_OVER)
    [player] = club.seated_at(table)
    player.do("rematch", version=table.version)
    player.finish_hand()
    count = len(table.finished)
    later, first = player.ok("GET", "/api/history")["games"]
    assert (first["winner"], len(first["hands"]), later["hands"][0]["number"]) == (
        table.winner,
        count,
        count + 1,
    )
    assert len(exported(player, f"{count}/pbn?extent=game")) == count
    assert len(exported(player, f"{count + 1}/pbn?extent=game")) == 1


def test_history_comes_a_page_at_a_time(club, player, monkeypatch):
    monkeypatch.setattr("whist.service.history.history.GAMES_A_PAGE", 2)
    table = played_until(new_table(), lambda table: table.finished)
    player.ok("GET", "/api/me")
    ids = [store_table(club.database_url, table, player.cookie) for _ in range(3)]
    first = player.ok("GET", "/api/history")
    second = player.ok("GET", f"/api/history?before={first['next']}")
    assert [game["id"] for game in first["games"] + second["games"]] == ids[::-1]
    assert second["next"] is None


def test_claimed_cards_are_not_counted_as_choices(club):
    table = table_where(lambda table: table.turn and table.view(table.turn).can_claim)
    [player] = club.seated_at(table.record(Claimed(Seat.SOUTH)))
    past = player.ok("GET", f"{player.game}/hands/{table.deal_number}")
    assert [past["hand"]["plays"][play] for play in past["chosen"]] == list(
        map(str, table.game.hand.played_by(Seat.SOUTH))
    )


def test_a_friend_plays_the_same_deal_once_and_sees_no_card_until_done(club, player, third_hand):
    [sharer] = club.seated_at(third_hand)
    hand = third_hand.finished[0].game.hand
    token = sharer.ok("POST", f"{sharer.game}/hands/1/link")["token"]
    assert sharer.ok("POST", f"{sharer.game}/hands/1/link")["token"] == token
    link = f"/api/links/{token}"

    view = player.ok("POST", f"{link}/game")
    player.game = f"/api/games/{view['id']}"
    assert (view["hand"], view["turned"]) == (list(map(str, hand.deal[Seat.SOUTH])), str(hand.turned))
    assert player.ok("POST", f"{link}/game")["id"] == view["id"]
    for caller in (player, club.player()):
        original = caller.ok("GET", link)["original"]
        assert (original["tricks"], original["hand"], original["won"]) == (hand.tricks_won("NS"), None, None)
    assert sharer.ok("GET", link)["attempts"] == []

    tricks = player.finish_hand()["result"]["tricks"]["NS"]
    assert player.ok("GET", f"{player.game}/hands/1")["link"] == token
    for caller in (player, sharer):
        shared = caller.ok("GET", link)
        [attempt] = shared["attempts"]
        assert (attempt["tricks"], sum(attempt["won"]), attempt["is_you"]) == (
            tricks,
            tricks,
            caller is player,
        )
        assert HandRecord(**shared["original"]["hand"]).replayed() == hand
    assert sharer.game.rpartition("/")[2] not in player.request("GET", link).text

    sharer.ok("DELETE", "/api/me")
    assert player.request("GET", link).status_code == 404
    assert player.ok("GET", f"{player.game}/hands/1")["link"] is None


def test_a_hidden_players_link_shows_their_name_to_them_alone(club, player, third_hand):
    [sharer] = club.seated_at(third_hand)
    link = "/api/links/" + sharer.ok("POST", f"{sharer.game}/hands/1/link")["token"]
    name = player.ok("GET", link)["original"]["name"]
    with club.services.database.write() as connection:
        ledger.set_hidden(connection, club.services.storage.members.with_secret(sharer.cookie).id, True)
    assert player.ok("GET", link)["original"]["name"] == "A player"
    assert sharer.ok("GET", link)["original"]["name"] == name


def test_a_daily_travels_only_once_its_day_is_over_even_when_replayed(club, clock):
    today = club.services.days.today()
    hand = dealt_hand(club.services.days.seed(today), 1)
    tables = [new_table(mode=Mode.DAILY, hand=hand, day=today), new_table(mode=Mode.PRACTICE, hand=hand)]
    players = [club.seated_at(played_until(table, lambda table: table.finished))[0] for table in tables]
    for status in (403, 200):
        for player in players:
            assert player.ok("GET", f"{player.game}/hands/1")["can_share"] == (status == 200)
            for method, path in [("GET", "pbn"), ("GET", "pbn?extent=game"), ("POST", "link")]:
                assert player.request(method, f"{player.game}/hands/1/{path}").status_code == status
        clock.now += 24 * 60 * 60


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_same_cards_at_a_link_meet_the_originals_replies(club, player, level):
    # Medium chose every card of the original, so neither level would find them for itself.
    table = played_until(
        new_table(level=Level(level), partner_level=Level(level)), lambda table: table.finished
    )
    [sharer], hand = club.seated_at(table), table.game.hand
    view = player.ok("POST", f"/api/links/{sharer.ok('POST', f'{sharer.game}/hands/1/link')['token']}/game")
    player.game = f"/api/games/{view['id']}"
    assert str(hand.plays[-1]) not in str(player.ok("GET", "/api/me/data")["events"][:3])
    for card in hand.played_by(Seat.SOUTH):
        view = player.do("plays", card=str(card), version=view["version"])
    assert (view["plays"], view["origin"]) == (list(map(str, hand.plays)), "link")


def test_a_link_to_a_hand_that_was_tried_again_is_marked_as_helped(player, third_hand):
    hand = asdict(HandRecord.of(third_hand.finished[0].game.hand.rewind(44)))
    player.game = f"/api/games/{player.ok('POST', '/api/practice', {'hand': hand})['id']}"
    player.finish_hand()
    token = player.ok("POST", f"{player.game}/hands/1/link")["token"]
    assert player.ok("GET", f"/api/links/{token}")["original"]["assisted"]
    assert player.ok("GET", "/api/history")["games"][0]["origin"] == "retry"
