// One room from the director's chair: the stage, the cast, the annotated transcript, a composer.

import { Composer } from "../shared/composer.js";
import { ask, openDialog } from "../shared/dialogs.js";
import { h, render } from "../shared/dom.js";
import { correctLine } from "../shared/emotion-picker.js";
import { icon } from "../shared/icons.js";
import { LiveRoom } from "../shared/live-room.js";
import { tabSlot } from "../shared/storage.js";
import { connectionState, iconButton, sceneClock, skipToComposer } from "../shared/widgets.js";
import { READING_NOTE } from "../shared/words.js";
import { castList } from "./cast-list.js";
import { aiMarkSwitch, sceneControls } from "./controls.js";
import { showAudienceLink } from "./join-card.js";
import { attempt, office } from "./office.js";
import { byAi, openRole } from "./role-dialog.js";
import { roomPath } from "./routes.js";
import { checkingNote, flagged, flaggingNotice } from "./safeguarding.js";
import { Glimpses, sensorList } from "./sensors.js";
import { voiceOf, voicesOf } from "./voices.js";

const FORMATS = { text: "Plain text", jsonl: "JSON Lines, with emotions" };

export class RoomView extends HTMLElement {
  #sessionId;
  #live;
  #composer;
  #voice;
  // Kept with the draft, or a refresh would turn a half-typed whisper into narration.
  #voiceSlot;
  #ending = null;
  #glimpses = new Glimpses();

  constructor(sessionId, roomId) {
    super();
    this.#sessionId = sessionId;
    this.roomId = roomId;
    this.#voiceSlot = tabSlot(`voice.${roomId}`);
    this.#voice = this.#voiceSlot.read() ?? "narrate";
    this.#connect();
  }

  get room() {
    return this.#session?.rooms.find(({ id }) => id === this.roomId);
  }

  get scene() {
    return this.#live.scene;
  }

  get #session() {
    return office.overviews.get(this.#sessionId);
  }

  disconnectedCallback() {
    this.#live.close();
  }

  send(command) {
    return office.direct(this.#sessionId, this.roomId, command);
  }

  speakAs(role) {
    this.#useVoice(voiceOf({ type: "speak_as", role }));
    this.querySelector("textarea").focus();
  }

  draw() {
    const session = this.#session;
    const { room, scene } = this;
    if (!room) return;
    const { link, stage, transcript } = this.#live;
    this.#showComposer(room);
    render(
      this,
      h(
        "header.room-head",
        h("h1", `Room ${room.number}`),
        sceneClock(room.summary, session.received),
        !session.open && h("span.tag", icon("lock"), "Class closed"),
        link.state !== "online" && connectionState(link.state),
        session.rooms.length > 1 && this.#otherRooms(session),
      ),
      h(
        "section.toolbar",
        { "aria-label": "This room" },
        session.open && sceneControls(session, room),
        h(
          "div.actions.apart",
          session.open && iconButton("screen", "Audience", () => showAudienceLink(room)),
          iconButton("download", "Export", () => offerExports(room)),
        ),
      ),
      h("section.stage-box", { "aria-label": "Stage" }, stage),
      h(
        "section.card.company",
        { "aria-label": "Cast" },
        session.open && sensorList(session, room, room.summary.seats, this.#glimpses),
        castList(session, room, session.open && scene ? (part) => this.#roleTools(part) : null),
        session.open && aiMarkSwitch(session, room),
      ),
      h(
        "section.script",
        { "aria-label": "Script" },
        session.open && skipToComposer("Skip past the transcript"),
        this.#ending &&
          h(
            "p.callout",
            { role: "alert" },
            h("span", this.#ending.message),
            h("button.small", { onclick: () => this.#connect() }, "Reconnect"),
          ),
        flaggingNotice("p.room-note") || checkingNote(room.summary),
        transcript,
        session.open && this.#composer,
        h("small.reading-note", READING_NOTE),
      ),
    );
  }

  #connect() {
    const send = (command) => attempt(this.send(command));
    const lineTools = {
      correct: (entry, look) => correctLine(entry, look, send),
      hide: (entry) => this.#askToHide(entry),
      review: ({ held }, release) => send({ type: "review", held, release }),
    };
    const ended = (bye) => {
      this.#ending = bye;
      this.draw();
    };
    const happened = (event, live) => this.#glimpses.hear(event) && live && this.draw();
    this.#ending = null;
    this.#live = new LiveRoom(
      { room: this.roomId },
      { changed: () => this.draw(), ended, happened },
      { outboxSlot: tabSlot(`outbox.${this.roomId}`), lineTools },
    );
    this.#composer = new Composer(this.#live, tabSlot(`draft.${this.roomId}`), {
      command: (text, emotion) => this.#chosenVoice().command(text, emotion),
      editing: (command) => this.#useVoice(voiceOf(command)),
    });
  }

  #otherRooms(session) {
    const links = session.rooms.map((room) => {
      const alerted = room.summary.alerts.length > 0;
      const symbol = flagged(room.summary.alerts).length > 0 ? "flag" : "bell";
      const props = {
        href: roomPath(session, room),
        "aria-label": `Room ${room.number}${alerted ? ", has alerts" : ""}`,
        "aria-current": room.id === this.roomId && "page",
      };
      return h("a", props, room.number, alerted && icon(symbol));
    });
    return h("nav.room-tabs", { "aria-label": "Rooms" }, links);
  }

  #roleTools(part) {
    const label = byAi(part) ? "Cue or recast" : "Recast";
    return h(
      "button.small.role-tool",
      { "aria-label": `${label} ${part.role}`, onclick: () => openRole(this, part.role) },
      label,
    );
  }

  #chosenVoice() {
    return voicesOf(this.room.summary).find(({ value }) => value === this.#voice);
  }

  #useVoice(value) {
    this.#voice = value;
    this.#voiceSlot.write(value);
    this.draw();
  }

  // When a voice goes, nothing takes its place: a whisper must not become narration.
  #showComposer(room) {
    const voice = this.#chosenVoice();
    const options = voicesOf(room.summary).map(({ value, label }) =>
      h("option", { key: value, value }, label),
    );
    const choice = {
      "aria-label": "Write as",
      ".value": voice?.value ?? "",
      onchange: ({ target }) => this.#useVoice(target.value),
    };
    this.#composer.show({
      label: voice?.label ?? "Your message",
      blocked: !voice && "That seat or role is no longer available. Choose again.",
      look: voice?.look,
      lead: h("select", choice, !voice && h("option", { value: "" }, "Choose…"), options),
    });
  }

  #askToHide({ line, text }) {
    ask({
      title: "Hide this line?",
      body: [
        h("blockquote", text),
        h("p", "It leaves every screen but yours, and the AI forgets it. This cannot be undone."),
      ],
      confirm: "Hide the line",
      danger: true,
      submit: () => this.send({ type: "hide", line }),
    });
  }
}

function offerExports(room) {
  const links = office.house.exporters.map((name) => {
    const href = `/api/rooms/${room.id}/export/${encodeURIComponent(name)}`;
    return h("a.button", { href, download: true }, icon("download"), FORMATS[name] ?? name);
  });
  openDialog(`Export room ${room.number}`, () => [
    h(
      "p",
      "Download the transcript. The copy is yours to look after: deleting the session leaves it.",
    ),
    h("div.actions", links),
  ]);
}

customElements.define("gr-room", RoomView);
