"""A scene played in real browsers, and what it survives."""

import json
import re

from playwright.sync_api import expect


def test_everyone_ends_with_one_transcript_after_a_refresh_and_a_killed_server(classroom):
    director = classroom.open_class(4, ai_roles=["Dave"])
    actors = lisa, mayid, elise, parton = [classroom.pupil() for _ in range(4)]
    for actor, role in zip(actors, ["Lisa", "Mayid", "Elise", "Mrs Parton"], strict=True):
        actor.plays(role)
    assert lisa.page.evaluate("isSecureContext") is False
    expect(lisa.page.get_by_text(re.compile("camera|voice|gesture|sensor", re.I))).to_have_count(0)
    director.open_room()
    director.click("Start")

    spoken = [
        ("Mayid", "Look who it is, the new girl."),
        ("Lisa", "Please leave me alone."),
        ("Elise", "Dave, what do you think we should do?"),
    ]
    for actor, (_, text) in zip([mayid, lisa, elise], spoken, strict=True):
        actor.say(text)
    expect(lisa.transcript.locator(".speaker", has_text="Dave").first).to_be_visible()

    mayid.box.fill("It was only a jo")
    mayid.page.reload()
    mayid.has_seat(2)
    expect(mayid.box).to_have_value("It was only a jo")
    mayid.say("It was only a joke.")

    classroom.server.kill()
    parton.sees("Reconnecting")
    director.sees("The server is not answering")
    parton.type("What is going on in here?")
    parton.type("I want an answer.")
    expect(parton.unsent).to_have_count(2)
    classroom.server.start()
    expect(parton.unsent).to_have_count(0)
    lisa.say("Nothing, Miss.")
    spoken += [
        ("Mayid", "It was only a joke."),
        ("Mrs Parton", "What is going on in here?"),
        ("Mrs Parton", "I want an answer."),
        ("Lisa", "Nothing, Miss."),
    ]

    director.click("End")
    director.confirm("End the scene")
    for screen in [director, *actors]:
        expect(screen.transcript).to_contain_text("End of scene")
    script = director.script()
    assert [line for line in script if line[0] != "Dave"] == spoken
    assert len(script) > len(spoken)
    assert [actor.script() for actor in actors] == [script] * 4


def test_a_line_whose_answer_was_lost_is_sent_again_after_a_refresh_and_shown_once(classroom):
    director = classroom.open_class(1)
    director.click("Start")
    device = classroom.device()
    sent = []

    def lose_answers_to_the_first_try(socket):
        server = socket.connect_to_server()

        def to_server(frame):
            if json.loads(frame)["type"] == "do":
                sent.append(json.loads(frame)["id"])
            server.send(frame)

        socket.on_message(to_server)
        deaf = not sent
        server.on_message(lambda frame: (deaf and sent) or socket.send(frame))

    device.route_web_socket("**/ws/rooms/*", lose_answers_to_the_first_try)
    lisa = classroom.visit(f"{classroom.url}/#{classroom.overview()['join_pass']}", device)
    lisa.sees("Connected")
    lisa.type("Is anybody there?")
    expect(lisa.unsent).to_contain_text("Is anybody there?")
    lisa.page.reload()
    lisa.say("I can hear you now.")
    assert len(sent) == 3
    assert sent[0] == sent[1]
    assert [text for role, text in lisa.script() if role == "Lisa"] == [
        "Is anybody there?",
        "I can hear you now.",
    ]


def test_a_refused_line_can_be_edited_and_sent(classroom):
    director = classroom.open_class(1)
    director.click("Start")
    lisa = classroom.pupil()
    lisa.sees("Connected")
    lisa.page.route("**/api/seat", lambda route: route.abort())
    classroom.server.kill()
    lisa.sees("Reconnecting")
    lisa.type("Give it back")
    classroom.server.start()
    director.click("Pause")
    director.sees("Paused")
    lisa.page.unroute("**/api/seat")

    expect(lisa.unsent).to_contain_text("Not sent. The scene is paused.")
    lisa.click("Edit")
    expect(lisa.box).to_have_value("Give it back")
    director.click("Resume")
    lisa.say("Give it back, please")


def test_a_newcomer_plays_one_role_against_an_ai_cast(classroom):
    screen = classroom.visit(classroom.server.director_link)
    screen.click("Try it yourself")
    screen.dialog.get_by_role("radio", name="Elise").check()
    screen.click("Step on stage")
    screen.plays("Elise")
    screen.say("Lisa, are you all right?")
    expect(screen.transcript.locator(".speaker", has_text="Lisa").first).to_be_visible()
    expect(screen.ai_marks()).to_have_count(4)


def test_a_long_transcript_keeps_few_rows_and_the_readers_place(classroom):
    classroom.open_class(1)
    device = classroom.device()
    sockets = []
    device.route_web_socket("**/ws/rooms/*", lambda s: (s.connect_to_server(), sockets.append(s)))
    lisa = classroom.visit(f"{classroom.url}/#{classroom.overview()['join_pass']}", device)
    lisa.sees("Connected")

    def deliver(numbers):
        lines = [{"type": "line", "line": n, "role": "Dave", "text": f"No. {n}"} for n in numbers]
        batch = {"type": "events", "events": lines, "cursor": "", "live": False, "caught_up": True}
        sockets[0].send(json.dumps(batch))

    deliver(range(1, 3001))
    expect(lisa.transcript.get_by_text("No. 3000")).to_be_in_viewport()
    assert lisa.lines.count() == 100
    lisa.click("Show earlier lines")
    expect(lisa.lines.first).to_have_text("No. 2801")
    deliver([3001, 3002])
    lisa.sees("2 new lines")
    expect(lisa.transcript.get_by_text("No. 2901")).to_be_in_viewport()
    lisa.click("2 new lines")
    expect(lisa.transcript.get_by_text("No. 3002")).to_be_in_viewport()
