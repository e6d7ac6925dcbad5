from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whist import WhistError
from whist.club.members.names import MAX_NAME_LENGTH, clean_name, generated_name, is_generated


def test_generated_names_vary_and_are_fit_to_keep():
    names = {generated_name(Random(seed)) for seed in range(300)}
    assert len(names) > 250
    assert all(clean_name(name) == name and is_generated(name) for name in names)
    assert not any(map(is_generated, ("Bea", "Nimble", "Nimble Bea", "Bea Otter")))


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Zoë 李",
            "مريم",
            "Ольга",
            "अर्जुन",
            "น้ำผึ้ง",
            "علی\u200cرضا",
            "👩\u200d🚀",
            "O’Neil",
            "7",
            "<b>Al</b>",
        ),
        *("Al Hard", "Hard", "Yours", "x" * MAX_NAME_LENGTH),
    ],
)
def test_a_name_in_any_script_is_kept_as_it_is(name):
    assert clean_name(name) == name


def test_spaces_are_tidied_and_accents_composed():
    assert clean_name("  Zoe\u0308 \u00a0 Li ") == "Zoë Li"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((blank, "at least one") for blank in ("", "   ", "\u200d", "\u0301", "...")),
        *((f"A{hidden}B", "invisible") for hidden in "\0\n\x1b\u200b\u200f\u202e\u2066\u2028\u3164\ud800"),
        ("x" * (MAX_NAME_LENGTH + 1), "at most 24"),
        ("x" * 100_000, "at most 24"),
        ("x" + "\u0316" * 9, "accents"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_refusal_names_its_cause(name, cause):
    with pytest.raises(WhistError, match=cause):
        clean_name(name)


@pytest.mark.parametrize("name", ["You", " YOU ", "Partner"])
def test_no_name_is_a_word_that_the_table_uses_for_someone_else(name):
    with pytest.raises(WhistError, match="already uses"):
        clean_name(name)


@given(st.text(max_size=30))
def test_any_text_is_refused_or_cleaned_for_good(text):
    try:
        name = clean_name(text)
    except WhistError:
        return
    assert clean_name(name) == name
    assert 0 < len(name.encode()) <= 4 * MAX_NAME_LENGTH
