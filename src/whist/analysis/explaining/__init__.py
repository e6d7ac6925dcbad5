"""Why one card and not another: an assessment's reasons, as data that can be worded for any reader."""

from whist.analysis.explaining.explain import explain_card, explain_convention, explain_preference
from whist.analysis.explaining.kinds import Basis, Kind
from whist.analysis.explaining.reasons import Explanation, Reason

__all__ = [
    "Basis",
    "Explanation",
    "Kind",
    "Reason",
    "explain_card",
    "explain_convention",
    "explain_preference",
]
