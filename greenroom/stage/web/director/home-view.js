// The director's home: start a class, try it alone, and go back to earlier sessions.

import { request } from "../shared/api.js";
import { ask, openDialog } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { field, iconButton } from "../shared/widgets.js";
import { plural } from "../shared/words.js";
import { askToErase, sessionName } from "./class-view.js";
import { newClassForm, offerPractice } from "./new-session.js";
import { attempt, office } from "./office.js";
import { classPath } from "./routes.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function homeView() {
  const { problems, scenarios } = office.house;
  return h(
    "div.home",
    problems.length > 0 &&
      h(
        "section.callout.problems",
        h("h2", icon("warning"), "Some things could not be loaded"),
        h("ul", [problems.map((problem) => h("li", problem))]),
      ),
    h(
      "section.card.new-class",
      h("h1", "Start a class"),
      scenarios.length > 0 ? newClassForm() : h("p", "There is no scenario to play."),
    ),
    h(
      "div.stack",
      scenarios.length > 0 &&
        h(
          "section.card.dark.stack.practice",
          h("h2", "No class at hand?"),
          h("p", "Play one role yourself, with the AI as everyone else. It takes a minute."),
          h("button.primary", { onclick: offerPractice }, icon("play"), "Try it yourself"),
        ),
      sessionList(),
      h(
        "p.key-note",
        h("small", "Has a pupil seen the director’s link?"),
        h("button.small", { onclick: askForNewKey }, icon("lock"), "Make a new key"),
      ),
    ),
  );
}

function sessionList() {
  const { sessions, hasOlder } = office;
  return h(
    "section.card.sessions",
    h("h2", "Your sessions"),
    sessions.length === 0 && h("small", "Each class is kept here until you delete it."),
    h("ul", [sessions.map(sessionRow)]),
    hasOlder && iconButton("down", "Show older", () => attempt(office.fetchOlder())),
  );
}

function sessionRow(session) {
  const { id, title, created, open, seats } = session;
  const name = sessionName(session);
  const facts = [WHEN.format(created * 1000), name !== title && title, plural(seats, "pupil")];
  return h(
    "li",
    { key: id },
    h(
      "div",
      h("a", { href: classPath(session) }, name),
      " ",
      h("span.tag", { "data-open": open }, open ? "Open" : "Closed"),
      h("small", facts.filter(Boolean).join(" · ")),
    ),
    h(
      "button.small",
      { "aria-label": `Delete ${name}`, onclick: () => askToErase(session) },
      "Delete",
    ),
  );
}

function askForNewKey() {
  ask({
    title: "Make a new key?",
    body: h(
      "p",
      "The old director’s link stops working, and every other browser that used it is signed out. ",
      "This one stays in. Pupils are not affected.",
    ),
    confirm: "Make a new key",
    submit: async () => showLink((await request("POST", "/api/key", {})).link),
  });
}

function showLink(link) {
  const select = (event) => event.target.select();
  openDialog("Your new link", () =>
    field(
      "Director’s link",
      h("input", { readonly: true, value: link, onfocus: select }),
      "Keep it off the projector. Greenroom also prints it whenever it starts.",
    ),
  );
}
