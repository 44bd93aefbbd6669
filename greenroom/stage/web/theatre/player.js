// One member of the cast as the stage shows them: spotlight, figure, name plate and typing dots.

import "./avatar.js";
import { FIGURE } from "./draw/figure.js";
import { EMOTIONS } from "./emotions.js";
import { element, setPixels } from "./html.js";
import { drawingOf, gestureLabel, normalised } from "./rig.js";
import { clamp } from "./svg.js";

const TYPING_MS = 5000;
const talkingMs = (text) => clamp(text.length * 55, 900, 5000);

export class Player {
  #avatar = document.createElement("gr-avatar");
  #name = element("span", "gr-plate-name");
  #feeling = element("span", "gr-plate-emotion");
  #caption = element("span", "gr-caption");
  #aiTag = element("span", "gr-tag gr-tag-ai", "AI");
  #youTag = element("span", "gr-tag gr-tag-you", "You");
  #dots = element("span", "gr-typing", ...[1, 2, 3].map(() => element("span", "gr-typing-dot")));
  #typingTimer = 0;
  #talkingTimer = 0;

  /** The id of the line being spoken, if any. */
  line = null;
  light = element("div", "gr-spotlight");
  element = element(
    "div",
    "gr-player",
    element("div", "gr-player-figure", this.#avatar),
    this.#dots,
    this.#caption,
    element(
      "div",
      "gr-plate",
      element("span", "gr-tags", this.#youTag, this.#aiTag),
      this.#name,
      this.#feeling,
    ),
  );

  constructor(name) {
    this.element.setAttribute("role", "img");
    this.element.dataset.name = name;
    this.#name.textContent = name;
    this.#dots.hidden = true;
  }

  show({ name, look, ai, you }, pose, turn) {
    const { emotion, gesture } = normalised(pose);
    const { label } = EMOTIONS[emotion];
    Object.assign(this.#avatar, { look, pose, turn });
    this.#aiTag.hidden = !ai;
    this.#youTag.hidden = !you;
    if (this.#feeling.textContent !== label) this.#feeling.textContent = label;
    this.element.dataset.emotion = emotion;
    this.element.dataset.gesture = gesture ?? "";
    const doing = gesture && gestureLabel(gesture);
    this.#caption.hidden = !gesture || drawingOf(gesture) !== null;
    this.#caption.textContent = doing;
    this.element.classList.toggle("gr-you", Boolean(you));
    const facing = turn !== 0 && `facing ${pose.facing}`;
    const manner = [label.toLowerCase(), doing?.toLowerCase(), facing];
    const parts = [name, you && "you", ai && "played by the AI", ...manner];
    this.element.setAttribute("aria-label", parts.filter(Boolean).join(", "));
  }

  stand({ x, top, width, height, scale }) {
    setPixels(this.element, { left: x - width / 2, top, width, height });
    setPixels(this.element, { "--unit": scale, "--slot": width });
    setPixels(this.#avatar, { width: FIGURE.width * scale, height: FIGURE.height * scale });
    setPixels(this.light, { left: x, height: top + height, "--unit": scale });
  }

  type() {
    clearTimeout(this.#typingTimer);
    this.#dots.hidden = false;
    this.#typingTimer = setTimeout(() => this.stopTyping(), TYPING_MS);
  }

  stopTyping() {
    clearTimeout(this.#typingTimer);
    this.#dots.hidden = true;
  }

  talk(line, text) {
    this.stopTyping();
    this.#setLine(line);
    this.#talkingTimer = setTimeout(() => this.stopTalking(), talkingMs(text));
  }

  stopTalking() {
    this.#setLine(null);
  }

  #setLine(line) {
    clearTimeout(this.#talkingTimer);
    this.line = line;
    this.#avatar.speaking = line !== null;
    this.light.classList.toggle("gr-lit", line !== null);
  }
}
