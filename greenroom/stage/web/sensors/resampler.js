// Changes the rate of a stream of samples. A windowed sinc removes what the new rate cannot carry,
// which would otherwise fold back into the voice as noise.

const LOBES = 24;
const PHASES = 256;
// Of the highest frequency that both rates carry. The rest is the filter's slope.
const PASSED = 0.95;

const sinc = (x) => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));
const blackman = (x) => 0.42 + 0.5 * Math.cos(Math.PI * x) + 0.08 * Math.cos(2 * Math.PI * x);

export class Resampler {
  #step;
  #kernels;
  #held;
  #position = 0;

  constructor(fromRate, toRate) {
    const cutoff = PASSED * Math.min(1, toRate / fromRate);
    const reach = Math.ceil(LOBES / cutoff);
    this.#step = fromRate / toRate;
    this.#held = new Float32Array(reach - 1);
    this.#kernels = Array.from({ length: PHASES + 1 }, (_, phase) =>
      Float32Array.from({ length: 2 * reach }, (_, tap) => {
        const distance = tap - (reach - 1) - phase / PHASES;
        return cutoff * sinc(cutoff * distance) * blackman(distance / reach);
      }),
    );
  }

  /** The samples at the new rate that these complete. */
  push(samples) {
    const input = new Float32Array(this.#held.length + samples.length);
    input.set(this.#held);
    input.set(samples, this.#held.length);
    const taps = this.#kernels[0].length;
    const output = [];
    for (; this.#position + taps < input.length; this.#position += this.#step) {
      const first = Math.floor(this.#position);
      const kernel = this.#kernels[Math.round((this.#position - first) * PHASES)];
      let sum = 0;
      for (let tap = 0; tap < taps; tap++) sum += kernel[tap] * input[first + tap];
      output.push(sum);
    }
    const spent = Math.floor(this.#position);
    this.#held = input.subarray(spent);
    this.#position -= spent;
    return output;
  }
}
