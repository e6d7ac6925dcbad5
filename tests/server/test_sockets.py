import pytest
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from tests.serving import until
from tests.tables import table_where
from whist.club.tables.setup import Mode


def next_view(socket, wanted):
    return until(lambda: "ping" not in (view := socket.receive_json()) and wanted(view) and view, "a view")


def test_a_socket_gets_the_whole_view_and_then_each_change(club, player):
    view = player.begin()
    with club.socket(player) as first, club.socket(player) as second:
        assert first.receive_json() == second.receive_json() == view
        played = player.play(view)
        assert first.receive_json() == second.receive_json() == played


def test_hard_plays_unasked(club, player):
    player.begin(level="hard")
    with club.socket(player) as socket:
        view = next_view(socket, lambda view: view["turn"] == "S")
        player.play(view)
        assert next_view(socket, lambda view: len(view["plays"]) >= 4)["tricks"]


@pytest.mark.slow
def test_a_socket_hears_of_a_card_played_through_another_server(open_club):
    here, there = open_club(), open_club()
    player = here.player()
    view = player.begin()
    with here.socket(player) as socket:
        socket.receive_json()
        played = there.player(like=player).play(view)
        assert next_view(socket, lambda new: new != view) == played


def test_a_strangers_socket_is_closed_unanswered(club, player):
    player.begin()
    stranger = club.player()
    stranger.game = player.game
    with club.socket(stranger) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == 4404


def test_a_visitor_watches_a_table_only_until_it_starts(club, player):
    player.begin("friends")
    visitor = club.player()
    visitor.game = player.game
    with club.socket(visitor) as socket:
        assert socket.receive_json()["status"] == "waiting"
        player.do("start")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


def test_friends_see_a_return_without_a_new_version(club, player, clock):
    player.begin("friends")
    visitor = club.player()
    version = visitor.join(player, "N")["version"]
    clock.now += 60
    with club.socket(player) as socket:
        assert not socket.receive_json()["seats"]["N"]["present"]
        visitor.view()
        assert next_view(socket, lambda view: view["seats"]["N"]["present"])["version"] == version


def test_a_socket_from_another_site_is_refused(club, player):
    player.begin()
    with pytest.raises(WebSocketDisconnect), club.socket(player, Origin="https://elsewhere.example"):
        pass


def test_a_player_has_only_so_many_sockets(open_club):
    club = open_club(limit_scale=0.05)
    player = club.player()
    player.begin()
    with club.socket(player), pytest.raises(WebSocketDenialResponse) as refused, club.socket(player):
        pass
    assert (refused.value.status_code, refused.value.headers["Retry-After"]) == (429, "10")
    with club.socket(player) as socket:
        assert socket.receive_json()["seat"] == "S"


def test_a_second_tab_does_not_undo_leaving(club):
    stayer, leaver = club.seated_at(
        table_where(lambda table: table.turn == "S", mode=Mode.FRIENDS, people="SE")
    )
    with club.socket(leaver) as second_tab:
        leaver.do("leave")
        next_view(second_tab, lambda view: view["seats"]["E"]["left"])
    with club.socket(leaver) as reconnected:
        assert reconnected.receive_json()["seats"]["E"]["left"]
    leaver.ok("GET", f"{leaver.game}?quiet=true")
    assert stayer.view()["seats"]["E"]["stand_in"]
    assert not leaver.view()["seats"]["E"]["left"]
