"""Sends a sensor's frames to a room, from any machine, for the person whose code it is given."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

import aiohttp
import msgspec

from greenroom.room.rules import Refused
from greenroom.room.views import KindView
from greenroom.stage import forms, sensor_wire, wire
from greenroom.stage.client import Client

# The server reads about this much at a time, so waking it sooner would only cost it more.
BATCH_SECONDS = 0.5
RETRY_SECONDS = 1.0
CONNECT_SECONDS = 15.0
MAX_WAITING = 100

_RETRIED = ("unavailable", "too_fast", "too_many")
_decode = msgspec.json.Decoder(sensor_wire.ServerMessage).decode


class Sensor:
    """Use it with `async with`, which pairs and connects. It then reconnects by itself.

    `taking` says whether frames are being read, and `linked` whether the socket is open.
    """

    def __init__(
        self,
        url: str,
        code: str,
        ca_file: Path | None = None,
        on_notice: Callable[[str], object] = lambda notice: None,
    ) -> None:
        self.channel = ""
        self.role: str | None = None
        self.kinds: dict[str, KindView] = {}
        self.taking = self.linked = False
        self._url, self._code, self._ca_file, self._on_notice = url, code, ca_file, on_notice
        self._waiting: deque[bytes] = deque(maxlen=MAX_WAITING)
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._last_notice = ""
        self._changed = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._client = Client(self._url, self._ca_file)
        self._task = asyncio.create_task(self._follow())
        self._task.add_done_callback(lambda _: self._changed.set())
        try:
            await self._until(lambda: bool(self.kinds))
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.flush(), RETRY_SECONDS)
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)
        await self._client.http.close()

    def send(self, kind: str, t: float, payload: bytes) -> bool:
        """Queue a frame, from any thread. False means that it was dropped."""
        if self._task.done():
            self._task.result()
        if self.taking:
            self._waiting.append(sensor_wire.pack_frame(kind, t, payload))
        return self.taking

    async def flush(self) -> None:
        """Send the waiting frames now."""
        frames = [self._waiting.popleft() for _ in range(len(self._waiting))]
        # If this fails, so does the socket's reader, which reconnects.
        with suppress(OSError, aiohttp.ClientError):
            for message in sensor_wire.bundle(frames):
                if self._socket:
                    await self._socket.send_bytes(message)

    async def until_taking(self) -> None:
        await self._until(lambda: self.taking)

    async def until_dismissed(self) -> None:
        """Wait for the server to end this pairing, and raise its reason as `Refused`."""
        await self._until(lambda: False)

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self._task.done():
                self._task.result()
            self._changed.clear()
            await self._changed.wait()

    async def _follow(self) -> None:
        ticket = await self._pair()
        self.channel = ticket.channel
        while True:
            bye = wire.Bye("unavailable", "The connection was lost.")
            with suppress(OSError, aiohttp.ClientError):
                bye = await self._listen(ticket) or bye
            # Before the first gate nobody has begun to send, so say at once what is wrong.
            if bye.code not in _RETRIED or not self.kinds:
                raise Refused(bye.code, bye.message)
            self._notice(f"{bye.message} Trying again.")
            await asyncio.sleep(RETRY_SECONDS)

    async def _pair(self) -> forms.SensorTicket:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                form = forms.Pair(self._code)
                return await self._client.request("POST", "pair", forms.SensorTicket, form)
        except aiohttp.ClientConnectorCertificateError as error:
            cause = f"its certificate is not trusted ({error.certificate_error})"
        except msgspec.DecodeError:
            cause = "what answers there is not Greenroom"
        except (OSError, aiohttp.ClientError) as error:
            cause = str(error) or "it does not answer"
        raise Refused("unreachable", f"Cannot pair with {self._url}: {cause}.")

    async def _listen(self, ticket: forms.SensorTicket) -> wire.Bye | None:
        path = f"/ws/rooms/{ticket.room}/sensor"
        async with self._client.http.ws_connect(path, heartbeat=CONNECT_SECONDS) as socket:
            hello = sensor_wire.Hello(wire.VERSION, ticket.token, ticket.channel)
            await socket.send_frame(msgspec.json.encode(hello), aiohttp.WSMsgType.TEXT)
            self._socket = socket
            pump = asyncio.create_task(self._pump())
            try:
                async for frame in socket:
                    if frame.type is not aiohttp.WSMsgType.TEXT:
                        break
                    if isinstance(message := _decode(frame.data), wire.Bye):
                        return message
                    self._receive(message)
            finally:
                pump.cancel()
                self._socket, self.taking, self.linked = None, False, False
                self._waiting.clear()
        return None

    async def _pump(self) -> None:
        while True:
            await asyncio.sleep(BATCH_SECONDS)
            await self.flush()

    def _receive(self, message: sensor_wire.Gate | wire.Error) -> None:
        if isinstance(message, sensor_wire.Gate):
            self.kinds = {kind.name: kind for kind in message.kinds}
            self.role, self.taking, self.linked = message.role, message.open, True
            self._waiting.clear()
            self._changed.set()
        self._notice(message.message or f"Sending as {self.role}.")

    def _notice(self, notice: str) -> None:
        if notice != self._last_notice:
            self._last_notice = notice
            self._on_notice(notice)
