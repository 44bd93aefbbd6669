// Small pieces that every page shows in the same way.

import "../theatre/avatar.js";
import { EMOTIONS } from "../theatre/emotions.js";
import "./timer.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const AT_REST = { emotion: "neutral", intensity: 0 };
const STATUSES = {
  waiting: ["clock", "Waiting"],
  running: ["play", "Playing"],
  paused: ["pause", "Paused"],
  ended: ["stop", "Ended"],
};
const CONNECTIONS = {
  connecting: ["clock", "Connecting…"],
  online: ["check", "Connected"],
  offline: ["offline", "Reconnecting…"],
  over: ["offline", "Disconnected"],
};

export const emotionLabel = (emotion) => EMOTIONS[emotion].label;

export function emotionTag(emotion) {
  const { emoji, label } = EMOTIONS[emotion];
  return h("span.emotion", h("span", { "aria-hidden": true }, emoji), label);
}

/** A head shot. It is decoration: the name and the emotion are always written beside it. */
export function portrait(look, { emotion, intensity } = AT_REST) {
  return h(
    "span.portrait",
    { "aria-hidden": true },
    look && h("gr-avatar", { portrait: true, ".look": look, ".pose": { emotion, intensity } }),
  );
}

export function brand() {
  return h("span.brand", h("img", { src: "/static/icon.svg", alt: "" }), h("span", "Greenroom"));
}

/** A scene's status and its countdown. `received` is when `remaining` was true. */
export function sceneClock({ status, remaining }, received) {
  const [symbol, label] = STATUSES[status];
  const running = status === "running";
  return h(
    "span.scene-clock",
    h("span.status", { "data-status": status }, icon(symbol), label),
    remaining != null &&
      status !== "ended" &&
      h("gr-timer", { role: "timer", ".clock": { remaining, running, received } }),
  );
}

export function connectionState(state) {
  const [symbol, label] = CONNECTIONS[state];
  return h(
    "span.connection",
    { role: "status", "data-state": state },
    icon(symbol),
    h("span", label),
  );
}

export function iconButton(symbol, label, onclick) {
  return h("button", { type: "button", onclick }, icon(symbol), h("span", label));
}

export function field(label, control, hint) {
  return h("label.field", h("span", label), control, hint && h("small", hint));
}

/** For keyboards: a button that shows only when focused, and jumps to the composer. */
export function skipToComposer(label) {
  return h("button.skip", { onclick: () => document.getElementById("composer")?.focus() }, label);
}
