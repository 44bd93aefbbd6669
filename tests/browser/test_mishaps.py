"""Latecomers, dead devices, dead links and broken files."""

from playwright.sync_api import expect


def test_latecomers_take_a_freed_role_or_a_new_room(classroom):
    director = classroom.open_class(1, ai_roles=["Mayid", "Elise", "Mrs Parton", "Dave"])
    first, second = classroom.pupil(), classroom.pupil()
    second.sees("You are watching")
    director.open_room()
    director.page.get_by_role("button", name="Recast Lisa").click()
    director.click("Free for any pupil", director.dialog)
    second.click("Take a role")
    second.confirm("Play Lisa")
    second.plays("Lisa")
    first.sees("You are watching")

    director.page.goto(f"{classroom.server.url}/direct#/class/{classroom.session}")
    director.click("Add a room")
    first.has_seat(1, room=2)
    first.plays("Lisa")


def test_a_silently_dead_link_is_noticed_and_a_stale_line_is_not_given_to_a_new_role(classroom):
    director = classroom.open_class(1)
    director.click("Start")
    device = classroom.device()
    device.clock.install()
    sockets, dead = [], []

    def relay(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        socket.on_message(lambda frame: socket in dead or server.send(frame))
        server.on_message(lambda frame: socket in dead or socket.send(frame))

    device.route_web_socket("**/ws/rooms/*", relay)
    pupil = classroom.visit(f"{classroom.url}/#{classroom.overview()['join_pass']}", device)
    pupil.sees("Connected")
    dead += sockets
    pupil.type("Leave me alone")
    director.click("Rotate roles")
    director.confirm("Rotate roles")
    pupil.page.clock.run_for(20_000)

    pupil.plays("Mayid")
    expect(pupil.unsent).to_contain_text("Not sent. You are playing Mayid now.")
    expect(pupil.transcript).not_to_contain_text("Leave me alone")


def test_a_mistake_in_a_teachers_scenario_is_shown_on_the_home_page(classroom):
    server = classroom.server
    server.kill()
    (server.data / "scenarios").mkdir()
    (server.data / "scenarios/mine.yaml").write_text("name: mine\ntitel: Oops\n", encoding="utf-8")
    server.start()
    director = classroom.visit(server.director_link)
    director.sees("mine.yaml:2:1: titel")
    director.sees("The new girl")


def test_a_call_made_offline_follows_a_moved_pupil_past_an_unreadable_line(classroom):
    director = classroom.open_class(6)
    director.click("Start")
    pupil = classroom.pupil()
    pupil.sees("Connected")
    pupil.box.evaluate("box => box.value = String.fromCharCode(0xd800)")
    pupil.box.press("Enter")
    expect(pupil.unsent).to_contain_text("Not sent")

    pupil.page.route("**/api/seat", lambda route: route.abort())
    director.page.get_by_role("button", name="Seat 1").click()
    director.click("Room 2", director.dialog)
    pupil.sees("Reconnecting")
    pupil.click("Call the director")
    pupil.confirm("Call")
    pupil.page.unroute("**/api/seat")
    director.page.keyboard.press("Escape")
    expect(director.alerts).to_contain_text("Room 2, seat 1")


def test_a_hidden_line_is_gone_for_screen_readers_too(classroom):
    director = classroom.open_class(1)
    pupil = classroom.pupil()
    director.open_room()
    director.click("Start")
    pupil.say("Something regrettable")
    row = director.transcript.locator(".line", has_text="regrettable")
    row.get_by_role("button", name="Hide").click()
    director.confirm("Hide the line")
    expect(pupil.page.locator("body")).not_to_contain_text("regrettable")
