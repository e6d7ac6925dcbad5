"""The findings of reviews, whole or part done. They are stored as JSON that every release must read."""

import json
from hashlib import sha256

from sqlalchemy import Connection, select

from whist.analysis.findings import Expectation, Findings
from whist.rules.cards import Card
from whist.rules.hand import Hand
from whist.rules.seats import Seat
from whist.store.database import upsert
from whist.store.schema.coach import reviews


def load(connection: Connection, hand: Hand, seat: Seat) -> Findings:
    stored = connection.scalar(select(reviews.c.findings).where(reviews.c.subject == _subject(hand, seat)))
    if stored is None:
        return Findings()
    expected, exact = json.loads(stored)
    return Findings(
        tuple({Card.parse(card): Expectation(*each) for card, each in turn.items()} for turn in expected),
        tuple({Card.parse(card): tricks for card, tricks in turn.items()} for turn in exact),
    )


def keep(connection: Connection, hand: Hand, seat: Seat, findings: Findings) -> None:
    """Store `findings`, unless another request has already got further."""
    written = [[{str(card): each for card, each in turn.items()} for turn in kind] for kind in findings]
    row = {"done": findings.done, "findings": json.dumps(written, separators=(",", ":"))}
    insert = upsert(connection, reviews).values(subject=_subject(hand, seat), **row)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=["subject"], set_=row, where=reviews.c.done < findings.done
        )
    )


def _subject(hand: Hand, seat: Seat) -> str:
    facts = (seat, hand.deal, hand.dealer, hand.trump, hand.turned, *hand.plays)
    return sha256(" ".join(map(str, facts)).encode()).hexdigest()
