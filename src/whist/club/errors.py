"""Errors for requests that the club refuses. Those for illegal cards are in `whist.rules.errors`."""

from whist.rules.errors import WhistError


class NotFound(WhistError):
    """The thing does not exist, or the caller may not know that it does."""


class NotAllowed(WhistError):
    """The caller may not do this."""


class Conflict(WhistError):
    """The request does not fit the present state, which may have changed since the caller saw it."""


class SignedOut(NotAllowed):
    """The caller's cookie no longer belongs to any player."""
