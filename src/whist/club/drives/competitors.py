"""Who is competing, and for which hands. A score stays with its competitor, whatever happens to their card.

The actions here are the organiser's, in a drive with real cards. Each returns the changed drive, or refuses.
"""

from collections.abc import Sequence
from dataclasses import replace

from whist.club.drives.drive import (
    FEWEST_PLAYERS,
    MOST_COMPETITORS,
    MOST_HANDS,
    MOST_PLAYERS,
    Competitor,
    Drive,
    DriveStatus,
    Spell,
)
from whist.club.drives.movements import Movement
from whist.club.errors import Conflict, NotFound
from whist.rules.errors import WhistError


def names_of(drive: Drive) -> list[str]:
    """By competitor, and all different: a second Mary is "Mary (2)"."""
    people = {each.number: each.name for each in drive.participants}
    names, taken, cpus = [], set(), 0
    for each in drive.competitors:
        cpus += each.is_cpu
        given = each.name or people.get(each.person or 0, "Former player")
        name = plain = f"CPU {cpus}" if each.is_cpu else given
        repeats = 1
        while name.casefold() in taken:
            repeats += 1
            name = f"{plain} ({repeats})"
        taken.add(name.casefold())
        names.append(name)
    return names


def rename(drive: Drive, number: int, name: str) -> Drive:
    """Mend a name, even once the drive is over. The score stays."""
    _require_competitor(drive, number)
    if _named(drive, name) not in (None, number):
        raise Conflict(f"there is already someone called {name}: add a surname or an initial")
    return _with_name(drive, number, name)


def add(drive: Drive, names: Sequence[str], *, this_round: bool) -> Drive:
    """Seat latecomers from the next round or, with `this_round`, in this one."""
    first = _first_hand(drive, this_round)
    if drive.plan.movement is Movement.PARTNERS and len(names) % 2:
        raise Conflict("with fixed partners, people are added two at a time")
    _require_a_round_left(drive, first)
    before = drive
    for name in names:
        known = _named(drive, name)
        if known is not None and drive.competitors[known].last_hand == MOST_HANDS:
            raise Conflict(f"there is already someone called {name}: add a surname or an initial")
        if known is not None:
            raise Conflict(f"{name} has left: bring them back, or add an initial if this is someone else")
        drive = hand_card_to(drive, len(drive.latest_holders), first, Competitor((), name))
    return _after_change_of_numbers(before, drive, this_round)


def leave(drive: Drive, number: int, *, this_round: bool) -> Drive:
    """Give someone no more seats, after this round or from it. A fixed partner leaves with them."""
    leaver, first = _require_competitor(drive, number), _first_hand(drive, this_round)
    if leaver.last_hand < first:
        return drive
    if drive.latest_holders[leaver.card] != number:
        raise Conflict(f"{names_of(drive)[number]} has already been replaced")
    before = drive
    for card in _with_partner(drive, leaver.card):
        drive = _released(drive, card, first)
    return _after_change_of_numbers(before, drive, this_round)


def come_back(drive: Drive, number: int, *, this_round: bool) -> Drive:
    """Seat a leaver again, with their fixed partner if they have one."""
    leaver, first = _require_competitor(drive, number), _first_hand(drive, this_round)
    before, holders = drive, drive.latest_holders
    if leaver.last_hand == MOST_HANDS:
        return drive
    if leaver.last_hand < drive.plan.hands:
        _require_a_round_left(drive, first)
    has_gone = leaver.last_hand < drive.plan.first_hand_of(len(drive.rounds))
    if holders[leaver.card] == number:
        for card in _with_partner(drive, leaver.card):
            start = max(first, drive.competitors[holders[card]].spells[-1].first)
            drive = hand_card_to(drive, card, start, holders[card], new_spell=has_gone)
    elif drive.plan.movement is Movement.PARTNERS:
        raise Conflict(f"{names_of(drive)[number]} has no partner now, but can replace someone who has")
    else:
        first = max(first, drive.plan.first_hand_of(drive.plan.round_of(leaver.last_hand) + 1))
        drive = hand_card_to(drive, len(holders), first, number)
    return _after_change_of_numbers(before, drive, this_round)


