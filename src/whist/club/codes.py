"""Codes that people read out and type."""

# No vowels, so that a code spells nothing, and no signs that are mistaken for each other.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ346789"


def plain_code(text: str) -> str:
    """A code as it is stored, however it was typed."""
    return "".join(sign for sign in text.upper() if sign.isascii() and sign.isalnum())
