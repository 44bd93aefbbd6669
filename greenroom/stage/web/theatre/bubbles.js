// Speech bubbles: one for each speaker, side by side in the sky above the heads.

import { share, spread } from "./blocking.js";
import { element, setPixels } from "./html.js";
import { clamp, d, line, paint, shape } from "./svg.js";

// Lengths in the stage's em.
const NARROWEST = 9.5;
const WIDEST = 34;
const GAP = 0.4;
const TAIL = 0.9;

const MOST_LINES = 6;
const HURRIED_MS = 2500;
const readingMs = (text) => clamp(3500 + text.length * 60, 5000, 15000);

export class Bubbles {
  element = element("div", "gr-bubbles");

  #tails = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #speeches = []; // oldest first; those that the sky has no room for wait at the end
  #scene = null;
  #timer = 0;

  constructor() {
    this.element.setAttribute("aria-hidden", "true");
    this.element.append(this.#tails);
  }

  /** `scene` is the stage's width, em and sky, and `places` by name; null while it has no size. */
  arrange(scene) {
    this.#scene = scene;
    this.#update();
  }

  add(id, name, text) {
    const words = element("span", "gr-bubble-text", text);
    const box = element("div", "gr-bubble", element("span", "gr-bubble-name", name), words);
    const speech = { id, name, text, box, words, since: performance.now(), shown: false };
    this.#discard((earlier) => earlier.name === name || earlier.id === id);
    this.#speeches.push(speech);
    this.#update();
  }

  remove(matches) {
    this.#discard(matches);
    this.#update();
  }

  #discard(matches) {
    for (const speech of this.#speeches.filter(matches)) speech.box.remove();
    this.#speeches = this.#speeches.filter((speech) => !matches(speech));
  }

  #update() {
    clearTimeout(this.#timer);
    const now = performance.now();
    const { width, em, places } = this.#scene ?? {};
    const capacity = this.#scene ? Math.max(1, Math.floor(width / em / NARROWEST)) : 0;
    const onStage = () => this.#speeches.filter(({ name }) => places?.has(name));
    // A line that is waiting cuts short the oldest one showing.
    const ends = (speech) => {
      const hurried = speech.shown && onStage().indexOf(speech) < onStage().length - capacity;
      return speech.since + (hurried ? HURRIED_MS : readingMs(speech.text));
    };
    const over = this.#speeches.filter((speech) => ends(speech) <= now);
    this.#discard((speech) => over.includes(speech));

    const showing = onStage().slice(0, capacity);
    for (const speech of this.#speeches) {
      if (!showing.includes(speech)) speech.box.remove();
      else if (!speech.box.parentNode) {
        this.element.append(speech.box);
        if (!speech.shown) Object.assign(speech, { shown: true, since: now });
      }
    }
    paint(this.#tails, showing.length ? this.#layOut(showing) : []);
    if (this.#speeches.length) {
      this.#timer = setTimeout(() => this.#update(), Math.min(...this.#speeches.map(ends)) - now);
    }
  }

  /** Sizes and places the bubbles, and returns the drawing of their tails. */
  #layOut(showing) {
    const { width, em, sky, places } = this.#scene;
    const row = showing.map((speech) => ({ ...speech, ...places.get(speech.name) }));
    row.sort((a, b) => a.x - b.x);
    const [gap, base] = [GAP * em, sky - TAIL * em];

    const wishes = row.map((speech) => this.#idealWidth(speech, base - gap, row.length > 2));
    const widths = share(wishes, width - gap * (row.length + 1));
    const boxes = row.map(({ x }, index) => ({ x, width: widths[index] }));
    const lefts = spread(boxes, gap, width - gap, gap);

    return row.flatMap(({ box, words, x, top }, index) => {
      const [left, right] = [lefts[index], lefts[index] + widths[index]];
      setPixels(box, { left, top: base, width: widths[index] });
      words.style.webkitLineClamp = linesThatFit(box, words, base - gap);
      const root = clamp(x, left + 1.3 * em, right - 1.3 * em);
      const tip = clamp(x, root - em, root + em);
      // A thread carries on from the tail when the speaker is not just beneath it.
      const afar = tip !== x || top > sky + 1;
      const point = tip === x ? sky - 0.1 * em : base + 0.45 * em;
      const thread = d`M${tip} ${point}L${x} ${sky + 0.2 * em}V${top + 0.3 * em}`;
      const tail = d`M${root - em / 2} ${base - 1}L${tip} ${point}L${root + em / 2} ${base - 1}Z`;
      return [
        shape(tail, "currentColor"),
        line(thread, "currentColor", em / 11, { opacity: afar ? 0.6 : 0 }),
      ];
    });
  }

  /** Wide enough to read in a few lines, or on one if it is short. Narrower in a crowd. */
  #idealWidth({ box, words }, height, crowded) {
    const { em } = this.#scene;
    box.style.width = "max-content";
    const unbroken = box.offsetWidth + 1;
    const lines = Math.min(crowded ? 4 : 3, linesThatFit(box, words, height));
    const least = crowded ? NARROWEST + 0.5 : 14;
    return Math.min(unbroken, clamp(unbroken / lines + 4 * em, least * em, WIDEST * em));
  }
}

function linesThatFit(box, words, height) {
  const frame = box.offsetHeight - words.offsetHeight;
  const lineHeight = parseFloat(getComputedStyle(words).lineHeight);
  return clamp(Math.floor((height - frame) / lineHeight), 1, MOST_LINES);
}
