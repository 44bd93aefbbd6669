// The audience's view: one room, read-only, and large enough for a projector.

import { request, takeFragment } from "../shared/api.js";
import { h, render } from "../shared/dom.js";
import { app, askForCode } from "../shared/foyer.js";
import { icon } from "../shared/icons.js";
import { LiveRoom } from "../shared/live-room.js";
import { goToPageFor, watchingTicket } from "../shared/tickets.js";
import { brand, connectionState, sceneClock } from "../shared/widgets.js";
import { READING_NOTE } from "../shared/words.js";

async function arrive() {
  const code = takeFragment();
  const kept = watchingTicket.read();
  try {
    if (code) await enter(code);
    else if (kept) watch(await request("POST", "/api/seat", { token: kept.token }));
    else showJoin();
  } catch (error) {
    showJoin(error.message);
  }
}

function showJoin(problem) {
  askForCode({
    title: "Watch a scene",
    label: "Watching code",
    hint: "Each room has its own. The director finds it under Audience.",
    action: "Watch",
    problem,
    enter,
  });
}

async function enter(code) {
  const ticket = await request("POST", "/api/join", { code });
  if (ticket.seat !== null) return goToPageFor(ticket);
  watchingTicket.write(ticket);
  watch(ticket);
}

function watch(ticket) {
  const room = new LiveRoom(ticket, {
    changed: () => draw(room),
    ended: ({ message }) => showJoin(message),
  });
  draw(room);
}

function draw({ scene, link, stage, transcript }) {
  const title = scene?.title ?? "Finding the room…";
  document.title = `${title} · Greenroom`;
  const bar = h(
    "header.bar",
    brand(),
    h("h1", title),
    h("span.room-number", `Room ${link.ticket.room_number}`),
    scene && sceneClock(scene, scene.received),
    connectionState(link.state),
    document.fullscreenEnabled &&
      h("button.plain", { "aria-label": "Full screen", onclick: toggleFullScreen }, icon("screen")),
  );
  const show =
    scene &&
    h(
      "main",
      h("section.stage-box", { "aria-label": "Stage" }, stage),

      h(
        "section.script.paper",
        { "aria-label": "Script" },
        transcript,
        h("small.reading-note", READING_NOTE),
      ),
    );
  render(app, h("div.audience.dark", bar, show));
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

// Following another room's link from this very page changes only the fragment.
addEventListener("hashchange", () => location.hash.length > 1 && location.reload());
arrive();
