"""The AI actor: it listens, waits its turn, picks a move and words it from authored lines."""

from greenroom.agents.behaviours.improvise.actor import Actor, ActorSettings
from greenroom.plugins import Behaviour, Plugin, hookimpl


@hookimpl
def greenroom_behaviours() -> list[Plugin[Behaviour]]:
    return [Plugin("improvise", Actor, ActorSettings)]
