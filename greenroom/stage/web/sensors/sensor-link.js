// One channel's sensor socket. It reconnects, and drops frames rather than let them queue.

import { VERSION, socketUrl } from "../shared/room-link.js";

const RETRY_MS = 2_000;
// About three pictures and their sound.
const BACKED_UP_BYTES = 48_000;
const PROBLEM_SHOWN_MS = 2_500;
const PASSING_BYES = new Set(["unavailable", "too_fast", "too_many"]);
const FAULTS = new Set(["bad_frame", "too_big", "switched_off"]);

export class SensorLink {
  /** Why the server is not reading the frames, if it has said so. */
  problem = null;
  #ticket;
  #channel;
  #listener;
  #socket = null;
  #gateOpen = false;
  #retry = 0;
  #forget = 0;

  /** `listener` hears `changed()`, and `ended(bye)` when reconnecting would not help. */
  constructor(ticket, channel, listener) {
    this.#ticket = ticket;
    this.#channel = channel;
    this.#listener = listener;
    this.#open();
  }

  get ready() {
    return this.#gateOpen && this.#socket.bufferedAmount < BACKED_UP_BYTES;
  }

  send(kind, t, payload) {
    if (!this.ready) return;
    const frame = new Uint8Array(kind.length + 9 + payload.byteLength);
    frame.set([kind.length, ...new TextEncoder().encode(kind)]);
    new DataView(frame.buffer).setFloat64(kind.length + 1, t, true);
    frame.set(new Uint8Array(payload), kind.length + 9);
    this.#socket.send(frame);
  }

  close() {
    clearTimeout(this.#retry);
    clearTimeout(this.#forget);
    this.#gateOpen = false;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  #open() {
    const { room, token } = this.#ticket;
    const hello = { type: "hello", version: VERSION, token, channel: this.#channel };
    const socket = new WebSocket(`${socketUrl(room)}/sensor`);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop("Reconnecting…");
    this.#socket = socket;
  }

  #receive({ type, open, code, message }) {
    if (type === "gate") {
      this.#gateOpen = open;
      this.#say(null);
    } else if (type === "error" && FAULTS.has(code)) {
      this.#say(message);
      this.#forget = setTimeout(() => this.#say(null), PROBLEM_SHOWN_MS);
    } else if (type === "bye" && PASSING_BYES.has(code)) this.#drop(message);
    else if (type === "bye") {
      this.close();
      this.#listener.ended({ code, message });
    }
  }

  #drop(problem) {
    this.close();
    this.#retry = setTimeout(() => this.#open(), RETRY_MS * (0.5 + Math.random()));
    this.#say(problem);
  }

  #say(problem) {
    clearTimeout(this.#forget);
    this.problem = problem;
    this.#listener.changed();
  }
}
