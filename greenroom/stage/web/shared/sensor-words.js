// How the actor's page and the director's name sensor channels, and what they pick up.

import { gestureLabel } from "../theatre/rig.js";
import { icon } from "./icons.js";
import { emotionLabel } from "./widgets.js";
import { capitalised, listed, spaced } from "./words.js";

const CHANNELS = new Map([
  ["face_voice", "Face and voice"],
  ["gesture", "Gestures"],
]);
const ICONS = new Map([
  ["picture", "camera"],
  ["sound", "microphone"],
  ["skeleton", "body"],
]);

export const channelLabel = (channel) => CHANNELS.get(channel) ?? capitalised(spaced(channel));

export const sensorIcon = (kinds) => icon(ICONS.get(kinds[0]?.name) ?? "signal");

/** What a glimpse or a contribution rests on, such as "arms folded" or "face and voice". */
export function evidence({ channel, gesture, sources }) {
  const words = gesture ? gestureLabel(gesture) : listed(sources.map(spaced));
  return (words || channelLabel(channel)).toLowerCase();
}

export function glimpseWords(glimpse) {
  return `${emotionLabel(glimpse.reading.emotion).toLowerCase()} (${evidence(glimpse)})`;
}
