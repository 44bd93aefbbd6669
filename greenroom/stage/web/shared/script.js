// What was said in a room, folded from its events: one entry for each row of the transcript.

const NOTES = new Set(["narrated", "announced", "whispered", "called", "muted", "status"]);

export class Script {
  /** Each entry is its event, with a `key`, and with what later events said about it. */
  entries = [];
  lineCount = 0;
  #byKey = new Map();
  #notes = 0;

  /** Returns the entry that the event added, if any. The director keeps what others lose. */
  apply(event, keepAll) {
    const line = `line ${event.line}`;
    const held = `held ${event.held}`;
    switch (event.type) {
      case "staged":
        if (keepAll) return this.#add(event);
        this.entries = [];
        this.#byKey.clear();
        return null;
      case "line":
        return this.#add({ ...event, place: ++this.lineCount }, line);
      case "read":
        return this.#amend(line, { reading: event.reading });
      case "checked_late":
        return this.#amend(line, { lateFlags: event.flags });
      case "unchecked":
        return this.#amend(line, { unchecked: true });
      case "corrected":
        return this.#amend(line, { correction: event.emotion });
      case "hidden":
        return keepAll ? this.#amend(line, { hidden: true }) : this.#remove(line);
      case "held":
        return this.#add(event, held);
      case "reviewed":
        return this.#amend(held, { released: event.released });
      default:
        return NOTES.has(event.type) && event.status !== "waiting" ? this.#add(event) : null;
    }
  }

  #add(event, key = `note ${++this.#notes}`) {
    const entry = { ...event, key, version: 0 };
    this.entries.push(entry);
    this.#byKey.set(key, entry);
    return entry;
  }

  #amend(key, changes) {
    const entry = this.#byKey.get(key);
    if (entry) Object.assign(entry, changes, { version: entry.version + 1 });
    return null;
  }

  #remove(key) {
    this.entries = this.entries.filter((entry) => entry.key !== key);
    this.#byKey.delete(key);
    return null;
  }
}
