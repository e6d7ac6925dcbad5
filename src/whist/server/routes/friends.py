"""Gathering friends at a table."""

from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.server.http.invitation import Invitation, invitation_to
from whist.service import rates
from whist.service.routes.router import Router
from whist.service.tables.friends import Admission, FoundTable
from whist.service.tables.requests import NewSetup, Removal, Saying, SeatChoice, SeatGiven, Swap, Watching
from whist.service.tables.view import GameView

router = Router("friends")


@router("GET /api/codes/{code}")
def find_table(club: ServerClub, caller: HttpCaller, code: str) -> FoundTable:
    """The table, drive or circle that has this short code."""
    with caller.trying_a_code():
        if drive_id := club.drives.find(code):
            return FoundTable(drive_id, "drive")
        if circle_id := club.circles.find(code):
            return FoundTable(circle_id, "circle")
        return club.friends.find(code)


@router("POST /api/games/{game_id}/join")
def join(club: ServerClub, caller: HttpCaller, game_id: str, body: SeatChoice) -> GameView:
    """Take a free seat at a waiting table, or move to one."""
    return club.friends.join(caller.get_or_create(rates.CHANGES), game_id, body)


@router("PUT /api/games/{game_id}/setup")
def arrange(club: ServerClub, caller: HttpCaller, game_id: str, body: NewSetup) -> GameView:
    """The host changes the options given. Once play has begun, only `hints` and `clocks` can change."""
    return club.friends.arrange(caller.rate_limited(rates.CHANGES), game_id, body)


@router("POST /api/games/{game_id}/start")
def start(club: ServerClub, caller: HttpCaller, game_id: str) -> GameView:
    """The host starts the game, and CPU players take the empty seats."""
    return club.friends.start(caller.member, game_id)


@router("GET /api/games/{game_id}/admission")
def admission(club: ServerClub, caller: HttpCaller, game_id: str) -> Admission:
    """Whether the host has removed the caller from this table."""
    return club.friends.admission(caller.member, game_id)


@router("POST /api/games/{game_id}/watch")
def watch(club: ServerClub, caller: HttpCaller, game_id: str, body: Watching) -> GameView:
    """Watch a friends' table, seeing no hidden card, and perhaps ask its host for a seat."""
    return club.friends.watch(caller.get_or_create(rates.CHANGES), game_id, body)


@router("POST /api/games/{game_id}/seats")
def give_seat(club: ServerClub, caller: HttpCaller, game_id: str, body: SeatGiven) -> GameView:
    """The host frees a seat, or gives it to a watcher who has asked."""
    return club.friends.give_seat(caller.rate_limited(rates.CHANGES), game_id, body)


@router("POST /api/games/{game_id}/hold")
def hold(club: ServerClub, caller: HttpCaller, game_id: str) -> GameView:
    """Between games, the host takes back a rematch so as to seat a watcher who has asked."""
    return club.friends.hold(caller.rate_limited(rates.CHANGES), game_id)


@router("POST /api/games/{game_id}/swap")
def swap(club: ServerClub, caller: HttpCaller, game_id: str, body: Swap) -> GameView:
    """Between games, the host swaps the players in two seats."""
    return club.friends.swap(caller.rate_limited(rates.CHANGES), game_id, body)


@router("POST /api/games/{game_id}/remove")
def remove(club: ServerClub, caller: HttpCaller, game_id: str, body: Removal) -> GameView:
    """The host sends someone away for good."""
    return club.friends.remove(caller.rate_limited(rates.CHANGES), game_id, body)


@router("POST /api/games/{game_id}/say")
def say(club: ServerClub, caller: HttpCaller, game_id: str, body: Saying) -> GameView:
    """Say a set phrase, between hands."""
    return club.friends.say(caller.rate_limited(rates.CHANGES), game_id, body)


@router("POST /api/games/{game_id}/leave")
def leave(club: ServerClub, caller: HttpCaller, game_id: str) -> GameView:
    """Free a seat at a waiting table. Once play has begun, a CPU player keeps it for the caller."""
    return club.friends.leave(caller.rate_limited(rates.CHANGES), game_id)


@router("GET /api/games/{game_id}/invitation")
def invitation(club: ServerClub, caller: HttpCaller, game_id: str) -> Invitation:
    """The link and short code that bring friends to this table."""
    return invitation_to(club.friends.code(caller.member, game_id), caller)
