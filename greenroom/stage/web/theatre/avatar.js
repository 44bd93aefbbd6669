// <gr-avatar>: one character. It draws on frames only while moving from one pose to another.
// Blinking, talking and a gesture that moves are drawn in steps, on timers.

import { FULL_VIEW, PORTRAIT_VIEW, figure } from "./draw/figure.js";
import { costumeFor } from "./looks.js";
import { blend, drawingOf, normalised, rigFor, swung } from "./rig.js";
import { clamp, paint } from "./svg.js";

const TWEEN_MS = 520;
const BLINK_MS = 120;
const SYLLABLE_MS = 115;
const SYLLABLES = [0.9, 0.3, 0.7, 0.05, 1, 0.5, 0.15, 0.8, 0.4, 0.05];
const SWINGS = [0, 0.45, 0.9, 1, 0.6, 0];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const ease = (time) => (1 - Math.cos(Math.PI * time ** 0.7)) / 2;
let avatarCount = 0;

class Avatar extends HTMLElement {
  static observedAttributes = ["portrait"];

  #id = `gr-avatar-${avatarCount++}`;
  #svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #look = null;
  #costume = costumeFor(null);
  #pose = normalised(null);
  #turn = 0;
  #speaking = false;
  #rig = null;
  #twitch = { blink: false, talk: 0 };
  #swing = 0;
  #frame = 0;
  #blinkTimer = 0;
  #talkTimer = 0;
  #beatTimer = 0;
  #onMotionChange = () => this.#restart();

  constructor() {
    super();
    // A property set before this module loaded would hide its accessor.
    for (const name of ["look", "pose", "turn", "speaking"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
  }

  get look() {
    return this.#look;
  }

  set look(look) {
    const costume = costumeFor(look);
    this.#look = look;
    if (JSON.stringify(costume) === JSON.stringify(this.#costume)) return;
    this.#costume = costume;
    this.#draw();
  }

  get pose() {
    return this.#pose;
  }

  set pose(value) {
    const pose = normalised(value);
    if (JSON.stringify(pose) === JSON.stringify(this.#pose)) return;
    const sameGesture = pose.gesture === this.#pose.gesture;
    this.#pose = pose;
    this.#move();
    if (!sameGesture) this.#beat(0);
  }

  get turn() {
    return this.#turn;
  }

  set turn(value) {
    const turn = clamp(Number(value) || 0, -1, 1);
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#move();
  }

  get speaking() {
    return this.#speaking;
  }

  set speaking(value) {
    if (Boolean(value) === this.#speaking) return;
    this.#speaking = Boolean(value);
    this.#talk(0);
  }

  connectedCallback() {
    this.#svg.setAttribute("aria-hidden", "true");
    this.#svg.setAttribute("preserveAspectRatio", "xMidYMax meet");
    // Otherwise a cast would breathe in step.
    this.#svg.style.animationDelay = `${-Math.random() * 5}s`;
    this.replaceChildren(this.#svg);
    reducedMotion.addEventListener("change", this.#onMotionChange);
    this.#restart();
  }

  disconnectedCallback() {
    reducedMotion.removeEventListener("change", this.#onMotionChange);
    this.#stop();
  }

  attributeChangedCallback() {
    if (this.#rig) this.#restart();
  }

  get #portrait() {
    return this.hasAttribute("portrait");
  }

  get #lively() {
    return this.#rig !== null && !this.#portrait && !reducedMotion.matches;
  }

  #target() {
    return rigFor(this.#pose, this.#turn, { gesturing: !this.#portrait });
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#blinkTimer);
    clearTimeout(this.#talkTimer);
    clearTimeout(this.#beatTimer);
    this.#rig = null;
  }

  #restart() {
    this.#stop();
    this.#svg.setAttribute("viewBox", this.#portrait ? PORTRAIT_VIEW : FULL_VIEW);
    this.#rig = this.#target();
    this.#blink(false);
    this.#beat(0);
    this.#talk(0);
  }

  #move() {
    if (!this.#rig) return;
    cancelAnimationFrame(this.#frame);
    const [from, to, start] = [this.#rig, this.#target(), performance.now()];
    const step = (now) => {
      const time = this.#lively ? clamp((now - start) / TWEEN_MS, 0, 1) : 1;
      this.#rig = time < 1 ? blend(from, to, ease(time)) : to;
      this.#draw();
      if (time < 1) this.#frame = requestAnimationFrame(step);
    };
    step(start);
  }

  #blink(shut) {
    this.#twitch.blink = shut;
    this.#draw();
    if (!this.#lively) return;
    const wait = shut ? BLINK_MS : 2500 + Math.random() * 3500;
    this.#blinkTimer = setTimeout(() => this.#blink(!shut), wait);
  }

  #talk(syllable) {
    clearTimeout(this.#talkTimer);
    const talking = this.#speaking && this.#lively;
    this.#twitch.talk = talking ? SYLLABLES[syllable % SYLLABLES.length] : 0;
    this.#draw();
    if (talking) this.#talkTimer = setTimeout(() => this.#talk(syllable + 1), SYLLABLE_MS);
  }

  #beat(step) {
    clearTimeout(this.#beatTimer);
    const beatMs = this.#lively && drawingOf(this.#pose.gesture)?.beatMs;
    this.#swing = SWINGS[step % SWINGS.length];
    this.#draw();
    if (beatMs) this.#beatTimer = setTimeout(() => this.#beat(step + 1), beatMs / SWINGS.length);
  }

  #draw() {
    if (!this.#rig) return;
    const rig = { ...swung(this.#rig, this.#swing), ...this.#twitch };
    paint(this.#svg, [figure(this.#costume, rig, this.#id)]);
  }
}

customElements.define("gr-avatar", Avatar);
