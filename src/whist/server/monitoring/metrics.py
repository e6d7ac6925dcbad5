"""Prometheus metrics."""

import os
from functools import cache

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from whist.club.tables.events import By

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

_REQUESTS = Counter("whist_requests", "Requests answered", ["method", "route", "status"])
_REQUEST_SECONDS = Histogram("whist_request_seconds", "Time to answer", ["route"], buckets=_SECONDS)
TABLES = Counter("whist_tables", "Tables opened", ["mode"])
_CARDS = Counter("whist_cards", "Cards played and stored", ["by"])
CARDS_BY = {by: _CARDS.labels(by) for by in By}
SOCKETS = Gauge("whist_sockets", "Open sockets", multiprocess_mode="livesum")
HARD_SECONDS = Histogram("whist_hard_seconds", "Wait and thought for a card of Hard's", buckets=_SECONDS)
HARD_CARDS = Counter("whist_hard_cards", "Hard's cards, by the share of its search that they got", ["effort"])
WORKER_RESTARTS = Counter("whist_worker_restarts", "Workers replaced after a death or a hang")


@cache
def of_requests(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _REQUEST_SECONDS.labels(route)


def exposition() -> bytes:
    """The figures of this process, or of all the server's processes if it has several."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
