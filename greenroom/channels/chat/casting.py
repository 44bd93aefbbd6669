"""Gives every line a cast, spelt one way."""

from msgspec.structs import replace

from greenroom.affect.records import Member, Utterance


def with_cast(utterance: Utterance) -> Utterance:
    """Spell speakers as the cast does. Without a cast, the speakers so far stand in for one."""
    setting, history = utterance.setting, utterance.history
    speakers = dict.fromkeys([*(turn.speaker for turn in history), utterance.speaker])
    names = [member.name for member in setting.cast] or list(speakers)
    spellings = {name.casefold(): name for name in reversed(names)}
    if not setting.cast:
        setting = replace(setting, cast=tuple(map(Member, sorted(spellings.values()))))
    respelt = {name: spellings.get(name.casefold(), name) for name in speakers}
    if any(name != spelling for name, spelling in respelt.items()):
        history = tuple(replace(turn, speaker=respelt[turn.speaker]) for turn in history)
    return Utterance(respelt[utterance.speaker], utterance.text, history, setting)
