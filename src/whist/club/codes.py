"""Codes that people read out and type."""

# It has no vowels, so that a code spells no word, and no characters that are easily confused.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ346789"


def plain_code(text: str) -> str:
    """A typed code as it is stored: in capitals, without spaces or dashes."""
    return "".join(character for character in text.upper() if character.isascii() and character.isalnum())
