"""How a route is declared. The declaration uses no web framework, so a device can serve it too.

A handler's first two parameters are the club and the caller. A parameter named `body` is the request's
body, as a dataclass or as bytes. The others come from the path or the query. All are validated by their
annotations before the handler runs.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from inspect import Parameter, Signature, signature
from typing import Any, NamedTuple, Protocol, TypeVar

from whist.club.members.member import Member
from whist.service.rates import Rate
from whist.service.routes.parsing import parse_body, parse_parameter

Handler = TypeVar("Handler", bound=Callable[..., object])


class Caller(Protocol):
    """The sender of a request. A server knows them by their cookie, and a device has only one."""

    @property
    def member(self) -> Member | None:
        """The caller's player, or None if they are not a player yet."""

    @property
    def is_signed_out(self) -> bool:
        """Whether they sent a cookie that no longer belongs to any player."""

    def unless_signed_out(self) -> Member | None:
        """`member`, but it raises SignedOut where that would return None for a dead cookie."""

    def rate_limited(self, rate: Rate) -> Member | None:
        """`member`, after counting this request against `rate`."""

    def get_or_create(self, *rates: Rate) -> Member:
        """The caller's player, who is made now if need be, after counting this request against `rates`."""

    def renew_cookie(self) -> None: ...


class Work(Enum):
    """What a handler spends its time on, from which a server chooses a thread for it."""

    STORAGE = auto()
    QUICK_STORAGE = auto()
    """A short, common call that is safe to repeat, such as playing a card."""
    EXECUTOR = auto()
    """Waiting for a worker process."""


class Download(NamedTuple):
    """An answer that the browser saves as a file."""

    file_name: str
    content: str | Iterator[str]
    media_type: str


class JsonText(str):
    """An answer that is already JSON, because it is too large to convert on a server's event loop."""


@dataclass(frozen=True)
class Route:
    feature: str
    method: str
    path: str
    handler: Callable[..., object]
    work: Work = Work.STORAGE
    checks_player: bool = False
    """The route takes `?player=ID`, and does nothing if another tab has since changed the cookie."""
    if_slow: Callable[[Any], object] | None = None
    """Turns the body into that of a quick request, which a busy server answers in this one's place."""
    answer_type: object = None
    """What `JsonText` holds, for the OpenAPI description."""

    @cached_property
    def signature(self) -> Signature:
        """The handler's signature, without the club and the caller."""
        whole = signature(self.handler)
        return whole.replace(parameters=list(whole.parameters.values())[2:])

    @property
    def takes_file(self) -> bool:
        return "body" in self.signature.parameters and self.signature.parameters["body"].annotation is bytes

    def parse(self, texts: Mapping[str, str], content: bytes) -> dict[str, object]:
        """The handler's arguments, from the path, the query and the body. Raises InvalidRequest."""
        arguments: dict[str, object] = {}
        for name, parameter in self.signature.parameters.items():
            if name == "body":
                arguments[name] = content if self.takes_file else parse_body(parameter.annotation, content)
            elif name in texts or parameter.default is Parameter.empty:
                arguments[name] = parse_parameter(name, parameter.annotation, texts.get(name))
        return arguments


@dataclass(frozen=True)
class Router:
    """Collects one feature's routes: `@router("GET /api/daily")` declares one."""

    feature: str
    routes: list[Route] = field(default_factory=list)

    def __call__(self, method_and_path: str, **options: Any) -> Callable[[Handler], Handler]:
        def declare(handler: Handler) -> Handler:
            method, path = method_and_path.split()
            self.routes.append(Route(self.feature, method, path, handler, **options))
            return handler

        return declare
