"""Comparing today's answers with those that a release gave."""


def known_part(answer, recorded):
    """`answer` without the fields that have been added since `recorded`."""
    if isinstance(answer, dict) and isinstance(recorded, dict):
        return {key: known_part(value, recorded[key]) for key, value in answer.items() if key in recorded}
    if isinstance(answer, list) and isinstance(recorded, list) and len(answer) == len(recorded):
        return list(map(known_part, answer, recorded))
    return answer


DROPPED = {"gathers", "may_travel", "explanation", "reviewed"}
"""Fields that a release returned and that have since been dropped or renamed."""


def kept_part(recorded):
    """`recorded` without the fields that have been dropped since."""
    if isinstance(recorded, dict):
        return {key: kept_part(value) for key, value in recorded.items() if key not in DROPPED}
    return list(map(kept_part, recorded)) if isinstance(recorded, list) else recorded
