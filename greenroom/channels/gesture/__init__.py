"""The gesture channel: ART-2 over a stream of skeletons, after Zhang's e-drama system."""

from typing import Literal

from greenroom.affect.vocabulary import Emotion
from greenroom.plugins import (
    ChannelPlugin,
    Settings,
    SignalKind,
    Skeleton,
    StreamChannel,
    hookimpl,
)

Features = Literal["body", "paper"]

GESTURES: dict[str, Emotion] = {
    "folded_arms": "disapproval",
    "hand_on_elbow": "shy",
    "scratching_head": "confused",
    "hands_on_hips": "angry",
    "hands_on_forehead": "frustrated",
    "clapping": "happy",
    "checking_watch": "frustrated",
    "touching_neck": "regretful",
}


class GestureError(Exception):
    """A gesture cannot be taught or forgotten, or its categories cannot be read."""


class GestureSettings(Settings, frozen=True):
    """`paper` uses the paper's seven distances, and `emotions` changes what gestures mean.

    `categories` is a folder from `greenroom train gestures`, and `data` holds the taught ones.
    """

    features: Features = "body"
    emotions: dict[str, Emotion] = {}
    categories: str = ""
    data: str = ""


def _decode(t: float, payload: bytes) -> Skeleton:
    from greenroom.corpora.skeleton_layouts import decode_frame

    return decode_frame(t, payload)


def _make(settings: GestureSettings) -> StreamChannel:
    from greenroom.channels.gesture.channel import GestureChannel

    return GestureChannel(settings)


SKELETON = SignalKind("skeleton", "body tracker", _decode, max_bytes=4096, max_per_second=70)


@hookimpl
def greenroom_channels() -> list[ChannelPlugin]:
    return [
        ChannelPlugin(
            "gesture", _make, GestureSettings, warm_up=30, biometric=True, signals=(SKELETON,)
        )
    ]
