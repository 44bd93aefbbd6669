"""The chat channel: cue rules, topics, audience and context, after Zhang's e-drama system."""

from greenroom.affect.vocabulary import Unit
from greenroom.plugins import Channel, ChannelPlugin, Settings, hookimpl


class RulesSettings(Settings, frozen=True):
    """`context` reads lines that have no cue; a higher `topic_threshold` finds fewer topics."""

    context: bool = True
    topic_threshold: Unit = 0.2


def _make(settings: RulesSettings) -> Channel:
    # spaCy and gensim take seconds to import, and most commands never read a line.
    from greenroom.channels.chat.rules.channel import RulesChannel

    return RulesChannel(context=settings.context, topic_threshold=settings.topic_threshold)


@hookimpl
def greenroom_channels() -> list[ChannelPlugin]:
    # The deadline allows for the first line of a scenario, which builds its topics.
    return [ChannelPlugin("rules", _make, RulesSettings, warm_up=120, deadline=10, biometric=False)]
