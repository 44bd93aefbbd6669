from functools import cache

import pytest

from greenroom.cli import common
from greenroom.plugins import ChannelPlugin, Reading, Settings
from greenroom.plugins.catalogue import Catalogue
from tests import props
from tests.command import Command


class ParrotSettings(Settings, frozen=True):
    deaf_to: tuple[str, ...] = ()
    flags: bool = True


class Parrot(props.Literal):
    """A line says how it is to be read: `sad @Ann #disease !threat`."""

    def __init__(self, settings):
        self.settings = settings

    def read_one(self, utterance):
        words = [word for word in utterance.text.split() if word not in self.settings.deaf_to]

        def marked(mark):
            return tuple(word[1:] for word in words if word[0] == mark)

        return Reading.of(
            next((word for word in words if word in props.EMOTIONS), "neutral"),
            addressees=marked("@"),
            topics=marked("#"),
            flags=marked("!") if self.settings.flags else (),
        )


@cache
def catalogue():
    parrot = ChannelPlugin("parrot", Parrot, ParrotSettings, biometric=False)
    return Catalogue([props.PROPS, props.offering(channels=[parrot])])


@pytest.fixture
def greenroom(monkeypatch):
    """The command at 80 columns, with the test channels installed."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(common, "load_catalogue", lambda _: catalogue())
    return Command()


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save
