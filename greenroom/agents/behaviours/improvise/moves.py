"""Weighs the dramatic moves that are open to a character."""

from collections.abc import Iterator
from dataclasses import dataclass

from greenroom.affect.vocabulary import HOSTILE
from greenroom.agents.behaviours.improvise.hearing import Heard
from greenroom.plugins import Feeling, View
from greenroom.scenarios.repertoire import Move
from greenroom.scenarios.schema import Role


@dataclass(frozen=True, slots=True)
class Option:
    """A move towards someone, or towards the room. `why` ends the reason that the teacher reads."""

    move: Move
    weight: float
    to: str | None = None
    about: str | None = None
    why: str = ""


def in_reply(role: Role, heard: Heard, trusting: bool) -> Iterator[Option]:
    """The moves that could follow a line."""
    speaker = heard.turn.speaker
    liking = role.relationships.get(speaker, 0.0)
    asked = "question" in heard.kinds
    direct = heard.aim == "to_me"
    about = heard.others[0] if heard.others else None
    # A question wants its answer before anything else.
    aside = 0.3 if asked and heard.aim in ("to_me", "to_all") else 1.0
    felt = f"who came across as {heard.turn.reading.emotion}"

    if direct or (heard.aim == "to_all" and not heard.turn.ai):
        why = "who asked a question" if asked else "who spoke to them" if direct else ""
        expected = asked or "greeting" in heard.kinds
        yield Option("answer", 1.5 if expected else 1.0 if direct else 0.6, speaker, about, why)
    if heard.hostile:
        yield from _in_a_quarrel(role, heard, aside)
    elif heard.upset and liking >= 0:
        yield Option("comfort", 2.5 * aside, speaker, about, felt)
    elif heard.kind and direct:
        if not asked:
            yield Option("thank", 2.5, speaker, why="who was kind to them")
    elif liking > 0 and not direct and not asked and heard.kinds & {"offer", "support"}:
        yield Option("side_with", 1.8, speaker, about, "who was being helpful")

    if trusting and "insult" not in heard.kinds:
        weight = 9.0 if direct and heard.kind else 1.2 * aside if direct else 0.6
        if direct:
            yield Option("confide", weight, speaker)
        # The confidence may be owed to someone other than the speaker.
        yield Option("confide", weight * 0.4 if direct else weight)
    if liking < 0 and not (direct and heard.kind):
        yield Option("provoke", (2.0 if heard.upset else 1.2) * aside, speaker, about)
    if heard.kinds & {"out_of_scene", "laughter"}:
        weight = 5.0 if "out_of_scene" in heard.kinds else 2.0
        yield Option("return_to_topic", weight, why="as the scene was drifting")
    calm = 0.5 if heard.hostile else 1.0
    yield Option("ask", 0.9 * aside * calm, speaker, about)
    yield Option("suggest", 0.7 * aside * calm, speaker if direct else None)


def _in_a_quarrel(role: Role, heard: Heard, aside: float) -> Iterator[Option]:
    speaker = heard.turn.speaker
    liking = role.relationships.get(speaker, 0.0)
    insult = "insult" in heard.kinds
    target = heard.others[0] if heard.others else None
    if heard.aim == "to_me" or (heard.aim == "about_me" and (insult or liking < 0)):
        # Without an insult, a friend's anger is as likely to be about something else.
        weight = 5.0 if insult else 2.5 if liking < 0 else 0.9
        yield Option("defend", weight * aside, speaker, why="who turned on them")
        yield Option("apologise", 1.0 * aside, speaker, why="who seemed cross with them")
        return
    for_target = role.relationships.get(target, 0.0) if target else 0.0
    if liking < 0 and (for_target > liking or not target):
        why = f"who was hard on {target}" if target else "who came across as hostile"
        yield Option("challenge", 3.0, speaker, target, why)
    elif insult:
        yield Option("challenge", 2.5, speaker, target, "who was insulting")
    elif for_target < 0 < liking:
        yield Option("side_with", 2.5, speaker, target, f"against {target}")
    if insult and target and for_target > 0:
        yield Option("comfort", 2.0, target, speaker, f"whom {speaker} had insulted")
    if insult or (target and heard.turn.reading.emotion == "angry" and not heard.turn.ai):
        yield Option("de_escalate", 1.6, why="as tempers were rising")


def unprompted(trusting: bool) -> Iterator[Option]:
    """The moves that need no line to follow."""
    yield Option("ask", 1.0)
    yield Option("suggest", 0.5)
    yield Option("return_to_topic", 0.4)
    yield Option("provoke", 0.6)
    if trusting:
        yield Option("confide", 0.9)


def on_cue(role: Role, move: Move, view: View) -> Option:
    """The director's move, towards whoever it best suits."""
    present = [name for name in (*view.people, *view.ai_roles) if name != role.name]
    against = move in ("challenge", "provoke", "defend")
    latest = {turn.speaker: (place, turn) for place, turn in enumerate(view.recent[-8:], 1)}
    suits: dict[str, float] = {}
    for name in present:
        place, turn = latest.get(name, (0, None))
        liking = role.relationships.get(name, 0.0)
        if move == "draw_in":
            suits[name] = (name in view.people) - place / 8
            continue
        suits[name] = place / 8 + (-liking if against else 0.0 if move == "answer" else liking)
        if turn and against and turn.reading.emotion in HOSTILE:
            suits[name] += 1
        if turn and move == "comfort" and turn.reading.emotion in ("sad", "worried", "shy"):
            suits[name] += 2
    to_room = move in ("open", "de_escalate", "return_to_topic", "suggest", "confide")
    to = None if to_room else max(suits, key=suits.__getitem__, default=None)
    return Option(move, 1.0, to, why="on the director's cue")


def inclination(role: Role, mood: Feeling, move: Move) -> float:
    """How much the role's goal and present mood favour a move."""
    temper = max(0.0, -mood.valence) * max(0.0, mood.arousal) * 3
    warmth = max(0.0, mood.valence)
    if move in ("challenge", "defend", "provoke"):
        lean = (1 + temper) / (1 + warmth)
    elif move in ("de_escalate", "apologise", "thank", "comfort"):
        lean = (1 + warmth) / (1 + temper)
    elif move == "confide":
        # Its goal has already set how much trust it takes.
        return (1 + mood.intensity) / (1 + temper)
    else:
        lean = 1.0
    return role.goal.get(move, 1.0) * lean


def explain(option: Option, to: str | None) -> str:
    """A short reason for the teacher, such as "Comforting Lisa, who came across as sad"."""
    doing = _DOING[option.move].format(to or "the others")
    return f"{doing}, {option.why}" if option.why else doing


_DOING: dict[Move, str] = {
    "comfort": "Comforting {}",
    "challenge": "Challenging {}",
    "side_with": "Siding with {}",
    "ask": "Asking {} a question",
    "draw_in": "Drawing in {}",
    "de_escalate": "Calming things down",
    "return_to_topic": "Returning to the subject",
    "open": "Opening the scene",
    "answer": "Answering {}",
    "provoke": "Provoking {}",
    "defend": "Standing up to {}",
    "confide": "Confiding in {}",
    "suggest": "Suggesting a way forward",
    "thank": "Thanking {}",
    "apologise": "Apologising to {}",
}
