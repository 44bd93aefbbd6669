"""Takes one line through the channels and fusion."""

from collections.abc import Sequence

from msgspec.structs import replace

from greenroom.affect.records import Reading, Utterance
from greenroom.affect.signals import Glimpse
from greenroom.plugins.company import Company
from greenroom.plugins.dispatcher import Job
from greenroom.plugins.guard import Guard, Health, checker
from greenroom.plugins.interfaces import Channel, Fusion

_check_reading = checker(Reading)
_check_readings = checker(list[Reading | None])


class Reader:
    def __init__(self, company: Company, health: Health) -> None:
        self._channels: list[Guard[Channel]] = [
            Guard(channel.choice, channel.instance, health) for channel in company.channels
        ]
        self._flagging = [
            guard
            for guard, channel in zip(self._channels, company.channels, strict=True)
            if channel in company.flagging
        ]
        self._fusion: Guard[Fusion] = Guard(company.fusion.choice, company.fusion.instance, health)

    @property
    def checked(self) -> bool:
        """Whether every channel that raises flags got to read the last line."""
        return all(guard.answered for guard in self._flagging)

    def preview(self, texts: Sequence[str]) -> Job[None]:
        """Tell the channels which lines `read` will get next."""
        for guard in self._channels:
            yield from guard.call(_preview, tuple(texts))

    def read(self, utterance: Utterance) -> Job[Reading]:
        """The line's reading. If no channel answers, it is neutral and names no channel."""
        readings: list[Reading] = []
        for guard in self._channels:
            if reading := (yield from guard.call(_read, utterance, batched=True)):
                plugin = guard.plugin
                readings.append(replace(reading, channel=plugin.name, version=plugin.version))
        if not readings:
            return Reading()
        fused: Reading = (yield from self._fusion.call(_fuse, readings)) or readings[0]
        return replace(
            fused,
            # No fusion may average a safeguarding flag away.
            flags=tuple(dict.fromkeys(flag for r in (fused, *readings) for flag in r.flags)),
            channel="+".join(reading.channel for reading in readings),
            version="+".join(reading.version for reading in readings),
        )

    def blend(self, words: Reading | None, glimpses: tuple[Glimpse, ...]) -> Job[Reading]:
        """A line's reading, or None between lines, joined with how the person comes across."""
        blended: Reading | None = yield from self._fusion.call(_blend, (words, glimpses))
        if blended is None:
            return words or Reading()
        words = words or Reading()
        parts: list[Reading | Glimpse] = [words, *glimpses] if words.channel else [*glimpses]
        return replace(
            blended,
            # A face says nothing of these, so no fusion may lose them.
            topics=words.topics,
            addressees=words.addressees,
            named=words.named,
            flags=words.flags,
            channel="+".join(part.channel for part in parts),
            version="+".join(part.version for part in parts),
        )


def _preview(channel: Channel, texts: Sequence[str]) -> None:
    channel.preview(texts)


def _read(channel: Channel, utterances: list[Utterance]) -> list[Reading | None]:
    readings: list[Reading | None] = _check_readings(list(channel.read(utterances)))
    if len(readings) != len(utterances):
        raise ValueError(f"it gave {len(readings)} readings for {len(utterances)} lines")
    for reading, utterance in zip(readings, utterances, strict=True):
        cast = utterance.setting.cast
        if reading and cast and not {member.name for member in cast}.issuperset(reading.addressees):
            raise ValueError("it named an addressee who is not in the cast")
        if reading and reading.scores and not any(reading.scores.values()):
            raise ValueError("its scores are all zero")
    return readings


def _blend(fusion: Fusion, evidence: tuple[Reading | None, tuple[Glimpse, ...]]) -> Reading:
    blended: Reading = _check_reading(fusion.blend(*evidence))
    return blended


def _fuse(fusion: Fusion, readings: list[Reading]) -> Reading:
    fused: Reading = _check_reading(fusion.fuse(readings))
    return fused
