"""Everything that a plugin's author imports. Greenroom's own plugins use the same names."""

from greenroom.affect.acts import Act, Express, Pose, Say, Wake
from greenroom.affect.records import (
    Contribution,
    Feeling,
    Member,
    Reading,
    Setting,
    Transcript,
    Turn,
    Utterance,
)
from greenroom.affect.signals import (
    Bearing,
    Glimpse,
    Impression,
    Picture,
    SignalKind,
    Skeleton,
    Sound,
)
from greenroom.plugins.hooks import ChannelPlugin, ExporterPlugin, Plugin, Settings, hookimpl
from greenroom.plugins.interfaces import (
    Behaviour,
    Body,
    Channel,
    Character,
    Cue,
    Exporter,
    Fusion,
    Mood,
    Stream,
    StreamChannel,
    View,
)

__all__ = [
    "Act", "Bearing", "Behaviour", "Body", "Channel", "ChannelPlugin", "Character", "Contribution",
    "Cue", "Exporter", "ExporterPlugin", "Express", "Feeling", "Fusion", "Glimpse", "Impression",
    "Member", "Mood", "Picture", "Plugin", "Pose", "Reading", "Say", "Setting", "Settings",
    "SignalKind", "Skeleton", "Sound", "Stream", "StreamChannel", "Transcript", "Turn", "Utterance",
    "View", "Wake", "hookimpl",
]  # fmt: skip
