// The scrolling transcript. Only its newest rows are in the page, so a long one stays quick.

import { build, h, render } from "./dom.js";
import { icon } from "./icons.js";
import { announce } from "./messages.js";
import { Script } from "./script.js";
import { row, spoken } from "./transcript-rows.js";
import { plural } from "./words.js";

const WINDOW = 100;
const NEAR_END_PX = 40;
// The server lets an actor correct only this far back.
const CORRECTABLE_LINES = 60;

export class Transcript extends HTMLElement {
  #script = new Script();
  #tools;
  #director = false;
  #premise = "";
  #looks = new Map();
  #rows = new WeakMap();
  #first = 0;
  #following = true;
  #unseen = 0;
  #scrolledTo = 0;
  #scroller = build(
    h("div.transcript-scroll", {
      role: "log",
      tabindex: 0,
      "aria-label": "Transcript",
      // New rows are announced once, by `add`; their later readings would only be noise.
      "aria-live": "off",
      onscroll: () => this.#scrolled(),
    }),
  );
  #resizes = new ResizeObserver(() => this.#keepUp());

  /** `tools` may `correct(entry, look)`, `hide(entry)` and `review(entry, release)`. */
  constructor(tools = {}) {
    super();
    this.#tools = tools;
  }

  connectedCallback() {
    this.#resizes.observe(this.#scroller);
    this.#draw();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  setScene(scene) {
    this.#director = Boolean(scene.desk);
    this.#premise = scene.premise;
    for (const { name, look } of scene.roles) this.#looks.set(name, look);
    this.#draw();
  }

  add(events, live) {
    for (const event of events) {
      const entry = this.#script.apply(event, this.#director);
      if (entry && live) announce(spoken(entry, this.#director));
      if (entry && !this.#following) this.#unseen += 1;
    }
    if (this.#first >= this.#script.entries.length) this.#following = true;
    this.#draw();
  }

  clear() {
    this.#script = new Script();
    this.showNewest();
  }

  showNewest() {
    this.#following = true;
    this.#draw();
  }

  #draw() {
    const { entries } = this.#script;
    if (this.#following) {
      this.#first = Math.max(0, entries.length - WINDOW);
      this.#unseen = 0;
    }
    const shown = entries.slice(this.#first);
    render(
      this.#scroller,
      this.#first > 0 &&
        h("button.small.earlier", { onclick: () => this.#showEarlier() }, "Show earlier lines"),
      this.#first === 0 &&
        !this.#director &&
        h("div.preface", h("h2", "The scene"), h("p", this.#premise)),
      h("ol", [shown.map((entry) => this.#row(entry))]),
    );
    render(
      this,
      this.#scroller,
      this.#unseen > 0 &&
        h(
          "button.small.primary.newest",
          { onclick: () => this.showNewest() },
          icon("down"),
          plural(this.#unseen, "new line"),
        ),
    );
    this.#keepUp();
  }

  #row(entry) {
    const recent = entry.place > this.#script.lineCount - CORRECTABLE_LINES;
    const view = {
      director: this.#director,
      look: this.#looks.get(entry.role),
      correctable: this.#director || (entry.seat != null && recent),
    };
    const stamp = JSON.stringify([entry.version, view]);
    if (this.#rows.get(entry)?.stamp !== stamp) {
      this.#rows.set(entry, { stamp, sketch: row(entry, view, this.#tools) });
    }
    return this.#rows.get(entry).sketch;
  }

  #showEarlier() {
    const fromEnd = this.#scroller.scrollHeight - this.#scroller.scrollTop;
    this.#following = false;
    this.#first = Math.max(0, this.#first - WINDOW);
    this.#draw();
    this.#scroller.scrollTop = this.#scroller.scrollHeight - fromEnd;
  }

  #keepUp() {
    if (!this.#following || this.#script.entries.length === 0) return;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#scrolledTo = this.#scroller.scrollTop;
  }

  // Only scrolling up stops the following: rows that grow or wrap also move the end away.
  #scrolled() {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    if (atEnd && !this.#following) this.showNewest();
    else if (!atEnd && scrollTop < this.#scrolledTo) this.#following = false;
  }
}

customElements.define("gr-transcript", Transcript);
