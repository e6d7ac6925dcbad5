"""Why one card and not another: explanations as data, from a seat's view and layouts sampled for it."""

from whist.analysis.explaining.compare import explain
from whist.analysis.explaining.kinds import Ground, Kind
from whist.analysis.explaining.points import Explanation, Point

__all__ = ["Explanation", "Ground", "Kind", "Point", "explain"]
