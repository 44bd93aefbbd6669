// Modal dialogs. The browser keeps focus inside them, and gives it back when they close.

import { build, h, render } from "./dom.js";
import { icon } from "./icons.js";
import { report } from "./messages.js";

const redraws = new Map();
let opened = 0;

/** Show `view(close)` and keep it up to date. A view that returns null closes its dialog. */
export function showModal(selector, props, view, closed) {
  const dialog = build(h(selector, props));
  const close = () => dialog.close();
  const redraw = () => {
    const content = view(close);
    if (content === null) close();
    else render(dialog, content);
  };
  dialog.onclose = () => {
    redraws.delete(dialog);
    dialog.remove();
    closed?.();
  };
  redraws.set(dialog, redraw);
  document.body.append(dialog);
  redraw();
  dialog.showModal();
}

/** A dialog with a heading and a close button. `closed()` is called however it goes. */
export function openDialog(title, view, closed) {
  const id = `dialog-title-${++opened}`;
  const framed = (close) => {
    const content = view(close);
    if (content === null) return null;
    return [
      h(
        "header",
        h("h2", { id }, title),
        h("button.plain", { "aria-label": "Close", onclick: close }, icon("close")),
      ),
      h("div.dialog-body", content),
      h("p.dialog-problem.problem", { role: "alert" }),
    ];
  };
  showModal("dialog.sheet.paper", { "aria-labelledby": id }, framed, closed);
}

/**
 * A form in a dialog. If `submit(formData)` fails, it stays open with what was typed. A `body` that
 * changes is given as a function.
 */
export function ask({ title, body, confirm, cancel = "Cancel", danger = false, submit, closed }) {
  let busy = false;
  const form = (close) => {
    const onsubmit = async (event) => {
      event.preventDefault();
      if (busy) return;
      busy = true;
      try {
        await submit(new FormData(event.target));
        close();
      } catch (error) {
        report(error);
      }
      busy = false;
    };
    return h(
      "form.stack",
      { onsubmit },
      typeof body === "function" ? body() : body,
      h(
        "div.actions.end",
        h("button", { type: "button", onclick: close }, cancel),
        h(danger ? "button.danger" : "button.primary", confirm),
      ),
    );
  };
  openDialog(title, form, closed);
}

export function redrawDialogs() {
  for (const redraw of redraws.values()) redraw();
}

export function closeDialogs() {
  for (const dialog of redraws.keys()) dialog.close();
}
