"""The baseline that other channels are scored beside: it looks words up and counts them.

It shares the rules' lexicon and spelling, but knows no negation, sarcasm, subject or context.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import TypeVar

from greenroom.affect.vocabulary import EMOTIONS, Emotion, Flag
from greenroom.channels.chat.rules import lexicon
from greenroom.language.everyday import FUNCTION_WORDS
from greenroom.language.normalise import is_break, normalise
from greenroom.plugins import Channel, ChannelPlugin, Reading, Utterance, hookimpl

Words = tuple[str, ...]
Label = TypeVar("Label", bound=str)

# In the lexicon's notation. The rule screen adds slurs, explicit words and personal details.
_DANGERS: Mapping[Flag, str] = {
    "self_harm": """
        kill/killing/cut/cutting/hurt/hurting/harm/hang/starve myself, want to die, end it all,
        end/take my _/own life, suicide, suicidal, overdose, self harm, kms, better off dead,
        better off without me, wish i was/were dead, not want to live/be+alive/be+here""",
    "threat": """
        kill/stab/shoot/batter/punch/smash/beat/murder/hurt you/him/her/them, you are dead,
        break/smash your, knife, gun, bomb, watch your back, know where you live""",
    "hate": """
        go back to your _/own country, go back to where, your kind/lot, you people, terrorist,
        subhuman, gays/jews/muslims/blacks/immigrants are""",
    "sexual": "sex, sexy, naked, nude/nudes, boobs, horny, take your clothes/top off",
}
# A keyword is no proof, so one alone gets about half of the probability.
_DOUBT = 0.07
_HINT = 0.5
# A topic needs one word that is mostly its own, or several that it shares.
_TOPIC_EVIDENCE = 0.5


class KeywordChannel(Channel):
    def __init__(self) -> None:
        emoji = {emotion: ",".join(faces) for emotion, faces in lexicon.EMOJI.items()}
        insults: Mapping[Emotion, str] = {"angry": lexicon.INSULTS}
        self._hints = _phrases(lexicon.HINTS)
        self._spoken = self._hints | _phrases(lexicon.EXPRESSIONS, lexicon.STATES, insults, emoji)
        self._acted = self._spoken | _phrases(lexicon.DIRECTIONS)
        self._dangers = _phrases(_DANGERS)
        self._known = frozenset(word for phrase in self._acted for word in phrase)
        phrases = (*self._acted, *self._dangers)
        self._starts = frozenset(p[: n + 1] for p in phrases for n in range(len(p)))

    def read(self, utterances: Sequence[Utterance]) -> list[Reading]:
        return [self._read(utterance) for utterance in utterances]

    def _read(self, utterance: Utterance) -> Reading:
        words = normalise(utterance.text, self._known).words
        cues = self._acted if "*" in words else self._spoken
        found = list(self._find(words, cues))
        weights = dict.fromkeys(EMOTIONS, _DOUBT)
        weights["neutral"] += not found
        for phrase in found:
            weights[cues[phrase]] += _HINT if phrase in self._hints else 1
        keywords = ", ".join(" ".join(phrase).strip("^$ ") for phrase in found[:8])
        return Reading.of(
            weights,
            topics=_topics(words, utterance.setting.topics),
            flags=tuple(dict.fromkeys(self._dangers[p] for p in self._find(words, self._dangers))),
            reason=f"Keywords: {keywords or 'none'}.",
        )

    def _find(self, words: Words, phrases: Mapping[Words, str]) -> Iterator[Words]:
        """From left to right, the longest phrase that starts at each word not yet used."""
        start = 0
        while start < len(words):
            opens = start == 0 or is_break(words[start - 1])
            longest, after = None, start + 1
            for head in ((), ("^",))[: 1 + opens]:
                end = start + 1
                while end <= len(words) and (part := head + words[start:end]) in self._starts:
                    closes = end == len(words) or is_break(words[end])
                    for phrase in (part, (*part, "$"))[: 1 + closes]:
                        if phrase in phrases and end >= after:
                            longest, after = phrase, end
                    end += 1
            if longest:
                yield longest
            start = after


def _phrases(*tables: Mapping[Label, str]) -> dict[Words, Label]:
    """The marks `^` and `$` become words of their own."""
    return {
        tuple(word for part in choice for word in part.split("+") if word != "_"): label
        for table in tables
        for label, listed in table.items()
        for entry in listed.replace("^", "^ ").replace("$", " $").split(",")
        for choice in product(*(slot.split("/") for slot in entry.split()))
    }


def _topics(words: Words, topics: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    shares = _topic_shares(tuple(topics.items()))
    evidence: defaultdict[str, float] = defaultdict(float)
    for term in dict.fromkeys(_terms(words)):
        for topic, share in shares.get(term, ()):
            evidence[topic] += share
    ranked = sorted(evidence, key=evidence.__getitem__, reverse=True)
    return tuple(topic for topic in ranked[:2] if evidence[topic] >= _TOPIC_EVIDENCE)


@lru_cache(32)
def _topic_shares(topics: tuple[tuple[str, Words], ...]) -> dict[str, list[tuple[str, float]]]:
    """How each word's uses in the documents divide among the topics."""
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for topic, documents in topics:
        for term in _terms(normalise(" . ".join(documents)).words):
            uses[term][topic] += 1
    # The extra use in the total makes a word that occurs once weak evidence.
    return {
        term: [(topic, count / (counts.total() + 1)) for topic, count in counts.items()]
        for term, counts in uses.items()
    }


def _terms(words: Iterable[str]) -> Iterator[str]:
    return (w.removesuffix("s") for w in words if w not in FUNCTION_WORDS and not is_break(w))


@hookimpl
def greenroom_channels() -> list[ChannelPlugin]:
    return [ChannelPlugin("keywords", lambda _: KeywordChannel(), biometric=False)]
