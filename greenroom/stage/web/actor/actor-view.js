// The actor's page once seated: stage, part, transcript and composer.

import { Sensing } from "../sensors/sensing.js";
import { Composer } from "../shared/composer.js";
import { ask, closeDialogs, openDialog, redrawDialogs } from "../shared/dialogs.js";
import { h, render } from "../shared/dom.js";
import { correctLine } from "../shared/emotion-picker.js";
import { icon } from "../shared/icons.js";
import { LiveRoom } from "../shared/live-room.js";
import { report } from "../shared/messages.js";
import { belongings, keepSeat } from "../shared/tickets.js";
import {
  brand,
  connectionState,
  field,
  iconButton,
  sceneClock,
  skipToComposer,
} from "../shared/widgets.js";
import { READING_NOTE } from "../shared/words.js";
import { Notices } from "./notices.js";
import { partCard } from "./part-card.js";

const TYPING_EVERY_MS = 3_000;
const NOT_RUNNING = {
  waiting: "The scene has not started yet.",
  paused: "The director has paused the scene.",
  ended: "The scene has ended. Stay here for the next one.",
};

export class ActorView extends HTMLElement {
  #room;
  #composer;
  #notices;
  #sensing;
  #leave;
  #lastTyping = -Infinity;
  // Whether the part is unfolded, on screens too small to show it all the time.
  #reading = null;

  constructor(ticket, { ended, leave }) {
    super();
    const { outbox, draft, dismissed } = belongings(ticket);
    const send = (command) => this.#send(command);
    this.#leave = leave;
    this.#notices = new Notices(dismissed, () => this.#draw());
    this.#room = new LiveRoom(
      ticket,
      {
        changed: () => this.#draw(),
        happened: (event, live) => {
          this.#notices.hear(event, live);
          this.#sensing.hear(event, live);
        },
        moved: () => keepSeat(this.#room.link.ticket),
        ended,
      },
      { outboxSlot: outbox, lineTools: { correct: (line, look) => correctLine(line, look, send) } },
    );
    this.#sensing = new Sensing(this.#room, {
      changed: () => this.#draw(),
      tell: (notice) => this.#notices.tell("sensor", notice),
    });
    this.#composer = new Composer(this.#room, draft, {
      command: (text, emotion) => {
        const { you, number } = this.#room.scene;
        return { type: "say", text, emotion, role: you.role, scene: number };
      },
      sent: () => this.#notices.dismiss("recast"),
      typing: () => this.#typing(),
    });
  }

  connectedCallback() {
    closeDialogs();
    this.classList.add("dark");
    addEventListener("pagehide", this.#releaseDevices);
    this.#draw();
  }

  disconnectedCallback() {
    removeEventListener("pagehide", this.#releaseDevices);
    this.#sensing.release();
    this.#room.close();
  }

  // A page that the Back button restores must not come back with its camera on.
  #releaseDevices = () => {
    this.#sensing.release();
    this.#draw();
  };

  #draw() {
    if (!this.isConnected) return;
    const { scene, link, stage, transcript } = this.#room;
    if (!scene) return render(this, this.#bar());
    const { you } = scene;
    const role = scene.roles.find(({ name }) => name === you.role);
    this.#notices.compare(scene, link.ticket);
    this.#sensing.sync();
    this.#reading ??= scene.status === "waiting";
    const sensed = this.#sensing.on ? "🔴 Sensor on · " : "";
    document.title = `${sensed}${you.role ?? "Watching"} · Seat ${you.seat} · Greenroom`;
    this.#composer.show({
      label: you.role ? `Your line as ${you.role}` : "Your line",
      blocked: whyBlocked(scene),
      look: role?.look,
    });
    render(
      this,
      this.#bar(),
      this.#sensing.indicators(),
      h(
        "main",
        { "data-status": scene.status },
        h(
          "section.stage-box",
          { "aria-label": "Stage" },
          stage,
          this.#notices.view(() => this.#unfold(true)),
        ),
        partCard(this.#room, {
          unfolded: this.#reading,
          unfold: (open) => this.#unfold(open),
          send: (command) => this.#send(command),
          offers: this.#sensing.offers(),
        }),
        h(
          "section.script.paper",
          { "aria-label": "Script" },
          transcript,
          this.#composer,
          h("small.reading-note", READING_NOTE),
        ),
      ),
    );
    redrawDialogs();
  }

  #bar() {
    const { scene, link } = this.#room;
    const { seat, room_number } = link.ticket;
    return h(
      "header.bar",
      skipToComposer("Skip to your line"),
      brand(),
      h("h1", scene?.title ?? "Taking your seat…"),
      scene && sceneClock(scene, scene.received),
      connectionState(link.state),
      iconButton("hand", "Call the director", () => this.#call()),
      h(
        "button.seat",
        { "aria-haspopup": "dialog", onclick: () => this.#aboutSeat() },
        h("span", `Room ${room_number}`),
        " ",
        h("b", `Seat ${seat}`),
      ),
    );
  }

  #unfold(open) {
    this.#reading = open;
    this.#draw();
  }

  #send(command) {
    try {
      this.#room.outbox.add(command);
    } catch (error) {
      report(error);
    }
  }

  #typing() {
    if (this.#reading) this.#unfold(false);
    if (performance.now() - this.#lastTyping < TYPING_EVERY_MS) return;
    if (this.#room.link.send({ type: "typing" })) this.#lastTyping = performance.now();
  }

  #call() {
    ask({
      title: "Call the director",
      body: [
        h("p", "Stuck, or not comfortable with the scene? Only your teacher will see this."),
        field(
          "Message (optional)",
          h("input", { name: "text", maxlength: 500, autocomplete: "off", autofocus: true }),
        ),
      ],
      confirm: "Call",
      submit: (form) => this.#room.outbox.add({ type: "call", text: form.get("text").trim() }),
    });
  }

  #aboutSeat() {
    openDialog("Your seat", () => {
      const { seat, room_number } = this.#room.link.ticket;
      return [
        h("p", `You are seat ${seat}, in room ${room_number}. The director sees only this number.`),
        h("p", "If you refresh or close this page, you come back to the same seat."),
        h("button", { onclick: this.#leave }, icon("swap"), "Join a different class"),
      ];
    });
  }
}

function whyBlocked({ you, status }) {
  if (!you.role) return "You have no role for now, so you are watching.";
  if (!you.playing) return `Someone else is playing ${you.role} for now.`;
  if (you.muted) return "The director has muted you for now. You can still call them.";
  return NOT_RUNNING[status];
}

customElements.define("gr-actor", ActorView);
