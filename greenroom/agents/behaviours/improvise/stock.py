"""Lines that suit anyone, for a role that has none of its own left for the moment."""

from functools import cache
from itertools import product

from greenroom.agents.behaviours.improvise.script import Script
from greenroom.scenarios.repertoire import AuthoredLine, Repertoire


def _pairs(starts: str, ends: str) -> tuple[str, ...]:
    return tuple(f"{start} {end}" for start, end in product(starts.split("|"), ends.split("|")))


_NOT_KNOWING = _pairs(
    "Good question.|I wish I knew.|Hard to say.|I'm not sure.|That's a tricky one."
    "|I can't answer that yet.|I keep wondering that too.|You've got me there."
    "|I'd only be guessing.|I haven't worked that out.|No easy answer to that.|I really can't say.",
    "What do you think?|What makes you ask?|Give me a minute.|Where would you start?"
    "|Ask me again in a bit.|What's your guess?|Help me out here.|How do you see it?"
    "|Let me think it over.|You go first.|What would you say?|Talk me through it.",
)
_LISTENING = _pairs(
    "Right.|I hear you.|Hmm.|OK.|I see.|Maybe so.|That's a lot to take in.|Noted."
    "|Well, now I know.|If you say so.|I heard that.|I'll think about that.",
    "Go on.|What then?|Say a bit more.|So what now?|What else?|Where does that leave us?"
    "|Keep going.|What do you want to happen?|Is that all of it?|And after that?"
    "|What do you need from me?|I'm still listening.",
)

_LINES: Repertoire = {
    "answer": (
        AuthoredLine(("Hello.", "Oh, hi.", "There you are."), kind="greeting"),
        AuthoredLine(("See you, then.", "Going already?"), kind="farewell"),
        AuthoredLine(("Any time.", "That's all right."), kind="thanks"),
        AuthoredLine(("Thanks for saying so.", "OK. Let's move on."), kind="apology"),
        AuthoredLine(("I've been better.", "Getting by. And you?"), kind="how_are_you"),
        AuthoredLine(_NOT_KNOWING, kind="question"),
        AuthoredLine(_LISTENING),
    ),
    "comfort": ("That sounds hard.", "Take your time.", "You're not on your own with this."),
    "challenge": ("That's not fair.", "Was there any need for that?", "I can't agree with that."),
    "side_with": ("I'm with you on that.", "That's a fair point.", "I'd say the same."),
    "ask": ("What matters most to you here?", "How did it come to this?", "What happens next?"),
    "draw_in": (
        "You've gone quiet, {to}. What do you think?",
        "I'd like to hear from {to}.",
        "Anything to add, {to}?",
    ),
    "de_escalate": ("Let's all slow down.", "One at a time, please.", "Arguing won't fix this."),
    "return_to_topic": ("Can we get back to why we're here?", "We still haven't settled this."),
    "open": ("So, who wants to start?", "I think we need to talk."),
    "provoke": ("Is that the best you can do?", "I doubt you mean a word of it."),
    "defend": ("Don't speak to me like that.", "I don't deserve that.", "That was uncalled for."),
    "confide": ("This is harder for me than it looks.", "I don't find this easy to talk about."),
    "suggest": ("Let's take it one step at a time.", "We could each say what we want."),
    "thank": ("Thank you. That helps.", "That's good of you.", "I needed to hear that."),
    "apologise": ("I'm sorry. That came out wrong.", "I didn't mean to upset you."),
}


@cache
def stock_script() -> Script:
    return Script(_LINES.items())
