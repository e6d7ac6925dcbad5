"""The bot protocol: one JSON request a line, and one JSON answer a line."""

import json
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import IO, Any, NamedTuple, TypeVar

from whist.rules.cards import PACK, Card, Suit, plain_notation
from whist.rules.errors import ImpossibleView, WhistError
from whist.rules.points import Honours, Score, Stakes
from whist.rules.scoring import Rules
from whist.rules.seats import Seat, Side
from whist.rules.view import View

MAX_LINE = 65_536
"""Bytes in a request or an answer. A real one has under a thousand."""

Choice = TypeVar("Choice", bound=StrEnum)


class ProtocolError(WhistError):
    """A line that is not a request, or not an answer."""


class BotRequest(NamedTuple):
    view: View
    seed: int = 0


def write_request(view: View, seed: int) -> str:
    """The line that asks a bot for a card, without its line ending."""
    fields: dict[str, object] = {
        "seat": view.seat,
        "dealer": view.dealer,
        "trump": view.trump,
        "turned": view.turned and str(view.turned),
        "hand": [str(card) for card in view.hand],
        "plays": [str(card) for card in view.plays],
        "seed": seed,
    }
    if view.stakes:
        score, rules = view.stakes.score, view.stakes.rules
        fields |= {"score": {side: score[side] for side in Side}}
        fields |= {"target": rules.target, "honours": rules.honours}
    return _line(fields)


def read_request(line: bytes | str) -> BotRequest:
    """Raises WhistError unless some deal could have brought the seat to this turn."""
    fields = _object(line)
    trump = _required(fields, "trump")
    turned = fields.get("turned")
    view = View(
        seat=_one_of(Seat, _required(fields, "seat"), "seat"),
        dealer=_one_of(Seat, _required(fields, "dealer"), "dealer"),
        trump=None if trump is None else _one_of(Suit, trump, "trump"),
        hand=_cards(fields, "hand"),
        plays=_cards(fields, "plays"),
        turned=None if turned is None else _card(turned, "turned"),
        stakes=_stakes(fields),
    )
    if view.turn is None:
        raise ImpossibleView("the hand is over")
    if view.turn is not view.seat:
        raise ImpossibleView(f"it is {view.turn.name.title()}'s turn, not {view.seat.name.title()}'s")
    return BotRequest(view, _whole_number(_optional(fields, "seed", 0), "seed"))


def read_answer(line: bytes | str) -> Card:
    """The card in a bot's answer. Raises WhistError for anything else, a refusal included."""
    fields = _object(line)
    if "card" not in fields and "error" in fields:
        raise ProtocolError(f"it refused the request: {str(fields['error'])[:200]}")
    return _card(_required(fields, "card"), "card")


def answer(line: bytes | str, choose: Callable[[View, int], Card]) -> str:
    """The answer to one request: the card that `choose` picks, or what is wrong with the request."""
    try:
        request = read_request(line)
    except WhistError as error:
        return _line({"error": str(error)})
    return _line({"card": str(choose(*request))})


def lines(stream: IO[bytes]) -> Iterator[bytes]:
    """The lines of `stream`. One that is over the limit is cut short, so that it cannot fill memory."""
    while line := stream.readline(MAX_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE)


def _line(fields: dict[str, object]) -> str:
    return json.dumps(fields, separators=(",", ":"))


def _object(line: bytes | str) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise ProtocolError(f"the line is longer than {MAX_LINE:,} bytes")
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise ProtocolError("the line is not a JSON object")
    return fields


def _required(fields: dict[str, Any], name: str) -> object:
    if name not in fields:
        raise ProtocolError(f"the field '{name}' is missing")
    return fields[name]


def _optional(fields: dict[str, Any], name: str, default: object) -> object:
    return default if fields.get(name) is None else fields[name]


def _one_of(choices: type[Choice], value: object, name: str) -> Choice:
    for choice in choices:
        if isinstance(value, str) and plain_notation(value) == choice.upper():
            return choice
    raise ProtocolError(f"'{name}' must be one of {', '.join(choices)}")


def _whole_number(value: object, name: str) -> int:
    if type(value) is not int:
        raise ProtocolError(f"'{name}' must be a whole number")
    return value


def _card(value: object, name: str) -> Card:
    if not isinstance(value, str):
        raise ProtocolError(f"a card in '{name}' must be text, such as 'SA'")
    return Card.parse(value)


def _cards(fields: dict[str, Any], name: str) -> list[Card]:
    values = _required(fields, name)
    if not isinstance(values, list) or len(values) > len(PACK):
        raise ProtocolError(f"'{name}' must be a list of at most {len(PACK)} cards")
    return [_card(value, name) for value in values]


def _stakes(fields: dict[str, Any]) -> Stakes | None:
    usual = Rules()
    rules = Rules(
        target=_whole_number(_optional(fields, "target", usual.target), "target"),
        honours=_one_of(Honours, _optional(fields, "honours", usual.honours), "honours"),
    )
    points = fields.get("score")
    if points is None:
        return None
    if not isinstance(points, dict) or set(points) != set(Side):
        raise ProtocolError("'score' must give the points of NS and of EW")
    score = Score(*(_whole_number(points[side], f"score.{side}") for side in Side))
    if winner := rules.winner(score):
        raise ImpossibleView(f"the game is over: {winner} have reached the target of {rules.target}")
    return Stakes(score, rules)
