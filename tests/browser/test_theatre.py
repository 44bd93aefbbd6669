"""The avatars and the stage, in a real browser, under the pages' content security policy."""

import re
from base64 import b64encode
from itertools import combinations
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from playwright.sync_api import expect

import greenroom
from greenroom.affect.acts import MAX_LINE_LENGTH
from greenroom.affect.vocabulary import EMOTIONS
from greenroom.channels.gesture import GESTURES
from greenroom.scenarios.schema import MAX_ROLES, Look

THEATRE = Path(greenroom.__file__).parent / "stage" / "web" / "theatre"
ORIGIN = "http://classroom.test"
PAGE = """<!doctype html><link rel="stylesheet" href="/theatre.css">
<script type="module" src="/stage.js"></script>"""
CHOICES = {field.name: list(get_args(field.type)) for field in msgspec.structs.fields(Look)}
NAMES = ["Lisa", "Mayid", "Elise", "Dave", "Mrs Parton", *(f"Extra {n}" for n in range(7))]
PHONE, CHROMEBOOK, PROJECTOR = (360, 200), (900, 430), (1920, 900)
PLAIN = 400  # pixels: about an eye and its brow


def serve(route):
    path = route.request.url.removeprefix(ORIGIN + "/")
    if path:
        route.fulfill(path=THEATRE / path, content_type=content_type(path))
    else:
        policy = {"Content-Security-Policy": "default-src 'self'"}
        route.fulfill(body=PAGE, content_type="text/html", headers=policy)


def content_type(path):
    # Windows takes these from its registry, where they can be wrong.
    return "text/css" if path.endswith(".css") else "text/javascript"


@pytest.fixture
def page(browser):
    """A page without motion, whose clock moves only when told to. Any error fails the test."""
    page = browser.new_page(viewport={"width": 2000, "height": 1000}, reduced_motion="reduce")
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.route(f"{ORIGIN}/**", serve)
    page.clock.install(time=0)
    page.goto(ORIGIN)
    page.clock.pause_at(3600)
    yield page
    page.close()
    assert errors == []


def mount(page, tag, size, portrait=False, **properties):
    return page.evaluate_handle(
        """([tag, [width, height], portrait, properties]) => {
          const element = Object.assign(document.createElement(tag), properties);
          element.toggleAttribute("portrait", portrait);
          Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
          return document.body.appendChild(element);
        }""",
        [tag, size, portrait, properties],
    )


def avatar(page, **properties):
    return mount(page, "gr-avatar", (220, 300), **properties)


def stage(page, roles=5, size=CHROMEBOOK):
    return mount(page, "gr-stage", size, cast=cast(roles))


def cast(roles):
    return [
        {"name": name, "look": {}, "ai": name == "Dave", "you": name == "Lisa"}
        for name in NAMES[:roles]
    ]


def assign(element, **properties):
    element.evaluate("(element, values) => void Object.assign(element, values)", properties)


def call(element, method, *arguments):
    element.evaluate("(element, [name, args]) => element[name](...args)", [method, arguments])


def drawing(element):
    """The shapes of a figure, apart from their ids and the order of their attributes."""
    shapes = element.evaluate(
        """(e) => [...e.querySelectorAll("svg *")]
          .map((shape) => [...shape.attributes].map((a) => `${a.name}=${a.value}`).sort())
          .join("|")"""
    )
    return re.sub(r"gr-avatar-\d+", "", shapes)


