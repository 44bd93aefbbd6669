// The box in which lines are typed, with the lines that have not got through yet.

import { build, h, render } from "./dom.js";
import { pickEmotion } from "./emotion-picker.js";
import { icon } from "./icons.js";
import { report } from "./messages.js";
import { emotionLabel, emotionTag } from "./widgets.js";

const MAX_LENGTH = 1000;
const COUNT_FROM = 800;
// A line that gets through sooner than this is never shown as unsent.
const SLOW_MS = 500;

export class Composer extends HTMLElement {
  #room;
  #draft;
  #page;
  #options = {};
  #emotion = null;
  #lookAgain;
  #box = build(
    h("textarea", {
      id: "composer",
      rows: 1,
      maxlength: MAX_LENGTH,
      enterkeyhint: "send",
      autocomplete: "off",
      "aria-describedby": "composer-blocked",
      oninput: () => this.#typed(),
      onkeydown: (event) => this.#pressed(event),
    }),
  );

  /**
   * `page.command(text, emotion)` makes the command to send. The page may also listen for
   * `typing()`, `sent()`, and `editing(command)` when a refused one comes back into the box.
   */
  constructor(room, draftSlot, page) {
    super();
    this.#room = room;
    this.#draft = draftSlot;
    this.#page = page;
    this.#box.value = draftSlot.read() ?? "";
  }

  /** `blocked` says why nothing can be sent now. With a `look`, an emotion can be chosen. */
  show(options) {
    this.#options = options;
    this.#box.setAttribute("aria-label", options.label);
    this.#box.placeholder = `${options.label}…`;
    this.#draw();
  }

  #draw() {
    const { blocked, look, lead } = this.#options;
    const { length } = this.#box.value;
    const unsent = this.#unsent();
    render(
      this,
      h("ul.unsent", { "aria-label": "Unsent lines", "aria-live": "polite" }, [
        unsent.map((item) => this.#unsentRow(item)),
      ]),
      h("p.blocked", { id: "composer-blocked", role: "status" }, blocked),
      h(
        "div.compose",
        this.#box,
        h(
          "div.compose-tools",
          lead,
          look && this.#emotionButton(look),
          length >= COUNT_FROM && h("small", `${MAX_LENGTH - length} left`),
          h(
            "button.primary.send",
            { "aria-disabled": Boolean(blocked), onclick: () => this.#send() },
            icon("send"),
            "Send",
          ),
        ),
      ),
    );
  }

  #unsent() {
    const { outbox, link } = this.#room;
    const written = outbox.items.filter(({ command }) => command.text !== undefined);
    const late = written.filter(
      ({ added, problem }) => problem || link.state !== "online" || Date.now() - added >= SLOW_MS,
    );
    clearTimeout(this.#lookAgain);
    if (late.length < written.length) this.#lookAgain = setTimeout(() => this.#draw(), SLOW_MS);
    return late;
  }

  #emotionButton(look) {
    const current = this.#emotion;
    const choose = (emotion) => {
      this.#emotion = emotion;
      this.#draw();
      this.#box.focus();
    };
    const title = "How is this line meant?";
    return h(
      "button.small",
      {
        "aria-label": `Emotion: ${current ? emotionLabel(current) : "automatic"}`,
        onclick: () => pickEmotion({ title, look, current, optional: true, choose }),
      },
      current ? emotionTag(current) : [icon("face"), "Emotion"],
    );
  }

  #unsentRow(item) {
    const { id, command, problem } = item;
    const { outbox, link } = this.#room;
    const waiting = link.state === "online" ? "Sending…" : "Will be sent when reconnected";
    const calling = command.type === "call";
    return h(
      "li",
      { key: id, "data-refused": Boolean(problem) },
      h("p", calling && "Call to the director. ", command.text),
      h("small", icon(problem ? "warning" : "clock"), problem ? `Not sent. ${problem}` : waiting),
      problem &&
        h(
          "div.actions",
          h("button.small", { onclick: () => outbox.retry(item) }, "Try again"),
          // A private call must not land in the box from which the whole room is addressed.
          !calling && h("button.small", { onclick: () => this.#edit(item) }, "Edit"),
          h("button.small", { onclick: () => outbox.remove(id) }, "Discard"),
        ),
    );
  }

  #edit({ id, command }) {
    this.#emotion = command.emotion ?? null;
    this.#setText([command.text, this.#box.value].filter(Boolean).join(" "));
    this.#page.editing?.(command);
    this.#room.outbox.remove(id);
    this.#box.focus();
  }

  #pressed(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    this.#send();
  }

  #typed() {
    this.#draft.write(this.#box.value || null);
    this.#draw();
    if (this.#box.value && !this.#options.blocked) this.#page.typing?.();
  }

  #send() {
    const text = this.#box.value.replace(/\s+/g, " ").trim();
    if (!text || this.#options.blocked) return;
    try {
      this.#room.outbox.add(this.#page.command(text, this.#emotion));
    } catch (error) {
      return report(error);
    }
    this.#emotion = null;
    this.#setText("");
    this.#box.focus();
    this.#room.transcript.showNewest();
    this.#page.sent?.();
  }

  #setText(text) {
    this.#box.value = text;
    this.#draft.write(text || null);
    this.#draw();
  }
}

customElements.define("gr-composer", Composer);
