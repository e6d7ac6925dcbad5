"""Mining puzzles from play. The cheap tests come first, since few positions pass them all."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import count, islice
from random import Random
from statistics import fmean
from typing import cast

from whist.analysis import solver
from whist.analysis.assessment import Assessment, assess
from whist.analysis.lessons.ending import Ending
from whist.analysis.puzzles.explanation import compare, tempting_card
from whist.analysis.puzzles.puzzle import Puzzle
from whist.analysis.puzzles.themes import EARLY_TRICKS, theme_of
from whist.lab.baselines import Tips
from whist.players import Level
from whist.players.conventions.signals import owes_answer, owes_return
from whist.players.counting import Count
from whist.players.hard import Budget, Hard, Valuation, value_cards
from whist.players.hard.search import policy_values
from whist.rules.cards import Card, Rank
from whist.rules.deal import Deal
from whist.rules.game import Game
from whist.rules.hand import Hand
from whist.rules.layouts import Layouts
from whist.rules.points import BOOK, Score, Stakes
from whist.rules.scoring import Rules
from whist.rules.seats import Seat
from whist.rules.trumps import Trumps
from whist.rules.view import View

LEAST_GAIN, NOISE_ERRORS = 0.4, 4
"""On Hard's values, each answer beats every other card by this many tricks and this many standard errors."""
EQUAL = 0.08
"""A card within this many tricks of the best is an answer too."""
MOST_RIGHT_PLAYS = 2
"""Cards that are equals count as one play."""
SOLVER_LAYOUTS, SOLVER_GAIN = 48, 0.2
LEAST_CHANCE_GAIN = 0.25
"""In a puzzle about the score, the answer reaches the goal this much more often than any other card."""

_POLICY_DOUBT, _EARLY_POLICY_DOUBT = 0.07, 0.2
"""A tempting card goes on only if Hard's network rates it this many tricks below its favourite.

Early in a hand, where the next test is slow, it takes more.
"""
_SHORT_SEARCH = Budget(most=32, least=32)
_QUICK_TO_SOLVE = 8
"""The most cards in a hand with which the solver comes before the search."""
_ENDING = 5
"""With this many cards or fewer, a search is cheap and plays every layout to the end."""
_FEWEST_CARDS = 3
_GOALS = range(3, 12)
"""The totals of tricks that save or win a game to five at some score."""
_EASIEST = 750


def _may_finesse(count: Count) -> bool:
    winners = [card for card in count.winners() if card.suit is count.view.trick.led]
    has_a_tenace = any(map(count.is_master, winners)) and any(count.higher_out(card) == 1 for card in winners)
    return has_a_tenace and len(count.table) < 3


def _may_unblock(count: Count) -> bool:
    return any(
        count.opener.get(card.suit) is count.partner
        and count.length(card.suit) == 2
        and count.higher_out(card) < 3
        for card in count.view.legal_cards
    )


def _has_a_signal(count: Count) -> bool:
    partners_leads = (trick.cards[0] for trick in count.view.tricks if trick.leader is count.partner)
    led_an_honour = any(card.rank >= Rank.JACK and owes_return(count, card.suit) for card in partners_leads)
    return not count.table and (led_an_honour or owes_answer(count) or owes_return(count, count.trump))


RARE_THEMES: dict[str, Callable[[Count], bool]] = {
    "early-leads": lambda count: not count.table and len(count.view.tricks) < EARLY_TRICKS,
    "signals": _has_a_signal,
    "finesse": _may_finesse,
    "unblocking": _may_unblock,
    "the-score": lambda count: len(count.view.hand) <= _ENDING,
}
"""The themes that must be looked for, each with a quick test of whether a position could have it."""


def mine(seed: int, theme: str | None = None) -> Iterator[Puzzle]:
    """Puzzles without end, at most one from a hand: of a rare `theme`, or else any that Medium gets wrong."""
    is_worth_a_look = RARE_THEMES[theme] if theme else lambda count: len(count.view.hand) <= _QUICK_TO_SOLVE
    for number in count():
        no_trumps = number % (2 if theme == "unblocking" else 12) == 1
        rules = Rules(trumps=Trumps.OFF if no_trumps else Trumps.LAST_CARD)
        for hand, view in _positions(Game.start(rules, Random(f"{seed} {theme} {number}")).hand):
            if not is_worth_a_look(Count(view)):
                continue
            if theme == "the-score":
                puzzle = _score_puzzle(hand, view)
            else:
                puzzle = _puzzle(hand, view, theme, doubts_the_network=number % 3 == 0)
            if puzzle:
                yield puzzle
                break


