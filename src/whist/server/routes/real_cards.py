"""Drives with real cards: their names, scorers and scores."""

from whist.club.drives.name_lists import NameList
from whist.server.club import ServerClub
from whist.server.http.identity import HttpCaller
from whist.service import rates
from whist.service.drives.requests import (
    CompetitorName,
    FromRound,
    GoBack,
    Latecomers,
    Names,
    OneScore,
    PastedNames,
    Person,
    Tricks,
)
from whist.service.drives.sheet import EnteredScores
from whist.service.drives.view import DriveView
from whist.service.routes.router import Router

router = Router("drives")


@router("POST /api/competitions/{drive_id}/names/preview")
def preview_names(club: ServerClub, caller: HttpCaller, drive_id: str, body: PastedNames) -> NameList:
    """Read a pasted list, and say what is in doubt. Nothing is saved."""
    return club.real_cards.preview_names(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("PUT /api/competitions/{drive_id}/names")
def list_names(club: ServerClub, caller: HttpCaller, drive_id: str, body: Names) -> DriveView:
    """The organiser lists the players. Once play has begun, an unchanged name keeps its score."""
    return club.real_cards.list_names(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("POST /api/competitions/{drive_id}/competitors")
def add_competitors(club: ServerClub, caller: HttpCaller, drive_id: str, body: Latecomers) -> DriveView:
    """The organiser adds latecomers. Each hand that they missed counts as sat out."""
    return club.real_cards.add(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("PUT /api/competitions/{drive_id}/competitors/{number}/name")
def rename_competitor(
    club: ServerClub, caller: HttpCaller, drive_id: str, number: int, body: CompetitorName
) -> DriveView:
    """The organiser mends a name. Its score stays."""
    return club.real_cards.rename(caller.rate_limited(rates.CHANGES), drive_id, number, body)


@router("POST /api/competitions/{drive_id}/competitors/{number}/replace")
def replace_competitor(
    club: ServerClub, caller: HttpCaller, drive_id: str, number: int, body: CompetitorName
) -> DriveView:
    """The organiser gives someone's seats to another, who has a score of their own."""
    return club.real_cards.substitute(caller.rate_limited(rates.CHANGES), drive_id, number, body)


@router("POST /api/competitions/{drive_id}/competitors/{number}/leave")
def competitor_leaves(
    club: ServerClub, caller: HttpCaller, drive_id: str, number: int, body: FromRound
) -> DriveView:
    """The organiser says that someone is leaving. They keep their score."""
    return club.real_cards.leave(caller.rate_limited(rates.CHANGES), drive_id, number, body)


@router("POST /api/competitions/{drive_id}/competitors/{number}/come-back")
def competitor_comes_back(
    club: ServerClub, caller: HttpCaller, drive_id: str, number: int, body: FromRound
) -> DriveView:
    """The organiser seats a leaver again. Each hand that they missed counts as sat out."""
    return club.real_cards.come_back(caller.rate_limited(rates.CHANGES), drive_id, number, body)


@router("POST /api/competitions/{drive_id}/scorers")
def admit_scorer(club: ServerClub, caller: HttpCaller, drive_id: str, body: Person) -> DriveView:
    """The organiser lets someone who has asked keep score."""
    return club.real_cards.admit_scorer(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("GET /api/competitions/{drive_id}/tricks")
def entered_scores(club: ServerClub, caller: HttpCaller, drive_id: str) -> EnteredScores:
    """Every score, with who entered it and when, for the organiser and the scorers."""
    return club.real_cards.scores(caller.rate_limited(rates.CHANGES), drive_id)


@router("PUT /api/competitions/{drive_id}/tricks")
def enter_tricks(club: ServerClub, caller: HttpCaller, drive_id: str, body: Tricks) -> DriveView:
    """Enter a hand's tricks, or correct them."""
    return club.real_cards.enter(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("POST /api/competitions/{drive_id}/tricks/clear")
def clear_tricks(club: ServerClub, caller: HttpCaller, drive_id: str, body: OneScore) -> DriveView:
    """The organiser clears a score of this round."""
    return club.real_cards.clear(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("POST /api/competitions/{drive_id}/go-back")
def go_back(club: ServerClub, caller: HttpCaller, drive_id: str, body: GoBack) -> DriveView:
    """The organiser clears this round, and holds the drive at the one before."""
    return club.real_cards.go_back(caller.rate_limited(rates.CHANGES), drive_id, body)


@router("POST /api/competitions/{drive_id}/go-on")
def go_on(club: ServerClub, caller: HttpCaller, drive_id: str) -> DriveView:
    """The organiser ends a round that is on hold."""
    return club.real_cards.go_on(caller.rate_limited(rates.CHANGES), drive_id)
