"""Tells what kind of line was typed: a greeting, an insult, a question and so on."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import dropwhile, filterfalse

from greenroom.language.names import Roll
from greenroom.language.normalise import is_break, normalise
from greenroom.scenarios.repertoire import Kind

_AUXILIARY = (
    "(?:(?:is|are|does|did|can|will)(?: not)?|am|was|were|do|could|would|should|shall|have|has)"
)
_SUBJECT = "(?:you|i|we|he|she|they|it|that|this|there|your|his|her|my|anyone|everyone)"
_NAME_CALLING = (
    "(?:loser|idiot|stupid|dumb|wimp|freak|weirdo|pathetic|moron|baby|crybaby|snitch|nerd|geek"
    "|ugly|useless|coward|selfish|liar|annoying|boring|rubbish|horrible|nasty|mean|bully|jerk"
    "|lame|clown|muppet|weird|thick|smelly|worst|attention seeker|teacher(?:s| 's) pet)s?"
)
_FILLER = "(?:(?:oh|um|er|well|so|but|and|okay|hey|hello|oi|yes|please|just|look) )*"

# Each pattern meets normalised words ("dont" is "do not") with a space at either end, and no
# leading name.
_PATTERNS: dict[Kind, str] = {
    "greeting": "^ (?:oh )?(?:hello|hey|yo|morning|good (?:morning|afternoon|evening))"
    r" (?:\w+ ){0,2}$",
    "farewell": " (?:bye|goodbye|cya|see you (?:later|tomorrow)|got to go|i am (?:leaving|off)) ",
    "thanks": "(?<! no) (?:thanks|thank you|cheers) ",
    "apology": "(?<! not)(?<! say)(?<! be)(?<! feel)(?<! you) sorry "
    "| (?:i apologise|my bad|forgive me) ",
    "insult": r" (?:your(?: \w+ are)?|you are|you|'s|what an?|being"
    "|(?<!it )(?<!this )(?<!that )(?<!what )(?<!there )is) "
    rf"(?:(?:such|so|just|really|an?|the|big|little|total|right|look|sound) )*{_NAME_CALLING} "
    rf"|^ (?:\w+ )?{_NAME_CALLING} $| (?:loser|idiot|wimp|weirdo|moron|crybaby) $"
    "| (?:(?<!do not )hates? you|(?:nobody|no one) (?:likes|wants|cares|asked)|shut (?:up|it|your)"
    "|get lost|you (?:smell|stink|suck)|go back to your|go (?:and )?cry|life a misery) ",
    "praise": r" (?:your|you are|that is|that was|you were) (?:(?:so|really|very|a|the|actually) )*"
    "(?:brave|great|good|best|kind|nice|funny|amazing|brilliant|cool|clever|strong|right) "
    "| (?:well done|good (?:idea|point|for you)|proud of you|i (?:like|love) your?) ",
    "support": " (?:here for you|you are not alone|on your side|got your back|ignore (?:him|her)"
    "|do not (?:worry|cry|be (?:scared|sad|upset))|(?:will|going to) be (?:okay|fine|alright)"
    "|do not listen to|not your fault|(?:i|we) (?:can|will|want to) help|(?:well|let me) help"
    "|can (?:talk to|tell) (?:me|us)|(?:i|we) (?:understand|care|love you|believe you|forgive you)"
    "|be friends|(?:i am|we are|were) (?:here|with you)|get through (?:it|this)) ",
    "offer": " (?:let us|shall we|why do not (?:you|we)|how about|(?:you|we) (?:should|could)"
    "(?! not| have)"
    "|do you want to|would you like|come (?:and|with)|sit with) |^ want to ",
    "order": f"^ {_FILLER}(?:stop|quit|back off|sit down|be quiet|calm down|get out|give (?:it|me))"
    r" | (?:leave \w+ alone|go away|stop it|that is enough|cut it out|stay out of) ",
    "laughter": " haha ",
    "agreement": r"^ (?:yes|okay|sure|fine|alright|true|exactly|agreed|of course|i (?:agree"
    r"|guess|suppose|will(?! not))) (?:\w+ ){0,2}$",
    "refusal": r"^ (?:no(?! one)|never|not really|i (?:will not|can not|do not want to))"
    r" (?:\w+ ){0,2}$",
    "unsure": " (?:(?<!you )do not know|not sure|no idea|can not decide) |^ maybe $",
    "out_of_scene": " (?:(?:an?|the) (?:bot|robot|ai|computer)|are you (?:real|human|ai)|chatgpt"
    "|this is (?:so )?boring|i am (?:so )?bored|this (?:game|lesson)|who am i|who is playing) ",
    "how_are_you": r" (?:(?:are you|^ you) (?:feeling )?(?:okay|alright)|how are you(?! going)"
    r"|how (?:do )?you feel(?:ing)?|how is it going|what is (?:up|wrong|the matter)"
    "|is (?:something|anything) (?:wrong|the matter)|is everything (?:okay|alright)) "
    "|^ you (?:okay|alright) ",
    "what_happened": " (?:what(?: is| has)? (?:going on|happened|happening)|what did you see"
    "|what is (?:all )?this|tell (?:me|us) (?:what|everything|the truth)|who started"
    "|did you see) ",
    "opinion": " (?:what do you (?:think|reckon)|what (?:should|shall|can|do) (?:i|we) do"
    "|say something|what would you do"
    "|any (?:ideas|advice)|do you think (?:i|we) should|should (?:i|we)) ",
    "why": f"^ {_FILLER}(?:why(?! do not)|how come) | why (?:are|do|did|would|is)(?! not) ",
    "yes_no": f"^ {_FILLER}{_AUXILIARY} {_SUBJECT} ",
}
_KINDS = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
# Pupils often leave the question mark out.
_OPEN_QUESTION = re.compile(
    f"^ {_FILLER}(?:what about|how (?:long|many|much)"
    rf"|(?:what|who|where|when|how|which) (?:\w+ )?{_AUXILIARY}|who (?:wants|knows|said|took)) "
)
QUESTIONS: frozenset[Kind] = frozenset(
    {"how_are_you", "what_happened", "opinion", "why", "yes_no", "question"}
)


@lru_cache(maxsize=1024)
def words_of(text: str) -> tuple[str, ...]:
    return normalise(text).words


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """The normalised words without their marks, and a space at either end."""
    return _joined(words_of(text))


@lru_cache(maxsize=1024)
def kinds_of(text: str, roll: Roll | None = None) -> frozenset[Kind]:
    """Every line is a question or a statement, and may be more."""
    typed = tuple(dropwhile(is_break, words_of(text)))
    first = next(roll.find(typed), None) if roll else None
    rest = _joined(typed[first.end :]) if first and first.start == 0 else ""
    words = rest if rest.strip() else plain(text)
    kinds = {kind for kind, pattern in _KINDS.items() if pattern.search(words)}
    asks = "?" in text or kinds & QUESTIONS or _OPEN_QUESTION.match(words)
    if asks:
        kinds -= {"agreement", "refusal"}
    return frozenset({*kinds, "question" if asks else "statement"})


def echoes(line: str, typed: str) -> bool:
    """Whether a line would say a person's words back: all of them, or four in a row."""
    words, theirs = plain(line).split(), plain(typed)
    runs = (words[start : start + 4] for start in range(max(1, len(words) - 3)))
    return any(f" {' '.join(run)} " in theirs for run in runs)


def _joined(words: Iterable[str]) -> str:
    return f" {' '.join(filterfalse(is_break, words))} "
