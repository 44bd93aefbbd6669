"""Tiny plugins and a tiny scenario whose every move a test can predict."""

from types import SimpleNamespace

import msgspec

from greenroom.affect.vocabulary import EMOTIONS
from greenroom.plugins import (
    Behaviour,
    Channel,
    ChannelPlugin,
    Express,
    Feeling,
    Impression,
    Mood,
    Plugin,
    Reading,
    Say,
    SignalKind,
    Stream,
    StreamChannel,
    hookimpl,
)
from greenroom.plugins.catalogue import Catalogue
from greenroom.plugins.company import Company, Config
from greenroom.room import events as ev
from greenroom.scenarios.schema import Scenario

ROLES = ["Ann", "Ben", "Cat"]


class Literal(Channel):
    """A line that names an emotion has it."""

    def read(self, utterances):
        return [self.read_one(utterance) for utterance in utterances]

    def read_one(self, utterance):
        words = utterance.text.split()
        return Reading.of(
            next((word for word in words if word in EMOTIONS), "neutral"),
            addressees=tuple(m.name for m in utterance.setting.cast if m.name in words),
            flags=("threat",) if "menace" in words else (),
            topics=("secret_topic",),
            reason="secret reason",
        )


def decode_mime(t, payload):
    if not payload.isascii():
        raise ValueError("it is not ASCII")
    return t, payload.decode().split()


MIME = SignalKind("mime", "mirror", decode_mime, max_bytes=100, max_per_second=10)


class Miming(Stream):
    """A frame names an emotion, and perhaps a gesture. Any further words are ignored."""

    def feed(self, signals):
        return [
            Impression(t, t, Reading.of(words[0]), 0.9, [*words, None][1], ("mime",))
            for t, words in signals
            if words
        ]


class Mime(StreamChannel):
    def open(self):
        return Miming()


class Tally(Mood):
    """Gets a hundredth angrier with each angry line, and never calms down."""

    def __init__(self, settings, character):
        self.count = 0

    def feel(self, turn):
        self.count += turn.reading.emotion == "angry"

    def current(self, now):
        return Feeling("angry", min(1, self.count / 100))

    def get_state(self):
        return self.count

    def set_state(self, state, version):
        self.count = state


class Mirror(Behaviour):
    def __init__(self, settings, character):
        pass

    def act(self, view):
        return [Express(view.mood.emotion, view.mood.intensity)]


class Counter(Behaviour):
    """Answers when addressed or cued, numbering its answers and saying how many lines it knows."""

    def __init__(self, settings, character):
        self.name, self.answers = character.role.name, 0

    def act(self, view):
        addressed = view.heard and self.name in view.heard.reading.addressees
        if not view.may_speak or not (addressed or view.cue):
            return []
        self.answers += 1
        return [Say(f"answer {self.answers} after {len(view.recent)} lines", after=3)]

    def get_state(self):
        return self.answers

    def set_state(self, state, version):
        self.answers = state


def offering(**hooks):
    """A plugin module, such as `offering(moods=[...])`."""

    def hook(plugins):
        return hookimpl(lambda: plugins)

    module = SimpleNamespace(**{f"greenroom_{kind}": hook(p) for kind, p in hooks.items()})
    module.__name__ = f"props{id(module)}"
    return module


PROPS = offering(
    channels=[
        ChannelPlugin(
            "literal", lambda _: Literal(), biometric=False, raises_flags=True, version="7"
        ),
        ChannelPlugin("mime", lambda _: Mime(), biometric=True, signals=(MIME,), version="3"),
    ],
    moods=[Plugin("tally", Tally)],
    behaviours=[Plugin("mirror", Mirror), Plugin("counter", Counter)],
)


def scenario(name="trio", roles=ROLES, **plugins):
    plugins = {"mood": "tally", "behaviours": ["mirror", "counter"], **plugins}
    cast = [
        {"name": role, "about": f"About {role}", "briefing": f"{role}'s secret", **plugins}
        for role in roles
    ]
    data = {"name": name, "title": name.title(), "premise": "Waiting.", "minutes": 5, "roles": cast}
    return msgspec.convert(data, Scenario)


def company(*modules, channels=("literal",), **config):
    catalogue = Catalogue([PROPS, *modules])
    lifelike = scenario("lifelike", mood="drift", behaviours=["express", "counter"])
    for extra in (scenario(), scenario("duo", ["Xan", "Yas"]), lifelike):
        catalogue.scenarios[extra.name] = extra
    return Company(catalogue, Config(channels, **config))


def only(kind, events):
    events = [each.event if isinstance(each, ev.Entry) else each for each in events]
    return [event for event in events if isinstance(event, kind)]


def texts(events):
    return [line.text for line in only(ev.Line, events)]
