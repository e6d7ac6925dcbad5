"""How an event is stored: a JSON array of its kind and its fields. Every later release must read these."""

import json
from dataclasses import asdict
from datetime import date
from functools import lru_cache
from typing import Any

from whist import Card, Deal, Hand, Rules, Seat, Suit
from whist.club.tables import events
from whist.club.tables.events import By, Event
from whist.club.tables.setup import Clocks, DriveHand, Mode, Origin, Setup
from whist.players import Level


# Cached, because most events are one of only a few hundred possible cards played.
@lru_cache(maxsize=1024)
def write_event(event: Event) -> str:
    return json.dumps(_fields(event), separators=(",", ":"))


@lru_cache(maxsize=1024)
def read_event(text: str) -> Event:
    match json.loads(text):
        case ["played", seat, card, by]:
            return events.Played(Seat(seat), Card.parse(card), By(by))
        case ["dealt", deal, dealer, trump, turned, plays]:
            trump, turned = Suit(trump) if trump else None, Card.parse(turned) if turned else None
            hand = Hand(Deal.parse(deal), Seat(dealer), trump, turned)
            for card in plays:
                hand = hand.play(Card.parse(card))
            return events.Dealt(hand)
        case ["arranged", setup]:
            return events.Arranged(_read_setup(setup))
        case ["seated", seat]:
            return events.Seated(Seat(seat))
        case ["moved", seat, to]:
            return events.Moved(Seat(seat), Seat(to))
        case ["vacated", seat]:
            return events.Vacated(Seat(seat))
        case ["claimed", seat]:
            return events.Claimed(Seat(seat))
        case ["ready", seat]:
            return events.Ready(Seat(seat))
        case ["unready", seat]:
            return events.Unready(Seat(seat))
        case ["undone"]:
            return events.Undone()
        case ["hinted"]:
            return events.Hinted()
        case ["said", seat, phrase]:
            return events.Said(Seat(seat), events.Phrase(phrase))
        case ["visited"]:
            return events.Visited()
    raise LookupError("a stored event is of no known kind")


def read_foreign_event(text: str) -> Event:
    """Read an event from a device or a file. Raises ValueError unless it is just as this program writes it.

    `read_event` is more forgiving, because what is already stored must always open.
    """
    event = read_event(text)
    sent, written = json.loads(text), json.loads(write_event(event))
    if isinstance(event, events.Arranged):
        # An earlier release wrote fewer options.
        written[1] = {name: value for name, value in written[1].items() if name in sent[1]}
    if json.dumps(sent, sort_keys=True) != json.dumps(written, sort_keys=True):
        raise ValueError("the event has a value of the wrong kind")
    return event


def without_cards(text: str) -> str:
    """A stored deal or setup with the hidden hands removed, for a player's download."""
    kind, first, *rest = json.loads(text)
    return json.dumps(
        [kind, None if kind == "dealt" else first | {"script": []}, *rest], separators=(",", ":")
    )


def _fields(event: Event) -> list[object]:
    match event:
        case events.Played(seat, card, by):
            return ["played", seat, str(card), by]
        case events.Dealt(hand):
            turned = hand.turned and str(hand.turned)
            return ["dealt", str(hand.deal), hand.dealer, hand.trump, turned, list(map(str, hand.plays))]
        case events.Arranged(setup):
            return ["arranged", _write_setup(setup)]
        case events.Seated(seat):
            return ["seated", seat]
        case events.Moved(seat, to):
            return ["moved", seat, to]
        case events.Vacated(seat):
            return ["vacated", seat]
        case events.Claimed(seat):
            return ["claimed", seat]
        case events.Ready(seat):
            return ["ready", seat]
        case events.Unready(seat):
            return ["unready", seat]
        case events.Undone():
            return ["undone"]
        case events.Hinted():
            return ["hinted"]
        case events.Said(seat, phrase):
            return ["said", seat, phrase]
        case events.Visited():
            return ["visited"]


def _write_setup(setup: Setup) -> dict[str, object]:
    return {
        "mode": setup.mode,
        "rules": {"target": setup.rules.target, "honours": setup.rules.honours, "trumps": setup.rules.trumps},
        "level": setup.level,
        "partner_level": setup.partner_level,
        "rubber": setup.rubber,
        "day": setup.day and setup.day.isoformat(),
        "ranked": setup.ranked,
        "origin": setup.origin,
        "seed": setup.seed,
        "script": list(map(str, setup.script)),
        "carried": setup.synced,
        "hints": setup.hints,
        "clocks": setup.clocks,
        **({"drive": asdict(setup.drive)} if setup.drive else {}),
        **({"cpu_names": setup.cpu_names} if setup.cpu_names else {}),
    }


def _read_setup(fields: dict[str, Any]) -> Setup:
    return Setup(
        mode=Mode(fields["mode"]),
        rules=Rules(**fields["rules"]),
        level=Level(fields["level"]),
        partner_level=Level(fields["partner_level"]),
        rubber=bool(fields["rubber"]),
        day=date.fromisoformat(fields["day"]) if fields["day"] else None,
        ranked=bool(fields["ranked"]),
        origin=Origin(fields["origin"]) if fields.get("origin") else None,
        seed=None if fields.get("seed") is None else int(fields["seed"]),
        script=tuple(map(Card.parse, fields.get("script", ()))),
        synced=bool(fields.get("carried")),
        drive=DriveHand(**fields["drive"]) if "drive" in fields else None,
        cpu_names=tuple(fields.get("cpu_names", ())) if "drive" in fields else (),
        hints=bool(fields.get("hints")),
        clocks=Clocks(fields.get("clocks", Clocks.NORMAL)),
    )
