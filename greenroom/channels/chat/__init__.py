"""The chat channels: a learned encoder, and the rules of Zhang's e-drama system."""

from greenroom.affect.vocabulary import Unit
from greenroom.channels.weights import TrainedSettings
from greenroom.plugins import Channel, ChannelPlugin, Settings, hookimpl


class EncoderSettings(TrainedSettings, frozen=True):
    """A line is neutral unless one emotion reaches `min_confidence`. `weights` is a folder."""

    context: bool = True
    min_confidence: Unit = 0.3

    def __post_init__(self) -> None:
        # Refused at start-up, or a slip in the path would start a lesson with no flags.
        if not self.weights:
            return
        from greenroom.channels.chat.encoder import network, tuning

        self.require((network.FILE, tuning.FILE), "greenroom train chat")


class RulesSettings(Settings, frozen=True):
    """`context` reads lines that have no cue; a higher `topic_threshold` finds fewer topics."""

    context: bool = True
    topic_threshold: Unit = 0.2


def _make_encoder(settings: EncoderSettings) -> Channel:
    from greenroom.channels.chat.encoder.channel import SHIPPED, EncoderChannel

    return EncoderChannel(
        settings.folder if settings.weights else SHIPPED,
        context=settings.context,
        min_confidence=settings.min_confidence,
    )


def _make_rules(settings: RulesSettings) -> Channel:
    # spaCy and gensim take seconds to import, and most commands never read a line.
    from greenroom.channels.chat.rules.channel import RulesChannel

    return RulesChannel(context=settings.context, topic_threshold=settings.topic_threshold)


@hookimpl
def greenroom_channels() -> list[ChannelPlugin]:
    # The deadline allows for the first line of a scenario, which builds its topics.
    return [
        ChannelPlugin(
            "encoder",
            _make_encoder,
            EncoderSettings,
            warm_up=120,
            deadline=30,
            biometric=False,
            raises_flags=True,
        ),
        ChannelPlugin(
            "rules", _make_rules, RulesSettings, warm_up=120, deadline=10, biometric=False
        ),
    ]
