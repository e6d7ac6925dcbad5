from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta

import pytest
from sqlalchemy import delete

from tests.dailies import SECRET, daily_table, member_of, store_game, store_yardsticks
from tests.serving import until
from whist import Card, Seat, WhistError
from whist.club.daily.deals import MOST_HANDS
from whist.club.tables.setup import Origin
from whist.players import Level
from whist.rules.cards import in_order
from whist.server.jobs import worker
from whist.server.jobs.workers import Workers
from whist.server.settings import Settings
from whist.store.daily.days import SqlDailies
from whist.store.daily.schema import daily_days

DAY = date(2026, 3, 10)
YESTERDAY, TOMORROW = DAY - timedelta(1), DAY + timedelta(1)
MIDNIGHT = datetime.fromisoformat(f"{TOMORROW}T00:00Z").timestamp()


class StandIn:
    """Answers in Hard's place, at once, and notes the efforts that were asked for."""

    def __init__(self):
        self.player, self.efforts = Level.MEDIUM.player(), []

    def __call__(self, view, seed, effort):
        self.efforts.append(effort)
        return self.player.choose(view, seed)


@pytest.fixture(autouse=True)
def hard(monkeypatch, clock):
    def run_here(_, job, *arguments, budget=None):
        return job(*arguments)

    clock.now = MIDNIGHT - 60
    monkeypatch.setattr(Workers, "run", run_here)
    monkeypatch.setattr(worker, "hard_card", StandIn())
    return worker.hard_card


@pytest.fixture
def club(open_club, monkeypatch, request):
    if "measured" not in request.fixturenames:
        monkeypatch.setattr(SqlDailies, "take_unmeasured_day", lambda *_: None)
    return open_club(daily_secret=SECRET)


@pytest.fixture
def measured():
    """Lets the server play the yardsticks' games."""


def seat(club, player, table):
    player.ok("GET", "/api/me")
    database = club.services.database
    player.game = f"/api/games/{store_game(database, table, member_of(database, player.cookie))}"
    return player


def board(player, day=DAY, **query):
    return player.ok("GET", "/api/leaderboards/daily", params={"day": str(day), **query})


def first_deal(club):
    return in_order(map(Card.parse, club.player().begin("daily")["hand"]))


def test_the_daily_has_its_own_rules_and_no_help(player):
    solo = player.begin(level="easy")
    view = player.begin("daily", level="easy", rules={"target": 9})
    assert (view["level"], view["partner_level"], view["target"], view["seat"]) == ("hard", "hard", 5, "S")
    assert (view["daily"], view["aid"]) == ({"day": str(DAY), "ranked": True}, None)
    player.play()
    for action in ("hint", "undo"):
        assert player.post(action, version=player.turn()["version"]).status_code == 403
    assert player.ok("GET", "/api/games/current")["waiting"][-1] == {"why": "solo", "game": solo}


def test_requests_that_race_make_one_attempt(player):
    player.ok("GET", "/api/me")
    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(lambda _: player.begin("daily")["id"], range(6)))) == 1
    assert len(player.ok("GET", "/api/me/data")["games"]) == 1


def test_the_secret_made_on_the_first_start_is_kept(club, open_club):
    dealt = first_deal(open_club())
    with club.services.database.write() as connection:
        connection.execute(delete(daily_days))
    assert first_deal(open_club()) == dealt


def test_a_hosts_secret_decides_the_deals_from_the_next_unopened_day(club, open_club, clock):
    def by_the_secret(day):
        return daily_table(day).finished[0].game.hand.deal[Seat.SOUTH]

    assert first_deal(open_club()) == first_deal(club) != by_the_secret(DAY)
    clock.now = MIDNIGHT
    assert first_deal(club) == by_the_secret(TOMORROW)


@pytest.mark.parametrize(
    "bad", [{"daily_secret": "short"}, {"daily_zone": "Mars/Olympus"}, {"daily_zone": "../x"}]
)
def test_a_bad_setting_is_named(bad):
    with pytest.raises(WhistError, match=f"WHIST_{next(iter(bad)).upper()}"):
        Settings.read(**bad)


def test_a_stored_reply_outlasts_a_restart_and_a_change_of_player(club, open_club, hard):
    def four_tricks(server):
        player = server.player()
        player.begin("daily")
        for _ in range(4):
            player.play()
        return player.turn()["plays"]

    club.services.executor.thinkers.busy = 1000
    plays, thoughts = four_tricks(club), len(hard.efforts)
    assert set(hard.efforts) == {1}
    hard.player = Level.EASY.player()
    assert four_tricks(open_club()) == plays
    assert len(hard.efforts) == thoughts


@pytest.mark.slow
def test_a_game_begun_before_midnight_counts_for_its_own_day(player, clock):
    late = player.begin("daily")
    clock.now = MIDNIGHT
    assert player.begin("daily")["daily"] == {"day": str(TOMORROW), "ranked": True}
    assert player.begin("daily", day=str(DAY))["id"] == late["id"]
    score = player.finish_game()["score"]
    own = board(player)["you"]
    assert (own["rank"], own["score"]["points_for"], own["score"]["points_against"]) == (1, *score.values())
    assert board(player, TOMORROW)["players"] == 0
    today = player.ok("GET", "/api/daily")
    assert (today["streak"], today["seconds_left"], today["calendar"][str(TOMORROW)]) == (1, 86400, "begun")
    assert (
        until(lambda: player.ok("GET", "/api/leaderboards/all-time")["you"], "settling")["score"]["days"] == 1
    )


