"""Agreeing to a channel, and sending it frames on a bare socket."""

from contextlib import asynccontextmanager

import aiohttp

from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.stage import forms
from greenroom.stage.sensor_wire import pack_frame
from tests.props import only


class RawSensor:
    def __init__(self, socket):
        self.socket, self.t = socket, 0.0

    async def answers(self):
        """All that the server says, up to its having dealt with everything sent so far."""
        await self.socket.ping()
        said = []
        while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            said.append(message.json())
        return said

    async def codes(self):
        return [(answer["type"], answer["code"]) for answer in await self.answers()]

    async def send(self, *payloads, kind="mime"):
        for payload in payloads:
            self.t += 0.1
            await self.socket.send_bytes(pack_frame(kind, self.t, payload))
        return await self.codes()


@asynccontextmanager
async def raw_sensor(client, holder, channel="mime", **options):
    """`holder` is a pupil's connection or a ticket. `first` is the answer to the hello."""
    path = f"/ws/rooms/{holder.room}/sensor"
    async with client.http.ws_connect(path, autoping=False, **options) as socket:
        hello = {"type": "hello", "version": 1, "token": holder.token, "channel": channel}
        await socket.send_json(hello)
        sensor = RawSensor(socket)
        sensor.first = await socket.receive_json()
        yield sensor


async def greeting(client, holder, channel="mime"):
    async with raw_sensor(client, holder, channel) as sensor:
        return sensor.first["type"], sensor.first["code"]


def own(pupil, channel="mime"):
    return next(each for each in pupil.scene.you.sensors if each.channel == channel)


async def agree(pupil, channel="mime"):
    """Returns the pairing code."""
    await pupil.do(do.Consent(channel, True))
    return own(pupil, channel).code


async def pair(client, code):
    return await client.request("POST", "pair", forms.SensorTicket, forms.Pair(code))


def poses(viewer, role):
    return [posed.poses[role] for posed in only(ev.Posed, viewer.events) if role in posed.poses]
