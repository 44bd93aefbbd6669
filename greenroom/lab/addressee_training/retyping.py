"""Retypes classroom scenes, so that the addressee model meets far more names than they hold."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random

from greenroom.affect.records import Member
from greenroom.corpora.labelled import Labelled
from greenroom.lab.addressee_training.scenes import Scene, uncast
from greenroom.language.names import Roll, roll_of
from greenroom.language.nicknames import TITLES, Likeness
from greenroom.language.normalise import normalise

_THIRD_PERSON = re.compile(
    r"\b(?:he|she|him|her(?= (?:a|alone|and|to|up|off|in|on)\b|\W*$))\b(?!['’])", re.IGNORECASE
)
_SECOND_PERSON = re.compile(r"\b(?:you|your|u|ur)\b", re.IGNORECASE)


def _answers(reply: Labelled, line: Labelled) -> bool:
    return reply.addressees == (line.row.speaker,) and line.addressees == (reply.row.speaker,)


class Retyper:
    def __init__(self, scenes: Sequence[Scene], random: Random) -> None:
        self._random = random
        self._names = sorted({member.name for scene in scenes for member in scene.cast})
        lines = [line for scene in scenes for line in scene.lines if "*" not in line.row.text]
        roll = roll_of([Member(name) for name in self._names])
        self._directed = [
            line.row.text
            for line in lines
            if line.addressees and not any(roll.find(normalise(line.row.text).words))
        ]
        self._gossip = [
            clause.strip()
            for line in lines
            for clause in re.split("[,.!?]", line.row.text)
            if _THIRD_PERSON.search(clause) and not _SECOND_PERSON.search(clause)
        ]

    def variants(self, scene: Scene) -> Iterator[Scene]:
        """The scene as written and as others might have typed it, with and without its cast."""
        yield scene
        yield uncast(scene)
        names = [member.name for member in scene.cast]
        extras = self._random.sample(self._names, self._random.randrange(3))
        unlisted = tuple(map(Member, dict.fromkeys(names + extras)))
        # Real scenes seldom open as tidily as written ones.
        cut = self._random.randrange(len(scene.lines))
        for lines in scene.lines[:cut], scene.lines[cut:]:
            yield self._retyped(Scene(lines, self._random.choice((scene.cast, unlisted))))
        yield uncast(self._retyped(scene))
        yield uncast(self._excerpt(scene))

    def _retyped(self, scene: Scene) -> Scene:
        roll, names = roll_of(scene.cast), [member.name for member in scene.cast]
        lines: list[Labelled] = []
        for line, following in zip_longest(scene.lines, scene.lines[1:]):
            if following and _answers(following, line) and self._random.random() < 0.3:
                lines.append(self._with_names(line, names, roll, calls=0.7))
                lines += self._aside(line, names)
                continue
            lines.append(self._with_names(line, names, roll, calls=0.15))
            if self._random.random() < 0.15 and len(names) > 2:
                lines.append(self._interruption(line, names))
        for at in range(1, len(lines)):
            # In a chat, a reply often lands after another line.
            first, second = lines[at - 1 : at + 1]
            apart = first.row.speaker not in (second.row.speaker, *(second.addressees or ()))
            if apart and second.addressees and self._random.random() < 0.3:
                lines[at - 1 : at + 1] = second, first
        return Scene(lines, scene.cast)

    def _with_names(
        self, line: Labelled, names: Sequence[str], roll: Roll, calls: float
    ) -> Labelled:
        """Put a bystander's name for "he" or "she", and call that share of addressees."""
        text, to = line.row.text, line.addressees or ()
        if bystanders := [name for name in names if name not in (*to, line.row.speaker)]:
            text = self._about(text, self._random.choice(bystanders))
        guesses = roll.guess(normalise(text).words)
        named = any(m.name in to and m.likeness < Likeness.NEAR for m in guesses)
        if len(to) == 1 and not named and "*" not in text and self._random.random() < calls:
            text = self._calling(text, to[0])
        return line._replace(row=line.row._replace(text=text))

    def _interruption(self, after: Labelled, names: Sequence[str]) -> Labelled:
        """A line whose name must outweigh the turn-taking: it calls anyone, or talks about them."""
        speaker, name = self._random.sample(names, 2)
        if self._random.random() < 0.4:
            text, to = self._calling(self._random.choice(self._directed), name), (name,)
            return Labelled(after.row._replace(speaker=speaker, text=text), addressees=to)
        if speaker != after.row.speaker and self._random.random() < 0.5:
            name = after.row.speaker
        text = self._about(self._random.choice(self._gossip), name)
        answers = after.row.speaker not in (speaker, name) and self._random.random() < 0.5
        row = after.row._replace(speaker=speaker, text=text)
        return Labelled(row, addressees=(after.row.speaker,) if answers else ())

    def _aside(self, after: Labelled, names: Sequence[str]) -> Iterator[Labelled]:
        """Two others talk while a reply is being typed, which written scenes seldom show."""
        others = [n for n in names if n not in (after.row.speaker, *(after.addressees or ()))]
        if len(others) < 2:
            return
        one, other = self._random.sample(others, 2)
        call, reply = self._random.sample(self._directed, 2)
        row = after.row._replace(speaker=one, text=self._calling(call, other))
        yield Labelled(row, addressees=(other,))
        if self._random.random() < 0.4:
            yield Labelled(after.row._replace(speaker=other, text=reply), addressees=(one,))

    def _excerpt(self, scene: Scene) -> Scene:
        """What two or three of the characters say to each other, as small scenes are rare."""
        speakers = [line.row.speaker for line in scene.lines]
        kept = set(self._random.sample(speakers, min(3, len(speakers))))
        theirs = (line for line in scene.lines if line.row.speaker in kept and line.addressees)
        return Scene([line for line in theirs if kept.issuperset(line.addressees or ())])

    def _about(self, text: str, name: str) -> str:
        return _THIRD_PERSON.sub(self._respelt(name), text, count=1)

    def _calling(self, text: str, name: str) -> str:
        typed, comma = self._respelt(name), self._random.choice(("", "", ","))
        body = text.rstrip(".?!")
        ending = f"{body}{comma} {typed}{text[len(body) :]}"
        return self._random.choice((f"{typed}{comma} {text}", ending))

    def _respelt(self, name: str) -> str:
        choose = self._random.choice
        word = next((w for w in name.lower().split() if w not in TITLES), name.lower())
        if len(word) < 4 or self._random.random() < 0.4:
            return word
        at = self._random.randrange(1, len(word) - 1)
        return choose((
            word[:3],
            word[:4],
            word[: choose((3, 4))] + choose(("y", "ie", "o")),
            word[:at] + word[at + 1 :],
            word[:at] + word[at] + word[at:],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
            word[:at] + choose("aeiourstn") + word[at + 1 :],
        ))  # fmt: skip
