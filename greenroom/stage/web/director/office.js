// What the director's pages know, kept fresh by polling, and the orders that they give.

import { messageId, request } from "../shared/api.js";
import { report, toast } from "../shared/messages.js";

const POLL_MS = 1_000;
const POLL_PATIENCE_MS = 5_000;
// The class on screen is polled every time, and the rest this much less often.
const SLOW_EVERY = 4;
const PAGE_SIZE = 50;
const ORDER_ATTEMPTS = 3;
const GONE = 410;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const get = (path) => request("GET", path, undefined, POLL_PATIENCE_MS);

class Office {
  /** "connecting", "online", "offline", or "over" when this browser may not direct. */
  state = "connecting";

  house = null;
  sessions = [];
  hasOlder = false;
  /** By session id, each with the time when it was `received`. Null for one that is gone. */
  overviews = new Map();
  /** The id of the session on screen. */
  current = null;
  onchange = () => {};
  #address = null;
  #ordersAnswered = 0;

  async keepPolling() {
    for (let round = 0; this.state !== "over"; round += 1) {
      await this.refresh(round % SLOW_EVERY === 0 || !this.house);
      await sleep(POLL_MS);
    }
  }

  async refresh(everything = true) {
    try {
      if (everything) await this.#fetchHouse();
      const open = everything ? this.sessions.filter(({ open }) => open).map(({ id }) => id) : [];
      const ids = new Set([this.current, ...open].filter(Boolean));
      await Promise.all([...ids].map((id) => this.#fetchOverview(id)));
      this.state = "online";
    } catch ({ status }) {
      this.state = status === 401 || status === 403 ? "over" : "offline";
    }
    this.onchange();
  }

  /** Where pupils reach the server: the best address, unless the director chose another. */
  get address() {
    const { addresses } = this.house;
    return addresses.includes(this.#address) ? this.#address : (addresses[0] ?? location.origin);
  }

  set address(address) {
    this.#address = address;
    this.onchange();
  }

  /** Every alert of the session on screen and of each open class, as `{ session, room, alert }`. */
  get alerts() {
    const sessions = [...this.overviews.values()].filter(
      (session) => session && ((session.open && !session.practice) || session.id === this.current),
    );
    return sessions.flatMap((session) =>
      session.rooms.flatMap((room) =>
        room.summary.alerts.map((alert) => ({ session, room, alert })),
      ),
    );
  }

  async create(form) {
    const overview = await request("POST", "/api/sessions", form);
    this.#keep(overview);
    return overview;
  }

  async erase(id) {
    await request("DELETE", `/api/sessions/${id}`);
    this.sessions = this.sessions.filter((session) => session.id !== id);
    this.overviews.set(id, null);
    this.onchange();
  }

  async fetchOlder() {
    const older = await get(`/api/sessions?before=${this.sessions.at(-1).created}`);
    const known = new Set(this.sessions.map(({ id }) => id));
    this.sessions.push(...older.filter(({ id }) => !known.has(id)));
    this.hasOlder = older.length === PAGE_SIZE;
    this.onchange();
  }

  /** Give an order, and throw if it fails. One that got no answer is sent again under its id. */
  async order(sessionId, order) {
    const body = { id: messageId(), order };
    for (let attempt = 1; ; attempt += 1) {
      try {
        const overview = await request("POST", `/api/sessions/${sessionId}/orders`, body);
        this.#ordersAnswered += 1;
        this.#keep(overview);
        return this.onchange();
      } catch (error) {
        if (error.status !== 0 || attempt === ORDER_ATTEMPTS) throw error;
        await sleep(POLL_MS);
      }
    }
  }

  /** Send a room command to one room, or with no `roomId` to them all. */
  direct(sessionId, roomId, command) {
    return this.order(sessionId, { type: "direct", command, room: roomId });
  }

  async #fetchHouse() {
    const [house, newest] = await Promise.all([get("/api/house"), get("/api/sessions")]);
    const full = newest.length === PAGE_SIZE;
    const older = full
      ? this.sessions.filter(({ created }) => created < newest.at(-1).created)
      : [];
    if (older.length === 0) this.hasOlder = full;
    this.house = house;
    this.sessions = [...newest, ...older];
    for (const id of this.overviews.keys()) {
      const listedOpen = this.sessions.some((session) => session.id === id && session.open);
      if (!listedOpen && id !== this.current) this.overviews.delete(id);
    }
  }

  async #fetchOverview(id) {
    const answered = this.#ordersAnswered;
    try {
      const overview = await get(`/api/sessions/${id}`);
      // A poll that an order overtook would put the old state back for a moment.
      if (answered === this.#ordersAnswered) this.#keep(overview);
    } catch (error) {
      if (error.status !== GONE) throw error;
      this.overviews.set(id, null);
    }
  }

  #keep(overview) {
    this.overviews.set(overview.id, { ...overview, received: Date.now() });
  }
}

export const office = new Office();

/** Wait for what a button set off, and say how it went. */
export function attempt(promise, done) {
  return promise.then(() => done && toast(done), report);
}
