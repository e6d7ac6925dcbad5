"""A server and a device refuse the same bad requests, in the same words."""

from tests.devices import Phone

DEAL = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
HAND = {"deal": DEAL, "dealer": "W", "trump": "S"}
STEPS, PLAYS = "POST /api/lessons/trick/steps", "POST /api/games/1/plays"

BAD_REQUESTS = [
    (STEPS, {"position": -1, "cards": []}, "“position” must be at least 0."),
    (STEPS, {"position": 0, "cards": ["SA"] * 14}, "“cards” is too long: the limit is 13."),
    (STEPS, {"position": 0, "cards": [7]}, "“cards” is not valid."),
    (STEPS, {"position": 0}, "“cards” is missing."),
    (PLAYS, {"card": "SA", "version": True}, "“version” is not valid."),
    (PLAYS, {"card": "SA", "version": 1.5}, "“version” is not valid."),
    (PLAYS, {"card": "SA", "version": "1"}, "“version” is not valid."),
    (PLAYS, {"card": "SA", "version": 10**30}, "“version” is not valid."),
    (PLAYS, {"card": "SA", "version": 1, "seat": "S"}, "“seat” is not a field of this request."),
    (PLAYS, b'{"card": "\\ud800", "version": 1}', "“body” is not valid JSON."),
    (PLAYS, b'{"card": "SA", "version": NaN}', "“body” is not valid JSON."),
    (PLAYS, b"[" * 5000, "“body” is not valid JSON."),
    (PLAYS, b"[]", "“body” must be a JSON object."),
    ("POST /api/games", {"mode": "solo", "level": "wild"}, "“level” must be easy, medium or hard."),
    ("POST /api/games", {"mode": "solo", "rules": {"target": 6}}, "“target” must be 5, 7 or 9."),
    ("POST /api/games", {"mode": "solo", "rules": []}, "“rules” is not valid."),
    ("POST /api/games", {"mode": "solo", "rubber": 1}, "“rubber” is not valid."),
    ("POST /api/games", {"mode": "daily", "day": 0}, "“day” is not valid."),
    ("POST /api/practice", {"hand": HAND | {"dealer": "X"}}, "“dealer” must be N, E, S or W."),
    ("POST /api/practice", {"hand": HAND | {"deal": " " * 201}}, "“deal” is too long: the limit is 200."),
    ("PUT /api/me/portrait", {"portrait": "<b>"}, "“portrait” is not valid."),
    ("GET /api/daily/soon", None, "“day” is not valid."),
    ("GET /api/games/1?quiet=perhaps", None, "“quiet” is not valid."),
    ("GET /api/games/1/hands/first", None, "“number” is not valid."),
    ("GET /api/games/1/hands/1/pbn?extent=all", None, "“extent” must be hand or game."),
    ("GET /api/history?before=%00", None, "“before” is not valid."),
]


def test_both_refuse_each_with_its_cause(player, clock, randomness):
    phone = Phone(clock, randomness)
    for request, body, sentence in BAD_REQUESTS:
        method, path = request.split()
        reply = player.request(method, path, **{"content" if isinstance(body, bytes) else "body": body})
        assert (reply.status_code, reply.json()["detail"]) == (422, sentence), request
        outcome = phone.request(method, path, body)
        assert (outcome["status"], outcome["body"], outcome["changes"]) == (422, reply.json(), {}), request
