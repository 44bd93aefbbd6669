"""Tells what kind of line was typed: a greeting, an insult, a question and so on."""

import re
from functools import lru_cache

from greenroom.scenarios.repertoire import Kind

_WORD = re.compile(r"[^\W_]+")
_APOSTROPHES = str.maketrans("", "", "'’")
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_SPELLINGS = {
    "u": "you", "ya": "you", "yu": "you", "r": "are", "y": "why", "ur": "your", "youre": "your",
    "wat": "what", "wot": "what", "wats": "whats", "wots": "whats", "hu": "who", "wen": "when",
    "okay": "ok", "k": "ok", "kk": "ok", "alrite": "alright", "yeh": "yeah", "yea": "yeah",
    "yep": "yeah", "yup": "yeah", "nope": "no", "nah": "no", "soz": "sorry", "sry": "sorry",
    "thx": "thanks", "thanx": "thanks", "ty": "thanks", "pls": "please", "plz": "please",
    "cos": "because", "coz": "because", "cuz": "because", "idk": "i dont know",
    "dunno": "dont know", "wanna": "want to", "gonna": "going to", "dnt": "dont", "n": "and",
    "m8": "mate", "abt": "about", "wiv": "with", "ppl": "people", "skool": "school",
    "luv": "love", "gud": "good", "shutup": "shut up", "sup": "whats up", "mom": "mum",
}  # fmt: skip

_AUXILIARY = (
    "(?:is|isnt|are|arent|am|was|were|do|does|doesnt|did|didnt|can|cant|could|will|wont|would"
    "|should|shall|have|has)"
)
_SUBJECT = "(?:you|i|we|he|she|they|it|that|this|there|your|his|her|my|anyone|anybody|everyone)"
_NAME_CALLING = (
    "(?:loser|idiot|stupid|dumb|wimp|freak|weirdo|pathetic|moron|baby|crybaby|snitch|nerd|geek"
    "|ugly|useless|coward|selfish|liar|annoying|boring|rubbish|horrible|nasty|mean|bully|jerk"
    "|lame|clown|muppet|weird|thick|smelly|worst|attention seeker|teachers pet)s?"
)
_FILLER = "(?:(?:oh|um+|erm*|well|so|but|and|ok|hey|hi|oi|yeah|please|just|look) )*"

