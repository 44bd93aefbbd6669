// Choosing a role and an appearance.

import { LOOK_OPTIONS } from "../theatre/looks.js";
import { ask, openDialog } from "../shared/dialogs.js";
import { build, h } from "../shared/dom.js";
import { portrait } from "../shared/widgets.js";

export function openCastList(room, send) {
  openDialog("Who’s who", (close) => {
    const { roles, you, premise } = room.scene;
    const rows = roles.map(({ name, about, look, ai, open }) => {
      const take = () => {
        close();
        send({ type: "take_role", role: name });
      };
      const mine = name === you.role;
      return h(
        "li",
        { key: name },
        portrait(look),
        h("div", h("b", name), " ", ai && h("span.tag", "AI"), h("p", about)),
        mine && h("span.tag", "You"),
        open && !mine && h("button.primary.small", { onclick: take }, `Play ${name}`),
      );
    });
    return [h("ul.cast-list", rows), h("blockquote", premise)];
  });
}

export function openWardrobe(role, send) {
  const look = { ...role.look };
  const mirror = build(
    h("gr-avatar", { ".look": role.look, ".pose": { emotion: "happy", intensity: 0.4 } }),
  );
  const rails = Object.entries(LOOK_OPTIONS).map(([part, { label, options }]) => {
    const wear = (value) => {
      look[part] = value;
      mirror.look = { ...look };
    };
    const choices = options.map((option) => choice(part, option, look[part], wear));
    return h("fieldset", h("legend", label), h("div.choices", choices));
  });
  ask({
    title: `${role.name}’s look`,
    body: h("div.wardrobe", h("div.mirror", { "aria-hidden": true }, mirror), h("div", rails)),
    confirm: "Wear this",
    submit: () => send({ type: "dress", look }),
  });
}

function choice(part, { value, label, colour }, worn, wear) {
  const input = h("input", {
    type: "radio",
    name: part,
    checked: value === worn,
    onchange: () => wear(value),
  });
  if (!colour) return h("label.choice", input, label);
  const swatch = build(
    h("label.swatch", { title: label }, input, h("span.visually-hidden", label)),
  );
  swatch.style.setProperty("--swatch", colour);
  return swatch;
}
