"""Players' names: generating one for a new player, and validating a chosen one."""

import unicodedata
from random import Random, SystemRandom

from whist.rules.errors import WhistError

MAX_NAME_LENGTH = 24
MAX_TITLE_LENGTH = 40

_ADJECTIVES = """Amber Bold Brave Breezy Bright Calm Canny Cheery Clever Cosy Crafty Dapper Daring Deft Eager
    Fleet Gallant Genial Gentle Golden Grand Happy Honest Jaunty Jolly Keen Kindly Lively Loyal Lucky Mellow
    Merry Nimble Noble Patient Plucky Polite Quick Quiet Ready Rosy Sage Shrewd Silver Snug Steady Sunny
    Swift Tidy Trusty Velvet Wily Wise Witty"""
_ANIMALS = """Badger Beaver Bison Crane Cricket Curlew Dolphin Dormouse Falcon Fawn Finch Fox Gazelle Gecko
    Hare Hedgehog Heron Ibex Ibis Jackdaw Kestrel Kiwi Koala Lapwing Lark Lemur Linnet Llama Lynx Magpie
    Marten Merlin Mole Newt Osprey Otter Owl Panda Pelican Penguin Plover Pony Puffin Quail Raven Robin Seal
    Sparrow Squirrel Starling Swan Tiger Walrus Wren"""

# Persian, the Indic scripts and emoji are spelt with these two. Every other invisible character is refused.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_STACKED_MARKS = 4

_SEAT_LABELS = {"you", "partner"}


def generated_name(rng: Random | None = None) -> str:
    """A name such as "Nimble Otter". Names need not be unique: a player is known by their cookie."""
    rng = rng or SystemRandom()
    return f"{rng.choice(_ADJECTIVES.split())} {rng.choice(_ANIMALS.split())}"


def is_generated(name: str) -> bool:
    adjective, _, animal = name.partition(" ")
    return adjective in _ADJECTIVES.split() and animal in _ANIMALS.split()


def clean_name(text: str) -> str:
    """A player's name, with accents composed and spaces tidied. Raises WhistError if it is refused."""
    name = clean_title(text, MAX_NAME_LENGTH)
    if name.casefold() in _SEAT_LABELS:
        raise WhistError("The table already uses that word for someone. Please choose another name.")
    return name


def clean_title(text: str, longest: int = MAX_TITLE_LENGTH) -> str:
    """Clean the name of a drive or a circle, as `clean_name` does a player's."""
    too_long = WhistError(f"A name can have at most {longest} characters.")
    if len(text) > 10 * longest:
        raise too_long
    if any(map(_is_invisible, text)):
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


def _is_invisible(character: str) -> bool:
    # Unassigned characters pass, since a phone's emoji may be newer than this Python's tables.
    invisible = unicodedata.category(character) in {"Cc", "Cf", "Co", "Cs", "Zl", "Zp"}
    return (invisible and character not in _JOINERS) or character in _BLANK_LETTERS
