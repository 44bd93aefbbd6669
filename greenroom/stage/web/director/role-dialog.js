// Everything that the director can do about one role.

import { openDialog } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { report } from "../shared/messages.js";
import { capitalised, spaced } from "../shared/words.js";
import { playerLabel } from "./cast-list.js";
import { attempt } from "./office.js";
import { group, option } from "./seat-dialog.js";

const MOVE_LABELS = {
  side_with: "Take a side",
  draw_in: "Draw in the quiet one",
  de_escalate: "Calm things down",
  return_to_topic: "Return to the topic",
  open: "Open the scene",
};

export const byAi = ({ player }) => player === "ai" || player === "stand_in";

/** `view` is the RoomView, for its `room`, its `scene`, and to `send` and `speakAs` through. */
export function openRole(view, role) {
  openDialog(role, (close) => {
    const part = view.room?.summary.parts.find((part) => part.role === role);
    if (!part) return null;
    const { briefings, moves } = view.scene.desk;
    const act = (label, type, more) =>
      h("button", { onclick: () => attempt(view.send({ type, role, ...more })) }, label);
    const speak = () => {
      close();
      view.speakAs(role);
    };
    const cue = (label, move) =>
      h(
        "button.small",
        { onclick: () => view.send({ type: "cue", role, move }).then(close, report) },
        label,
      );
    const cues = (moves[role] ?? []).map((move) =>
      cue(MOVE_LABELS[move] ?? capitalised(spaced(move)), move),
    );
    const seats = view.room.summary.seats.map(({ seat }) =>
      option(`Seat ${seat}`, part.player === "pupil" && part.seat === seat, () =>
        attempt(view.send({ type: "assign", role, seat })),
      ),
    );
    return [
      h("p.aside", { role: "status" }, `Played by: ${playerLabel(part)}`),
      h("blockquote", briefings[role]),
      h(
        "div.actions",
        byAi(part)
          ? act("Take back from the AI", "take_back")
          : act("Give to the AI", "give_to_ai"),
        byAi(part) &&
          act(part.quiet ? "Let the AI speak" : "Quiet the AI", "quiet", { quiet: !part.quiet }),
        part.player !== "pupil" && h("button", { onclick: speak }, `Speak as ${role}`),
        part.player === "stand_in"
          ? act("Keep for the AI", "give_to_ai")
          : act("Free for any pupil", "free"),
      ),
      byAi(part) && group("Cue the AI to", [cue("Say anything", null), cues]),
      seats.length > 0 && group("Give the role to", seats),
    ];
  });
}
