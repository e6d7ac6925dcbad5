"""The log: one JSON object on each line of standard error.

It names routes by their patterns and never quotes a request, so it holds no cookie, code, link or card.
"""

import json
import logging
from datetime import UTC, datetime
from functools import lru_cache
from time import monotonic

_QUIET_SECONDS = 10
_log = logging.getLogger(__name__)


class JsonLines(logging.Formatter):
    """Formats a record as JSON, with any fields that the call passed as `extra={"facts": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
            "message": record.getMessage().strip(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_config(level: str) -> dict[str, object]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": f"{__name__}.JsonLines"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        # Libraries log only warnings and worse, because their other messages quote addresses and paths.
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {"whist": {"level": level.upper()}},
    }


def log_database_error(error: Exception) -> None:
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    _log_once(cause, int(monotonic() // _QUIET_SECONDS))


@lru_cache(maxsize=16)
def _log_once(cause: str, _period: int) -> None:
    """Log each cause once in each period, since every request fails while the database is down."""
    _log.error("the database failed", extra={"facts": {"cause": cause}})
