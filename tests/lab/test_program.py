import pytest

from whist.lab.program import words_of


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"python C:\bots\bot.py", ["python", r"C:\bots\bot.py"]),
        (r'"C:\Program Files\bot.exe" \\host\share', [r"C:\Program Files\bot.exe", r"\\host\share"]),
        (r"./my\ bot \"", ["./my bot", '"']),
        ("python -c 'print(\"a b\")'", ["python", "-c", 'print("a b")']),
    ],
)
def test_quotes_group_a_commands_words_and_backslashes_stay(command, words):
    assert words_of(command) == words
