// A room's WebSocket, kept alive: it reconnects, follows a moved seat and resumes from its cursor.

import { request } from "./api.js";

export const VERSION = 1;
const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 5_000;
const PASSING_BYES = new Set(["moved", "bad_cursor", "unavailable", "too_fast"]);

export const socketUrl = (room) =>
  `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws/rooms/${room}`;

export class RoomLink {
  /** "connecting" at first, then "online" or "offline", and "over" once it has stopped. */
  state = "connecting";
  #listener;
  #socket = null;
  #cursor = null;
  #failures = 0;
  #retry = null;
  #deadline = null;
  #heartbeat;
  #stopping = new AbortController();

  /**
   * The director's `ticket` has a room and no token. `listener` hears `message(message)`,
   * `stateChanged()`, `rewound()` when the events will start afresh, `moved()` and `ended(bye)`.
   */
  constructor(ticket, listener) {
    this.ticket = ticket;
    this.#listener = listener;
    const { signal } = this.#stopping;
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("pageshow", () => this.#check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), {
      signal,
    });
    this.#heartbeat = setInterval(() => this.#ping(), PING_EVERY_MS);
    this.#open();
  }

  /** Returns whether the message could be handed to the network. */
  send(message) {
    if (this.state !== "online") return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.state = "over";
    this.#stopping.abort();
    clearInterval(this.#heartbeat);
    clearTimeout(this.#retry);
    this.#abandonSocket();
  }

  #open() {
    const socket = new WebSocket(socketUrl(this.ticket.room));
    const hello = { type: "hello", version: VERSION, token: this.ticket.token };
    socket.onopen = () => socket.send(JSON.stringify({ ...hello, cursor: this.#cursor }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#expectAnswer();
  }

  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = null;
    if (message.type === "bye") return this.#leave(message);
    if (message.type === "events") this.#cursor = message.cursor;
    this.#listener.message(message);
    if (message.type === "events" && message.caught_up && this.state !== "online") {
      this.#failures = 0;
      this.#become("online");
    }
  }

  #leave(bye) {
    if (!PASSING_BYES.has(bye.code)) return this.#end(bye);
    if (bye.code === "bad_cursor") this.#rewind();
    if (bye.code === "too_fast") this.#failures += 3;
    this.#drop();
  }

  #drop() {
    this.#abandonSocket();
    // The jitter keeps a whole class from coming back in the same instant.
    const longest = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#retry = setTimeout(() => this.#reopen(), longest * (0.5 + Math.random() / 2));
    this.#become("offline");
  }

  async #reopen() {
    clearTimeout(this.#retry);
    this.#retry = null;
    const { token, room } = this.ticket;
    if (!token) return this.#open();
    // The seat may have been moved or removed while this device was away.
    const answer = await request("POST", "/api/seat", { token }, ANSWER_WITHIN_MS).catch((e) => e);
    if (this.state === "over") return;
    if (answer instanceof Error) return answer.passing ? this.#drop() : this.#end(answer);
    this.ticket = answer;
    if (answer.room !== room) {
      this.#rewind();
      this.#listener.moved();
    }
    this.#open();
  }

  #check() {
    if (this.#retry) this.#reopen();
    else this.#ping();
  }

  #ping() {
    this.send({ type: "ping" });
    if (this.#socket) this.#expectAnswer();
  }

  // A sleeping tablet's socket can look open for minutes after it has died.
  #expectAnswer() {
    this.#deadline ??= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  #abandonSocket() {
    clearTimeout(this.#deadline);
    this.#deadline = null;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #rewind() {
    this.#cursor = null;
    this.#listener.rewound();
  }

  #end({ code, message }) {
    this.close();
    this.#listener.ended({ code, message });
  }

  #become(state) {
    this.state = state;
    this.#listener.stateChanged();
  }
}
