"""The routes that both a server and a device answer. Each handler makes one call to a service."""

from whist.service.routes import coach, daily, history, learning, members, statistics, tables

# Routes are tried in order, and nearly every request is for a table.
ROUTES = [
    route
    for feature in (tables, coach, daily, history, learning, members, statistics)
    for route in feature.router.routes
]
