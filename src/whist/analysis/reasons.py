"""Why a whist player would choose a card, as far as a fact in that seat's view can say."""

from enum import Enum

from whist.players.conventions import opening_card
from whist.players.conventions.signals import LONG_TRUMPS, calling_card, has_called
from whist.players.counting import Count
from whist.rules.cards import Card, Rank
from whist.rules.view import View


class Reason(Enum):
    """Each is worded twice: as advice to the seat, and as an account to that seat's partner."""

    ONLY_CARD = "It is the only card you can play.", "It was partner’s only legal card."
    RETURN_TRUMPS = "Return partner’s trump lead.", "Partner returned your trump lead."
    ANSWER_CALL = (
        "Partner played high then low, a call for trumps.",
        "You played high then low, which calls for trumps.",
    )
    CALL = (
        "With long trumps, play high then low to call for them.",
        "Partner held long trumps, and began a high-low call for them.",
    )
    TRUMPS_FROM_FIVE = (
        "With five or more trumps, lead them.",
        "Partner held five or more trumps, and led them.",
    )
    DRAW_TRUMPS = "Draw trumps: the {rank} is the master.", "Partner led the master trump, to draw trumps."
    GIVE_RUFF = (
        "Partner has no {suit} left, and may ruff.",
        "You had no {suit} left, so partner led one for you to ruff if you could.",
    )
    RETURN_SUIT = "Return partner’s lead.", "Partner returned your lead."
    LAST_OF_SUIT = "Nobody else has any {suit} left.", "Partner knew that nobody else had any {suit} left."
    TOP_OF_SEQUENCE = (
        "Lead the {rank} from your run of high {suit}.",
        "Partner led from a run of high {suit}.",
    )
    MASTER = "The {rank} is the master in {suit}.", "Partner knew that the {rank} was the master in {suit}."
    FOURTH_BEST = (
        "Open a long suit with your fourth best.",
        "Partner opened a long suit with the fourth best.",
    )
    LONGEST_SUIT = "Open your longest plain suit.", "Partner opened their longest plain suit."
    SINGLETON = (
        "Lead your singleton, and you may ruff {suit} later.",
        "Partner led a singleton, with a trump in hand to ruff {suit} later.",
    )
    OWN_SUIT = "Carry on with the long suit you opened.", "Partner carried on with their own long suit."
    PARTNER_WINNING = "Partner is winning the trick: play low.", "You were winning, so partner played low."
    CANNOT_WIN = (
        "You cannot beat the {best}, so play low.",
        "Partner could not beat the {best}, and played low.",
    )
    WIN_CHEAPLY = "Win the trick as cheaply as you can.", "Partner won the trick as cheaply as possible."
    EQUALS = (
        "Your {suit} are equals: follow with the lowest.",
        "Partner’s {suit} were equals, and the lowest is the usual card.",
    )
    SECOND_LOW = "Second hand plays low.", "Partner was second hand, and played low."
    SPLIT_HONOURS = "Split your honours with the lowest of them.", "Partner split touching honours."
    COVER_HONOUR = "Cover the {best}: an honour on an honour.", "Partner covered an honour with an honour."
    THIRD_HIGH = "Third hand plays high.", "Partner was third hand, and played high."
    FINESSE = (
        "Finesse the {rank}, and keep your master card.",
        "Partner finessed the {rank}, keeping the master card.",
    )
    RUFF = "You have no {led}: ruff.", "Partner had no {led}, and ruffed."
    OVERRUFF = "Overruff the {best}.", "Partner overruffed the {best}."
    SAVE_TRUMPS = "Partner is winning: save your trumps.", "You were winning, so partner saved a trump."
    THROW_LOSER = (
        "Throw a low card from {suit}, where you hold no master.",
        "Partner threw a low card from {suit}, holding no master there.",
    )
    ON_AVERAGE = "The {card} does best on average.", "From partner’s seat, the {card} does best on average."

    def advice(self, view: View, card: Card) -> str:
        return _filled(self.value[0], view, card)

    def account(self, view: View, card: Card) -> str:
        return _filled(self.value[1], view, card)


def reason_for(view: View, card: Card) -> Reason | None:
    """A convention or fact that is true of the legal `card` here, if any. It does not judge the card."""
    if len(view.legal_cards) == 1:
        return Reason.ONLY_CARD
    count, best = Count(view), view.trick.best
    if best is None:
        return _trump_lead(count, card) if card.suit is view.trump else _plain_lead(count, card)
    return _following(count, card, best) if card.suit is view.trick.led else _void(count, card, best)


