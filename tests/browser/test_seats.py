"""Getting in, and keeping one's place."""

from playwright.sync_api import expect


def test_a_seat_outlasts_its_tab_and_a_second_tab_can_take_another(classroom):
    classroom.open_class(3)
    link = f"{classroom.url}/#{classroom.overview()['join_pass']}"
    device = classroom.device()
    first = classroom.visit(classroom.url, device)
    first.enter_code("ZZZZZZ")
    first.sees("That code is not right")
    first.enter_code(f"{classroom.code[:3]} {classroom.code[3:]}".lower())
    first.has_seat(1)
    first.page.close()

    reopened = classroom.visit(classroom.url, device)
    reopened.has_seat(1)
    scanned_again = classroom.visit(link, device)
    scanned_again.click("Carry on as seat 1")
    scanned_again.has_seat(1)
    assert "#" not in scanned_again.page.url
    reopened.sees("Your seat is open somewhere else")

    second = classroom.visit(classroom.url, device)
    second.enter_code(classroom.code)
    second.has_seat(2)
    scanned_again.page.reload()
    scanned_again.has_seat(1)
    second.sees("Connected")


def test_a_pupil_picks_a_role_and_a_look(classroom):
    classroom.open_class(2)
    pupil = classroom.pupil()
    briefing = pupil.page.get_by_role("group", name="Briefing")
    lisas_briefing = briefing.text_content()
    pupil.click("Change role")
    pupil.confirm("Play Elise")
    pupil.plays("Elise")
    expect(briefing).not_to_have_text(lisas_briefing)

    pupil.click("Change look")
    pupil.dialog.get_by_role("radio", name="Glasses").check()
    pupil.confirm("Wear this")
    pupil.page.wait_for_function(
        "() => document.querySelector('gr-stage').cast.find((r) => r.you).look.extra == 'glasses'"
    )


def test_directing_needs_the_current_key(classroom):
    stranger = classroom.visit(f"{classroom.server.url}/direct")
    stranger.sees("This page is for the director")
    stranger.page.goto(classroom.server.director_link)
    stranger.sees("Start a class")
    assert "key" not in stranger.page.url

    director = classroom.visit(classroom.server.director_link)
    director.click("Make a new key")
    director.click("Make a new key", director.dialog)
    link = director.page.get_by_label("Director’s link").input_value()
    stranger.sees("This page is for the director")
    director.page.reload()
    director.sees("Start a class")
    stranger.page.goto(link)
    stranger.sees("Start a class")


def test_a_class_is_closed_reopened_and_deleted(classroom):
    director = classroom.open_class(1)
    lisa = classroom.pupil()
    director.click("Start")
    lisa.say("Remember this line.")
    director.click("Close the class")
    director.confirm("Close the class")
    lisa.sees("The class is closed")

    director.open_room()
    expect(director.transcript).to_contain_text("Remember this line.")
    director.click("Export")
    with director.page.expect_download() as download:
        director.dialog.get_by_role("link").first.click()
    assert "Remember this line." in download.value.path().read_text(encoding="utf-8")

    director.page.go_back()
    director.click("Reopen the class")
    director.sees("Show join card")
    lisa.click("Try again")
    expect(lisa.transcript).to_contain_text("Remember this line.")

    director.page.get_by_label("Greenroom home").click()
    director.click("Delete The new girl")
    director.confirm("Delete for good")
    director.sees("Each class is kept here")
    expect(lisa.transcript).to_have_count(0)


def test_the_director_is_told_why_nobody_connects(classroom):
    director = classroom.open_class(1)
    page = director.page
    director.click("How to fix it")
    expect(director.dialog).to_contain_text("--lan")

    addresses = ["http://first.test:8765", "http://second.test:8765"]
    house = page.request.get(f"{classroom.server.url}/api/house").json()
    page.route("**/api/house", lambda route: route.fulfill(json={**house, "addresses": addresses}))
    page.clock.install()
    page.reload()
    director.sees("first.test:8765")
    expect(page.get_by_text("No other device has connected yet")).to_have_count(0)
    page.clock.fast_forward("01:01")
    director.click("How to fix it")
    expect(director.dialog).to_contain_text("Firewall")
    director.dialog.get_by_label(addresses[1]).check()
    director.confirm("Close")
    director.click("Show join card")
    expect(director.dialog).to_contain_text("second.test:8765")
