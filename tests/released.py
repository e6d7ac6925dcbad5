"""Comparing today's answers with those that a release gave."""


def known_part(answer, recorded):
    """`answer` without the fields that have been added since `recorded`."""
    if isinstance(answer, dict) and isinstance(recorded, dict):
        return {key: known_part(value, recorded[key]) for key, value in answer.items() if key in recorded}
    if isinstance(answer, list) and isinstance(recorded, list) and len(answer) == len(recorded):
        return list(map(known_part, answer, recorded))
    return answer
