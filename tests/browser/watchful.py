"""A channel for a real server: it raises the flags that a line names, and fails on "boom"."""

from greenroom.affect.vocabulary import FLAGS
from greenroom.plugins import Channel, ChannelPlugin, Reading, hookimpl


class Watchful(Channel):
    def read(self, utterances):
        if any("boom" in utterance.text for utterance in utterances):
            raise RuntimeError("out of order")
        return [Reading(flags=tuple(f for f in FLAGS if f in u.text)) for u in utterances]


@hookimpl
def greenroom_channels():
    return [
        ChannelPlugin("watchful", lambda _: Watchful(), biometric=False, raises_flags=True),
        ChannelPlugin("unwatchful", lambda _: Watchful(), biometric=False),
    ]
