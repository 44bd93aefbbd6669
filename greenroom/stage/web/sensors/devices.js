// This browser's own camera and microphone, for as long as they are on.

import { Camera } from "./camera.js";
import { Microphone } from "./microphone.js";

const DEVICES = { picture: Camera, sound: Microphone };

/** Those kinds of signal that a page can capture. Any other needs a paired machine. */
export const capturable = (kinds) => kinds.filter(({ name }) => Object.hasOwn(DEVICES, name));

const PROBLEMS = {
  NotAllowedError: (noun) =>
    `The browser was not allowed to use your ${noun}. To change that, press the icon beside the ` +
    "address, allow it, and try again.",
  NotFoundError: (noun) => `Your ${noun} was not found. Plug it in, or untick it.`,
  NotReadableError: (noun) => `Your ${noun} would not start. Another app may be using it.`,
};

export class Devices {
  #on = new Map();
  #closed = false;
  #listener;

  /** `listener` is `ready` for frames or not, takes `send(kind, t, bytes)` and hears `lost(noun)`. */
  constructor(listener) {
    this.#listener = listener;
  }

  get nouns() {
    return [...this.#on.keys()].map((kind) => DEVICES[kind].noun);
  }

  get views() {
    return [...this.#on.values()].map(({ device }) => device.view);
  }

  /** Switch on all of `kinds`, or none. `changed()` is called as soon as they are on. */
  async open(kinds, changed) {
    const wanted = kinds.map((kind) => DEVICES[kind]);
    try {
      const stream = await navigator.mediaDevices.getUserMedia(
        Object.fromEntries(wanted.map(({ media, constraints }) => [media, constraints])),
      );
      const tracks = stream.getTracks();
      // Permission may come long after the person has changed their mind.
      if (this.#closed) return tracks.forEach((track) => track.stop());
      const trackOf = (name) => tracks.find(({ kind }) => kind === DEVICES[name].media);
      const started = kinds.map((kind) => this.#start(kind, trackOf(kind)));
      changed();
      await Promise.all(started);
    } catch ({ name, message }) {
      if (this.#closed) return;
      this.close();
      const noun = wanted.map(({ noun }) => noun).join(" or ");
      throw new Error(PROBLEMS[name]?.(noun) ?? `Your ${noun} would not start: ${message}`);
    }
  }

  close() {
    this.#closed = true;
    for (const kind of this.#on.keys()) this.#stop(kind);
  }

  #start(kind, track) {
    const device = new DEVICES[kind]();
    const listener = this.#listener;
    this.#on.set(kind, { device, track });
    track.onended = () => {
      this.#stop(kind);
      listener.lost(DEVICES[kind].noun);
    };
    return device.start(new MediaStream([track]), {
      get ready() {
        return listener.ready;
      },
      now: () => performance.now() / 1000,
      send: (t, bytes) => this.#on.has(kind) && listener.send(kind, t, bytes),
    });
  }

  #stop(kind) {
    const { device, track } = this.#on.get(kind);
    this.#on.delete(kind);
    track.onended = null;
    track.stop();
    device.stop();
  }
}
