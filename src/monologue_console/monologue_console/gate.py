"""Decides which requests reach the console at all."""

import secrets
import time
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monologue_core.errors import BadInputError

STOP_PATH = "/api/stop"
MAX_BODY_BYTES = 16 * 1024
COMMANDS = (2.0, 10)
"""How many a second, and how many in a burst, for all people together."""
READS = (30.0, 120)

_LOOPBACK = {"127.0.0.1", "localhost", "::1"}
_HEADERS = {
    # Trusted Types make the browser refuse any string as markup, should the page ever try.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Allowance:
    """A token bucket."""

    def __init__(
        self, per_second: float, burst: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_second, self._burst, self._clock = per_second, burst, clock
        self._left, self._counted = float(burst), clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._left + (now - self._counted) * self._per_second, self._burst)
        self._counted = now
        granted = self._left >= 1
        self._left -= granted
        return granted


class Gate:
    """ASGI middleware. The page's own files hold no data, and are all that needs no token.

    The token is no cookie: a browser would send that to every other port of this machine too.
    """

    def __init__(self, app: ASGIApp, token: str, origins: Sequence[str] = ()) -> None:
        """`origins` are the addresses under which a proxy offers the console."""
        self._app = app
        self._token = token.encode()
        self._origins = {_checked(origin) for origin in origins}
        self._hosts = _LOOPBACK | {_host_of(origin) for origin in self._origins}
        self._commands, self._reads = Allowance(*COMMANDS), Allowance(*READS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "lifespan" or not (refusal := self._refusal(scope)):
            await self._app(scope, receive, send_guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"message": refusal[1]}, refusal[0])(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if _host_of(f"//{host}") not in self._hosts:  # a page elsewhere, by DNS rebinding
            return 403, "the console does not answer to this host name; see its parameter origins"
        own = origin == f"http://{host}" and _host_of(origin) in _LOOPBACK
        if not (origin is None or own or origin in self._origins):
            return 403, "the console does not answer pages from elsewhere"
        if scope.get("method") in {"GET", "HEAD"} and not scope["path"].startswith("/api/"):
            return None
        if not secrets.compare_digest(_token_in(scope, headers).encode(), self._token):
            return 401, "the token is missing or wrong; open the address that the command printed"
        return None if scope["path"] == STOP_PATH else self._excess(scope, headers)

    def _excess(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        """Counted only after the token, so that strangers can't use up the allowance."""
        if "transfer-encoding" in headers:
            return 411, "a request must state its length"
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return 413, f"a request may hold {MAX_BODY_BYTES} bytes"
        allowance = self._commands if scope.get("method") == "POST" else self._reads
        return None if allowance.take() else (429, "too many requests; try again in a moment")


def _token_in(scope: Scope, headers: Headers) -> str:
    if offered := scope.get("subprotocols"):  # the one header that a page can set on a WebSocket
        return str(offered[-1])
    return headers.get("authorization", "").removeprefix("Bearer ")


def _host_of(address: str) -> str:
    try:
        return urlsplit(address).hostname or ""
    except ValueError:
        return ""


def _checked(origin: str) -> str:
    scheme, _, place = origin.lower().removesuffix("/").partition("://")
    if scheme not in {"http", "https"} or "/" in place or not _host_of(origin):
        raise BadInputError(f"origins: '{origin}' is not like https://robot.example:8443")
    return f"{scheme}://{place}"
