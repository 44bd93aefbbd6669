// Alerts: they name the room and the seat, and stay until the director has dealt with them.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { announce } from "../shared/messages.js";
import { concerns, listed, plural } from "../shared/words.js";
import { sessionName } from "./class-view.js";
import { attempt, office } from "./office.js";
import { roomPath } from "./routes.js";
import { flagged, gravity } from "./safeguarding.js";

// In the order in which they are listed.
const KINDS = {
  flagged: { symbol: "flag", title: "Worrying line", urgent: true },
  call: { symbol: "hand", title: "Calling you", urgent: true },
  held: { symbol: "shield", title: "Line held", urgent: true },
  unchecked: { symbol: "warning", title: "Lines not checked", urgent: true },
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
    const rail = document.querySelector(".alert-rail");
    rail.scrollTo(0, 0);
    rail.focus({ preventScroll: true });
  };
  const worrying = flagged(alerts.map(({ alert }) => alert)).length;
  return h(
    "button.bell",
    { onclick: show },
    icon("bell"),
    plural(alerts.length, "alert"),
    worrying > 0 &&
      h("span.flag-count", icon("flag"), worrying, h("span.visually-hidden", " worrying")),
  );
}

export function alertRail(alerts) {
  noteArrivals(alerts);
  const arrival = (item) => arrivals.get(keyOf(item));
  const ordered = [...alerts].sort((a, b) => rank(a) - rank(b) || arrival(a) - arrival(b));
  return h(
    "aside.alert-rail",
    { tabindex: -1, "aria-label": "Alerts", "data-empty": alerts.length === 0 },
    h("h2", "Alerts"),
    alerts.length === 0 &&
      h(
        "p.all-quiet",
        icon("check"),
        h("b", "Nothing needs you"),
        "Worrying lines, calls, held lines, silent pupils and scenes that stall or overheat appear here.",
      ),
    h("ul", [ordered.map(alertCard)]),
  );
}

/** Worrying lines come first, and among them the gravest. */
function rank({ alert }) {
  const place = Object.keys(KINDS).indexOf(alert.kind);
  return alert.kind === "flagged" ? gravity(alert) - 100 : place;
}

function noteArrivals(alerts) {
  for (const item of alerts.filter((item) => !arrivals.has(keyOf(item)))) {
    arrivals.set(keyOf(item), performance.now());
    const { kind, flags } = item.alert;
    const what = flags.length > 0 ? `${concerns(flags)}. ` : "";
    announce(`Alert: ${KINDS[kind].title}. ${what}${whereabouts(item)}`);
    // It is listed at the top, which may have been scrolled away.
    if (kind === "flagged") document.querySelector(".alert-rail")?.scrollTo(0, 0);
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
    { key: keyOf(item), "data-urgent": urgent, "data-kind": alert.kind },
    h("h3", icon(symbol), title),
    alert.flags.length > 0 && h("b.concern", concerns(alert.flags)),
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