def substitute(drive: Drive, number: int, name: str) -> Drive:
    """Give someone's seats to a newcomer or a leaver, from the next hand. Each has a score of their own."""
    leaver, known = _require_competitor(drive, number), _named(drive, name)
    _require_playing(drive)
    if leaver.last_hand < MOST_HANDS:
        raise Conflict(f"{names_of(drive)[number]} has left, so has no seat to give")
    first = max(next_hand_of(drive, leaver.card), leaver.spells[-1].first)
    if first > drive.plan.hands:
        raise Conflict(f"{names_of(drive)[number]} has no more hands to play")
    if known is not None and drive.competitors[known].last_hand >= first:
        raise Conflict(f"{name} is already playing: add an initial if this is someone else")
    return hand_card_to(drive, leaver.card, first, Competitor((), name) if known is None else known)


def list_names(drive: Drive, names: Sequence[str]) -> Drive:
    """Take a whole list of names. Once play has begun, an unchanged name keeps its score wherever it stands.

    A name that is typed over, in a list where no other has moved, is renamed. Otherwise those who are
    missing leave with their scores, and the new names take their seats or are added.
    """
    _require_real_cards(drive)
    if len(names) - sum(each.last_hand < MOST_HANDS for each in drive.competitors) > MOST_PLAYERS:
        raise WhistError(f"a drive has at most {MOST_PLAYERS} players, and that is {len(names)}")
    if not drive.rounds:
        return replace(drive, competitors=tuple(Competitor((Spell(c),), n) for c, n in enumerate(names)))
    holders, found = drive.latest_holders, _matched(drive, names)
    is_in_place = all(holders.index(number) == at for at, number in found.items())
    for at, number in enumerate(holders if is_in_place and len(names) >= len(holders) else ()):
        if at not in found and _named(drive, names[at]) in (None, *holders):
            drive, found[at] = _with_name(drive, number, names[at]), number
    missing = [n for n in holders if n not in found.values() and drive.competitors[n].last_hand == MOST_HANDS]
    new = [name for at, name in enumerate(names) if at not in found]
    while missing and new:
        drive = substitute(drive, missing.pop(0), new.pop(0))
    if new:
        drive = add(drive, new, this_round=False)
    for number in missing:
        partners = {holders[card] for card in _with_partner(drive, drive.competitors[number].card)}
        if not partners <= set(missing):
            raise Conflict(f"{names_of(drive)[number]} has a fixed partner, so the two must leave together")
        drive = leave(drive, number, this_round=False)
    return drive


def hand_card_to(
    drive: Drive, card: int, first: int, taker: int | Competitor, *, new_spell: bool = False
) -> Drive:
    """Give a card, from hand `first` on, to a new competitor or to the one with this number.

    If they held it until then, their spell goes on unbroken, unless a `new_spell` is to mark their return.
    """
    if isinstance(taker, Competitor):
        if len(drive.competitors) >= MOST_COMPETITORS and not taker.is_cpu:
            raise Conflict(f"a drive's results have room for {MOST_COMPETITORS} names")
        drive = _released(drive, card, first)
        return replace(drive, competitors=(*drive.competitors, taker._replace(spells=(Spell(card, first),))))
    drive = _released(drive, card, first)
    spells = [spell for spell in drive.competitors[taker].spells if spell.last or spell.card != card]
    if spells and (spells[-1].card, spells[-1].last) == (card, first - 1) and not new_spell:
        first = spells.pop().first
    return _with(drive, taker, drive.competitors[taker]._replace(spells=(*spells, Spell(card, first))))


