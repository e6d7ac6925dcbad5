import pytest
from hypothesis import given
from hypothesis import strategies as st

from whist import WhistError
from whist.club.drives.name_lists import read_names

FIRST = ["Mary", "Tom", "Sue", "Raj"]
WHOLE = ["Mary Hall", "Tom O'Neil", "Sue Day-Lewis", "Raj Patel"]


def lines(pattern, heading=None):
    rows = [pattern.format(n=n, name=name, *name.split()) for n, name in enumerate(WHOLE, 1)]  # noqa: B026
    return "\n".join(([heading] if heading else []) + rows)


CLEAR = [
    *map(lines, ["{n}. {name}", "({n}) {name}", "{n} - {name}", "{n}\t{name}", "{n}.{name}", "#{n} {name}"]),
    *map(lines, ["• {name}", "- {name}", "*{name}*", "{n}\ufe0f\u20e3 {name} ✅", "[x] {name}", "a) {name}"]),
    *map(
        lines,
        ["\ufeff\u202a{name}\u202c\u200b\r", "{0}\xa0{1}\u00ad", "{name},", "{name} (paid)", "{name} - £3"],
    ),
    *map(
        lines,
        ["{0}\t{1}", "{n},{0},{1},x@example.org", "{name} <x@example.org>;", "{name}\t07700 900123\tyes"],
    ),
    lines("{1};{0};Leeds", "Surname;Forename;Town"),
    lines('{n},"{name}",Mrs Brown', "No.,Player name,Emergency contact"),
    lines("| {name} | 3 |", "| Name | Fee |\n|---|---|"),
    lines("{0},{1},Leeds", "```csv\nExported,today\nSome report\n\nFirst name,Surname,Town"),
    lines("\t{name}\tLeeds", "Paid\tName\tTown"),
    lines("{name},player,3"),
    lines("**{0}** {1}"),
    lines('{name},"Two\nlines"', "Name,Note"),
    lines("{name}", "Name"),
    lines("{n}.    {name}     07700 900123") + "\nThanks all!",
    "i. Mary Hall\nii. Tom O'Neil\niii. Sue Day-Lewis\niv. Raj Patel",
    lines("{name}", "Christmas Whist Drive, 12 December"),
    lines("{n}. {name}", "Little Snoring Institute\n12/03/2027") + "\n\nTotal: 4",
    "Table 1: Mary Hall, Tom O'Neil\nTable 2:\nSue Day-Lewis and Raj Patel",
    "Mary Hall\tTom O'Neil\nSue Day-Lewis\tRaj Patel",
    "Player 1,Player 2\nMary Hall,Tom O'Neil\nSue Day-Lewis,Raj Patel",
    "1. Mary Hall 2. Tom O'Neil 3. Sue Day-Lewis 4. Raj Patel",
    "Mary Hall + Tom O'Neil\nSue Day-Lewis/Raj Patel",
    "Mary Hall, Tom O'Neil, Sue Day-Lewis, and Raj Patel.",
]


@pytest.mark.parametrize("text", CLEAR)
def test_a_clear_list_gives_its_names_and_no_question(text):
    read = read_names(text)
    assert (read.names, read.questions) == (WHOLE, [])


def test_names_that_look_like_something_else_are_left_alone():
    names = [
        "A. J. Smith",
        "June",
        "Hall",
        "Ann List",
        "April May",
        "Friday Okafor",
        "Jo Player",
        "Sandy Anderson",
        "Zoë 李",
        "Al (2)",
    ]
    names += ["مهر\u200cانگیز", "Bob Ray Jr.", "Jo B."]
    read = read_names("\n".join(names))
    assert (read.names, read.questions, read.left_out) == (names, [], [])
    assert read_names("Mr & Mrs Hall\nTom Ray, Jr.").names == ["Mr Hall", "Mrs Hall", "Tom Ray Jr."]


@pytest.mark.parametrize(
    ("text", "likeliest"),
    [
        (lines("{1}, {0}"), WHOLE),
        (lines("{1}\t{0}"), WHOLE),
        (lines('"{1}, {0}"', "Name"), WHOLE),
        (lines("{name}\tLeeds"), WHOLE),
        (lines("{0}\t{1}\tLeeds"), WHOLE),
        ("Mary, Tom\nSue, Bob", ["Mary", "Tom", "Sue", "Bob"]),
    ],
)
def test_a_list_with_two_readings_gives_the_likelier_asks_and_offers_the_other(text, likeliest):
    read = read_names(text)
    assert read.names == likeliest and len(read.questions) == 1
    assert read.other_readings and all(other.names != likeliest for other in read.other_readings)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("MARY", "Mary comes twice"),
        ("Jim & Jo Fox", "share the surname"),
        ("Jim +1", "Jim +1"),
        ("Jim (maybe)", "Jim (maybe)"),
        ("Fox, Jim", "one person or two"),
        ("Please bring a plate of sandwiches", "over 24 characters"),
    ],
)
def test_a_doubtful_line_is_asked_about(line, words):
    read = read_names("\n".join([*FIRST, line]))
    assert read.names[:4] == FIRST and words in read.questions[0]


def test_a_line_that_is_too_long_is_refused_and_one_of_many_words_is_asked_about():
    with pytest.raises(WhistError, match="2,000 characters"):
        read_names("a" * 2001)
    assert "one name?" in read_names(" ".join(FIRST)).questions[0]


def test_headings_with_no_rows_are_nobody():
    assert read_names("First name,Surname,Email").names == []


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_line_that_stands_apart_above_the_list_is_left_out_with_a_question(gap):
    read = read_names("Snoring Parva" + gap + "\n".join(FIRST))
    assert (read.names, read.left_out, len(read.questions)) == (FIRST, ["Snoring Parva"], 1)


@pytest.mark.slow
@given(st.text('Ab 1.&,;\t"\n:(-|\0\u200d', max_size=40) | st.text(max_size=40))
def test_any_text_gives_names_or_a_question(text):
    read = read_names(text)
    assert all(read.names) and (read.names or read.questions)
