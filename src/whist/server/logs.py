"""The log: a JSON object a line, on standard error.

It names routes by their patterns and never quotes a request, so it holds no cookie, code, link or card.
"""

import json
import logging
from datetime import UTC, datetime


class JsonLines(logging.Formatter):
    """Adds whatever a call gave as `extra={"facts": {...}}`."""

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
        # Below warnings, libraries quote addresses and paths.
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {"whist": {"level": level.upper()}},
    }
