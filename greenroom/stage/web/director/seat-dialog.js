// Everything that the director can do about one pupil.

import { ask, openDialog } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { toast } from "../shared/messages.js";
import { iconButton } from "../shared/widgets.js";
import { plural } from "../shared/words.js";
import { lineField } from "./controls.js";
import { attempt, office } from "./office.js";
import { sensorList } from "./sensors.js";

export function openSeat(sessionId, number) {
  openDialog(`Seat ${number}`, (close) => {
    const found = locate(sessionId, number);
    if (!found) return null;
    const { session, room, seat } = found;
    const send = (command) => attempt(office.direct(sessionId, room.id, command));
    const facts = [
      `Room ${room.number}`,
      seat.role ?? "No role",
      seat.online ? "Online" : "Offline",
      plural(seat.lines, "line"),
      seat.muted && "Muted",
    ];
    const roles = room.summary.parts.map(({ role, player }) =>
      option(role, role === seat.role && player === "pupil", () =>
        send({ type: "assign", role, seat: number }),
      ),
    );
    const rooms = session.rooms.map(({ id, number: roomNumber }) =>
      option(`Room ${roomNumber}`, id === room.id, () =>
        attempt(office.order(sessionId, { type: "move", seat: number, room: id })),
      ),
    );
    const then = (open) => () => {
      close();
      open(sessionId, number);
    };
    return [
      h("p.aside", { role: "status" }, facts.filter(Boolean).join(" · ")),
      session.open && [
        h(
          "div.actions",
          iconButton("lock", "Whisper", then(askToWhisper)),
          iconButton("mute", seat.muted ? "Unmute" : "Mute", () =>
            send({ type: "mute", seat: number, muted: !seat.muted }),
          ),
          iconButton("close", "Remove", then(askToRemove)),
        ),
        seat.muted &&
          !session.locked &&
          h("small", "Lock the class too, or they could join again in a new seat."),
        sensorList(session, room, [seat]),
        group("Cast as", roles, "A pupil who has that role swaps with this one."),
        rooms.length > 1 && group("Move to", rooms),
      ],
    ];
  });
}

/** One of a row of buttons, of which the `current` one has nothing left to do. */
export function option(label, current, choose) {
  return h(
    "button.small",
    { key: label, "aria-pressed": current, onclick: () => current || choose() },
    label,
  );
}

export function group(legend, options, hint) {
  return h("fieldset", h("legend", legend), h("div.choices", options), hint && h("small", hint));
}

function locate(sessionId, number) {
  const session = office.overviews.get(sessionId);
  for (const room of session?.rooms ?? []) {
    const seat = room.summary.seats.find(({ seat }) => seat === number);
    if (seat) return { session, room, seat };
  }
  return null;
}

function askToWhisper(sessionId, seat) {
  ask({
    title: `Whisper to seat ${seat}`,
    body: lineField("Whisper", "Only this pupil sees it."),
    confirm: "Whisper",
    submit: async (form) => {
      const found = locate(sessionId, seat);
      if (!found) throw new Error(`Seat ${seat} has left the class.`);
      await office.direct(sessionId, found.room.id, {
        type: "whisper",
        seat,
        text: form.get("text"),
      });
      toast(`Whispered to seat ${seat}.`);
    },
  });
}

function askToRemove(sessionId, seat) {
  ask({
    title: `Remove seat ${seat}?`,
    body: [
      h("p", "The pupil is sent out, and the AI stands in for their role."),
      h(
        "label.choice",
        h("input", { type: "checkbox", name: "lock", checked: true }),
        "Lock the class, so that they cannot join again",
      ),
    ],
    confirm: "Remove",
    danger: true,
    submit: async (form) => {
      if (form.has("lock")) await office.order(sessionId, { type: "lock", locked: true });
      await office.order(sessionId, { type: "remove", seat });
    },
  });
}
