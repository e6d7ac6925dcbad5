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
            assert (each.place is not None) == (played[names[each.competitor]] >= max(rests, 1)), seed
        assert replace(drive, **read_state(write_state(drive))) == drive


def started(movement, size, hands):
    plan = Plan("Fridays", movement, hands, real_cards=True)
    drive = participants.with_organiser(
        Drive("id", "code", "secret", plan, None, 0), Member(1, "Org", None, 0)
    )
    return organising.start(competitors.list_names(drive, list("ABCDEFGHIJKLMN"[:size])), 0)


def after_a_round(drive):
    for fixture in list(drive.due()):
        drive = entries.enter(drive, drive.participants[0], fixture, 9, 0)
    return drive.moved_on()


def chairs(drive):
    return {
        card: (table, seat) for table, four in enumerate(drive.rounds[-1]) for seat, card in enumerate(four)
    }


@pytest.mark.parametrize("movement", Movement)
@pytest.mark.parametrize("this_round", [False, True])
def test_whoever_comes_back_has_a_seat_and_in_a_progressive_drive_nobody_else_moves(movement, this_round):
    for size in (6, 10) if movement is Movement.PARTNERS else (6, 7, 8, 9):
        for who in range(size):
            drive = after_a_round(started(movement, size, 4))
            before = after_a_round(competitors.leave(drive, who, this_round=False))
            drive = competitors.come_back(before, who, this_round=this_round)
            assert who in chairs(drive if this_round else after_a_round(drive))
            if movement.follows_scores:
                assert all(chairs(before).get(card, at) == at for card, at in chairs(drive).items())
                assert not drive.may_reseat and (who in chairs(drive.reseated())) == this_round


def test_a_leavers_chair_goes_to_someone_who_was_sitting_out():
    before = after_a_round(started(Movement.PROGRESSIVE, 9, 3))
    [resting] = set(range(9)) - set(chairs(before))
    for leaver in chairs(before):
        after = chairs(competitors.leave(before, leaver, this_round=True))
        assert after == {resting if card == leaver else card: at for card, at in chairs(before).items()}


def test_coming_back_without_playing_earns_nothing():
    drive = competitors.leave(started(Movement.PROGRESSIVE, 8, 4), 0, this_round=False)
    drive = after_a_round(after_a_round(drive))
    drive = competitors.add(competitors.come_back(drive, 0, this_round=True), ["Late"], this_round=True)
    lines = {each.competitor: each for each in scoring.standings(organising.end(drive))}
    assert (lines[0].score, lines[0].last_hand, lines[0].has_left) == (9, 1, True)
    assert (lines[8].score, lines[8].place) == (0, None)
