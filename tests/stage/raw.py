"""A socket with none of the client's good manners."""

from contextlib import asynccontextmanager

import pytest

from greenroom.room.rules import Refused


class Raw:
    def __init__(self, socket):
        self.socket = socket
        self.received = []

    async def next(self, kind):
        while True:
            self.received.append(await self.socket.receive_json())
            if self.received[-1]["type"] == kind:
                return self.received[-1]

    async def hello(self, token=None, **more):
        await self.socket.send_json({"type": "hello", "version": 1, "token": token, **more})

    async def say(self, text, message_id="1"):
        command = {"type": "say", "text": text}
        await self.socket.send_json({"type": "do", "id": message_id, "command": command})

    @property
    def texts(self):
        batches = [message["events"] for message in self.received if message["type"] == "events"]
        return [event["text"] for batch in batches for event in batch if event["type"] == "line"]


@asynccontextmanager
async def raw(client, room, **options):
    async with client.http.ws_connect(f"/ws/rooms/{room}", **options) as socket:
        yield Raw(socket)


async def refusal(awaitable):
    with pytest.raises(Refused) as caught:
        await awaitable
    return caught.value.code


async def sent_away(connection):
    return await refusal(connection.until(lambda: False))
