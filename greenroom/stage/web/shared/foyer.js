// The pages before and after a scene: one card under a row of characters.

import "../theatre/avatar.js";
import { closeDialogs } from "./dialogs.js";
import { h, render } from "./dom.js";
import { brand, field } from "./widgets.js";

const GREETERS = [
  ["happy", { skin: 5, hair: "curly", hair_colour: "black", top: "yellow", extra: "none" }],
  ["surprised", { skin: 1, hair: "spiky", hair_colour: "red", top: "teal", extra: "glasses" }],
  ["approval", { skin: 3, hair: "hijab", hair_colour: "blue", top: "purple", extra: "none" }],
];

export const app = document.getElementById("app");

export function showFoyer(title, ...content) {
  closeDialogs();
  document.title = `${title} · Greenroom`;
  const greeters = GREETERS.map(([emotion, look]) =>
    h("gr-avatar", { ".look": look, ".pose": { emotion, intensity: 0.8 } }),
  );
  render(
    app,
    h(
      "main.foyer.dark",
      brand(),
      h("div.greeters", { "aria-hidden": true }, greeters),
      h("div.card.paper.stack", { key: title }, h("h1", title), content),
    ),
  );
}

/** Ask for a code until `enter(code)` succeeds. `extra` goes under the form. */
export function askForCode({ title, label, hint, action, problem = "", extra, enter }) {
  let busy = false;
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ""];
    draw();
    try {
      await enter(event.target.elements.code.value);
    } catch (error) {
      [busy, problem] = [false, error.message];
      draw();
    }
  };
  const draw = () => {
    const input = h("input.code", {
      name: "code",
      required: true,
      maxlength: 12,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      "aria-invalid": Boolean(problem),
    });
    const form = h(
      "form.stack",
      { onsubmit },
      field(label, input, hint),
      h("p.problem", { role: "alert" }, problem),
      h("button.primary.large", { "aria-disabled": busy }, busy ? "One moment…" : action),
    );
    showFoyer(title, form, extra);
    app.querySelector("input").focus();
  };
  draw();
}