def difficulty(view: View, answers: list[Card]) -> int:
    """A puzzle's rating, from which CPU players get it wrong and how many wrong cards there are."""
    panel = {Level.EASY.player(): 150, Tips(): 150, Level.MEDIUM.player(): 350, Hard(0): 350}
    failures = sum(points for player, points in panel.items() if player.choose(view) not in answers)
    return _EASIEST + failures + 30 * (len(view.legal_cards) - len(answers) - 1)


def solve(view: View, seed: int) -> Iterator[dict[Card, int]]:
    """Each card's tricks with all hands open, in one layout after another that the seat cannot rule out."""
    layouts, rng, played = Layouts(view), Random(seed), set(view.plays)
    for _ in range(SOLVER_LAYOUTS):
        deal = layouts.sample(rng)
        # An ending is much quicker to make than a hand with all its cards played again.
        hands = tuple(tuple(card for card in deal[seat] if card not in played) for seat in Seat)
        yield solver.exact_tricks(cast(Hand, Ending(hands, view.trick, view.tricks)))


def margin(
    solved: list[dict[Card, int]], answers: list[Card], worth: Callable[[int], float] = float
) -> float:
    """How much more the worst answer is worth than the best other card, on average over `solved`."""
    means = {card: fmean(worth(tricks[card]) for tricks in solved) for card in solved[0]}
    return min(means[card] for card in answers) - max(means[card] for card in means if card not in answers)


def _positions(hand: Hand) -> Iterator[tuple[Hand, View]]:
    """The hand and the view of the seat on turn at each real choice, as four Medium players play it."""
    while (turn := hand.turn) and len((view := hand.view(turn)).hand) >= _FEWEST_CARDS:
        if len(view.legal_cards) > 1:
            yield hand, view
        hand = hand.play(Level.MEDIUM.player().choose(view))


def _turned_to_south(hand: Hand, seat: Seat) -> Hand:
    steps = next(steps for steps in range(4) if seat.after(steps) is Seat.SOUTH)
    deal = Deal({each.after(steps): hand.deal[each] for each in Seat})
    return reduce(Hand.play, hand.plays, Hand(deal, hand.dealer.after(steps), hand.trump, hand.turned))


def _puzzle(hand: Hand, view: View, theme: str | None, *, doubts_the_network: bool) -> Puzzle | None:
    picks = [
        level.player().choose(view) for level in ([Level.MEDIUM, Level.EASY] if theme else [Level.MEDIUM])
    ]
    # The hardest puzzles fool the network too, so some endings go on whatever it says.
    if not (doubts_the_network and len(view.hand) <= _ENDING) and not _network_objects(view, picks):
        return None
    # The solver is quicker than a search with few cards left, and far slower with many.
    if len(view.hand) <= _QUICK_TO_SOLVE and not _solver_punishes(view, picks):
        return None
    if not _looks_promising(value_cards(view, 0, _SHORT_SEARCH), picks):
        return None
    hand = _turned_to_south(hand, view.seat)
    assessment = assess(view := hand.view(Seat.SOUTH))
    answers = _clear_answers(assessment)
    if not answers or all(card in answers for card in picks):
        return None
    puzzle = _if_explained(assessment, answers)
    if not puzzle or theme not in (None, puzzle.theme):
        return None
    is_fair = margin(list(solve(view, 0)), answers) >= SOLVER_GAIN
    return replace(puzzle, deal=str(hand.deal)) if is_fair else None


def _network_objects(view: View, picks: list[Card]) -> bool:
    """Whether Hard's network dislikes one of `picks`. With many cards left, it must like few plays too."""
    policy = policy_values(view)
    worst_pick = min(policy[card] for card in picks)
    if len(view.hand) <= _QUICK_TO_SOLVE:
        return worst_pick <= -_POLICY_DOUBT
    liked = {value for value in policy.values() if value > -_EARLY_POLICY_DOUBT}
    return worst_pick <= -_EARLY_POLICY_DOUBT and len(liked) <= MOST_RIGHT_PLAYS


def _solver_punishes(view: View, picks: list[Card]) -> bool:
    """Whether one of `picks` keeps losing tricks with all hands open. It gives up as early as it can."""
    totals = Counter[Card]()
    for tried, tricks in enumerate(solve(view, 1), 1):
        totals.update(tricks)
        if max(totals.values()) - min(totals[card] for card in picks) < SOLVER_GAIN * (tried - 4):
            return False
    return True


