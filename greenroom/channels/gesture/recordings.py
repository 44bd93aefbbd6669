"""Runs any gesture channel over a whole recording."""

from collections.abc import Iterable, Sequence

from greenroom.plugins import Impression, Skeleton, StreamChannel


def gestures_in(channel: StreamChannel, frames: Sequence[Skeleton]) -> list[Impression]:
    stream = channel.open()
    return whole_gestures([*stream.feed(frames), *stream.finish()])


def whole_gestures(impressions: Iterable[Impression]) -> list[Impression]:
    """A held gesture is given again and again: keep the last word on each."""
    latest = {(each.gesture, each.start): each for each in impressions if each.gesture}
    return list(latest.values())
