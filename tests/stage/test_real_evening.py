import json
from textwrap import wrap

import pytest
from msgspec.structs import replace

from greenroom.affect.acts import MAX_LINE_LENGTH
from greenroom.plugins.catalogue import Catalogue
from greenroom.plugins.company import Company
from greenroom.room import commands as do
from greenroom.room import events as ev
from greenroom.scenarios.schema import Role
from tests.props import only


@pytest.fixture
def evening(shared):
    turns = json.loads((shared / "data/text/crd3/C1E001.json").read_text("utf-8"))["TURNS"]
    return [
        (turn["NAMES"][0].title(), part)
        for turn in turns
        for part in wrap(" ".join(turn["UTTERANCES"]), MAX_LINE_LENGTH)
    ]


@pytest.fixture
def company(evening):
    """The default plugins, with the evening's speakers and an AI Dave as the cast."""
    catalogue = Catalogue()
    bullying = catalogue.scenarios["bullying"]
    speakers = [Role(name, "A player.", "Play.") for name in dict(evening)]
    roles = (*speakers, replace(bullying.role("Dave"), relationships={}))
    lines = {"Dave": bullying.lines["Dave"]}
    catalogue.scenarios["evening"] = replace(
        bullying, name="evening", minutes=None, roles=roles, lines=lines
    )
    return Company(catalogue)


@pytest.mark.timeout(400)
async def test_a_real_role_play_evening_goes_through_a_live_room(stage, director, evening):
    session = await director.create_session("evening", len(dict(evening)), ai_roles=("Dave",))
    joined = [await director.join(session.code) for _ in dict(evening)]
    actors = {actor.scene.you.role: actor for actor in joined}
    desk = await director.connect(session.rooms[0].id)
    await desk.do(do.Start())
    for speaker, text in evening:
        actor = actors[speaker]
        seen = len(actor.events)
        await actor.do(do.Say(text))
        for held in only(ev.Held, actor.events[seen:]):
            await desk.do(do.Review(held.held, release=True))
        stage.wait(1)
    await desk.do(do.End())
    stage.settle()
    await desk.do(do.Narrate("Curtain"))

    lines, readings = only(ev.Line, desk.events), only(ev.Read, desk.events)
    assert [(line.role, line.text) for line in lines if not line.ai] == evening
    assert [read.line for read in readings] == [line.line for line in lines]
    assert all(read.reading.channel for read in readings)
    assert len({read.reading.emotion for read in readings}) >= 12
    assert not [alert for alert in only(ev.Alerted, desk.events) if alert.kind == "plugin"]
    by_ai = [line.text for line in lines if line.ai]
    assert len(by_ai) == len(set(by_ai)) > 20
    for actor in joined:
        await actor.until(lambda actor=actor: isinstance(actor.events[-1], ev.Narrated))
        assert [line.text for line in only(ev.Line, actor.events)] == [each.text for each in lines]
