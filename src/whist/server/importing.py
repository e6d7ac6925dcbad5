"""Reading an uploaded file, inside a worker process."""

import json

from whist.formats import pbn

MOST_BOARDS = 30_000
MOST_PROBLEMS = 200


def listing(data: bytes) -> str:
    """The answer to an import, as JSON already, so that the server has no large object to convert."""
    reading = pbn.read(data)
    problems = reading.problems
    return json.dumps(
        {
            "boards": [board.as_json() for board in reading.boards[:MOST_BOARDS]],
            "board_count": len(reading.boards),
            "problems": [str(problem) for problem in problems[:MOST_PROBLEMS]],
            "problem_count": len(problems),
        },
        separators=(",", ":"),
    )
