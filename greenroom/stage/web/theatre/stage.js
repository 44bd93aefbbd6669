// <gr-stage>: the cast on a lit stage, with their poses and speech bubbles.

import { placeCast } from "./blocking.js";
import { Bubbles } from "./bubbles.js";
import { element, setPixels } from "./html.js";
import { Player } from "./player.js";

class Stage extends HTMLElement {
  #cast = [];
  #players = new Map();
  #poses = new Map();
  #bubbles = new Bubbles();
  #lights = element("div", "gr-lights");
  #company = element("div", "gr-company");
  #set = element(
    "div",
    "gr-set",
    element("div", "gr-boards"),
    this.#lights,
    element("div", "gr-curtain gr-curtain-left"),
    element("div", "gr-curtain gr-curtain-right"),
    element("div", "gr-valance"),
    this.#company,
    this.#bubbles.element,
  );
  #resizes = new ResizeObserver(() => this.#arrange());

  constructor() {
    super();
    // A cast set before this module loaded would hide the accessor.
    if (Object.hasOwn(this, "cast")) {
      const { cast } = this;
      delete this.cast;
      this.cast = cast;
    }
  }

  connectedCallback() {
    if (this.#set.parentNode !== this) this.replaceChildren(this.#set);
    this.#resizes.observe(this.#set);
    this.#arrange();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  get cast() {
    return this.#cast;
  }

  /** The roles from left to right, each `{name, look, ai, you}`. */
  set cast(cast) {
    this.#cast = [...(cast ?? [])];
    const names = this.#cast.map(({ name }) => name);
    const changed = JSON.stringify(names) !== JSON.stringify([...this.#players.keys()]);
    if (changed) this.#recast(names);
    for (const name of names) this.#show(name);
    if (changed) this.#arrange();
  }

  /** `pose` is `{emotion, intensity, facing}`. It may arrive before the cast does. */
  pose(name, pose) {
    this.#poses.set(name, pose);
    this.#show(name);
  }

  say(line, name, text) {
    this.#players.get(name)?.talk(line, text);
    this.#bubbles.add(line, name, text);
  }

  unsay(line) {
    this.#bubbles.remove(({ id }) => id === line);
    for (const player of this.#players.values()) if (player.line === line) player.stopTalking();
  }

  typing(name) {
    this.#players.get(name)?.type();
  }

  reset() {
    this.#poses.clear();
    this.#bubbles.remove(() => true);
    for (const [name, player] of this.#players) {
      player.stopTalking();
      player.stopTyping();
      this.#show(name);
    }
  }

  #recast(names) {
    for (const [name, player] of this.#players) {
      if (names.includes(name)) continue;
      player.element.remove();
      player.light.remove();
    }
    const playerFor = (name) => this.#players.get(name) ?? new Player(name);
    this.#players = new Map(names.map((name) => [name, playerFor(name)]));
    [...this.#players.values()].forEach((player, index) => {
      // Moving an element restarts its animation, so leave those already in order.
      const occupant = this.#company.children[index] ?? null;
      if (occupant !== player.element) this.#company.insertBefore(player.element, occupant);
      if (!player.light.parentNode) this.#lights.append(player.light);
    });
  }

  #show(name) {
    const indexOf = (wanted) => this.#cast.findIndex((role) => role.name === wanted);
    const pose = this.#poses.get(name);
    const [from, to] = [indexOf(name), indexOf(pose?.facing)];
    if (from < 0) return;
    // The further off the addressee, the fuller the turn.
    const distance = to < 0 ? 0 : to - from;
    const turn = Math.sign(distance) * Math.min(1, 0.65 + Math.abs(distance) * 0.12);
    this.#players.get(name).show(this.#cast[from], pose, turn);
  }

  #arrange() {
    const { clientWidth: width, clientHeight: height } = this.#set;
    if (!width || !height || !this.#players.size) return this.#bubbles.arrange(null);
    const em = parseFloat(getComputedStyle(this.#set).fontSize);
    const { places, tiers, sky } = placeCast(this.#players.size, { width, height, em });
    const byName = new Map([...this.#players.keys()].map((name, index) => [name, places[index]]));
    for (const [name, player] of this.#players) player.stand(byName.get(name));
    this.#set.classList.toggle("gr-tiered", tiers > 1);
    setPixels(this.#set, { "--row": places[0].height });
    this.#bubbles.arrange({ width, em, sky, places: byName });
  }
}

customElements.define("gr-stage", Stage);
