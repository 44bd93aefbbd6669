// Commands that the server has not acknowledged. They survive a refresh, and go out one at a time
// so that they arrive in order. The server knows a repeated id, so sending twice is harmless.

import { messageId } from "./api.js";

const CAPACITY = 50;
// A little under the server's allowance, so that a long queue is never refused for its speed.
const BURST = 6;
const PACE_MS = 1_200;

export class Outbox {
  /** Each is `{ id, room, command, added }`, with a `problem` once it has been refused. */
  items;
  #slot;
  #link;
  #changed;
  #awaited = null;
  #pause = null;
  #paidUntil = 0;

  constructor(slot, link, changed) {
    this.items = slot.read() ?? [];
    this.#slot = slot;
    this.#link = link;
    this.#changed = changed;
  }

  /** Throws when too much is waiting, so that the caller can keep what was typed. */
  add(command) {
    if (this.items.length >= CAPACITY) {
      throw new Error("Too much is waiting to be sent. Wait for the connection to come back.");
    }
    this.items.push(this.#itemFor(command));
    this.#save();
  }

  /** Send this before everything else, however much is waiting and without pacing. */
  addUrgent(command) {
    this.items.unshift({ ...this.#itemFor(command), urgent: true });
    this.#awaited = null;
    this.#save();
  }

  remove(id) {
    this.items = this.items.filter((item) => item.id !== id);
    if (id === this.#awaited) this.#awaited = null;
    this.#save();
  }

  retry({ id, command }) {
    this.remove(id);
    this.add(command);
  }

  /** Returns false if nothing was kept to show the problem next to. */
  refuse({ id, message }) {
    // The server cannot name a command that it could not read, and only one is ever on its way.
    id ??= this.#awaited;
    const item = this.items.find((item) => item.id === id);
    if (item?.command.text === undefined) {
      this.remove(id);
      return false;
    }
    item.problem = message;
    if (id === this.#awaited) this.#awaited = null;
    this.#save();
    return true;
  }

  /** Start again from the oldest command, after the connection has changed. */
  resume() {
    this.#awaited = null;
    const { room } = this.#link.ticket;
    for (const item of this.items.filter((item) => item.room !== room && !item.problem)) {
      // A call is for the director, whichever room it comes from.
      if (item.command.type === "call") item.room = room;
      else this.refuse({ id: item.id, message: "You changed rooms before this was confirmed." });
    }
    this.#sendNext();
  }

  #itemFor(command) {
    return { id: messageId(), room: this.#link.ticket.room, command, added: Date.now() };
  }

  #save() {
    this.#slot.write(this.items.length ? this.items : null);
    this.#sendNext();
    this.#changed();
  }

  #sendNext() {
    const { room } = this.#link.ticket;
    const item = this.items.find((item) => !item.problem && item.room === room);
    if (!item || this.#awaited) return;
    clearTimeout(this.#pause);
    const now = performance.now();
    const wait = this.#paidUntil - now - BURST * PACE_MS;
    if (wait > 0 && !item.urgent) this.#pause = setTimeout(() => this.#sendNext(), wait);
    else if (this.#link.send({ type: "do", id: item.id, command: item.command })) {
      this.#awaited = item.id;
      this.#paidUntil = Math.max(this.#paidUntil, now) + PACE_MS;
    }
  }
}