def _looks_promising(values: Valuation, picks: list[Card]) -> bool:
    """Whether a short search puts one or two plays well above the rest, one of `picks` among the rest."""
    tricks = sorted((values.tricks(card).mean for card in values.outcomes), reverse=True)
    right = sum(each > tricks[0] - 2 * EQUAL for each in tricks[:MOST_RIGHT_PLAYS])
    is_clear = right < len(tricks) and tricks[right - 1] - tricks[right] >= 0.7 * LEAST_GAIN
    return is_clear and tricks[0] - min(values.tricks(card).mean for card in picks) >= 0.85 * LEAST_GAIN


def _clear_answers(assessment: Assessment) -> list[Card]:
    """The best cards, if every other card is clearly worse, and otherwise none."""
    values, legal = assessment.values, assessment.view.legal_cards
    answers = [card for card in legal if values.gap(assessment.best, card).mean <= EQUAL]
    gaps = (values.gap(answer, other) for answer in answers for other in legal if other not in answers)
    is_clear = all(gap.mean >= max(LEAST_GAIN, NOISE_ERRORS * gap.error) for gap in gaps)
    return answers if is_clear and len(answers) < len(legal) else []


def _if_explained(assessment: Assessment, answers: list[Card]) -> Puzzle | None:
    """The puzzle, if it has few right plays and the coach can say why each beats the tempting card."""
    view, tempting = assessment.view, tempting_card(assessment, answers)
    plays = dict.fromkeys(assessment.values.usual_equal[card] for card in (assessment.best, *answers))
    if len(plays) > MOST_RIGHT_PLAYS:
        return None
    comparisons = [compare(assessment, play, tempting) for play in plays]
    if not all(comparison.is_complete for comparison in comparisons):
        return None
    theme = theme_of(view, tempting, comparisons[0].explanation, comparisons[0].extra)
    return Puzzle.of(view, answers, theme, difficulty(view, answers))


def _score_puzzle(hand: Hand, view: View) -> Puzzle | None:
    """A puzzle in which the score picks between a safer card and a bolder one.

    The answer also takes the most tricks on average, so it is right for a program that ignores the score.
    """
    if not _has_a_trade_off(view) or not _surest(value_cards(view, 0, _SHORT_SEARCH)):
        return None
    hand = _turned_to_south(hand, view.seat)
    assessment = assess(view := hand.view(Seat.SOUTH))
    if not (surest := _surest(assessment.values)):
        return None
    card, goal = surest
    # Seven tricks or more win a game to five at this score, and fewer save it.
    score = Score(ns=BOOK + 5 - goal, ew=4 * (goal == BOOK + 1)) if goal > BOOK else Score(ew=goal - 3)
    scored = hand.view(Seat.SOUTH, Stakes(score, Rules()))
    at_the_score, answers = assess(scored), assessment.values.equals(card)
    others = [each for each in view.legal_cards if each not in answers]
    if at_the_score.best not in answers or not all(at_the_score.beats(card, each) for each in others):
        return None
    tempting = tempting_card(at_the_score, answers)
    if not compare(at_the_score, card, tempting).is_complete:
        return None
    solved = list(solve(view, 0))
    if margin(solved, answers) <= 0 or margin(solved, answers, lambda tricks: tricks >= goal) < SOLVER_GAIN:
        return None
    return replace(Puzzle.of(scored, answers, "the-score", difficulty(scored, answers)), deal=str(hand.deal))


def _has_a_trade_off(view: View) -> bool:
    """Whether, in a few layouts with all hands open, no one card is always among the best."""
    solved = list(islice(solve(view, 1), 8))
    return not any(
        all(tricks[card] == max(tricks.values()) for tricks in solved) for card in view.legal_cards
    )


def _surest(values: Valuation) -> tuple[Card, int] | None:
    """A card and a total of tricks that it reaches far more often than any other, if the total decides it.

    It does so when the next best card would be the likelier to reach some other total.
    """
    won, cards = values.view.tricks_won(values.view.seat.side), list(values.outcomes)
    goals = range(won + 1, won + len(values.view.hand) + 1)
    chances = {
        goal: {card: float((values.outcomes[card].mean >= goal).mean()) for card in cards} for goal in goals
    }
    for goal, chance in chances.items():
        surest, *others = sorted(cards, key=chance.__getitem__, reverse=True)
        if goal not in _GOALS or not others or chance[surest] - chance[others[0]] < LEAST_CHANCE_GAIN:
            continue
        if any(each[others[0]] - each[surest] >= LEAST_CHANCE_GAIN / 2 for each in chances.values()):
            return surest, goal
    return None
