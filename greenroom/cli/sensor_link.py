"""A sensor's link to the server. It runs on a thread, so that the device has the main one."""

import asyncio
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from urllib.parse import urlsplit

import click

from greenroom.cli import common
from greenroom.hw.devices import Frame, paced
from greenroom.room.rules import Refused
from greenroom.stage.sensor_client import Sensor

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
# On Windows, Ctrl+C cannot interrupt a wait that has no time limit.
_LOOK_SECONDS = 0.05


def say(status: str) -> None:
    click.echo(f"{time.strftime('%H:%M:%S')}  {common.printable(status)}")


class Link:
    """Once the server ends the pairing, each method raises its reason as `Refused`."""

    def __init__(self, sensor: Sensor, ended: Future[None]) -> None:
        self.sent = self.dropped = 0
        self._sensor, self._ended = sensor, ended

    @property
    def taking(self) -> bool:
        return self._sensor.taking

    def wait_until_taking(self) -> None:
        while not self.taking:
            self.check()
            time.sleep(_LOOK_SECONDS)

    def send_all(self, frames: Iterable[Frame | None]) -> None:
        for frame in frames:
            self.check()
            if frame:
                taken = self._sensor.send(*frame)
                self.sent += taken
                self.dropped += not taken

    def check(self) -> None:
        if self._ended.done():
            self._ended.result()


@dataclass(frozen=True)
class Pairing:
    server: str
    code: str
    ca: Path | None

    @contextmanager
    def link(self, kind: str) -> Iterator[Link]:
        """Enter once the server has accepted the code. Ctrl+C or a withdrawal ends the block."""
        address = urlsplit(self.server)
        if address.scheme == "http" and address.hostname not in _THIS_COMPUTER:
            say("This link is not encrypted, so others on the network could read the frames.")
        sensor, link = Sensor(self.server, self.code, self.ca, say), None
        try:
            with _held_on_a_thread(sensor) as link:
                if kind not in sensor.kinds:
                    agreed = " and ".join(each.sensor for each in sensor.kinds.values())
                    raise click.ClickException(f"that code is for the {common.printable(agreed)}")
                say("Ctrl+C stops, and so does the actor's page.")
                yield link
        except KeyboardInterrupt:
            click.echo()
        except Refused as refusal:
            if not (link and refusal.code == "no_consent"):
                raise click.ClickException(common.printable(str(refusal))) from None
            say("Consent was withdrawn. To go on, agree again and use the new code.")
        if link is None:
            raise click.Abort
        dropped = f", and {link.dropped:,} dropped while none were taken" if link.dropped else ""
        say(f"Stopped, with {link.sent:,} frames sent{dropped}.")

    def play(self, kind: str, frames: Iterator[Frame]) -> None:
        """Send a recording at its own pace, from when the scene takes frames."""
        # A file that cannot be read must not take the place of a sender that works.
        first = list(islice(frames, 1))
        with self.link(kind) as link:
            link.wait_until_taking()
            link.send_all(paced(chain(first, frames)))


@contextmanager
def _held_on_a_thread(sensor: Sensor) -> Iterator[Link]:
    entered, ended = threading.Event(), Future[None]()
    link = Link(sensor, ended)

    async def hold() -> None:
        try:
            async with sensor:
                entered.set()
                await sensor.until_dismissed()
        except Exception as error:
            ended.set_exception(error)

    loop = asyncio.new_event_loop()
    task = loop.create_task(hold())
    thread = threading.Thread(target=loop.run_until_complete, args=[asyncio.wait([task])])
    thread.start()
    try:
        while not entered.wait(_LOOK_SECONDS):
            link.check()
        yield link
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join()
        loop.close()
