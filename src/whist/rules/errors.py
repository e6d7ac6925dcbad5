"""The errors that the rules raise. Their messages are fit to show a player."""


class WhistError(ValueError):
    """The base of every error that Whist Club raises for bad input. Its text names the cause."""


class NotationError(WhistError):
    """Text or cards that do not make a card or a deal."""


class IllegalPlay(WhistError):
    """A card, claim or deal that the rules do not allow at this point."""


class ImpossibleView(WhistError):
    """A seat's view that no deal and legal play could lead to."""
