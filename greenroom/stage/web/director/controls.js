// The controls of a scene. With a room they act on it, and without one on every room at once.

import { ask } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { toast } from "../shared/messages.js";
import { field, iconButton } from "../shared/widgets.js";
import { attempt, office } from "./office.js";

const MAX_MINUTES = 600;

export function sceneControls(session, room) {
  const summaries = (room ? [room] : session.rooms).map(({ summary }) => summary);
  const some = (...statuses) => summaries.some(({ status }) => statuses.includes(status));
  const send = (command) => office.direct(session.id, room?.id, command);
  const where = room ? `room ${room.number}` : "every room";
  // Unlike `disabled`, this leaves the focus where it is when a button has done its job.
  const control = (selector, symbol, label, possible, act) =>
    h(
      selector,
      { "aria-disabled": !possible, onclick: () => possible && act() },
      icon(symbol),
      label,
    );
  const now = (type) => () => attempt(send({ type }));
  const startLabel = some("paused") ? "Resume" : some("waiting") ? "Start" : "Play again";
  const canStart = some("waiting", "paused", "ended");
  const wipes = some("ended") && !some("paused");
  const start = wipes ? () => askToReplay(send) : now("start");
  return [
    control("button.primary", "play", canStart ? startLabel : "Start", canStart, start),
    control("button", "pause", "Pause", some("running"), now("pause")),
    control("button", "stop", "End", some("running", "paused"), () => askToEnd(where, send)),
    control("button", "clock", "Timer", some("waiting", "running", "paused"), () =>
      askForTimer(where, summaries[0].remaining, send),
    ),
    !room && iconButton("megaphone", "Announce", () => askToAnnounce(send)),
    iconButton("rotate", "Rotate roles", () => askToRotate(where, send)),
  ];
}

/** Whether pupils are told which roles the AI plays. */
export function aiMarkSwitch(session, room) {
  const marked = (room ? [room] : session.rooms).every(({ summary }) => summary.ai_marked);
  const flip = () =>
    attempt(office.direct(session.id, room?.id, { type: "mark_ai", marked: !marked }));
  return h(
    "button.switch",
    { role: "switch", "aria-checked": marked, onclick: flip },
    "Show pupils which roles are AI",
  );
}

export function lineField(label, hint) {
  const input = { name: "text", required: true, maxlength: 1000, autocomplete: "off" };
  return field(label, h("input", { ...input, autofocus: true }), hint);
}

function askToEnd(where, send) {
  ask({
    title: `End the scene in ${where}?`,
    body: h("p", "Pupils can read it but no longer speak. Starting again plays it from the top."),
    confirm: "End the scene",
    submit: () => send({ type: "end" }),
  });
}

function askToReplay(send) {
  ask({
    title: "Play again from the top?",
    body: h("p", "A scene that has ended leaves the pupils’ screens. It stays in your transcript."),
    confirm: "Play again",
    submit: () => send({ type: "start" }),
  });
}

function askToRotate(where, send) {
  ask({
    title: `Rotate roles in ${where}?`,
    body: h("p", "Each pupil moves on to the next role, and reads its private briefing."),
    confirm: "Rotate roles",
    submit: () => send({ type: "rotate" }),
  });
}

function askForTimer(where, remaining, send) {
  const minutes = h("input", {
    type: "number",
    name: "minutes",
    min: 0.5,
    max: MAX_MINUTES,
    step: 0.5,
    value: remaining ? Math.ceil(remaining / 60) : "",
    autofocus: true,
    onfocus: (event) => event.target.select(),
  });
  ask({
    title: `Timer for ${where}`,
    body: field("Minutes left to play", minutes, "Leave it empty for no time limit."),
    confirm: "Set the timer",
    submit: (form) => send({ type: "set_timer", seconds: form.get("minutes") * 60 || null }),
  });
}

function askToAnnounce(send) {
  ask({
    title: "Announce to every room",
    body: lineField(
      "Announcement",
      "It stays on each pupil’s screen until they dismiss it or you send another.",
    ),
    confirm: "Announce",
    submit: async (form) => {
      await send({ type: "announce", text: form.get("text") });
      toast("Announced in every room.");
    },
  });
}