def _trump_lead(count: Count, card: Card) -> Reason | None:
    if count.trumps_drawn:
        return None if count.out[card.suit] else Reason.LAST_OF_SUIT
    if _is_partners_suit(count, card):
        return Reason.RETURN_TRUMPS
    if has_called(count, count.partner):
        return Reason.ANSWER_CALL
    if len(count.trumps) >= LONG_TRUMPS:
        return Reason.TRUMPS_FROM_FIVE
    return Reason.DRAW_TRUMPS if count.is_master(card) else None


def _plain_lead(count: Count, card: Card) -> Reason | None:
    suit, held = card.suit, count.mine[card.suit]
    is_new = suit not in count.opener
    opponent_ruffs = count.ruffs(count.left, suit) or count.ruffs(count.right, suit)
    is_conventional = is_new and card == opening_card(count, suit)
    if (
        is_conventional
        and card.rank >= Rank.JACK
        and sum(c.rank >= Rank.NINE for c in count.equals(card)) > 1
    ):
        return Reason.TOP_OF_SEQUENCE
    if count.is_master(card) and not opponent_ruffs:
        return Reason.MASTER if count.out[suit] else Reason.LAST_OF_SUIT
    if count.ruffs(count.partner, suit):
        return Reason.GIVE_RUFF
    if _is_partners_suit(count, card):
        return Reason.RETURN_SUIT
    if is_new and held[3:4] == [card]:
        return Reason.FOURTH_BEST
    if is_new and all(len(count.mine[other]) < len(held) for other in count.plain_suits if other is not suit):
        return Reason.LONGEST_SUIT if len(held) > 2 else None
    if is_new and len(held) == 1 and count.trumps and count.out[suit]:
        return Reason.SINGLETON
    return Reason.OWN_SUIT if count.opener.get(suit) is count.me and len(held) > 2 else None


def _is_partners_suit(count: Count, card: Card) -> bool:
    return count.opener.get(card.suit) is count.partner and not count.lacks(count.partner, card.suit)


def _following(count: Count, card: Card, best: Card) -> Reason | None:
    held, place, equals = count.mine[card.suit], len(count.table) + 1, count.equals(card)
    winners = count.winners()
    partner_wins = count.view.trick.winner is count.partner
    if card == calling_card(count):
        return Reason.CALL
    if card not in winners:
        if held[-1] not in equals:
            return None
        if partner_wins:
            return Reason.PARTNER_WINNING
        return Reason.CANNOT_WIN if not winners else Reason.SECOND_LOW if place == 2 else None
    if place == 4 and not partner_wins:
        return Reason.WIN_CHEAPLY if winners[-1] in equals else None
    if equals == held:
        return Reason.EQUALS if card == held[-1] else None
    if place == 2:
        return _second_hand(count, card, best)
    if place == 3 and held[0] in equals:
        return Reason.THIRD_HIGH
    one_out = count.higher_out(card) == 1
    may_finesse = (
        place == 3 and one_out and count.is_master(held[0]) and not count.lacks(count.left, card.suit)
    )
    return Reason.FINESSE if may_finesse else None


def _second_hand(count: Count, card: Card, led: Card) -> Reason | None:
    equals = count.equals(card)
    if led.rank >= Rank.JACK:
        return Reason.COVER_HONOUR
    if card.rank >= Rank.JACK and len(equals) > 1 and card == equals[-1]:
        return Reason.SPLIT_HONOURS
    if count.is_master(card):
        return Reason.MASTER
    return Reason.SECOND_LOW if count.mine[card.suit][-1] in equals else None


def _void(count: Count, card: Card, best: Card) -> Reason | None:
    partner_wins = count.view.trick.winner is count.partner
    if card.suit is count.trump:
        if partner_wins or not card.beats(best, count.trump):
            return None
        return Reason.OVERRUFF if best.suit is count.trump else Reason.RUFF
    if partner_wins and any(trump.beats(best, count.trump) for trump in count.trumps):
        return Reason.SAVE_TRUMPS
    held = count.mine[card.suit]
    is_low = card == held[-1] and card.rank < Rank.TEN
    return Reason.THROW_LOSER if is_low and not count.is_master(held[0]) else None


def _filled(words: str, view: View, card: Card) -> str:
    best, led = view.trick.best or card, view.trick.led or card.suit
    names: dict[str, Card | Enum] = {
        "rank": card.rank,
        "suit": card.suit,
        "best": best.rank,
        "led": led,
        "card": card,
    }
    return words.format_map({key: each.name.lower() for key, each in names.items()})
