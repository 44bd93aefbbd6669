// The one set of numbers that every drawing is made from, and how a pose sets them.

import { EMOTIONS } from "./emotions.js";
import { ACTED, GESTURES } from "./gestures.js";
import { clamp, lerp } from "./svg.js";

// Each is 0 at rest and about 1 at its fullest, unless it gives a unit.
const SETTINGS = [
  "brow", // both brows up
  "browSlant", // inner ends up; negative is a scowl
  "browSkew", // one brow up and the other down
  "lids", // eyes wide; -1 is shut
  "cheeks", // lower lids pushed up
  "squeeze", // eyes screwed tight
  "pupils",
  "gazeX", // toward the addressee
  "gazeY", // downward
  "smile",
  "smirk", // one corner up
  "wobble",
  "jaw", // mouth open
  "round", // lips in an O
  "mouthWidth",
  "teeth", // clenched
  "tongue",
  "sneer", // nose wrinkled
  "blush",
  "flush",
  "tears",
  "tilt", // of the head toward the addressee, in degrees
  "nod", // chin down
  "avert", // head turned from the addressee
  "sink", // head lowered, in drawing units
  "shrug",
  "lean", // toward the addressee, in degrees
  "markAside", // the comic-strip sign moves to the addressee's side, clear of a raised far hand
];

// Written for an addressee on the right, and reversed for one on the left.
const SIDED = new Set(["browSkew", "gazeX", "smirk", "tilt", "avert", "lean", "markAside"]);

// Arms switch gesture rather than scale, because half of a gesture means nothing.
const MILD_FROM = 0.2;
const STRONG_FROM = 0.6;

// Even a faint feeling has to show from across a room.
const FAINTEST = 0.35;

/** A pose with a known emotion and an intensity from 0 to 1, whatever was passed. */
export function normalised(pose) {
  const emotion = Object.hasOwn(EMOTIONS, pose?.emotion) ? pose.emotion : "neutral";
  const intensity = clamp(Number(pose?.intensity) || 0, 0, 1);
  return { emotion, intensity, gesture: pose?.gesture ?? null };
}

/** How a gesture is drawn. One that a user taught has no drawing, and keeps its emotion's arms. */
export const drawingOf = (gesture) => (Object.hasOwn(ACTED, gesture) ? ACTED[gesture] : null);

export function gestureLabel(gesture) {
  const words = gesture.replaceAll("_", " ");
  return drawingOf(gesture)?.label ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function rigFor({ emotion, intensity, gesture }, turn, { gesturing }) {
  const { face, body, arms, mark } = EMOTIONS[emotion];
  const acted = gesturing ? drawingOf(gesture) : null;
  const full = { ...face, ...body };
  const amount = lerp(FAINTEST, 1, emotion === "neutral" ? 0 : intensity);
  const side = turn < 0 ? -1 : 1;
  const rig = { turn, side };
  for (const name of SETTINGS) {
    rig[name] = (acted?.body?.[name] ?? (full[name] ?? 0) * amount) * (SIDED.has(name) ? side : 1);
  }

  const strong = intensity >= STRONG_FROM;
  const felt = gesturing && (gesture || intensity >= MILD_FROM);
  const held = acted?.arms ?? GESTURES[felt ? arms[+strong] : "rest"];
  const sided = ([far, near]) =>
    side > 0 ? { left: far, right: near } : { left: near, right: far };
  return {
    ...rig,
    ...sided(held),
    beat: sided(acted?.beat ?? held),
    claps: acted?.claps ?? 0,
    marks: mark && strong ? { [mark]: amount } : {},
  };
}

/** The rig with its arms part of the way to the other end of a moving gesture. */
export function swung(rig, amount) {
  const { left, right, beat, claps } = rig;
  return { ...rig, ...blend({ left, right, claps }, { ...beat, claps: 0 }, amount) };
}

/** The rig part of the way from one to another. */
export function blend(from, to, amount) {
  const blended = {};
  for (const name in { ...from, ...to }) {
    blended[name] =
      typeof to[name] === "object"
        ? blend(from[name], to[name], amount)
        : lerp(from[name] ?? 0, to[name] ?? 0, amount);
  }
  // A hand goes round the short way when the other would spin it most of a circle.
  if (Math.abs(to.angle - from.angle) > 240) {
    blended.angle = lerp(from.angle + 360 * Math.sign(to.angle - from.angle), to.angle, amount);
  }
  return blended;
}
