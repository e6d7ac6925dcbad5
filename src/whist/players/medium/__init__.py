"""Medium: a sound club player, made of firm rules and a small linear model for the other choices."""

from whist.players.medium.player import Decision, Medium, decide
from whist.players.medium.rule import Rule

__all__ = ["Decision", "Medium", "Rule", "decide"]
