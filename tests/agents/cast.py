"""The bundled roles, model-written pupil lines, and small builders for the agents' tests."""

from random import Random

from greenroom.plugins import Character, Reading, Turn
from greenroom.room import events as ev
from greenroom.scenarios.loader import BUNDLED, load_scenario

SCENARIOS = {name: load_scenario(BUNDLED / name) for name in ("bullying", "crohns")}
EVERY_ROLE = [(name, role.name) for name, scenario in SCENARIOS.items() for role in scenario.roles]

CHATTER = [
    "i dont know what to do", "this is so unfair", "lol", "im really scared", "ok", "no way",
    "we need to sort this out", "i feel awful today", "thats so stupid", "what happens now",
    "i hate this", "maybe we should wait", "it started last month", "haha", "im sorry",
    "its raining again", "does anyone care", "that makes me so angry", "i just want it to stop",
]  # fmt: skip
TO_SOMEONE = [
    "{} what do u think", "r u ok {}?", "{}, why did that happen", "thanks {}", "shut up {}",
    "{} can u help", "{}, its been a long week", "where were you yesterday {}?", "hi {}",
]  # fmt: skip


def others(name, *roles):
    return [role.name for role in SCENARIOS[name].roles if role.name not in roles]


def character(name, role):
    scenario = SCENARIOS[name]
    cast = {each.name: each.aliases for each in scenario.roles}
    return Character(scenario.role(role), scenario.lines[role], scenario.premise, cast)


def turn(speaker, text="...", emotion="neutral", to=(), at=0.0, ai=False, **fields):
    return Turn(1, speaker, text, at, Reading.of(emotion, 0.8, addressees=to, **fields), ai)


def chat(scene, people, lines, seed=0, gap=7.0, to=None, addressed=0.0):
    """People type in random order, and aim a share of their lines at one role."""
    rng = Random(seed)
    for _ in range(lines):
        aimed = rng.random() < addressed
        text = rng.choice(TO_SOMEONE).format(to) if aimed else rng.choice(CHATTER)
        scene.say(rng.choice(people), text)
        scene.wait(gap)


def ai_lines(scene):
    return [line for line in scene.lines if line.ai]


def timed_lines(scene):
    return [(entry.at, entry.event) for entry in scene.log if isinstance(entry.event, ev.Line)]
