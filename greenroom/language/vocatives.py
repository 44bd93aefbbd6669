"""Tells a name that is called ("dave, help me") from one that is talked about ("dave is late")."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from greenroom.language.everyday import word_set
from greenroom.language.names import Mention
from greenroom.language.normalise import is_break

_LEAD_INS = word_set("""
    hey hello oi yo oh okay so well look listen please sorry thanks yes no um aw ugh wow haha right
    now and but bye morning dear seriously honestly
""")
_GREETINGS = word_set("hey hello oi yo thanks bye")
_TAGS = word_set("please haha mate okay yes x xx")
_CLAUSE_OPENERS = word_set(
    "you your i we he she they what why how where it that this please nobody no let just"
)
_ADVERBS = word_set("just always never really only even still also already actually probably")
_PRONOUNS = word_set("you i we he she they")
_BE = word_set("is was are were am")
_MODALS = word_set("can could will would should might must shall")
_AUXILIARIES = _BE | _MODALS | word_set("has have had does did")
_ANYBODY = word_set("people anyone everyone someone")
_THINGS = word_set("it that this there your my")
_PAST = word_set(
    "said told took went made got hit stole threw broke saw came left ran thought knew"
)
_NOT_VERBS = word_set("yes this his thanks sometimes perhaps guess pass focus miss us need")
# After one of these a name is an object or a description.
_GOVERNORS = (_BE - {"are"}) | word_set("""
    to with at about for on of from like than by near behind against without as or if when where
    my your his our their the a an poor little called named not only i has does did
""")
_TRANSITIVE = word_set("""
    tell told ask help hate love like see saw seen hit hitting leave left call blame hurt push punch
    kick bully bullied tease trust believe know meet met find found get got give gave let make made
    bring take took want need miss hug hugged annoy upset upsetting ignore touch scare invite follow
    shove support protect defend thank watch hear heard visit text trip tripped threaten insult
    comfort
""")
_BEFORE_ADJECTIVE = _BE | word_set("so very too be")
_CALLS_ENDING_IN_ON = word_set("come go hang hold carry going")


def called(words: Sequence[str], mentions: Iterable[Mention]) -> Iterator[str]:
    """The names that the line calls. Names in a list are called together or not at all."""
    for group in lists(words, mentions):
        before, after = words[: group[0].start], words[group[-1].end :]
        if is_call(before, after):
            yield from (mention.name for mention in group)


def lists(words: Sequence[str], mentions: Iterable[Mention]) -> list[list[Mention]]:
    """Gather the names that are joined by "and" or "or"."""
    groups: list[list[Mention]] = []
    for mention in mentions:
        if groups and tuple(words[groups[-1][-1].end : mention.start]) in (("and",), ("or",)):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups


def is_call(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether a name between these words calls its owner."""
    previous = before[-1] if before else "."
    following = after[0] if after else "."
    if previous == "@":
        return True
    if following == "'s" or before.count("*") % 2:
        return False
    if previous in _GREETINGS:
        return True
    closes = is_break(following) or following in _TAGS
    if previous == "and" and len(before) > 1 and not is_break(before[-2]):
        return False
    if is_break(previous) or previous in _LEAD_INS:
        return closes or not is_subject(after)
    return not is_object(before) and (closes or following in _CLAUSE_OPENERS)


def is_subject(after: Sequence[str]) -> bool:
    """Whether these words go on to say something about a name."""
    rest = [*dropwhile(_ADVERBS.__contains__, after[:6]), "", "", ""]
    verb = rest.pop(0)
    if verb in _AUXILIARIES:
        # A pronoun straight after it makes a question: "dave can you help".
        subject = rest[1] if rest[0] == "not" else rest[0]
        asks = subject in _PRONOUNS or (verb in _BE and subject in ("it", "that", "this", "there"))
        asks = asks or subject in _ANYBODY or (verb in _MODALS and subject in _THINGS)
        return not asks and verb != "have"
    return verb in _PAST or verb == "and" or (verb.endswith(("s", "ed")) and verb not in _NOT_VERBS)


def is_object(before: Sequence[str]) -> bool:
    """Whether these words, of which there is at least one, need a name to finish them."""
    word = before[-1]
    earlier = before[-2] if len(before) > 1 else ""
    if (word == "on" and earlier in _CALLS_ENDING_IN_ON) or (word, earlier) == ("know", "not"):
        return False
    if earlier in _BEFORE_ADJECTIVE and word not in _GOVERNORS and not word.endswith("ing"):
        return False
    stems = {word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing")}
    stems.add(word.removesuffix("ing") + "e")
    return word in _GOVERNORS or not _TRANSITIVE.isdisjoint(stems)