def test_a_clock_set_back_gives_no_second_attempt(club, clock):
    finished, scout = seat(club, club.player(), daily_table(DAY)), club.player()
    clock.now = MIDNIGHT + 5
    unranked = scout.begin("daily", day=str(DAY))
    clock.now = MIDNIGHT - 5
    assert scout.begin("daily")["id"] == unranked["id"] and not unranked["daily"]["ranked"]
    assert finished.begin("daily")["status"] == "game_over"


def test_the_hosts_zone_decides_the_day(club, open_club):
    player = open_club(daily_zone="Asia/Tokyo").player()
    today = player.ok("GET", "/api/daily")
    assert (today["day"], today["seconds_left"]) == (str(TOMORROW), 15 * 3600 + 60)
    assert player.begin("daily")["daily"] == {"day": str(TOMORROW), "ranked": True}


@pytest.mark.parametrize("day", [TOMORROW, date.min])
def test_days_out_of_the_calendar_cannot_be_reached(player, day):
    assert player.request("POST", "/api/games", {"mode": "daily", "day": str(day)}).status_code == 404
    for path in (f"daily/{day}", f"leaderboards/daily?day={day}", f"leaderboards/weekly?day={day}"):
        assert player.request("GET", f"/api/{path}").status_code == 404


def test_an_earlier_day_is_unranked_and_its_replay_counts_for_nothing(club, player):
    for origin in (None, Origin.REPLAY):
        seat(club, player, daily_table(YESTERDAY, ranked=False, origin=origin))
    assert board(player, YESTERDAY)["players"] == 0
    today = player.ok("GET", "/api/daily")
    assert (today["streak"], today["calendar"]) == (0, {str(YESTERDAY): "unranked"})
    assert player.ok("GET", "/api/statistics")["all_time"]["totals"]["daily"]["games"] == 1
    again = player.begin("daily", day=str(YESTERDAY))
    assert again["origin"] == "replay"
    assert (again["status"], again["daily"]["ranked"]) == ("playing", False)
    games = player.ok("GET", f"/api/daily/{YESTERDAY}")
    assert (games["first"]["placing"]["listed"], games["replay"]["id"]) == (False, again["id"])
    assert not any(games["first"]["hands"][0]["spread"])


def test_a_lost_game_extends_the_streak(club, player):
    lost = next(day for day in (DAY - timedelta(n) for n in range(1, 30)) if daily_table(day).winner == "EW")
    length = (DAY - lost).days + 1
    for days in range(length):
        seat(club, player, daily_table(lost + timedelta(days)))
    today = player.ok("GET", "/api/daily")
    assert (today["calendar"][str(lost)], today["streak"], today["best_streak"]) == ("lost", length, length)


def test_nothing_is_told_of_a_hand_that_the_player_has_not_finished(club, player, clock):
    whole = daily_table(DAY)
    assert len(whole.finished) > 1
    finisher, stranger = seat(club, club.player(), whole), club.player()
    store_yardsticks(club.services.database, DAY)
    seat(club, player, daily_table(DAY, hands=1))

    def scores(viewer, **query):
        found = board(viewer, **query)
        return [row["score"] for row in found["entries"] + found["yardsticks"]]

    assert stranger.ok("GET", f"/api/daily/{DAY}")["first"] is None
    game, tricks = player.ok("GET", f"/api/daily/{DAY}")["first"], whole.finished[0].tally.tricks.ns
    spread = [2 * (taken == tricks) for taken in range(14)]
    assert (game["hands"], game["placing"]) == (
        [{"number": 1, "tricks": tricks, "par": tricks, "spread": spread}],
        None,
    )
    assert all(scores(finisher))
    assert scores(player, spoil=True) == scores(stranger, spoil=True) == [None] * 4
    clock.now = MIDNIGHT
    assert scores(player, spoil=True) == scores(stranger) == [None] * 4
    assert scores(stranger, spoil=True) == scores(finisher)


@pytest.mark.slow
def test_the_yardsticks_play_the_days_deals_from_the_players_seat(measured, club, player):
    def pars():
        return club.services.storage.dailies.field(DAY, None).pars

    club.player().begin("daily")
    until(lambda: len(pars()) == MOST_HANDS, "par for the longest game")
    seat(club, player, daily_table(DAY))
    game = player.ok("GET", f"/api/daily/{DAY}")["first"]
    assert all(hand["tricks"] == hand["par"] for hand in game["hands"])
    outcomes = {rival["level"]: rival["outcome"] for rival in game["placing"]["yardsticks"]}
    assert (len(outcomes), outcomes["medium"], outcomes["hard"]) == (3, "level", "level")
    assert (game["placing"]["rank"], game["placing"]["players"]) == (1, 1)


def waiting(player):
    return [each["why"] for each in player.ok("GET", "/api/games/current")["waiting"]]


def test_a_daily_that_was_only_opened_stops_waiting_when_its_day_is_over(player, clock):
    player.begin("daily", day=str(YESTERDAY))
    assert waiting(player) == []
    player.begin("daily")
    assert waiting(player) == ["daily"]
    clock.now += 120
    assert waiting(player) == []


@pytest.mark.parametrize("day", [DAY, YESTERDAY])
def test_an_earlier_daily_in_play_waits_last_for_a_day_and_can_still_be_resumed(player, clock, day):
    player.begin()
    daily = player.begin("daily", day=str(day))
    player.play()
    player.turn()
    clock.now += 120
    assert waiting(player) == ["solo", "earlier_daily"]
    clock.now += 24 * 60 * 60
    assert waiting(player) == ["solo"]
    assert player.begin("daily", day=str(day))["id"] == daily["id"]
