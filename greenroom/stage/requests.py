"""Reading and refusing HTTP requests."""

from typing import Any, TypeVar

import msgspec
from twisted.web.server import Request

from greenroom.room.rules import Refused
from greenroom.stage import wire
from greenroom.stage.network import Network

T = TypeVar("T")

_STATUS = {
    "malformed": 400,
    "unauthorised": 401,
    "forbidden": 403,
    "removed": 403,
    "not_enabled": 403,
    "locked": 403,
    "not_found": 404,
    "wrong_code": 404,
    "closed": 410,
    "too_fast": 429,
    "unavailable": 503,
}


class LimitedRequest(Request):
    """Twisted would otherwise spool a body of any size to disk before anyone looked at it."""

    _received = 0

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)
        if length is not None and length > wire.MAX_MESSAGE_BYTES:
            self._refuse_size()

    def handleContentChunk(self, data: bytes) -> None:
        if self._received + len(data) > wire.MAX_MESSAGE_BYTES:
            self._refuse_size()
        else:
            self._received += len(data)
            super().handleContentChunk(data)

    def process(self) -> None:
        if self._received <= wire.MAX_MESSAGE_BYTES:
            super().process()

    def _refuse_size(self) -> None:
        if self._received > wire.MAX_MESSAGE_BYTES:
            return
        self._received = wire.MAX_MESSAGE_BYTES + 1
        error = wire.Error("too_big", f"A request is at most {wire.MAX_MESSAGE_BYTES} bytes.")
        content = msgspec.json.encode(error)
        self.channel.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(content), content)
        )
        self.channel.loseConnection()


def header(request: Request, name: str) -> str:
    return (request.getHeader(name.encode()) or b"").decode("latin-1")


def peer(request: Request) -> str:
    address: Any = request.getClientAddress()
    return str(address.host)


def query(request: Request, name: str) -> str:
    values: list[bytes] = (request.args or {}).get(name.encode(), [b""])
    return values[0].decode(errors="replace")


def body(request: Request, form: type[T]) -> T:
    # Another site's form cannot send this type without asking first.
    if not header(request, "Content-Type").startswith("application/json"):
        raise Refused("malformed", "Send the body as application/json.")
    assert request.content is not None
    try:
        return msgspec.json.decode(request.content.read(), type=form)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused("malformed", f"That request is not valid: {str(error)[:200]}") from None


def refuse(request: Request, refusal: Refused) -> bytes:
    request.setResponseCode(_STATUS.get(refusal.code, 409))
    request.setHeader("Content-Type", "application/json")
    return msgspec.json.encode(wire.Error(refusal.code, str(refusal)))


def cookie_name(network: Network) -> str:
    # Cookies ignore ports, so two servers on one machine would overwrite each other's.
    return f"greenroom_{network.port}"


def director_cookie(request: Request, network: Network) -> str | None:
    """The director's cookie as sent, unless it comes from somewhere that may not direct."""
    cookie = request.getCookie(cookie_name(network).encode())
    return cookie.decode("latin-1") if cookie and _may_direct(request, network) else None


def require_directing_place(request: Request, network: Network) -> None:
    if not _may_direct(request, network):
        raise Refused("forbidden", "Directing works only on the computer that runs Greenroom.")


def _may_direct(request: Request, network: Network) -> bool:
    return network.may_direct(peer(request), header(request, "Host"))
