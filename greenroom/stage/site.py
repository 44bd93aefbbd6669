"""The front door: checks each request, then routes it to a page, the API or a socket."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from autobahn.twisted.resource import WebSocketResource
from twisted.web.resource import Resource, getChildForRequest
from twisted.web.server import Request, Site
from twisted.web.static import File

from greenroom.room.rules import Refused
from greenroom.stage import requests
from greenroom.stage.api import Api
from greenroom.stage.base_socket import BaseSocket
from greenroom.stage.network import Network
from greenroom.stage.sensor_socket import SensorSocket
from greenroom.stage.sockets import RoomSocket, SocketFactory
from greenroom.stage.theatre import Theatre

WEB = Path(__file__).parent / "web"
IDLE_HTTP_SECONDS = 15

_PAGES = {b"": "actor.html", b"watch": "audience.html", b"direct": "director.html"}
_HEADERS = {
    # Some Safari versions do not count the page's own sockets as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Server": "Greenroom",
}


class _Static(File):
    # Windows' registry is known to give scripts a type that browsers refuse for modules.
    contentTypes = {
        ".html": "text/html; charset=utf-8",
        ".css": "text/css; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".svg": "image/svg+xml",
    }

    def directoryListing(self) -> Any:
        return self.childNotFound

    def render_GET(self, request: Request) -> Any:
        request.setHeader("Cache-Control", "no-cache")
        return super().render_GET(request)


class _Refusal(Resource):
    isLeaf = True

    def __init__(self, code: str, message: str) -> None:
        super().__init__()
        self._refusal = Refused(code, message)

    def render(self, request: Request) -> bytes:
        return requests.refuse(request, self._refusal)


class FrontDoor(Site):
    requestFactory = requests.LimitedRequest
    displayTracebacks = False

    def __init__(self, theatre: Theatre, network: Network, reactor: Any) -> None:
        root: Any = Resource()
        for path, page in _PAGES.items():
            root.putChild(path, _Static(str(WEB / page)))
        root.putChild(b"static", _Static(str(WEB)))
        root.putChild(b"api", Api(theatre, network).app.resource())
        super().__init__(root, timeout=IDLE_HTTP_SECONDS, reactor=reactor)
        self._theatre, self._network = theatre, network
        self._sockets: Any = SocketFactory(reactor)

    def acceptableProtocols(self) -> list[bytes]:
        """Over TLS, Twisted would offer HTTP/2 if it were installed, which has no upgrades."""
        return [b"http/1.1"]

    def log(self, request: object) -> None:
        """Keep no access log: addresses would identify pupils."""

    def getResourceFor(self, request: Request) -> Any:
        host, origin = requests.header(request, "Host"), requests.header(request, "Origin")
        if not self._network.knows(host):
            return _Refusal("forbidden", "Unknown host name. Start the server with --allow-host.")
        # Without TLS of our own, a proxy in front may have added it.
        schemes = ("https",) if self._network.tls else ("http", "https")
        if origin and origin.lower() not in [f"{scheme}://{host.lower()}" for scheme in schemes]:
            return _Refusal("forbidden", "Requests from other sites are not accepted.")
        self._network.note_visit(requests.peer(request))
        match request.postpath:
            case [b"ws", b"rooms", room]:
                cookie = requests.director_cookie(request, self._network)
                return self._socket(RoomSocket, room.decode("latin-1"), cookie)
            case [b"ws", b"rooms", room, b"sensor"]:
                return self._socket(SensorSocket, room.decode("latin-1"))
        for name, value in _HEADERS.items():
            request.setHeader(name, value.format(host=host))
        senses = "self" if request.postpath == [b""] and self._theatre.sensors.offers else ""
        request.setHeader("Permissions-Policy", f"camera=({senses}), microphone=({senses})")
        request.setHeader("Cache-Control", "no-store")
        return getChildForRequest(self.resource, request)

    def _socket(self, protocol: Callable[..., BaseSocket], *arguments: str | None) -> Any:
        if self._sockets.getConnectionCount() >= self._network.max_sockets:
            limit = self._network.max_sockets
            return _Refusal("unavailable", f"This computer can serve only {limit} devices at once.")
        self._sockets.protocol = partial(protocol, self._theatre, *arguments)
        return WebSocketResource(self._sockets)
