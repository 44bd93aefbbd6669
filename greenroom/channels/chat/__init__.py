"""The chat channels: a learned encoder, and the rules of Zhang's e-drama system."""

from os.path import expanduser
from pathlib import Path

from greenroom.affect.vocabulary import Unit
from greenroom.plugins import Channel, ChannelPlugin, Settings, hookimpl


class EncoderSettings(Settings, frozen=True):
    """A line is neutral unless one emotion reaches `min_confidence`. `weights` is a folder."""

    context: bool = True
    min_confidence: Unit = 0.3
    weights: str = ""

    def __post_init__(self) -> None:
        # Refused at start-up, or a slip in the path would start a lesson with no flags.
        if not self.weights:
            return
        from greenroom.channels.chat.encoder import network, tuning

        for name in (network.FILE, tuning.FILE):
            if not (self.folder / name).is_file():
                raise ValueError(
                    "weights must be a folder that `greenroom train chat` wrote, "
                    f"but there is no {self.folder / name}"
                )

    @property
    def folder(self) -> Path:
        # `Path.expanduser` would raise for "~weights".
        return Path(expanduser(self.weights)).absolute()  # noqa: PTH111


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
