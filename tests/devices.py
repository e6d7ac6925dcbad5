"""A device as the page's worker drives it, in this process."""

import json

from whist.device.device import Device


class Phone:
    """`stored` stands for IndexedDB. Each request opens the device anew from it, as after a killed tab."""

    def __init__(self, clock, randomness, who=None, stored=None):
        self.stored, self.who, self._ports = stored or {"samples": "0"}, who, (clock, randomness)

    def opened(self):
        records = {key: json.loads(text) for key, text in self.stored.items() if text is not None}
        return Device(json.dumps(records), json.dumps(self.who), *self._ports)

    def request(self, method, path, body=None):
        content = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        return self._kept(self.opened().answer(method, path, content))

    def ok(self, method, path, body=None):
        outcome = self.request(method, path, body)
        assert outcome["status"] == 200, outcome
        return outcome["body"]

    def think(self, *watched):
        device = self.opened()
        while self._kept(device.step(json.dumps(watched)))["body"]:
            pass

    def begin(self, mode="solo", **options):
        return self.ok("POST", "/api/games", {"mode": mode, **options})

    def do(self, view, action, **body):
        return self.ok("POST", f"/api/games/{view['id']}/{action}", {"version": view["version"], **body})

    def finish_hand(self, view):
        while view["status"] == "playing":
            if view["legal"]:
                view = self.do(view, "plays", card=view["legal"][0])
            else:
                self.think(view["id"])
                view = self.ok("GET", f"/api/games/{view['id']}")
        return view

    def _kept(self, text):
        outcome = json.loads(text)
        self.stored |= outcome["changes"]
        return outcome