def next_hand_of(drive: Drive, card: int) -> int:
    """The first hand that has been neither scored nor dealt for a card."""
    played = [each.hand for each in (*drive.tricks, *drive.dealt) if card in drive.four(each)]
    sat_out = [hand for hand in range(1, drive.plan.hands + 1) if drive.is_complete(hand)]
    return max([0, *played, *sat_out]) + 1


def _released(drive: Drive, card: int, first: int) -> Drive:
    """The drive with nobody holding a card from hand `first` on."""

    def shortened(spell: Spell) -> Spell:
        if spell.card != card:
            return spell
        return spell._replace(last=min(spell.last, first - 1)) if spell.first < first else Spell(card, last=0)

    def released(each: Competitor) -> Competitor:
        spells = dict.fromkeys(map(shortened, each.spells))
        return each._replace(spells=tuple(sorted(spells, key=lambda spell: spell.last)))

    return replace(drive, competitors=tuple(map(released, drive.competitors)))


def _matched(drive: Drive, names: Sequence[str]) -> dict[int, int]:
    """The card holder whom each place in a list names: as shown, or as typed, or but for its capitals."""
    found: dict[int, int] = {}
    typed, holders = [each.name or "" for each in drive.competitors], drive.latest_holders
    for known, fold in ((names_of(drive), str), (typed, str), (typed, str.casefold)):
        for at, name in enumerate(names):
            free = (n for n in holders if fold(known[n]) == fold(name) and n not in found.values())
            if at not in found and (number := next(free, None)) is not None:
                found[at] = number
    return found


def _named(drive: Drive, name: str) -> int | None:
    return next((at for at, each in enumerate(names_of(drive)) if each.casefold() == name.casefold()), None)


def _first_hand(drive: Drive, this_round: bool) -> int:
    _require_playing(drive)
    if this_round and drive.round_has_score:
        raise Conflict(f"round {len(drive.rounds)} already has a score, so its seats cannot change")
    return drive.plan.first_hand_of(len(drive.rounds) + (not this_round))


def _after_change_of_numbers(before: Drive, drive: Drive, this_round: bool) -> Drive:
    numbers = range(len(drive.rounds), drive.plan.rounds + 1)
    counts = [len(drive.holders(drive.plan.hands_of(number)[0])) for number in numbers]
    if min(counts) < FEWEST_PLAYERS:
        raise Conflict(f"that would leave fewer than {FEWEST_PLAYERS} players: end the drive instead")
    if max(counts) > MOST_PLAYERS:
        raise WhistError(f"a drive has at most {MOST_PLAYERS} players, and that would be {max(counts)}")
    drive = replace(drive, keeps_rotation=False)
    if not this_round:
        return drive
    first = drive.plan.first_hand_of(len(drive.rounds))
    return drive.with_seats_adjusted(drive.holders(first).keys() - before.holders(first).keys())


def _with_partner(drive: Drive, card: int) -> list[int]:
    return sorted({card, card ^ 1}) if drive.plan.movement is Movement.PARTNERS else [card]


def _with(drive: Drive, number: int, competitor: Competitor) -> Drive:
    all_of = drive.competitors
    return replace(drive, competitors=(*all_of[:number], competitor, *all_of[number + 1 :]))


def _with_name(drive: Drive, number: int, name: str) -> Drive:
    return _with(drive, number, drive.competitors[number]._replace(name=name))


def _require_competitor(drive: Drive, number: int) -> Competitor:
    _require_real_cards(drive)
    if not 0 <= number < len(drive.competitors):
        raise NotFound("there is no such person in this drive")
    return drive.competitors[number]


def _require_real_cards(drive: Drive) -> None:
    if not drive.plan.real_cards:
        raise Conflict("on phones, people join the drive and name themselves")


def _require_playing(drive: Drive) -> None:
    _require_real_cards(drive)
    if drive.status is not DriveStatus.PLAYING:
        raise Conflict("this drive is not in play")


def _require_a_round_left(drive: Drive, first: int) -> None:
    if first > drive.plan.hands:
        raise Conflict("the last round has been seated, so they would play no card. They can replace someone")
