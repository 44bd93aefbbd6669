// A room's roles, each with its player and its mood, and then the pupils who have no role.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { emotionLabel, portrait } from "../shared/widgets.js";
import { plural } from "../shared/words.js";
import { openSeat } from "./seat-dialog.js";
import { sensorMarks } from "./sensors.js";

/** `tools(part)` adds controls to each role's row. */
export function castList(session, room, tools) {
  const { parts, seats } = room.summary;
  const playing = (seat) => parts.some((part) => part.seat === seat && part.player === "pupil");
  const watching = seats.filter(({ seat }) => !playing(seat));
  const rows = parts.map((part) => {
    const seat = part.player === "pupil" && seats.find(({ seat }) => seat === part.seat);
    return h(
      "li",
      { key: part.role },
      portrait(part.look, part.pose),
      h("span.who", h("b", part.role), " ", h("small", emotionLabel(part.pose.emotion))),
      seat && sensorMarks(seat),
      seat ? seatButton(session, seat) : h("span.tag", playerLabel(part)),
      tools?.(part),
    );
  });
  return h(
    "ul.parts",
    rows,
    watching.length > 0 &&
      h("li.watching", h("small", "Watching"), [watching.map((seat) => seatButton(session, seat))]),
  );
}

export function playerLabel({ player, seat, quiet }) {
  if (player === "pupil") return `Seat ${seat}`;
  if (player === "nobody") return "Unplayed";
  return `${player === "ai" ? "AI" : "AI stand-in"}${quiet ? ", quiet" : ""}`;
}

function seatButton(session, { seat, online, muted, lines }) {
  return h(
    "button.chip.seat-chip",
    {
      key: `seat ${seat}`,
      "aria-haspopup": "dialog",
      "data-online": online,
      title: `${online ? "Online" : "Offline"}, ${plural(lines, "line")}`,
      onclick: () => openSeat(session.id, seat),
    },
    icon(!online ? "offline" : muted ? "mute" : "check"),
    `Seat ${seat}`,
    !online && ", offline",
    muted && ", muted",
  );
}
