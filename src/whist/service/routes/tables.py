"""Starting, finding and playing games."""

from whist.club.tables import moves
from whist.service import rates
from whist.service.club import Club
from whist.service.routes.router import Caller, Router, Work
from whist.service.tables.games import CurrentGames
from whist.service.tables.requests import AtVersion, NewGame, NewPractice, PlayCard
from whist.service.tables.view import GameView

router = Router("tables")


@router("POST /api/games/{game_id}/plays", work=Work.QUICK_STORAGE)
def play(club: Club, caller: Caller, game_id: str, body: PlayCard) -> GameView:
    """Play a card. Sent twice, it plays once and succeeds twice."""
    return club.games.play(caller.member, game_id, body)


@router("POST /api/games/{game_id}/claim", work=Work.QUICK_STORAGE)
def claim(club: Club, caller: Caller, game_id: str, body: AtVersion) -> GameView:
    """Claim the remaining tricks, when the view says `can_claim`."""
    return club.games.move(caller.member, game_id, body, moves.claim)


@router("POST /api/games/{game_id}/undo")
def undo(club: Club, caller: Caller, game_id: str, body: AtVersion) -> GameView:
    """Go back to the caller's previous decision, when the view says `can_undo`."""
    return club.games.move(caller.rate_limited(rates.CHANGES), game_id, body, moves.undo)


@router("POST /api/games/{game_id}/next-hand", work=Work.QUICK_STORAGE)
def next_hand(club: Club, caller: Caller, game_id: str, body: AtVersion) -> GameView:
    """Be ready for the next deal. Any version since the hand ended will do."""
    return club.games.move(caller.member, game_id, body, moves.next_hand)


@router("POST /api/games/{game_id}/rematch", work=Work.QUICK_STORAGE)
def rematch(club: Club, caller: Caller, game_id: str, body: AtVersion) -> GameView:
    """Be ready for another game in the same seats, or for the rubber's next."""
    return club.games.move(caller.member, game_id, body, moves.rematch)


@router("POST /api/games", work=Work.QUICK_STORAGE)
def new_game(club: Club, caller: Caller, body: NewGame) -> GameView:
    """Sit down at a new table. Today's Daily, or an unfinished one, is always the same game."""
    return club.games.begin(caller.get_or_create(*rates.NEW_GAME), body)


@router("POST /api/practice")
def new_practice(club: Club, caller: Caller, body: NewPractice) -> GameView:
    """Sit down to one unranked hand. It leaves the game to continue as it is."""
    return club.games.practise(caller.get_or_create(*rates.NEW_GAME), body)


@router("GET /api/games/current")
def current_games(club: Club, caller: Caller) -> CurrentGames:
    """The games that are waiting for the caller, the most urgent first."""
    caller.renew_cookie()
    return club.current_games(caller.member, signed_out=caller.is_signed_out)


@router("GET /api/games/{game_id}")
def get_game(club: Club, caller: Caller, game_id: str, quiet: bool = False) -> GameView:
    """The caller's view. Without a seat, only a waiting table can be seen.

    It brings back someone who has left a friends' table, unless it is `quiet`.
    """
    return club.games.refresh(caller.member, game_id, quiet=quiet)
