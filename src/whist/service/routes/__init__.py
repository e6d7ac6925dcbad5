"""The routes that both a server and a device answer. Each handler makes one call to a service."""

from typing import Literal

from whist.service.routes import coach, daily, history, learning, members, positions, statistics, tables
from whist.service.routes.router import Route

# Routes are tried in order, and nearly every request is for a table.
ROUTES = [
    route
    for feature in (tables, coach, daily, history, learning, members, positions, statistics)
    for route in feature.router.routes
]


def owner_of(route: Route) -> Literal["game", "device", "either", "record", "club"]:
    """Who answers a route once a player has downloaded the game from their club.

    `game`: whichever of the two the game began on.
    `device`: the device, which syncs the results to the club.
    `either`: the club, or the device if the club is out of reach. Such a route stores nothing.
    `record`: the club, after a sync. Out of its reach, the device shows the part that it has.
    `club`: only the club, as for every route that a device does not have.
    """
    if "{game_id}" in route.path:
        return "game"
    if route.feature in ("tables", "learning"):
        return "device"
    if route.feature in ("coach", "positions"):
        return "either"
    return "record" if route.feature in ("history", "statistics") and route.method == "GET" else "club"
