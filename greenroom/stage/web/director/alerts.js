// Alerts: they name the room and the seat, and stay until the director has dealt with them.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { announce } from "../shared/messages.js";
import { listed, plural } from "../shared/words.js";
import { sessionName } from "./class-view.js";
import { attempt, office } from "./office.js";
import { roomPath } from "./routes.js";

// Most pressing first.
const KINDS = {
  flagged: { symbol: "warning", title: "Worrying line", urgent: true },
  call: { symbol: "hand", title: "Calling you", urgent: true },
  held: { symbol: "shield", title: "Line held", urgent: true },
  overheated: { symbol: "warning", title: "Scene overheating" },
  silent: { symbol: "mute", title: "Silent pupil" },
  stalled: { symbol: "clock", title: "Scene stalled" },
  plugin: { symbol: "warning", title: "Plugin problem" },
};

// The order in which alerts were first seen. New ones go last, so that the button under the
// pointer never turns into another alert's.
const arrivals = new Map();
const announced = new Set();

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
  const rank = ({ alert }) => Object.keys(KINDS).indexOf(alert.kind);
  for (const item of [...alerts].sort((a, b) => rank(a) - rank(b))) {
    if (!arrivals.has(keyOf(item))) arrivals.set(keyOf(item), arrivals.size);
  }
  const ordered = [...alerts].sort((a, b) => arrivals.get(keyOf(a)) - arrivals.get(keyOf(b)));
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

export function announceNewAlerts(alerts) {
  for (const item of alerts.filter((item) => !announced.has(keyOf(item)))) {
    announced.add(keyOf(item));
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
  const answer = (label, command) =>
    h(
      "button.small",
      { onclick: () => attempt(office.direct(session.id, room.id, command)) },
      label,
    );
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
