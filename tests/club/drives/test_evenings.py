"""Random evenings with real cards, against a tally kept by name."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from whist import WhistError
from whist.club.drives import competitors, entries, organising, participants, scoring
from whist.club.drives.drive import Drive, DriveStatus, Plan
from whist.club.drives.movements import Movement
from whist.club.members.member import Member
from whist.store.drives.notation import read_state, write_state


def mishap(drive, rng, name):
    who, now = rng.randrange(len(drive.competitors)), rng.random() < 0.4
    newcomers = [name, f"{name}b"] if drive.plan.movement is Movement.PARTNERS else [name]
    actions = [
        lambda: competitors.add(drive, newcomers, this_round=now),
        lambda: competitors.leave(drive, who, this_round=now),
        lambda: competitors.come_back(drive, who, this_round=now),
        lambda: competitors.substitute(drive, who, name),
        lambda: competitors.substitute(drive, who, rng.choice(competitors.names_of(drive))),
        lambda: entries.go_back(drive, drive.participants[0], len(drive.rounds), 0),
        lambda: entries.clear(drive, drive.participants[0], rng.choice([*drive.tricks, *drive.due()]), 0),
    ]
    with suppress(WhistError):
        return rng.choice(actions)()
    return drive


@pytest.mark.slow
@pytest.mark.parametrize("movement", Movement)
def test_whatever_happens_everyone_has_the_tricks_that_were_entered_under_their_name(movement):
    for seed in range(60):
        rng = Random(seed)
        plan = Plan("Fridays", movement, 9, rng.choice([1, 2, 3]), real_cards=True)
        drive = participants.with_organiser(
            Drive("id", "code", "secret", plan, None, 0), Member(1, "Org", None, 0)
        )
        drive = organising.start(
            competitors.list_names(drive, list("ABCDEFGHIJ"[: rng.choice([4, 6, 10])])), 0
        )
        slips, step = {}, 0
        while drive.status is DriveStatus.PLAYING:
            step += 1
            if step < 60 and rng.random() < 0.5:
                drive = mishap(drive, rng, f"Late {step}")
            elif due := list(drive.due()):
                fixture, ns, names = rng.choice(due), rng.randrange(14), competitors.names_of(drive)
                seated = [names[drive.holders(fixture.hand)[card]] for card in drive.four(fixture)]
                slips[fixture] = dict(zip(seated, (ns, 13 - ns) * 2, strict=True))
                drive = entries.enter(drive, drive.participants[0], fixture, ns, 0).moved_on()
            else:
                drive = organising.go_on(drive).moved_on()
            assert len(drive.latest_holders) >= 4

        tally, played, names = Counter(), Counter(), competitors.names_of(drive)
        for fixture in drive.tricks:
            tally.update(slips[fixture])
            played.update(slips[fixture].keys())
        standings = scoring.standings(drive)
        assert Counter({names[each.competitor]: each.tricks for each in standings}) == tally, seed
        for each in standings:
            rests = len(each.scorecard) - played[names[each.competitor]]
            assert each.score == each.tricks + 6.5 * rests, seed
            assert (each.place is not None) == (played[names[each.competitor]] >= rests), seed
        assert replace(drive, **read_state(write_state(drive))) == drive
