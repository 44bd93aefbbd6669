// JSON in the browser's storage. A managed browser may forbid storage, or have none left: the
// pages then still work, and only forget on a refresh.

class Slot {
  #area;
  #key;

  constructor(area, name) {
    this.#area = area;
    this.#key = `greenroom.${name}`;
  }

  read() {
    try {
      return JSON.parse(window[this.#area].getItem(this.#key));
    } catch {
      return null;
    }
  }

  /** Writing null empties the slot. */
  write(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      // Nothing better can be done than to carry on from memory.
    }
  }
}

/** Lasts as long as this tab. */
export const tabSlot = (name) => new Slot("sessionStorage", name);

/** Outlives the tab, and is shared with the browser's other tabs. */
export const browserSlot = (name) => new Slot("localStorage", name);
