import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.players.positions import ordinary_views
from whist import Card, Honours, Rules, Score, Stakes, WhistError
from whist.formats import protocol

HAND = "SA S4 HK H9 H2 DQ DJ D8 D3 CT C7 C5 C2"
REQUEST = {"seat": "S", "dealer": "E", "trump": "H", "turned": "H7", "hand": HAND.split(), "plays": []}


def ask(line):
    return json.loads(protocol.answer(line, lambda view, seed: view.legal_cards[0]))


def changed(**fields):
    return json.dumps(REQUEST | fields)


def test_a_request_reads_back_as_the_view_that_it_was_written_from():
    for view in ordinary_views(deals=12)[::2]:
        assert protocol.read_request(protocol.write_request(view, 7)) == (view, 7)


def test_a_request_is_answered_with_a_card():
    assert ask(changed(unknown="is ignored")) == {"card": "SA"}
    assert ask(changed(trump=None, turned=None, seed=None)) == {"card": "SA"}


def test_notation_may_be_loose():
    loose = changed(seat="s", trump="♥", turned="h7", hand=HAND.lower().replace("t", "10").split())
    assert protocol.read_request(loose) == protocol.read_request(changed())


def test_only_a_score_makes_stakes():
    assert protocol.read_request(changed(target=7)).view.stakes is None
    request = protocol.read_request(changed(score={"NS": 6, "EW": 1}, target=7, honours="capped"))
    assert request.view.stakes == Stakes(Score(6, 1), Rules(7, Honours.CAPPED))


REFUSALS = [
    ("", "not a JSON object"),
    ("[1]", "not a JSON object"),
    (b"\xff\xfe\xfd", "not a JSON object"),
    ("[" * 60_000, "not a JSON object"),
    ('{"seed": ' + "9" * 5000 + "}", "not a JSON object"),
    (" " * 70_000, "longer than"),
    ("{}", "is missing"),
    (changed(seat="X"), "'seat' must be one of N, E, S, W"),
    (changed(dealer=["E"]), "'dealer' must be"),
    (changed(trump="NT"), "'trump' must be"),
    (changed(hand=HAND), "'hand' must be a list"),
    (changed(plays=["SA"] * 53), "at most 52"),
    (changed(plays=[7]), "must be text"),
    (changed(plays=["Z9"]), "not a card"),
    (changed(plays=["SA"]), "more than once"),
    (changed(hand=HAND.split()[1:]), "should hold 13"),
    (changed(dealer="W"), "North's turn"),
    (changed(turned="S7"), "not a trump"),
    (changed(turned="HK"), "not the dealer's"),
    (changed(hand=HAND.split()[:-1], plays=["SK", "C2", "S2", "S3"], dealer="N"), "did not follow suit"),
    (changed(seed=1.5), "whole number"),
    (changed(seed=True), "whole number"),
    (changed(score={"NS": 1}), "NS and of EW"),
    (changed(score={"NS": -1, "EW": 0}), "negative"),
    (changed(score={"NS": 5, "EW": 0}), "game is over"),
    (changed(target=6), "5, 7 or 9"),
    (changed(honours="yes"), "'honours' must be"),
]


@pytest.mark.parametrize(("line", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_bad_request_is_answered_with_its_cause(line, cause):
    assert cause in ask(line)["error"]


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "N", "H", "SA", "NS", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["NS", "EW"]), inner),
    max_leaves=4,
)


@given(st.sampled_from([*REQUEST, "seed", "score", "target", "honours"]), JSON)
def test_any_value_in_any_field_gets_an_answer(field, value):
    assert set(ask(changed(**{field: value}))) in ({"card"}, {"error"})


def test_an_overlong_line_counts_as_one_and_is_not_kept():
    lines = list(protocol.lines(io.BytesIO(b"x" * 300_000 + b"\nnext\nlast")))
    assert [len(line) for line in lines] == [protocol.MAX_LINE + 1, 5, 4]


def test_an_answer_is_a_card_or_a_refusal():
    assert protocol.read_answer('{"card": "h10"}') == Card.parse("HT")
    with pytest.raises(WhistError, match="refused the request: no"):
        protocol.read_answer('{"error": "no"}')
