import asyncio
import re

import aiohttp
import pytest

from greenroom.room import commands as do
from greenroom.stage import forms, throttle, wire
from greenroom.stage.api import Api
from greenroom.stage.network import Network
from tests.stage.raw import raw, refusal, sent_away

ROUTES = [
    (method, rule.rule)
    for rule in Api.app.url_map.iter_rules()
    for method in rule.methods - {"HEAD"}
    if rule.rule not in ("/join", "/seat", "/pair", "/login")
]


def join(client, code, token=None):
    return client.request("POST", "join", forms.Ticket, forms.Join(code, token))


@pytest.mark.parametrize(("method", "route"), ROUTES)
async def test_every_other_route_needs_the_directors_cookie(lesson, method, route):
    values = {"session_id": lesson.session.id, "room_id": lesson.room, "name": "text"}
    path = re.sub(r"<(\w+)>", lambda found: values[found[1]], route[1:])
    assert await refusal(lesson.client.request(method, path, dict, {})) == "unauthorised"


async def test_the_cookie_is_out_of_scripts_reach_and_is_not_the_key(stage, pupils):
    assert await refusal(pupils.log_in("guess")) == "unauthorised"
    key = stage.theatre.keys.director
    response = await pupils.http.post("/api/login", json={"key": key})
    cookie = response.headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "samesite=strict" in cookie.lower()
    assert key not in cookie


async def test_a_new_key_locks_out_other_browsers_at_once(stage, lesson, pupils):
    old_key = stage.theatre.keys.director
    await pupils.log_in(old_key)
    other_desk = await pupils.connect(lesson.room)
    await lesson.director.request("POST", "key", forms.DirectorLink)
    assert await sent_away(other_desk) == "unauthorised"
    assert await refusal(pupils.overview(lesson.session.id)) == "unauthorised"
    assert await refusal(pupils.log_in(old_key)) == "unauthorised"
    await lesson.desk.do(do.Pause())


async def test_nobody_reads_or_speaks_in_another_room(whole_class, director):
    client, here, there = whole_class.client, *whole_class.session.rooms[:2]
    pupil = whole_class.pupils[0]
    audience = await client.join(here.watch_code)
    other_class = await director.create_session("trio", 1)
    forged = pupil.token.replace(".1.", ".2.")
    for token, room, code in [
        (pupil.token, there.id, "moved"),
        (pupil.token, other_class.rooms[0].id, "unauthorised"),
        (audience.token, there.id, "unauthorised"),
        (forged, there.id, "unauthorised"),
    ]:
        async with raw(client, room) as socket:
            await socket.hello(token)
            await socket.say("intruding")
            assert (await socket.next("bye"))["code"] == code
        assert len(socket.received) == 1
    assert await refusal(audience.do(do.Say("heckle"))) == "forbidden"
    assert await refusal(pupil.do(do.Pause())) == "forbidden"


async def test_a_token_on_the_directors_own_machine_is_only_a_pupil(lesson):
    ann, _ = lesson.pupils
    assert (await lesson.director.connect(ann.room, ann.token)).scene.desk is None


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://elsewhere.test"}, {"Origin": "null"}, {"Host": "elsewhere.test"}],
    ids=str,
)
async def test_other_sites_are_refused(lesson, headers):
    http = lesson.director.http
    assert (await http.get("/api/house", headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(f"/ws/rooms/{lesson.room}", headers=headers)


async def test_directing_under_a_network_address_needs_the_operators_word(stage, lesson):
    headers = {"Host": "192.0.2.7"}
    http = lesson.director.http
    assert (await http.get("/api/house", headers=headers)).status == 403
    async with raw(lesson.director, lesson.room, headers=headers) as socket:
        await socket.hello()
        assert (await socket.next("bye"))["code"] == "unauthorised"
    stage.network.remote_director = True
    assert (await http.get("/api/house", headers=headers)).status == 200


def test_a_remote_peer_cannot_direct_by_claiming_to_be_local():
    assert not Network(80, lan=True).may_direct("192.0.2.7", "localhost:80")


async def test_guessing_is_slowed_but_the_class_still_gets_in(stage, lesson):
    client, session = lesson.client, lesson.session
    for _ in range(throttle.FREE_GUESSES):
        assert await refusal(join(client, "WRONG")) == "wrong_code"
    guesses = [asyncio.create_task(refusal(join(client, "WRONG"))) for _ in range(5)]
    typed = asyncio.create_task(join(client, f" {session.code[:3]}-{session.code[3:].lower()}"))
    assert (await join(client, session.join_pass)).seat == 3
    assert (await client.connect(lesson.room, lesson.pupils[0].token)).scene.you.seat == 1
    assert not any(task.done() for task in [*guesses, typed])
    stage.wait(7)
    assert (await typed).seat == 4
    assert set(await asyncio.gather(*guesses)) == {"wrong_code"}


async def test_a_known_device_gets_its_seat_back_even_when_the_class_is_locked(lesson):
    await lesson.order(forms.Lock(True))
    assert await refusal(join(lesson.client, lesson.session.code)) == "locked"
    assert (await join(lesson.client, lesson.session.code, lesson.pupils[1].token)).seat == 2


async def test_a_script_cannot_take_endless_seats(lesson):
    for _ in range(12):
        await join(lesson.client, lesson.session.code)
    assert await refusal(join(lesson.client, lesson.session.code)) == "locked"


@pytest.mark.parametrize("chunked", [None, True])
async def test_a_large_request_is_refused(pupils, chunked):
    body = b" " * (wire.MAX_MESSAGE_BYTES + 1)
    response = await pupils.http.post("/api/join", data=body, chunked=chunked)
    assert (response.status, (await response.json())["code"]) == (413, "too_big")


async def test_sockets_beyond_the_machines_limit_are_refused(stage, lesson):
    stage.network.max_sockets = 3
    response = await lesson.client.http.get(f"/ws/rooms/{lesson.room}")
    assert (response.status, "only 3 devices" in await response.text()) == (503, True)
    await lesson.pupils[0].do(do.Say("those inside carry on"))


@pytest.mark.parametrize("path", ["/static/", "/static/%2e%2e/site.py", "/static/..%2fsite.py"])
async def test_nothing_but_the_pages_is_served(pupils, path):
    from yarl import URL

    assert (await pupils.http.get(URL(path, encoded=True))).status == 404
