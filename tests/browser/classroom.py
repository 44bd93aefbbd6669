"""A director and their pupils, each in a browser of their own."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

CHROMEBOOK = {"width": 1366, "height": 768}

REPORT_CSP_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""

# Several browsers and a server may be sharing two cores.
expect.set_options(timeout=20_000)


class Screen:
    """One tab, with the things that a person does in it."""

    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.box = page.locator("#composer")
        self.transcript = page.get_by_role("log", name="Transcript")
        self.lines = self.transcript.locator(".line .text")
        self.unsent = page.get_by_role("list", name="Unsent lines").get_by_role("listitem")
        self.notices = page.locator(".notices")
        self.alerts = page.get_by_role("complementary", name="Alerts").get_by_role("listitem")

    def click(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def confirm(self, name):
        self.click(name, self.dialog)
        expect(self.dialog).to_have_count(0)

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, text):
        expect(self.page.locator("#composer-blocked")).to_be_empty()
        self.type(text)
        expect(self.transcript).to_contain_text(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def plays(self, role):
        expect(self.page.get_by_role("heading", name=f"You are {role}")).to_be_visible()

    def has_seat(self, seat, room=1):
        expect(self.page.get_by_role("button", name=f"Room {room} Seat {seat}")).to_be_visible()

    def enter_code(self, code):
        self.page.get_by_label("Class code").fill(code)
        self.click("Join")

    def open_room(self, number=1):
        self.page.get_by_role("link", name=f"Room {number}", exact=True).click()
        expect(self.transcript).to_contain_text("New scene")

    def ai_marks(self):
        return self.page.locator("gr-stage").get_by_text("AI", exact=True).filter(visible=True)

    def script(self):
        speakers = self.transcript.locator(".speaker").all_text_contents()
        return list(zip(speakers, self.lines.all_text_contents(), strict=True))


class Classroom:
    """Unless the server has TLS, pupils use an insecure origin, as on a school's network."""

    def __init__(self, browser, server):
        self.server = server
        self.url = f"{urlsplit(server.url).scheme}://classroom.test:{server.port}"
        self.errors = []
        self._browser = browser
        self._contexts = []

    def close(self):
        for context in self._contexts:
            context.close()

    def device(self, viewport=CHROMEBOOK):
        context = self._browser.new_context(
            viewport=viewport, reduced_motion="reduce", ignore_https_errors=True
        )
        context.add_init_script(REPORT_CSP_VIOLATIONS)
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        self._contexts.append(context)
        return context

    def visit(self, url, device=None):
        page = (device or self.device()).new_page()
        page.goto(url)
        return Screen(page)

    def open_class(self, head_count, ai_roles=(), viewport=CHROMEBOOK):
        """Start a class of `bullying` from the home page. Returns the director's screen."""
        director = self.visit(self.server.director_link, self.device(viewport))
        page = director.page
        page.get_by_label("How many pupils?").fill(str(head_count))
        page.locator("input[name=scenario][value=bullying]").check()
        for role in ai_roles:
            page.get_by_role("checkbox", name=role).check()
        director.click("Open the class")
        self.code = director.dialog.locator(".big-code").text_content()
        director.confirm("Back to the class")
        self.session = re.search(r"#/class/([^/]+)", page.url)[1]
        self.director = director
        return director

    def overview(self):
        return self.director.page.request.get(
            f"{self.server.url}/api/sessions/{self.session}"
        ).json()

    def pupil(self, viewport=CHROMEBOOK):
        pupil = self.visit(self.url, self.device(viewport))
        pupil.enter_code(self.code)
        expect(pupil.transcript).to_be_visible()
        return pupil

    def audience(self, viewport=CHROMEBOOK):
        code = self.overview()["rooms"][0]["watch_code"]
        audience = self.visit(f"{self.url}/watch#{code}", self.device(viewport))
        expect(audience.transcript).to_be_visible()
        return audience
