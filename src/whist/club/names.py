"""Players' names: friendly ones to start with, and what a chosen one may be."""

import re
import unicodedata
from random import Random, SystemRandom

from whist.rules.errors import WhistError

MAX_NAME_LENGTH = 24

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

# What can be mistaken for each letter of a yardstick's name, beyond what Unicode's decomposition undoes.
_LOOKALIKES = {
    "a": "аαɑꭺꓮ4@",
    "b": "вβьᏼꓐ8",
    "c": "сϲςꮯꓚ",
    "d": "ԁðꭰꮷꓓ",
    "e": "еєεҽꭼꓰ3€",
    "h": "нһηհꮋꮒꓧ",
    "i": "іιıӏꭵꓲl1!|",
    "m": "мμꮇꓟ",
    "o": "оοօꓳ0",
    "p": "рρꮲꓑ",
    "r": "гяꭱꮢꓣ",
    "s": "ѕտꮪꮥꓢ5$",
    "t": "тτꭲꓔ7",
    "u": "սцʋꮜꓴ",
    "y": "уүυγꭹꮍꓬ¥",
}
_TO_LATIN = str.maketrans({fake: letter for letter, fakes in _LOOKALIKES.items() for fake in fakes})
# Small capitals, and letters that are boxed or struck through, say in their Unicode names which they are.
_DRESSED_LETTER = re.compile(r"(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL) ([A-Z])\b")
_MACHINE = "(?:cpu|bot|computer|ai|yardstick)"
_YARDSTICK = re.compile(f"{_MACHINE}*(?:easy|(?:m|rn)edi[uy](?:m|rn)|hard){_MACHINE}*|cp[uy]")


def generated_name(rng: Random | None = None) -> str:
    """A name such as "Nimble Otter". Names need not be unique: a player is known by their cookie."""
    rng = rng or SystemRandom()
    return f"{rng.choice(_MANNERS.split())} {rng.choice(_CREATURES.split())}"


def clean_name(text: str) -> str:
    """`text` composed and with its spaces tidied. Raises WhistError if it will not do as a name."""
    too_long = WhistError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
    if len(text) > 10 * MAX_NAME_LENGTH:
        raise too_long
    if any(map(_is_hidden, text)):
        raise WhistError("A name cannot have control characters or invisible ones.")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > MAX_NAME_LENGTH:
        raise too_long
    kinds = "".join(unicodedata.category(character)[0] for character in name)
    if not set(kinds) & set("LNS"):
        raise WhistError("A name needs at least one letter, digit or symbol.")
    if "M" * (_MOST_STACKED_MARKS + 1) in kinds:
        raise WhistError("That name has too many accents on one letter.")
    if _passes_for_a_yardstick(name):
        raise WhistError("That name looks like a CPU player's. Please choose another.")
    return name


def _is_hidden(character: str) -> bool:
    # Unassigned characters pass, since a phone's emoji may be newer than this Python's tables.
    invisible = unicodedata.category(character) in {"Cc", "Cf", "Co", "Cs", "Zl", "Zp"}
    return (invisible and character not in _JOINERS) or character in _BLANK_LETTERS


def _passes_for_a_yardstick(name: str) -> bool:
    plain = "".join(map(_undressed, unicodedata.normalize("NFKD", name))).lower()
    # A digit or sign may stand for a letter ("H4rd") or be mere trimming ("Hard!", "Hard 1").
    readings = plain, "".join(filter(str.isalpha, plain))
    return any(
        _YARDSTICK.fullmatch("".join(filter(str.isalpha, reading.translate(_TO_LATIN))))
        for reading in readings
    )


def _undressed(character: str) -> str:
    found = _DRESSED_LETTER.search(unicodedata.name(character, ""))
    return found[1] if found else character
