"""Mining puzzles from play. The cheap tests come first, since few positions pass them all."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from whist.analysis.assessment import Assessment, assess
from whist.analysis.explaining import explain_preference
from whist.analysis.mistakes import Mistake, kind_of
from whist.analysis.puzzles.puzzle import THEMES, Puzzle
from whist.lab.baselines import Pimc, Tips
from whist.players import Level, Player
from whist.players.hard import Budget, Hard, value_cards
from whist.rules.cards import Card
from whist.rules.game import Game
from whist.rules.scoring import Rules
from whist.rules.seats import Seat
from whist.rules.trumps import Trumps
from whist.rules.view import View

LEAST_GAIN = 0.4
"""Each answer must beat every other card by this many tricks, on Hard's values."""
NOISE_ERRORS = 4
EQUAL = 0.08
"""A card within this of the best is an answer too."""
SOLVER_LAYOUTS, SOLVER_GAIN = 48, 0.2
MOST_OF_A_THEME = 0.14
# Before trick five a clear answer is rare and the solver is slow. The last two tricks are too simple.
_PLAYS = range(16, 44)
_EASIEST = 750


class Miner:
    def __init__(self) -> None:
        self._network, self._medium, self._solver = Hard(0), Level.MEDIUM.player(), Pimc(SOLVER_LAYOUTS)
        self._panel: dict[Player, int] = {
            Level.EASY.player(): 150,
            Tips(): 150,
            self._medium: 350,
            self._network: 350,
        }
        """The players who try each position, and the rating points that a puzzle gains if each one fails."""

    def mine(self, wanted: int, seed: int) -> Iterator[Puzzle]:
        found = Counter[Mistake]()
        for view in self._positions(seed):
            full = {kind for kind, number in found.items() if number >= MOST_OF_A_THEME * wanted}
            if mined := self._puzzle(view, full):
                found[mined[1]] += 1
                yield mined[0]
                if found.total() == wanted:
                    return

    def _positions(self, seed: int) -> Iterator[View]:
        """Each turn of hands between Medium and Hard's network, turned so that South is to play."""
        for number in count():
            rules = Rules(trumps=Trumps.OFF if number % 12 == 11 else Trumps.LAST_CARD)
            hand = Game.start(rules, Random(f"{seed} {number}")).hand
            while (turn := hand.turn) and len(hand.plays) < _PLAYS.stop:
                view = hand.view(turn)
                if len(hand.plays) in _PLAYS and len(view.legal_cards) > 1:
                    steps = next(steps for steps in range(4) if turn.after(steps) is Seat.SOUTH)
                    yield View(
                        Seat.SOUTH, hand.dealer.after(steps), hand.trump, view.hand, hand.plays, hand.turned
                    )
                hand = hand.play((self._network if number % 3 == 0 else self._medium).choose(view, number))

    def _puzzle(self, view: View, full: set[Mistake]) -> tuple[Puzzle, Mistake] | None:
        picks = {player: player.choose(view) for player in self._panel}
        if not self._looks_promising(view, list(picks.values()), full):
            return None
        assessment = assess(view)
        answers, best = clear_answers(assessment), assessment.best
        # Some player must go wrong, or the answer is the only sensible card.
        wrong = [card for card in reversed(picks.values()) if card not in answers]
        if not answers or not wrong or best not in answers:
            return None
        kind, tricks = kind_of(view, wrong[0], best), self._solver.tricks(view)
        rest = (tricks[card] for card in view.legal_cards if card not in answers)
        if (
            kind in full
            or kind not in THEMES
            or min(map(tricks.__getitem__, answers)) - max(rest) < SOLVER_GAIN
        ):
            return None
        if not explain_preference(assessment, best, wrong[0]).is_specific:
            return None
        failed = sum(points for player, points in self._panel.items() if picks[player] not in answers)
        rating = _EASIEST + failed + 30 * (len(view.legal_cards) - len(answers) - 1)
        return Puzzle.of(view, answers, THEMES[kind][0], rating), kind

    def _looks_promising(self, view: View, picks: list[Card], full: set[Mistake]) -> bool:
        """Whether a short search sets one player's card well below another's, in a theme that has room."""
        if all(kind_of(view, one, other) in full for one in picks for other in picks if one != other):
            return False
        values = value_cards(view, 0, Budget(most=16, least=16))
        worst, *_, best = sorted(picks, key=values.tricks)
        return values.gap(best, worst).mean >= LEAST_GAIN and kind_of(view, worst, best) not in full


def clear_answers(assessment: Assessment) -> list[Card]:
    """The best cards, if every other card is clearly worse, and otherwise none."""
    values, legal = assessment.values, assessment.view.legal_cards
    answers = [card for card in legal if values.gap(assessment.best, card).mean <= EQUAL]
    gaps = (values.gap(answer, other) for answer in answers for other in legal if other not in answers)
    is_clear = all(gap.mean >= max(LEAST_GAIN, NOISE_ERRORS * gap.error) for gap in gaps)
    return answers if is_clear else []
