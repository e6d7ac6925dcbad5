"""Medium: a sound club player, made of named rules."""

from whist.players.medium.player import Decision, Medium, decide
from whist.players.medium.rule import Rule

__all__ = ["Decision", "Medium", "Rule", "decide"]
