// The comic-strip signs that appear beside the head with a strong feeling.

import { d, dot, edged, group, line, mirrored, moved, shape } from "../svg.js";

const AMBER = "#ffd166";
const DARK = "#0f1f1a";
const STAR = "M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z";

// The dark edge keeps a sign readable on paper as well as on the stage.
const stroke = (path, colour, width) => [
  line(path, DARK, width + 2, { opacity: 0.5 }),
  line(path, colour, width),
];

const MARKS = {
  vein: stroke(
    "M-10 -3Q-3 -3 -3 -10M3 -10Q3 -3 10 -3M10 3Q3 3 3 10M-3 10Q-3 3 -10 3",
    "#ff6a58",
    3.2,
  ),
  sparkles: [shape(STAR, AMBER), moved("translate(9 18) scale(.55)", shape(STAR, AMBER))],
  cloud: [
    shape("M-10 4A6 6 0 0 1 -9 -8A8.5 8.5 0 0 1 7 -8A6 6 0 0 1 10 4Z", "#a9bccb"),
    line("M-6 9l-1.5 5M1 9l-1.5 8M8 9l-1.5 5", "#8fd3ff", 2),
  ],
  sweat: [
    shape(
      "M-4 4C-1 11 3 15 3 19A7 7 0 0 1 -11 19C-11 15 -7 11 -4 4Z",
      "#9fdcff",
      edged("#4f9fd6", 1),
    ),
    line("M-8 19q0 3 3 4", "#ffffff", 1.4),
  ],
  heart: shape("M0 11C-18 -1 -8 -15 0 -5C8 -15 18 -1 0 11Z", "#ff8296"),
  burst: stroke("M-10 -4L-8 -16M-2 1L8 -9M2 10L14 8", AMBER, 3),
  fumes: stroke(
    "M-7 12q-5 -6 0 -11t0 -11M2 10q-5 -6 0 -11t0 -11M11 13q-5 -6 0 -11t0 -11",
    "#b4e06a",
    2.4,
  ),
  question: [
    stroke("M-6 -6C-6 -15 8 -15 8 -6C8 -1 1 -1 1 5", AMBER, 3.8),
    dot(1, 12.5, 2.5, AMBER),
  ],
  scribble: stroke(
    "M-12 2C-8 -16 14 -14 8 -2S-14 6 -7 -7S18 -8 12 2S-6 8 -2 -4S8 -2 3 8",
    "#ffb08a",
    1.8,
  ),
};

export function marks(rig) {
  const x = rig.markAside < -0.5 ? -58 : 58;
  return Object.entries(rig.marks).map(([name, amount]) =>
    moved(d`translate(${x} 32) scale(${amount * 1.1})`, MARKS[name]),
  );
}

/** The sound of two hands meeting, which tells a still clap from a prayer. */
export function claps(rig) {
  const rays = stroke("M11 160l6 -9M19 169l10 -5M22 181l11 0", AMBER, 2.8);
  return group({ opacity: rig.claps ** 3 }, rig.claps > 0 && mirrored(rays));
}
