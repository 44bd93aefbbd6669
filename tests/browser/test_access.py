"""The pages work by keyboard and on a phone, and treat what people type as text."""

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}
MARKUP = '<img src=x id=injected onerror="alert(1)"><b id=injected>bold</b>'


def press(screen, name, within=None):
    """Tab to a control and work it."""
    target = (within or screen.page).get_by_role("button", name=name).first
    expect(target).to_be_enabled()
    for _ in range(40):
        if target.evaluate("(element) => element === document.activeElement"):
            return screen.page.keyboard.press("Enter")
        screen.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_scene_is_played_with_the_keyboard_alone(classroom):
    director = classroom.open_class(1)
    press(director, "Start")
    lisa = classroom.visit(classroom.url)
    keyboard = lisa.page.keyboard
    expect(lisa.page.get_by_label("Class code")).to_be_focused()
    keyboard.type(f"{classroom.code}\n")
    lisa.sees("Playing")

    press(lisa, "Emotion: automatic")
    press(lisa, "Grateful")
    expect(lisa.box).to_be_focused()
    keyboard.type("Here I am.\n")
    expect(lisa.page.locator("body > [aria-live]", has_text="Lisa: Here I am.")).to_be_attached()
    press(lisa, "Grateful: correct the emotion")
    press(lisa, "Sad")
    expect(lisa.page.get_by_role("button", name="Sad: correct the emotion")).to_be_focused()

    press(lisa, "Call the director")
    keyboard.type("Help\n")
    expect(director.alerts).to_contain_text("Help")
    press(director, "Acknowledge", director.alerts)
    expect(director.alerts).to_have_count(0)
    press(lisa, "Skip to your line")
    expect(lisa.box).to_be_focused()


def test_markup_stays_text(classroom):
    director = classroom.open_class(1)
    lisa, audience = classroom.pupil(), classroom.audience()
    director.click("Start")
    lisa.say(MARKUP)
    lisa.click("Call the director")
    lisa.dialog.get_by_label("Message").fill(MARKUP)
    lisa.confirm("Call")
    expect(director.alerts).to_contain_text(MARKUP)
    director.open_room()
    director.page.get_by_label("Write as").select_option(label="Announce")
    director.type(MARKUP)
    expect(lisa.notices).to_contain_text(MARKUP)
    for screen in (director, lisa, audience):
        expect(screen.transcript.get_by_text(MARKUP).first).to_be_attached()
        expect(screen.page.locator("#injected")).to_have_count(0)


def fits(screen):
    """Nothing scrolls sideways, and no button is cut off at the edge."""
    spills = """() => [...document.querySelectorAll("html, dialog, .dialog-body, [role=log]")]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .concat([...document.querySelectorAll("button:not(.skip)")]
            .filter((button) => button.getBoundingClientRect().right > innerWidth))
        .map((element) => element.outerHTML.slice(0, 80))"""
    assert screen.page.evaluate(spills) == []


def test_nothing_spills_sideways_on_a_phone(classroom):
    unbroken = "ha" * 200
    director = classroom.open_class(30, viewport=PHONE)
    lisa, audience = classroom.pupil(PHONE), classroom.audience(PHONE)
    fits(lisa)
    lisa.click("Change look")
    fits(lisa)
    lisa.confirm("Cancel")
    director.click("Start")
    lisa.say(unbroken)
    lisa.click("Call the director")
    lisa.dialog.get_by_label("Message").fill(unbroken)
    lisa.confirm("Call")
    expect(director.alerts).to_have_count(1)
    fits(director)
    director.click("Show join card")
    fits(director)
    director.confirm("Back to the class")

    director.open_room()
    director.page.get_by_label("Write as").select_option(label="Announce")
    director.type(unbroken)
    expect(lisa.notices).to_contain_text(unbroken)
    expect(audience.transcript).to_contain_text("Announcement")
    for screen in (director, lisa, audience):
        fits(screen)
    expect(lisa.box).to_be_in_viewport(ratio=1)
    lisa.has_seat(1)
    director.page.get_by_label("Greenroom home").click()
    director.sees("Start a class")
    fits(director)
