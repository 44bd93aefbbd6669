// What a room's card and page say about worrying lines, and about the checking for them.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { CONCERNS, concerns, plural } from "../shared/words.js";
import { office } from "./office.js";

// A few lines are in hand whenever a room is lively.
const BEHIND = 5;

export const flagged = (alerts) => alerts.filter(({ kind }) => kind === "flagged");

/** Lower is graver. */
export const gravity = ({ flags }) =>
  Object.keys(CONCERNS).findIndex((flag) => flags.includes(flag));

/** One note for each seat, however many of its lines are waiting. */
export function worryingLines({ alerts }) {
  const bySeat = new Map();
  for (const { seats, flags } of flagged(alerts).sort((a, b) => gravity(a) - gravity(b))) {
    bySeat.set(seats[0], [...(bySeat.get(seats[0]) ?? []), ...flags]);
  }
  return [...bySeat].map(([seat, flags]) => {
    const what = flags.length > 0 ? concerns(flags) : "Worrying line";
    return h("p.room-note.bad", icon("flag"), seat ? `Seat ${seat} · ${what}` : what);
  });
}

/** Says so if no room's lines are being checked. */
export function flaggingNotice(selector) {
  const notice = office.house?.flagging_notice;
  return notice && h(selector, { role: "status" }, icon("warning"), notice);
}

/** Unlike an alert, this cannot be dismissed: it stays for as long as it is true. */
export function checkingNote({ unchecked, unread }) {
  if (unchecked > 0) {
    const text = `Safeguarding checks are down: ${plural(unchecked, "line")} missed. Read along.`;
    return h("p.room-note", icon("warning"), text);
  }
  return unread >= BEHIND && h("p.room-note", icon("clock"), `${unread} lines wait to be checked.`);
}
