// A class at a glance: how to join it, the controls for every room, and a card for each.

import { ask, redrawDialogs } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { iconButton, sceneClock } from "../shared/widgets.js";
import { plural, READING_NOTE } from "../shared/words.js";
import { castList } from "./cast-list.js";
import { aiMarkSwitch, sceneControls } from "./controls.js";
import * as joining from "./join-card.js";
import { aiRoleChoice, scenarioChoice } from "./new-session.js";
import { attempt, office } from "./office.js";
import { HOME, roomPath } from "./routes.js";
import { checkingNote, worryingLines } from "./safeguarding.js";

/** For a row of the session list or for an overview. */
export const sessionName = ({ name, title, rooms }) => name || (title ?? rooms[0].summary.title);

export function classView(session) {
  const { rooms, open } = session;
  return h(
    "div.class-view",
    h(
      "header.class-head",
      h(
        "div",
        h("h1", sessionName(session)),
        h(
          "p.aside",
          session.name && `${rooms[0].summary.title} · `,
          `${joining.joinedCount(session)} of ${session.head_count} joined`,
        ),
      ),
      open && joinStrip(session),
    ),
    open ? joining.networkWarning(session) : closedNotice(session),
    open &&
      h(
        "section.toolbar",
        { "aria-label": "Every room" },
        h("h2", "Every room"),
        sceneControls(session),
        iconButton("script", "Change scenario", () => askForScenario(session)),
      ),
    h("div.room-cards", [rooms.map((room) => roomCard(session, room))]),
    h("footer.class-foot", open && housekeeping(session), h("small", READING_NOTE)),
  );
}

export function askToErase(session) {
  ask({
    title: `Delete “${sessionName(session)}”?`,
    body: h(
      "p",
      "Every line, whisper and alert in it is erased from this computer for good.",
      session.open && " Pupils who are in it are sent out.",
    ),
    confirm: "Delete for good",
    danger: true,
    submit: async () => {
      await office.erase(session.id);
      if (office.current === session.id) location.hash = HOME;
    },
  });
}

function joinStrip(session) {
  return h(
    "div.join-strip",
    h("p", h("small", joining.typedAddress()), joining.bigCode(session.code)),
    session.locked && h("span.tag", icon("lock"), "Locked"),
    iconButton("screen", "Show join card", () => joining.showJoinCard(session.id)),
  );
}

function closedNotice(session) {
  const reopen = () => attempt(office.order(session.id, { type: "doors", state: "open" }));
  return h(
    "div.callout",
    icon("lock"),
    h("span", "This class is closed. You can still read and export its rooms."),
    h("button.primary", { onclick: reopen }, "Reopen the class"),
    h("button", { onclick: () => askToErase(session) }, "Delete"),
  );
}

function roomCard(session, room) {
  const { summary, number } = room;
  const [speaker, text] = summary.last_line ?? [];
  return h(
    "section.card.room-card",
    { key: room.id, "aria-label": `Room ${number}`, "data-alerted": summary.alerts.length > 0 },
    h(
      "header",
      h("h2", h("a", { href: roomPath(session, room) }, `Room ${number}`, icon("next"))),
      sceneClock(summary, session.received),
    ),
    h("div.room-body", worryingLines(summary), checkingNote(summary), castList(session, room)),
    h(
      "footer",
      h("p.last-line", speaker ? [h("b", speaker), " ", text] : "Nobody has spoken yet."),
      summary.alerts.length > 0
        ? h("span.tag.bad", icon("bell"), plural(summary.alerts.length, "alert"))
        : h("small", plural(summary.lines, "line")),
    ),
  );
}

function housekeeping(session) {
  const { id, locked } = session;
  const order = (order, done) => () => attempt(office.order(id, order), done);
  const lockLabel = locked ? "Let new pupils in" : "Lock the class";
  const lockResult = locked ? "New pupils can join." : "Only pupils with a seat can come back in.";
  return h(
    "div.actions",
    iconButton("plus", "Add a room", order({ type: "add_room" }, "A room was added.")),
    iconButton("lock", lockLabel, order({ type: "lock", locked: !locked }, lockResult)),
    iconButton("offline", "Pupils can’t connect?", joining.showNetworkHelp),
    iconButton("close", "Close the class", () => askToClose(session)),
    aiMarkSwitch(session),
  );
}

function askToClose(session) {
  ask({
    title: "Close the class?",
    body: h("p", "Every room pauses and pupils are sent out. You can read it or reopen it later."),
    confirm: "Close the class",
    submit: () => office.order(session.id, { type: "doors", state: "closed" }),
  });
}

function askForScenario(session) {
  const { scenarios } = office.house;
  let scenario = scenarios.find(({ name }) => name === session.scenario) ?? scenarios[0];
  let aiRoles;
  const keep = (names) => {
    aiRoles = names.filter((name) => scenario.roles.some((role) => role.name === name));
    redrawDialogs();
  };
  const choose = ({ target }) => {
    scenario = scenarios.find(({ name }) => name === target.value);
    keep(aiRoles);
  };
  keep(session.ai_roles);
  ask({
    title: "Change scenario in every room",
    body: () => [
      scenarioChoice(scenario.name, choose),
      aiRoleChoice(scenario, aiRoles, keep),
      h(
        "small",
        "Pupils keep their seats and get new parts. Earlier lines stay in your transcript.",
      ),
    ],
    confirm: "Change scenario",
    submit: () =>
      office.order(session.id, {
        type: "change_scenario",
        scenario: scenario.name,
        ai_roles: aiRoles,
      }),
  });
}
