// One room as any page sees it: the socket, wired to a stage and a transcript.

import "../theatre/stage.js";
import { gestureLabel } from "../theatre/rig.js";
import { announce, forgetAnnouncements, report } from "./messages.js";
import { Outbox } from "./outbox.js";
import { RoomLink } from "./room-link.js";
import { Transcript } from "./transcript.js";

export class LiveRoom {
  /** The latest Scene, with the time when it was `received`. */
  scene = null;
  stage = document.createElement("gr-stage");
  transcript;
  link;
  outbox;
  #page;
  #gestures = new Map();

  /**
   * `page` hears `changed()` and `ended(bye)`, and may listen for `happened(event, live)` and
   * `moved()`. A page that sends commands gives the `outboxSlot` in which to keep them.
   */
  constructor(ticket, page, { outboxSlot, lineTools } = {}) {
    this.#page = page;
    this.transcript = new Transcript(lineTools);
    this.link = new RoomLink(ticket, {
      message: (message) => this.#receive(message),
      stateChanged: () => this.#connectionChanged(),
      rewound: () => this.#rewind(),
      moved: () => page.moved?.(),
      ended: (bye) => page.ended(bye),
    });
    this.outbox = outboxSlot && new Outbox(outboxSlot, this.link, () => page.changed());
  }

  close() {
    this.link.close();
  }

  #receive(message) {
    if (message.type === "scene") this.#setScene(message);
    else if (message.type === "events") this.#play(message);
    else if (message.type === "typing") this.stage.typing(message.role);
    else if (message.type === "ack") this.outbox.remove(message.id);
    else if (message.type === "error" && !this.outbox?.refuse(message)) report(message);
  }

  #connectionChanged() {
    this.outbox?.resume();
    this.#page.changed();
  }

  #setScene(scene) {
    this.scene = { ...scene, received: Date.now() };
    const mine = scene.you?.playing ? scene.you.role : null;
    this.stage.cast = scene.roles.map(({ name, look, ai }) => ({
      name,
      look,
      ai,
      you: name === mine,
    }));
    this.transcript.setScene(scene);
    this.#page.changed();
  }

  #play({ events, live }) {
    // Only the last pose of each role is drawn, however long the catch-up.
    let poses = {};
    for (const event of events) {
      if (event.type === "staged") {
        poses = {};
        this.stage.reset();
      } else if (event.type === "posed") Object.assign(poses, event.poses);
      else if (event.type === "hidden") this.stage.unsay(event.line);
      else if (event.type === "line" && live) this.stage.say(event.line, event.role, event.text);
      this.#page.happened?.(event, live);
    }
    for (const [name, pose] of Object.entries(poses)) this.#pose(name, pose, live);
    this.transcript.add(events, live);
    if (events.some(({ type }) => type === "hidden")) forgetAnnouncements();
  }

  #pose(name, pose, live) {
    const { gesture } = pose;
    const begun = gesture && gesture !== this.#gestures.get(name);
    if (begun && live) announce(`${name}: ${gestureLabel(gesture).toLowerCase()}`);
    this.#gestures.set(name, gesture);
    this.stage.pose(name, pose);
  }

  #rewind() {
    this.stage.reset();
    this.transcript.clear();
  }
}
