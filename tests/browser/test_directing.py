"""The director's controls, as pupils and the audience meet them."""

from playwright.sync_api import expect


def test_class_wide_controls_reach_every_room_with_nobody_rejoining(classroom):
    director = classroom.open_class(6)
    pupils = one, two = classroom.pupil(), classroom.pupil()
    two.has_seat(2, room=2)
    director.sees("2 of 6 joined")

    def everyone_sees(text):
        for pupil in pupils:
            pupil.sees(text)

    director.click("Timer")
    director.dialog.get_by_label("Minutes left").fill("3")
    director.confirm("Set the timer")
    everyone_sees("3:00")
    director.click("Start")
    everyone_sees("Playing")
    one.say("Said in the first room.")
    director.click("Pause")
    everyone_sees("The director has paused the scene.")

    director.click("Announce")
    announcement = director.dialog.get_by_label("Announcement")
    announcement.fill("Eyes to the")
    three = classroom.pupil()
    director.sees("3 of 6 joined")
    director.page.keyboard.type(" front")
    director.confirm("Announce")
    for pupil in [*pupils, three]:
        expect(pupil.notices).to_contain_text("Eyes to the front")

    one.box.fill("half a thought")
    director.click("Rotate roles")
    director.confirm("Rotate roles")
    for pupil in pupils:
        expect(pupil.notices).to_contain_text("You are now Mayid")
    expect(one.box).to_be_focused()
    expect(one.box).to_have_value("half a thought")

    director.click("Seat 1")
    director.click("Room 2", director.dialog)
    one.has_seat(1, room=2)
    expect(one.notices).to_contain_text("You have moved to room 2.")
    expect(one.transcript).to_contain_text("Eyes to the front")
    expect(one.transcript).not_to_contain_text("Said in the first room.")
    director.confirm("Close")

    director.click("Change scenario")
    director.dialog.locator("input[value=crohns]").check()
    director.dialog.get_by_role("checkbox", name="Janet").check()
    director.confirm("Change scenario")
    one.plays("Peter")
    two.plays("Arnold")


def test_moderation_stays_between_the_director_and_the_pupil(classroom):
    director = classroom.open_class(2)
    lisa, mayid = classroom.pupil(), classroom.pupil()
    audience = classroom.visit(classroom.url)
    received = []
    audience.page.on("websocket", lambda s: s.on("framereceived", lambda f: received.append(f)))
    audience.enter_code(classroom.overview()["rooms"][0]["watch_code"])
    expect(audience.transcript).to_be_visible()
    director.click("Start")

    lisa.sees("Playing")
    lisa.type("ring me on 07700 900123")
    lisa.sees("Your line is held")
    expect(director.alerts).to_contain_text("Room 1, seat 1")
    director.click("Show join card")
    expect(director.dialog).not_to_contain_text("07700")
    director.confirm("Back to the class")
    director.click("Keep back", director.alerts)
    lisa.sees("Your line was kept back")
    lisa.type("write to lisa@example.com")
    director.click("Release", director.alerts)
    expect(mayid.transcript).to_contain_text("write to lisa@example.com")

    director.page.get_by_label("Greenroom home").click()
    lisa.click("Call the director")
    lisa.dialog.get_by_label("Message").fill("This is too close to home")
    lisa.confirm("Call")
    expect(director.alerts).to_contain_text("This is too close to home")
    director.page.reload()
    director.alerts.get_by_role("link", name="Room 1, seat 1").click()
    director.page.get_by_label("Write as").select_option(label="Whisper to seat 1")
    director.say("I am coming over")
    expect(lisa.notices).to_contain_text("I am coming over")
    director.click("Acknowledge", director.alerts)
    expect(director.alerts).to_have_count(0)

    mayid.say("A remark that goes too far")
    expect(audience.transcript).to_contain_text("goes too far")
    director.click("Hide “A remark that goes too far”")
    director.confirm("Hide the line")
    expect(director.transcript.locator("s")).to_have_text("A remark that goes too far")
    for screen in (lisa, mayid, audience):
        expect(screen.page.locator("main")).not_to_contain_text("goes too far")

    briefing = lisa.page.get_by_role("group", name="Briefing").locator("p").text_content()
    for secret in ["07700", "too close to home", "I am coming over", briefing[:40]]:
        assert secret not in "".join(received)
        assert secret not in audience.page.content() + mayid.page.content()
    assert "goes too far" in "".join(received)
    expect(audience.page.get_by_role("textbox")).to_have_count(0)

    director.click("Seat 2")
    director.click("Mute", director.dialog)
    mayid.sees("The director has muted you")
    mayid.type("Let me speak")
    expect(mayid.box).to_have_value("Let me speak")
    director.click("Remove", director.dialog)
    director.confirm("Remove")
    mayid.click("Enter a class code")
    mayid.enter_code(classroom.code)
    mayid.sees("not taking anyone new")


def test_the_director_runs_the_roles_and_corrects_a_reading(classroom):
    director = classroom.open_class(1)
    lisa = classroom.pupil()
    director.open_room()
    director.click("Start")
    director.say("The bell rings.")
    lisa.sees("The bell rings.")

    lisa.click("Emotion: automatic")
    lisa.confirm("Shy")
    lisa.say("Mayid, that is mine.")
    line = director.transcript.get_by_role("listitem").filter(has_text="that is mine")
    for fact in ["Shy", "Seat 1", "to Mayid", "Corrected from"]:
        expect(line).to_contain_text(fact)
    line.get_by_role("button", name="correct the emotion").click()
    director.confirm("Angry")
    lisa.page.get_by_role("button", name="Angry: correct the emotion").click()
    lisa.confirm("Worried")
    expect(line).to_contain_text("Worried")

    director.click("Cue or recast Dave")
    director.click("Quiet the AI")
    director.sees("AI stand-in, quiet")
    director.confirm("Speak as Dave")
    director.say("Leave her be.")
    expect(lisa.transcript).to_contain_text("Leave her be.")
    assert ("Dave", "Leave her be.") in lisa.script()
    daves = lisa.transcript.locator(".speaker", has_text="Dave")
    before_the_cue = daves.count()
    director.click("Cue or recast Dave")
    director.confirm("Say anything")
    expect(daves).to_have_count(before_the_cue + 1)

    director.click("Recast Lisa")
    director.click("Give to the AI")
    lisa.sees("Someone else is playing Lisa")
    director.click("Take back from the AI")
    expect(lisa.page.locator("#composer-blocked")).to_be_empty()
    director.confirm("Close")

    expect(lisa.ai_marks()).to_have_count(4)
    director.page.get_by_role("switch").click()
    expect(lisa.ai_marks()).to_have_count(0)

    director.box.fill("Meant for Dave")
    director.click("Cue or recast Dave")
    director.click("Seat 1", director.dialog)
    lisa.plays("Dave")
    director.confirm("Close")
    director.sees("no longer available")
    director.box.press("Enter")
    expect(director.box).to_have_value("Meant for Dave")


def test_playing_again_asks_before_it_clears_the_pupils_screens(classroom):
    director = classroom.open_class(1)
    lisa = classroom.pupil()
    director.click("Start")
    lisa.say("The first take")
    director.click("End")
    director.confirm("End the scene")
    director.click("Play again")
    director.sees("Play again from the top?")
    expect(lisa.transcript).to_contain_text("The first take")
    director.confirm("Play again")
    expect(lisa.transcript).not_to_contain_text("The first take")
    lisa.say("The second take")
