from tests.dailies import member_of, store_game
from tests.tables import new_table, played_until, table_where
from whist import Seat
from whist.club.tables.events import Hinted
from whist.club.tables.setup import Mode
from whist.club.tables.state import Status
from whist.players import Level


def totals(player, period="all_time"):
    return player.ok("GET", "/api/statistics")[period]["totals"]


def hands(player, period="all_time"):
    return {name: each["hands"] for name, each in totals(player, period).items() if each["hands"]}


def store(club, table, *players):
    for player in players:
        player.ok("GET", "/api/me")
    database = club.services.database
    store_game(database, table, *(member_of(database, player.cookie) for player in players))


def to_the_end(table):
    return played_until(table, lambda table: table.status is Status.GAME_OVER)


def test_a_stranger_has_empty_statistics_and_stays_a_stranger(player):
    assert totals(player)["all"]["games"] == 0
    assert player.ok("DELETE", "/api/statistics/session")["session_started"] is None
    assert player.cookie is None


def test_a_last_card_sent_twice_counts_once(club):
    [player] = club.seated_at(table_where(lambda table: len(table.game.hand.plays) >= 48, level=Level.EASY))
    view = player.turn()
    for _ in range(2):
        result = player.play(view)["result"]
        player.view()
    assert hands(player) == {"all": 1, "easy": 1}
    found = totals(player)["easy"]
    assert (found["tricks_per_hand"], found["points_for"]) == (result["tricks"]["NS"], result["after"]["NS"])


def test_a_claimed_hand_counts(club):
    [player] = club.seated_at(table_where(lambda table: table.game.hand.can_claim))
    version = player.turn()["version"]
    for _ in range(2):
        player.do("claim", version=version)
    assert hands(player) == {"all": 1, "medium": 1}


def test_help_in_a_later_hand_sets_the_whole_game_apart(club, player):
    honest = to_the_end(new_table(1))
    helped = to_the_end(table_where(lambda table: table.deal_number == 2).record(Hinted()))
    for table in (honest, helped):
        store(club, table, player)
    counts = len(honest.finished), len(helped.finished)
    assert hands(player) == {"all": counts[0], "medium": counts[0], "assisted": counts[1]}
    assert player.ok("GET", "/api/statistics")["all_time"]["luck"]["aces"]["hands"] == sum(counts)


def test_practice_is_not_counted(club, player):
    store(club, to_the_end(new_table(mode=Mode.PRACTICE)), player)
    assert hands(player) == {}


def test_friends_each_count_the_game_from_their_own_side(club):
    table, players = to_the_end(new_table(mode=Mode.FRIENDS, people="SE")), [club.player(), club.player()]
    store(club, table, *players)
    for seat, player in zip(map(Seat, "SE"), players, strict=True):
        found = totals(player)["friends"]
        assert (found["games"], found["games_won"]) == (1, table.winner is seat.side)
        assert found["points_for"] == table.game.score[seat.side]


def test_a_reset_empties_the_session_and_leaves_all_time_alone(club, player, clock):
    store(club, to_the_end(new_table(1)), player)
    before = player.ok("GET", "/api/statistics")
    assert before["session"] == before["all_time"]
    after = player.ok("DELETE", "/api/statistics/session")
    assert after["all_time"] == before["all_time"] and after["session_started"]
    assert hands(player, "session") == {}
    clock.now -= 3600
    store(club, to_the_end(new_table(2)), player)
    assert [totals(player, period)["all"]["games"] for period in ("session", "all_time")] == [1, 2]
