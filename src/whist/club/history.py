"""Looking back at a table's finished hands."""

from collections.abc import Iterable

from whist.club.errors import NotAllowed, NotFound
from whist.club.tables.events import By, Dealt, Played, Seated
from whist.club.tables.seated_table import SeatedTable
from whist.club.tables.state import FinishedHand, Table
from whist.rules.cards import Card
from whist.rules.seats import Seat


def finished_hand(table: Table, number: int) -> FinishedHand:
    """Hand `number`, counting from 1. A hand still in play is refused, since its record shows every card."""
    if not 1 <= number <= len(table.finished):
        raise NotFound("this table has finished no such hand")
    return table.finished[number - 1]


def own_hand(seated: SeatedTable, player_id: int | None, number: int) -> tuple[Seat, FinishedHand]:
    """A finished hand that a player may look back at, and the seat that they had in it."""
    seat = seated.seat_in(max(number, 1), player_id)
    if seat is None:
        raise NotAllowed("you had no seat at this table in that hand")
    if seated.sealed:
        raise NotAllowed("this deal can be looked at once every table has played it")
    return seat, finished_hand(seated.table, number)


def own_hands(
    seated: SeatedTable, player_id: int | None, hands: Iterable[FinishedHand]
) -> list[FinishedHand]:
    return [hand for hand in hands if seated.seat_in(hand.number, player_id)]


def games_played(table: Table) -> list[list[FinishedHand]]:
    """The finished hands, a list for each game."""
    games: list[list[FinishedHand]] = []
    for hand in table.finished:
        if hand.game.hand_number == 1:
            games.append([])
        games[-1].append(hand)
    return games


def was_helped(table: Table, game: list[FinishedHand]) -> bool:
    """Whether a hint or an undo was used anywhere in `game`, even in a hand that was never finished."""
    return table.assisted if game[0].number == table.game_start else game[-1].assisted


def chosen_plays(table: Table, finished: FinishedHand, seat: Seat) -> list[int]:
    """The indexes, in the hand's plays, of the cards that the person in `seat` chose.

    That leaves out cards played by a stand-in, by the seat's earlier holder or by a claim, and those already
    played when a practice hand was dealt.
    """
    chooser: dict[Card, By] = {}
    for event in reversed(table.log[: finished.version]):
        if isinstance(event, Dealt) or event == Seated(seat):
            break
        if isinstance(event, Played) and event.seat is seat:
            chooser.setdefault(event.card, event.by)
    plays = finished.game.hand.plays[: finished.claim.after if finished.claim else None]
    return [place for place, card in enumerate(plays) if chooser.get(card) is By.PERSON]
