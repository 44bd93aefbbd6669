// Passing messages: toasts for everyone, and announcements for screen readers.

import { build, h } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 4_000;
const PROBLEM_MS = 8_000;
const ANNOUNCEMENTS_KEPT = 5;

const toasts = build(h("div.toasts", { "aria-live": "polite" }));
const announcer = build(h("div.visually-hidden", { "aria-live": "polite" }));
document.body.append(toasts, announcer);

export function announce(text) {
  announcer.append(build(h("p", text)));
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstChild.remove();
}

/** Announcements stay in the page, where a screen reader can go back over them. */
export function forgetAnnouncements() {
  announcer.replaceChildren();
}

export function toast(text) {
  show(h("p.toast", icon("check"), text), TOAST_MS);
}

/** Show what went wrong: in the open dialog, if one hides the page. */
export function report({ message }) {
  const slot = [...document.querySelectorAll("dialog[open] .dialog-problem")].at(-1);
  if (slot) slot.textContent = message;
  else show(h("p.toast.bad", icon("warning"), message), PROBLEM_MS);
}

function show(sketch, duration) {
  const element = build(sketch);
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), duration);
}
