// Runs on the audio thread, and posts the microphone's sound as the wire wants it: 100 ms at a
// time of 16 kHz little-endian 16-bit samples, each with its `start` on the audio clock.

import { Resampler } from "./resampler.js";

const RATE = 16_000;
const CHUNK = RATE / 10;
const FULL_SCALE = 32_767;

class SoundChunker extends AudioWorkletProcessor {
  #resampler = new Resampler(sampleRate, RATE);
  #pending = [];

  process([[samples]]) {
    if (samples) this.#pending.push(...this.#resampler.push(samples));
    if (this.#pending.length < CHUNK) return true;
    const start = currentTime - this.#pending.length / RATE;
    const chunk = new DataView(new ArrayBuffer(2 * CHUNK));
    let peak = 0;
    this.#pending.splice(0, CHUNK).forEach((sample, index) => {
      peak = Math.max(peak, Math.abs(sample));
      chunk.setInt16(2 * index, Math.round(Math.max(-1, Math.min(1, sample)) * FULL_SCALE), true);
    });
    const bytes = chunk.buffer;
    this.port.postMessage({ start, seconds: CHUNK / RATE, peak, bytes }, [bytes]);
    return true;
  }
}

registerProcessor("sound-chunker", SoundChunker);
