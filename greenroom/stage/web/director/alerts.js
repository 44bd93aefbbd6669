// Alerts: they name the room and the seat, and stay until the director has dealt with them.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { announce } from "../shared/messages.js";
import { listed, plural } from "../shared/words.js";
import { sessionName } from "./class-view.js";
import { attempt, office } from "./office.js";
import { roomPath } from "./routes.js";

const KINDS = {
  flagged: { symbol: "warning", title: "Worrying line", urgent: true },
  call: { symbol: "hand", title: "Calling you", urgent: true },
  held: { symbol: "shield", title: "Line held", urgent: true },
  overheated: { symbol: "warning", title: "Scene overheating" },
  silent: { symbol: "mute", title: "Silent pupil" },
  stalled: { symbol: "clock", title: "Scene stalled" },
  plugin: { symbol: "warning", title: "Plugin problem" },
};

// A new alert may slide under a pointer that was aimed at another, so at first it takes no click.
const SETTLE_MS = 700;
const arrivals = new Map();

const keyOf = ({ room, alert }) => `${room.id} ${alert.alert}`;

export function alertBell(alerts) {
  if (alerts.length === 0) return false;
  const show = () => {
    scrollTo(0, 0);
    document.querySelector(".alert-rail").focus({ preventScroll: true });
  };
  return h("button.bell", { onclick: show }, icon("bell"), plural(alerts.length, "alert"));
}

export function alertRail(alerts) {
  noteArrivals(alerts);
  const urgency = ({ alert }) => (KINDS[alert.kind].urgent ? 1 : 0);
  const arrival = (item) => arrivals.get(keyOf(item));
  const ordered = [...alerts].sort((a, b) => urgency(b) - urgency(a) || arrival(a) - arrival(b));
  return h(
    "aside.alert-rail",
    { tabindex: -1, "aria-label": "Alerts", "data-empty": alerts.length === 0 },
    h("h2", "Alerts"),
    alerts.length === 0 &&
      h(
        "p.all-quiet",
        icon("check"),
        h("b", "Nothing needs you"),
        "Calls, held lines, silent pupils and scenes that stall or overheat appear here.",
      ),
    h("ul", [ordered.map(alertCard)]),
  );
}

function noteArrivals(alerts) {
  for (const item of alerts.filter((item) => !arrivals.has(keyOf(item)))) {
    arrivals.set(keyOf(item), performance.now());
    announce(`Alert: ${KINDS[item.alert.kind].title}. ${whereabouts(item)}`);
  }
}

function whereabouts({ room, alert: { seats } }) {
  const who = seats.length ? `, ${seats.length === 1 ? "seat" : "seats"} ${listed(seats)}` : "";
  return `Room ${room.number}${who}`;
}

function alertCard(item) {
  const { session, room, alert } = item;
  const { symbol, title, urgent } = KINDS[alert.kind];
  const settled = performance.now() - arrivals.get(keyOf(item)) > SETTLE_MS;
  const answer = (label, command) => {
    const onclick = ({ detail: clicks }) => {
      // The second click of a double click would land on the next alert.
      if (settled && clicks < 2) attempt(office.direct(session.id, room.id, command));
    };
    return h("button.small", { "aria-disabled": !settled, onclick }, label);
  };
  return h(
    "li.alert",
    { key: keyOf(item), "data-urgent": urgent },
    h("h3", icon(symbol), title),
    h("a", { href: roomPath(session, room) }, whereabouts(item)),
    session.id !== office.current && h("small", sessionName(session)),
    h("p", alert.text),
    h(
      "div.actions",
      alert.held == null
        ? answer("Acknowledge", { type: "acknowledge", alert: alert.alert })
        : [
            answer("Release", { type: "review", held: alert.held, release: true }),
            answer("Keep back", { type: "review", held: alert.held, release: false }),
          ],
    ),
  );
}