# Each pattern meets plain words with a space at either end, and no leading name.
_PATTERNS: dict[Kind, str] = {
    "greeting": "^ (?:oh )?(?:hi|hiya|hello|hey|heya|yo|morning|good (?:morning|afternoon|evening))"
    r" (?:\w+ ){0,2}$",
    "farewell": " (?:bye|goodbye|cya|see you (?:later|tomorrow)|got to go|gtg|im (?:leaving|off)) ",
    "thanks": "(?<! no) (?:thanks|thank you|cheers) ",
    "apology": "(?<! not)(?<! say)(?<! be)(?<! feel)(?<! you) sorry "
    "| (?:i apologi[sz]e|my bad|forgive me) ",
    "insult": r" (?:your(?: \w+ are)?|you are|you|hes|shes|what an?|being"
    "|(?<!it )(?<!this )(?<!that )is) "
    rf"(?:(?:such|so|just|really|an?|the|big|little|total|right|look|sound) )*{_NAME_CALLING} "
    rf"|^ (?:\w+ )?{_NAME_CALLING} $| (?:loser|idiot|wimp|weirdo|moron|crybaby) $"
    "| (?:(?<!dont )hates? you|(?:nobody|no one) (?:likes|wants|cares|asked)|shut (?:up|it|your)"
    "|get lost|you (?:smell|stink|suck)|go back to your|go (?:and )?cry|life a misery) ",
    "praise": r" (?:your|you are|thats|that was|you were) (?:(?:so|really|very|a|the|actually) )*"
    "(?:brave|great|good|best|kind|nice|funny|amazing|brilliant|cool|clever|strong|right) "
    "| (?:well done|good (?:idea|point|for you)|proud of you|i (?:like|love) your?) ",
    "support": " (?:here for you|your not alone|on your side|got your back|dont (?:worry|cry|be "
    "(?:scared|sad|upset))|(?:will|itll|youll|going to) be (?:ok|fine|alright)|ignore (?:him|her)"
    "|dont listen to|not your fault|(?:i|we) (?:can|will|want to) help|(?:ill|well|let me) help"
    "|can (?:talk to|tell) (?:me|us)|(?:i|we) (?:understand|care|love you|believe you|forgive you)"
    "|be friends|(?:im|we are|were) (?:here|with you)|get through (?:it|this)) ",
    "offer": " (?:lets|shall we|why dont (?:you|we)|how about|(?:you|we) (?:should|could)"
    "|do you want to|would you like|come (?:and|with)|sit with) |^ want to ",
    "order": f"^ {_FILLER}(?:stop|quit|back off|sit down|be quiet|calm down|get out|give (?:it|me))"
    r" | (?:leave \w+ alone|go away|stop it|thats enough|cut it out|stay out of) ",
    "laughter": " (?:lol+|lmao|rofl|(?:ha){2,}h?|(?:he){2,}) ",
    "agreement": r"^ (?:yes|yeah|ok|sure|fine|alright|true|exactly|agreed|of course|i (?:agree"
    r"|guess|suppose|will)) (?:\w+ ){0,2}$",
    "refusal": r"^ (?:no(?! one)|never|not really|i (?:wont|cant|dont want to)) (?:\w+ ){0,2}$",
    "unsure": " (?:(?<!you )dont know|not sure|no idea|cant decide) |^ maybe $",
    "out_of_scene": " (?:(?:an?|the) (?:bot|robot|ai|computer)|are you (?:real|human|ai)|chatgpt"
    "|this is (?:so )?boring|im (?:so )?bored|this (?:game|lesson)|who am i|who is playing) ",
    "how_are_you": r" (?:(?:are you|^ you) (?:feeling )?(?:ok|alright)|how are you(?! going)"
    r"|how (?:do )?you feel(?:ing)?|hows it going|whats (?:up|wrong|the matter)"
    "|is (?:something|anything) (?:wrong|the matter)|is everything (?:ok|alright)) "
    "|^ you (?:ok|alright) ",
    "what_happened": " (?:what(?:s| is| has)? (?:going on|happened|happening)|what did you see"
    "|what(?:s| is) (?:all )?this|tell (?:me|us) (?:what|everything|the truth)|who started"
    "|did you see) ",
    "opinion": " (?:what do you (?:think|reckon)|what (?:should|shall|can|do) (?:i|we) do"
    "|say something|what would you do"
    "|any (?:ideas|advice)|do you think (?:i|we) should|should (?:i|we)) ",
    "why": f"^ {_FILLER}(?:why(?! dont)|how come) | why (?:are|do|did|would|is) ",
    "yes_no": f"^ {_FILLER}{_AUXILIARY} {_SUBJECT} ",
}
_KINDS = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
# Pupils often leave the question mark out.
_OPEN_QUESTION = re.compile(
    f"^ {_FILLER}(?:whats|whos|wheres|hows|what about|how (?:long|many|much)"
    rf"|(?:what|who|where|when|how|which) (?:\w+ )?{_AUXILIARY}|who (?:wants|knows|said|took)) "
)
QUESTIONS: frozenset[Kind] = frozenset(
    {"how_are_you", "what_happened", "opinion", "why", "yes_no", "question"}
)


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Lower-case words with chat spellings undone, and a space at either end."""
    words = _WORD.findall(_STRETCHED.sub(r"\1", text.casefold().translate(_APOSTROPHES)))
    return f" {' '.join([_SPELLINGS.get(word, word) for word in words])} "


@lru_cache(maxsize=1024)
def kinds_of(text: str, names: tuple[str, ...] = ()) -> frozenset[Kind]:
    """Every line is a question or a statement, and may be more. `names` are in plain form."""
    words = plain(text)
    for name in names:
        if words.startswith(name) and words != name:
            words = words[len(name) - 1 :]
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
