// The geometry of the stage: where each character stands, and where each bubble goes.
// Lengths are pixels; `em` is the stage's font size, which grows with its box.

import { FIGURE } from "./draw/figure.js";
import { clamp } from "./svg.js";

const NARROWEST_PLATE_EM = 5.9;
const WIDEST_SLOT_EM = 19;
// In drawing units: the width that a character needs, and the least height shown in one row or two.
const ELBOW_ROOM = 168;
const TO_HIPS = 272;
const BUST = 205;

/**
 * A cell for each of `count` characters, left to right, and the `sky` above them that is kept for
 * bubbles. A cast too wide for one row stands in two, with every other character raised behind.
 */
export function placeCast(count, { width, height, em }) {
  const usable = width - 2 * Math.max(0, width * 0.05 - 1.5 * em);
  const tiers = count > 5 && usable / count < NARROWEST_PLATE_EM * em ? 2 : 1;
  const step = Math.min(usable / (count + tiers - 1), WIDEST_SLOT_EM * em);
  const slot = step * tiers;
  const plate = (tiers === 1 ? 2 : 1.7) * em;
  // Room for a bubble of three lines or more, or of two when the cast needs the height.
  const leastSky = tiers === 1 ? Math.max(6.8 * em, height * 0.29) : 5.6 * em;
  const room = (height - leastSky) / tiers;
  const scale = Math.min(slot / ELBOW_ROOM, (room - plate) / (tiers === 1 ? TO_HIPS : BUST));
  const cell = Math.min(room, FIGURE.height * scale + plate);
  const places = Array.from({ length: count }, (_, index) => {
    const raised = tiers === 2 && index % 2 === 1;
    return {
      x: width / 2 + (index - (count - 1) / 2) * step,
      top: height - cell * (raised ? 2 : 1),
      width: slot,
      height: cell,
      scale,
    };
  });
  return { places, tiers, sky: height - cell * tiers };
}

/** Shares `total` among those who want some: modest wishes are met, and the rest split evenly. */
export function share(wishes, total) {
  const granted = [];
  const modestFirst = [...wishes.keys()].sort((a, b) => wishes[a] - wishes[b]);
  modestFirst.forEach((index, done) => {
    granted[index] = Math.min(wishes[index], total / (wishes.length - done));
    total -= granted[index];
  });
  return granted;
}

/** Left edges for boxes in a row, each as near its `x` as the others and the ends allow. */
export function spread(boxes, start, end, gap) {
  // Boxes that would collide join into a run, which sits at the average of their wishes.
  const runs = [];
  const leftOf = ({ wishes, width }) =>
    clamp(wishes.reduce((sum, wish) => sum + wish) / wishes.length, start, end + gap - width);
  for (const { x, width } of boxes) {
    let run = { wishes: [x - width / 2], offsets: [0], width: width + gap };
    while (runs.length && leftOf(runs.at(-1)) + runs.at(-1).width > leftOf(run)) {
      const before = runs.pop();
      run = {
        wishes: [...before.wishes, ...run.wishes.map((wish) => wish - before.width)],
        offsets: [...before.offsets, ...run.offsets.map((offset) => offset + before.width)],
        width: before.width + run.width,
      };
    }
    runs.push(run);
  }
  return runs.flatMap((run) => run.offsets.map((offset) => leftOf(run) + offset));
}
