"""Refusals that are about the table rather than the cards."""

from whist.rules.errors import WhistError


class NotFound(WhistError):
    """There is no such thing, or it is not the asker's to know of."""


class NotAllowed(WhistError):
    """The asker may not do this here."""


class Conflict(WhistError):
    """The request does not fit the table as it now stands."""


class SignedOut(NotAllowed):
    """The asker's browser is no longer any player's."""