def drawings_over(page, element, milliseconds):
    seen = set()
    for _ in range(milliseconds // 100):
        page.clock.run_for(100)
        seen.add(drawing(element))
    return seen


def pixels(element, **properties):
    assign(element, **properties)
    return b64encode(element.screenshot()).decode()


def least_difference(page, screenshots):
    """How many pixels plainly differ between the two most alike. Anti-aliasing does not count."""
    return page.evaluate(
        """async (screenshots) => {
          const images = await Promise.all(screenshots.map(async (png) => {
            const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
            const image = await createImageBitmap(new Blob([bytes]));
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            return canvas.getImageData(0, 0, image.width, image.height).data;
          }));
          const difference = (a, b) => {
            let count = 0;
            const gap = (at) => Math.abs(a[at] - b[at]);
            for (let at = 0; at < a.length; at += 4) {
              if (gap(at) + gap(at + 1) + gap(at + 2) > 40) count++;
            }
            return count;
          };
          const pairs = images.flatMap((a, i) => images.slice(0, i).map((b) => difference(a, b)));
          return Math.min(...pairs);
        }""",
        screenshots,
    )


def boxes(page, selector):
    return [found.bounding_box() for found in page.locator(selector).all()]


def common_area(a, b):
    width, height = (
        max(0, min(a[start] + a[size], b[start] + b[size]) - max(a[start], b[start]))
        for start, size in [("x", "width"), ("y", "height")]
    )
    return width * height


def inside(box, frame):
    return common_area(box, frame) == pytest.approx(box["width"] * box["height"])


def speakers(page):
    return page.locator(".gr-bubble-name").all_text_contents()


def test_look_options_match_the_schema(page):
    options = page.evaluate("async () => (await import('/looks.js')).LOOK_OPTIONS")
    offered = {key: [option["value"] for option in options[key]["options"]] for key in options}
    assert offered == CHOICES


def test_emotions_match_the_vocabulary(page):
    emotions = page.evaluate("async () => (await import('/emotions.js')).EMOTIONS")
    assert tuple(emotions) == EMOTIONS
    for key in ["label", "emoji"]:
        assert len({emotion[key] for emotion in emotions.values()}) == len(EMOTIONS)


@pytest.mark.parametrize("portrait", [False, True])
def test_every_emotion_and_intensity_looks_different(page, portrait):
    figure = avatar(page, portrait=portrait)
    poses = [{"emotion": name, "intensity": level} for name in EMOTIONS[1:] for level in (0.3, 1)]
    poses.append({"emotion": "neutral", "intensity": 0})
    assert least_difference(page, [pixels(figure, pose=pose) for pose in poses]) > PLAIN


@pytest.mark.parametrize("key", CHOICES)
def test_every_choice_of_look_shows_in_a_portrait(page, key):
    figure = avatar(page, portrait=True)
    portraits = [pixels(figure, look={key: value}) for value in CHOICES[key]]
    assert least_difference(page, portraits) > PLAIN


def test_unknown_values_draw_the_default_figure(page):
    odd = avatar(page, look={"hair": "mullet"}, pose={"emotion": "constructor"}, turn="left")
    assert drawing(odd) == drawing(avatar(page))


def test_a_pose_is_reached_gradually_and_leaves_nothing_of_the_last(page):
    angry = {"emotion": "angry", "intensity": 1}
    page.emulate_media(reduced_motion="no-preference")
    figure = avatar(page, pose={"emotion": "sad", "intensity": 1})
    assign(figure, pose=angry)
    assert len(drawings_over(page, figure, 700)) >= 5
    assert drawing(figure) == drawing(avatar(page, pose=angry))


def test_a_figure_blinks_breathes_and_moves_its_mouth_only_while_speaking(page):
    page.emulate_media(reduced_motion="no-preference")
    figure = avatar(page)
    assert page.evaluate("document.getAnimations().length") == 1
    assert len(drawings_over(page, figure, 6500)) == 2
    assign(figure, speaking=True)
    assert len(drawings_over(page, figure, 1000)) > 4
    assign(figure, speaking=False)
    assert len(drawings_over(page, figure, 1000)) <= 2


@pytest.mark.parametrize(("portrait", "motion"), [(True, "no-preference"), (False, "reduce")])
def test_portraits_and_reduced_motion_are_still(page, portrait, motion):
    page.emulate_media(reduced_motion=motion)
    figure = avatar(page, portrait=portrait, speaking=True)
    assign(figure, pose={"emotion": "happy", "intensity": 1})
    assert len(drawings_over(page, figure, 6500)) == 1
    assert page.evaluate("document.getAnimations().length") == 0


def test_every_gesture_looks_different_whatever_the_emotion(page):
    figure = avatar(page)
    poses = [{"emotion": "neutral", "gesture": name} for name in [*GESTURES, None]]
    assert least_difference(page, [pixels(figure, pose=pose) for pose in poses]) > 3 * PLAIN


@pytest.mark.parametrize("gesture", ["clapping", "scratching_head"])
def test_a_moving_gesture_moves_until_it_ends_unless_motion_is_reduced(page, gesture):
    figure = avatar(page, pose={"gesture": gesture})
    assert len(drawings_over(page, figure, 600)) == 1
    page.emulate_media(reduced_motion="no-preference")
    figure = avatar(page, pose={"gesture": gesture})
    assert len(drawings_over(page, figure, 600)) >= 3
    assign(figure, pose={"gesture": "folded_arms"})
    page.clock.run_for(600)
    assert drawings_over(page, figure, 600) == {
        drawing(avatar(page, pose={"gesture": "folded_arms"}))
    }


def test_a_taught_gesture_keeps_its_emotions_arms_and_is_named(page):
    happy = {"emotion": "happy", "intensity": 1}
    taught = {**happy, "gesture": "big_wave"}
    assert drawing(avatar(page, pose=taught)) == drawing(avatar(page, pose=happy))
    theatre = stage(page)
    call(theatre, "pose", "Mayid", taught)
    call(theatre, "pose", "Elise", {**happy, "gesture": "clapping"})
    assert "Big wave" in page.get_by_role("img", name="Mayid, happy, big wave").inner_text()
    elise = page.get_by_role("img", name="Elise, happy, clapping")
    assert elise.inner_text().split() == ["Elise", "Happy"]


def test_a_character_turns_to_whom_they_address(page):
    theatre = stage(page)

    def face_position(facing):
        call(theatre, "pose", "Elise", {"emotion": "neutral", "intensity": 0, "facing": facing})
        return boxes(page, "[data-name=Elise] .gr-features")[0]["x"]

    assert face_position("Lisa") + 5 < face_position(None) < face_position("Dave") - 5
    assert face_position("Nobody") == face_position("Elise") == face_position(None)


def test_plates_and_labels_say_it_in_words_even_when_the_pose_comes_first(page):
    theatre = mount(page, "gr-stage", CHROMEBOOK)
    call(theatre, "pose", "Dave", {"emotion": "worried", "intensity": 0.7, "facing": "Lisa"})
    assign(theatre, cast=cast(5))
    dave = page.get_by_role("img", name="Dave, played by the AI, worried, facing Lisa")
    assert dave.inner_text().split() == ["AI", "Dave", "Worried"]
    lisa = page.get_by_role("img", name="Lisa, you, neutral")
    assert lisa.inner_text().split() == ["You", "Lisa", "Neutral"]


def test_a_new_cast_keeps_the_figures_and_bubbles_of_those_who_stay(page):
    page.emulate_media(reduced_motion="no-preference")
    theatre = stage(page)
    call(theatre, "say", 1, "Mayid", "Staying")
    call(theatre, "say", 2, "Dave", "Leaving")
    breath = page.locator("[data-name=Mayid] svg").evaluate_handle("(e) => e.getAnimations()[0]")
    assign(theatre, cast=cast(3)[1:])
    assert breath.evaluate("(animation) => animation.playState") == "running"
    assert page.locator(".gr-plate-name").all_text_contents() == ["Mayid", "Elise"]
    assert speakers(page) == ["Mayid"]


@pytest.mark.parametrize("size", [PHONE, CHROMEBOOK, PROJECTOR])
@pytest.mark.parametrize("roles", [2, 5, 8, MAX_ROLES])
def test_bubbles_and_plates_stay_inside_and_cover_nothing(page, size, roles):
    theatre = stage(page, roles, size)
    texts = ["W" * MAX_LINE_LENGTH, "no", "so long " * 125, "Leave her alone!", "a\n" * 99]
    for line, name in enumerate(NAMES[:roles]):
        call(theatre, "pose", name, {"emotion": "surprised", "intensity": 1})
        call(theatre, "say", line, name, texts[line % len(texts)])
    assert len(speakers(page)) >= min(roles, 3 if size == PHONE else 5)
    shown = boxes(page, ".gr-bubble, .gr-plate, .gr-features")
    frame = theatre.bounding_box()
    assert all(inside(box, frame) for box in shown)
    assert not any(common_area(a, b) for a, b in combinations(shown, 2))


def test_bubbles_follow_the_size_of_the_stage(page):
    theatre = stage(page, size=PROJECTOR)
    call(theatre, "say", 1, "Mrs Parton", "What is going on here?")
    words = page.locator(".gr-bubble-text")
    assert words.evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)") >= 30
    theatre.evaluate("(e) => Object.assign(e.style, { width: '360px', height: '200px' })")
    expect(page.locator(".gr-bubble")).to_have_css("left", re.compile(r"^[12]\d\d\b"))
    assert inside(words.bounding_box(), theatre.bounding_box())


