// The microphone, as the wire's chunks of sound. Its `view` is a level meter.

import { build, h } from "../shared/dom.js";

const WORKLET = new URL("sound-worklet.js", import.meta.url);
const QUIETEST_DB = -60;
// Chunks follow on exactly, until the audio clock has drifted this far from the page's.
const DRIFT_SECONDS = 0.08;

export class Microphone {
  static noun = "microphone";
  static media = "audio";
  // Loudness and breath carry emotion, and a browser's clean-up for calls would level them.
  static constraints = { autoGainControl: false, noiseSuppression: false, echoCancellation: false };

  view = build(h("span.sound-level", { "aria-hidden": true }));
  #context = null;
  #nextStart = -Infinity;

  /** `outlet` tells the time `now()`, and takes `send(t, bytes)`. */
  async start(stream, outlet) {
    // At the device's own rate, since Firefox may refuse to connect a microphone to any other.
    const context = (this.#context = new AudioContext());
    await context.audioWorklet.addModule(WORKLET);
    const mono = { channelCount: 1, channelCountMode: "explicit" };
    const chunker = new AudioWorkletNode(context, "sound-chunker", mono);
    chunker.port.onmessage = ({ data }) => this.#pass(data, outlet);
    // Safari runs only nodes that lead to the speakers. This one gives them silence.
    context.createMediaStreamSource(stream).connect(chunker).connect(context.destination);
    context.resume();
  }

  stop() {
    this.#context?.close();
  }

  #pass({ start, seconds, peak, bytes }, outlet) {
    const heard = outlet.now() - (this.#context.currentTime - start);
    const t = Math.abs(heard - this.#nextStart) < DRIFT_SECONDS ? this.#nextStart : heard;
    this.#nextStart = t + seconds;
    const level = Math.max(0, 1 - (20 * Math.log10(peak)) / QUIETEST_DB);
    this.view.style.setProperty("--level", `${level * 100}%`);
    outlet.send(t, bytes);
  }
}
