"""A small asyncio client for the HTTP API and the wire protocol."""

import asyncio
import secrets
import ssl
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import aiohttp
import msgspec

from greenroom.room.commands import Command
from greenroom.room.events import Event
from greenroom.room.rules import Refused
from greenroom.room.views import Scene
from greenroom.stage import forms, wire

T = TypeVar("T")

RETRY_SECONDS = 0.2
_RETRIED = ("unavailable", "too_fast")
_decode = msgspec.json.Decoder(wire.ServerMessage).decode


def _trusting(ca_file: Path) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        cause = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
        raise Refused("unreachable", f"Cannot trust {ca_file}: {cause}.") from None


class Client:
    """Use it with `async with`. Whatever the server refuses is raised as `Refused`.

    `ca_file` is a certificate to trust instead of the system's, such as a self-signed server's.
    """

    def __init__(self, url: str, ca_file: Path | None = None) -> None:
        connector = aiohttp.TCPConnector(limit=0, ssl=_trusting(ca_file) if ca_file else True)
        self.http = aiohttp.ClientSession(
            url, cookie_jar=aiohttp.CookieJar(unsafe=True), connector=connector
        )
        self._connections: list[Connection] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(connection.close() for connection in self._connections))
        await self.http.close()

    async def request(self, method: str, path: str, answer: type[T], form: object = None) -> T:
        async with self.http.request(method, f"/api/{path}", json=msgspec.to_builtins(form)) as got:
            content = await got.read()
        if not got.ok:
            error = msgspec.json.decode(content, type=wire.Error)
            raise Refused(error.code, error.message)
        return msgspec.json.decode(content, type=answer)

    async def log_in(self, key: str) -> None:
        await self.request("POST", "login", dict, forms.Login(key))

    async def create_session(self, scenario: str, head_count: int, **more: Any) -> forms.Overview:
        form = forms.NewSession(scenario, head_count, **more)
        return await self.request("POST", "sessions", forms.Overview, form)

    async def overview(self, session: str) -> forms.Overview:
        return await self.request("GET", f"sessions/{session}", forms.Overview)

    async def order(self, session: str, order: forms.ClassOrder) -> forms.Overview:
        form = forms.Order(secrets.token_hex(6), order)
        return await self.request("POST", f"sessions/{session}/orders", forms.Overview, form)

    async def join(
        self, code: str, on_event: Callable[[Event], None] | None = None
    ) -> "Connection":
        """Take a seat, or a place in the audience, and follow its room."""
        ticket = await self.request("POST", "join", forms.Ticket, forms.Join(code))
        return await self.connect(ticket.room, ticket.token, on_event)

    async def connect(
        self, room: str, token: str | None = None, on_event: Callable[[Event], None] | None = None
    ) -> "Connection":
        """Follow a room, as the director if there is no token. Returns once caught up."""
        connection = Connection(self, room, token, on_event)
        self._connections.append(connection)
        await connection.until(lambda: connection.caught_up)
        return connection


class Connection:
    """Follows one room. It reconnects, resumes and resends by itself, and follows a moved seat.

    Events go to `on_event` if that is given, and otherwise gather in `events`.
    """

    scene: Scene

    def __init__(
        self, client: Client, room: str, token: str | None, on_event: Callable[[Event], None] | None
    ) -> None:
        self.room, self.token = room, token
        self.events: list[Event] = []
        self.cursor: str | None = None
        self.caught_up = False
        self._client, self._on_event = client, on_event or self.events.append
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._outbox: dict[str, wire.Do] = {}
        self._errors: dict[str, wire.Error] = {}
        self._changed = asyncio.Event()
        self._task = asyncio.create_task(self._follow())
        self._task.add_done_callback(lambda _: self._changed.set())

    async def do(self, command: Command, message_id: str | None = None) -> None:
        """Send a command, and return once it is on disk."""
        message = wire.Do(message_id or secrets.token_hex(6), command)
        self._outbox[message.id] = message
        await self._send(message)
        await self.until(lambda: message.id not in self._outbox)
        if error := self._errors.pop(message.id, None):
            raise Refused(error.code, error.message)

    async def until(self, condition: Callable[[], T | None]) -> T:
        """Wait for something to become true. Raises if the server sends this client away."""
        while not (result := condition()):
            if self._task.done():
                self._task.result()
            self._changed.clear()
            await self._changed.wait()
        return result

    async def close(self) -> None:
        self._task.cancel()
        with suppress(asyncio.CancelledError, Refused):
            await self._task

    async def _send(self, message: wire.ClientMessage) -> None:
        # If this fails, the outbox is sent again on the next socket.
        with suppress(OSError):
            if self._socket:
                await self._socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)

    async def _follow(self) -> None:
        while True:
            with suppress(aiohttp.ClientConnectionError):
                await self._heed(await self._listen())
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> wire.Bye | None:
        async with self._client.http.ws_connect(f"/ws/rooms/{self.room}") as socket:
            try:
                self._socket = socket
                unanswered = list(self._outbox.values())
                await self._send(wire.Hello(wire.VERSION, self.token, self.cursor))
                for command in unanswered:
                    await self._send(command)
                async for frame in socket:
                    if frame.type is not aiohttp.WSMsgType.TEXT:
                        break
                    if isinstance(message := _decode(frame.data), wire.Bye):
                        return message
                    self._receive(message)
            finally:
                self._socket, self.caught_up = None, False
        return None

    async def _heed(self, bye: wire.Bye | None) -> None:
        if bye is None or bye.code in _RETRIED:
            return
        if bye.code != "moved" or self.token is None:
            raise Refused(bye.code, bye.message)
        ticket = await self._client.request("POST", "seat", forms.Ticket, forms.Claim(self.token))
        if ticket.room != self.room:
            self.room, self.cursor = ticket.room, None
            self.events.clear()
            self._errors |= {unsent: wire.Error(bye.code, bye.message) for unsent in self._outbox}
            self._outbox.clear()
            self._changed.set()

    def _receive(self, message: wire.ServerMessage) -> None:
        match message:
            case wire.Events():
                self.cursor, self.caught_up = message.cursor, message.caught_up
                for event in message.events:
                    self._on_event(event)
            case wire.Ack(id=message_id):
                self._outbox.pop(message_id, None)
            case wire.Error(id=str(message_id)):
                self._outbox.pop(message_id, None)
                self._errors[message_id] = message
            case Scene():
                self.scene = message
        self._changed.set()
