// What an actor must not miss, shown over the stage until it is dismissed.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { announce } from "../shared/messages.js";

const FROM_DIRECTOR = {
  announced: ["megaphone", "Announcement"],
  whispered: ["lock", "From the director, only to you"],
};
const DISMISSALS_KEPT = 20;

export class Notices {
  // The newest notice of each kind.
  #shown = new Map();
  #dismissed;
  #changed;
  #place = null;

  constructor(dismissedSlot, changed) {
    this.#dismissed = dismissedSlot;
    this.#changed = changed;
  }

  /** What was sent while the device was away is shown too, unless it was dismissed before. */
  hear({ type, text }, live) {
    if (type === "staged") this.#shown.delete("whispered");
    else if (type in FROM_DIRECTOR) {
      const [symbol, title] = FROM_DIRECTOR[type];
      if (!live && this.#dismissed.read()?.includes(text)) this.#shown.delete(type);
      else this.#shown.set(type, { symbol, title, text });
    } else return;
    this.#changed();
  }

  /** Show a notice of the page's own, or with null take the last of its kind away. */
  tell(kind, notice) {
    if (notice) {
      this.#shown.set(kind, notice);
      announce(`${notice.title}. ${notice.text}`);
    } else if (!this.#shown.delete(kind)) return;
    this.#changed();
  }

  /** Notice a new room, scenario or role. */
  compare({ title, you }, ticket) {
    const before = this.#place;
    const now = { room: ticket.room_number, title, role: you.role };
    this.#place = now;
    if (!before || JSON.stringify(before) === JSON.stringify(now)) return;
    // A move arrives in steps, and the later ones must not hide the first.
    const from = this.#shown.get("recast")?.from ?? before;
    const notice = {
      from,
      symbol: "swap",
      title: now.role ? `You are now ${now.role}` : "You have no role for now",
      text: [
        from.room !== now.room && `You have moved to room ${now.room}.`,
        from.title !== now.title && `The scene is now “${title}”.`,
      ]
        .filter(Boolean)
        .join(" "),
      briefed: Boolean(now.role),
    };
    this.#shown.set("recast", notice);
    announce(`${notice.title}. ${notice.text}`);
  }

  view(showPart) {
    const notices = [...this.#shown].map(([kind, { symbol, title, text, briefed }]) => {
      const dismiss = () => {
        this.dismiss(kind);
        if (briefed) showPart();
      };
      return h(
        "div.notice",
        { key: kind, "data-kind": kind },
        icon(symbol),
        h("div", h("strong", title), text && h("p", text)),
        h("button.small", { onclick: dismiss }, briefed ? "Read my part" : "OK"),
      );
    });
    return h("div.notices", notices);
  }

  dismiss(kind) {
    if (!this.#shown.has(kind)) return;
    const { text } = this.#shown.get(kind);
    this.#shown.delete(kind);
    this.#dismissed.write([text, ...(this.#dismissed.read() ?? [])].slice(0, DISMISSALS_KEPT));
    this.#changed();
  }
}
