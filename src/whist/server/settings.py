"""What a host can set. Each field is also a `WHIST_*` variable."""

import os
import re
from ipaddress import ip_network
from typing import Any, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from whist.club.tables.live_table import Timeouts
from whist.rules.errors import WhistError
from whist.server.network import is_loopback
from whist.store.opening import sqlite_address

DEFAULT_PORT = 1742


def _default_database() -> str:
    return sqlite_address(user_data_path("whist-club", appauthor=False) / "whist.db")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WHIST_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int | None = Field(default=None, ge=0, le=65535)
    """Without one, the default port is tried and then any free one."""
    database: str = Field(default_factory=_default_database, repr=False)
    workers: int = Field(default=1, ge=1, le=64)
    no_browser: bool = False
    offline: bool = False

    public_url: str | None = None
    """Normalised to the form of an Origin header, with no final slash."""
    trusted_proxies: str = "127.0.0.1,::1"
    metrics_token: SecretStr | None = None
    owner_token: SecretStr | None = None
    """Signs a browser in as the machine's own player. `whist` makes one for a private server."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    thinkers: int | None = Field(default=None, ge=1, le=64)
    limit_scale: float = Field(default=1, gt=0, le=1e6)

    daily_secret: SecretStr | None = Field(default=None, min_length=16)
    """Without one, the secret that was made on the first start is used."""
    daily_zone: ZoneInfo = ZoneInfo("UTC")

    away_seconds: float = Field(default=Timeouts().away, gt=0, le=3600)
    turn_seconds: float = Field(default=Timeouts().turn, gt=0, le=3600)
    next_hand_seconds: float = Field(default=Timeouts().next_hand, gt=0, le=3600)

    @field_validator("public_url")
    @classmethod
    def _normalise_public_url(cls, text: str | None) -> str | None:
        if text is None:
            return None
        url = HttpUrl(text)
        if url.path != "/" or url.username or url.password or url.query or url.fragment:
            raise ValueError("give only a scheme, a host and perhaps a port, such as https://whist.example")
        return str(url).rstrip("/?#")

    @field_validator("trusted_proxies")
    @classmethod
    def _check_proxies(cls, text: str) -> str:
        # Uvicorn would silently take a mistyped address as a name that matches no client.
        if text != "*":
            for entry in text.split(","):
                ip_network(entry.strip())
        return text

    @field_validator("owner_token")
    @classmethod
    def _check_owner_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"[A-Za-z0-9]{16,200}", token.get_secret_value()):
            raise ValueError("it must be 16 to 200 letters or digits")
        return token

    @staticmethod
    def read(**options: Any) -> "Settings":
        """The environment's settings, overridden by the options that are not None. Raises WhistError."""
        try:
            return Settings(**{name: value for name, value in options.items() if value is not None})
        except ValidationError as error:
            [first, *_] = error.errors()
            name = str(first["loc"][0])
            cause = first["msg"].removeprefix("Value error, ")
            raise WhistError(f"bad {name.replace('_', ' ')} (WHIST_{name.upper()}): {cause}") from None

    @property
    def is_private(self) -> bool:
        """Whether the server is meant for this machine alone."""
        return self.public_url is None and is_loopback(self.host)

    @property
    def timeouts(self) -> Timeouts:
        return Timeouts(self.away_seconds, self.turn_seconds, self.next_hand_seconds)

    @property
    def thinking_processes(self) -> int:
        return self.thinkers or max(1, min(os.cpu_count() or 1, 4) // self.workers)
