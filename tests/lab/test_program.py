import pytest

from whist.lab.program import words_of


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"python C:\bots\bot.py", ["python", r"C:\bots\bot.py"]),
        (
            r'"C:\Program Files\bot.exe" \\host\share\ #1',
            [r"C:\Program Files\bot.exe", "\\\\host\\share\\", "#1"],
        ),
        ("python -c 'print(\"a b\")'", ["python", "-c", 'print("a b")']),
    ],
)
def test_quotes_group_a_commands_words_and_backslashes_stay(command, words):
    assert words_of(command) == words
