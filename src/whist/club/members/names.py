"""Players' names: friendly ones to start with, and what a chosen one may be."""

import re
import unicodedata
from random import Random, SystemRandom

from whist.rules.errors import WhistError

MAX_NAME_LENGTH = 24
MAX_TITLE_LENGTH = 40

_MANNERS = """Amber Bold Brave Breezy Bright Calm Canny Cheery Clever Cosy Crafty Dapper Daring Deft Eager
    Fleet Gallant Genial Gentle Golden Grand Happy Honest Jaunty Jolly Keen Kindly Lively Loyal Lucky Mellow
    Merry Nimble Noble Patient Plucky Polite Quick Quiet Ready Rosy Sage Shrewd Silver Snug Steady Sunny
    Swift Tidy Trusty Velvet Wily Wise Witty"""
_CREATURES = """Badger Beaver Bison Crane Cricket Curlew Dolphin Dormouse Falcon Fawn Finch Fox Gazelle Gecko
    Hare Hedgehog Heron Ibex Ibis Jackdaw Kestrel Kiwi Koala Lapwing Lark Lemur Linnet Llama Lynx Magpie
    Marten Merlin Mole Newt Osprey Otter Owl Panda Pelican Penguin Plover Pony Puffin Quail Raven Robin Seal
    Sparrow Squirrel Starling Swan Tiger Walrus Wren"""

# Persian, the Indic scripts and emoji are spelt with these two. Every other invisible character is refused.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_STACKED_MARKS = 4

_LETTER_FOR_SIGN = str.maketrans("4@83l1!|05$7", "aabeiiiiosst")
_MACHINE = "(?:cpu|bot|computer|ai|yardstick)"
_TAKEN = {
    f"{_MACHINE}*(?:easy|(?:m|rn)ediu(?:m|rn)|hard){_MACHINE}*|cpu": "That name looks like a CPU player's",
    "you|partner": "The table already uses that word for someone",
}


def generated_name(rng: Random | None = None) -> str:
    """A name such as "Nimble Otter". Names need not be unique: a player is known by their cookie."""
    rng = rng or SystemRandom()
    return f"{rng.choice(_MANNERS.split())} {rng.choice(_CREATURES.split())}"


def clean_name(text: str) -> str:
    """`text` composed and with its spaces tidied. Raises WhistError if it will not do as a name."""
    name = clean_title(text, MAX_NAME_LENGTH)
    readings = _readings(name)
    for pattern, objection in _TAKEN.items():
        if any(re.fullmatch(pattern, reading) for reading in readings):
            raise WhistError(f"{objection}. Please choose another name.")
    return name


def clean_title(text: str, longest: int = MAX_TITLE_LENGTH) -> str:
    """The same for the name of a thing, such as a drive."""
    too_long = WhistError(f"A name can have at most {longest} characters.")
    if len(text) > 10 * longest:
        raise too_long
    if any(map(_is_hidden, text)):
        raise WhistError("A name cannot have control characters or invisible ones.")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > longest:
        raise too_long
    kinds = "".join(unicodedata.category(character)[0] for character in name)
    if not set(kinds) & set("LNS"):
        raise WhistError("A name needs at least one letter, digit or symbol.")
    if "M" * (_MOST_STACKED_MARKS + 1) in kinds:
        raise WhistError("That name has too many accents on one letter.")
    return name


def _is_hidden(character: str) -> bool:
    # Unassigned characters pass, since a phone's emoji may be newer than this Python's tables.
    invisible = unicodedata.category(character) in {"Cc", "Cf", "Co", "Cs", "Zl", "Zp"}
    return (invisible and character not in _JOINERS) or character in _BLANK_LETTERS


def _readings(name: str) -> list[str]:
    """The Latin letters that a name looks like. A sign may be a letter ("H4rd") or trimming ("Hard!")."""
    plain = "".join(map(_look_alike, unicodedata.normalize("NFKC", name))).lower()
    return [_letters(reading.translate(_LETTER_FOR_SIGN)) for reading in (plain, _letters(plain))]


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _look_alike(character: str) -> str:
    # Imported here, since their tables take a moment to load and few requests need them.
    from anyascii import anyascii
    from confusable_homoglyphs.confusables import is_confusable

    found = [] if character.isascii() else is_confusable(character, greedy=True) or []
    twins = (twin["c"] for each in found for twin in each["homoglyphs"] if twin["c"].isascii())
    # An emoji is spelt as its name between colons, and stands for no letter.
    return next(twins, None) or re.sub(":.+:", "", anyascii(character))
