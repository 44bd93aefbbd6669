import typing
from pathlib import Path

import pytest

from greenroom.room.commands import Command
from greenroom.room.events import Event
from greenroom.stage import forms, sensor_wire, wire

PAGE = (Path(__file__).parents[2] / "docs/protocol.md").read_text("utf-8")


@pytest.mark.parametrize(
    "union",
    [
        Command,
        Event,
        wire.ClientMessage,
        wire.ServerMessage,
        sensor_wire.ServerMessage,
        forms.ClassOrder,
    ],
)
def test_every_message_is_documented(union):
    tags = [kind.__struct_config__.tag for kind in typing.get_args(union)]
    assert [tag for tag in tags if f"`{tag}`" not in PAGE] == []


async def test_the_documented_client_example_runs(server):
    example = {}
    exec(PAGE.split("```python\n")[1].split("```")[0], example)
    assert await example["play"](server.url, server.key) == "grateful"