def test_lines_that_a_phone_has_no_room_for_take_their_turn(page):
    theatre = stage(page, size=PHONE)
    for line, name in enumerate(NAMES[:5]):
        call(theatre, "say", line, name, "All at once")
    assert speakers(page) == NAMES[:3]
    page.clock.run_for(3000)
    assert speakers(page) == NAMES[2:5]


def test_a_longer_line_stays_longer(page):
    theatre = stage(page)
    call(theatre, "say", 1, "Lisa", "No.")
    call(theatre, "say", 2, "Dave", "I saw what happened. " * 8)
    for expected in [["Lisa", "Dave"], ["Dave"], ["Dave"], []]:
        page.clock.run_for(4000)
        assert speakers(page) == expected


def test_hiding_a_line_removes_that_line_only(page):
    theatre = stage(page)
    for line, name in enumerate(["Lisa", "Mayid", "Lisa"]):
        call(theatre, "say", line, name, f"Line {line}")
    call(theatre, "unsay", 0)
    call(theatre, "unsay", 1)
    assert page.locator(".gr-bubble-text").all_text_contents() == ["Line 2"]
    speaking = page.locator("gr-avatar").evaluate_all("(all) => all.map((e) => e.speaking)")
    assert speaking == [True, False, False, False, False]


def test_typing_dots_end_with_the_line_or_after_five_seconds(page):
    theatre = stage(page)
    dots = page.locator(".gr-typing:visible")
    call(theatre, "typing", "Lisa")
    call(theatre, "typing", "Dave")
    page.clock.run_for(4900)
    assert dots.count() == 2
    call(theatre, "say", 1, "Lisa", "Done")
    assert dots.count() == 1
    page.clock.run_for(200)
    assert dots.count() == 0


def test_reset_clears_the_scene_and_keeps_the_cast(page):
    theatre = stage(page)
    before = pixels(theatre)
    call(theatre, "pose", "Lisa", {"emotion": "sad", "intensity": 1, "facing": "Dave"})
    call(theatre, "say", 1, "Lisa", "Goodbye")
    call(theatre, "typing", "Dave")
    assert least_difference(page, [before, pixels(theatre)]) > PLAIN
    call(theatre, "reset")
    assert least_difference(page, [before, pixels(theatre)]) < 50


def test_text_stays_text_and_bubbles_are_not_announced(page):
    markup = "<img src=x><b>hi</b>"
    theatre = mount(page, "gr-stage", CHROMEBOOK, cast=[{"name": markup}, {"name": "Dave"}])
    call(theatre, "say", 1, markup, markup + " there")
    assert page.locator(".gr-bubble-text").text_content() == markup + " there"
    assert page.locator("img, b").count() == 0
    assert page.locator("[aria-hidden=true] .gr-bubble").count() == 1
