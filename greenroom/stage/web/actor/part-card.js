// The actor's part: who they are, and the briefing that only they see.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { iconButton, portrait } from "../shared/widgets.js";
import { openCastList, openWardrobe } from "./dressing-room.js";

export function partCard(room, { unfolded, unfold, send, offers }) {
  const { you, roles } = room.scene;
  const role = roles.find(({ name }) => name === you.role);
  const vacancy = roles.some(({ open }) => open);
  const castLabel = vacancy ? (role ? "Change role" : "Take a role") : "Who’s who";
  return h(
    "section.part",
    { "aria-label": "Your part", "data-unfolded": unfolded },
    h(
      "header",
      role && portrait(role.look),
      h("h2", role ? `You are ${role.name}` : "You are watching"),
      h(
        "button.small.fold",
        { "aria-expanded": unfolded, onclick: () => unfold(!unfolded) },
        "Your part",
        icon("down"),
      ),
    ),
    h(
      "div.briefing",
      { tabindex: 0, role: "group", "aria-label": "Briefing" },
      h("h3", icon("lock"), role ? "Only you can see this" : "No role yet"),
      h("p", you.briefing ?? "Take a role if one is free, or wait for the director to cast you."),
    ),
    h(
      "div.actions",
      iconButton("swap", castLabel, () => openCastList(room, send)),
      you.playing && iconButton("face", "Change look", () => openWardrobe(role, send)),
      offers,
    ),
  );
}
