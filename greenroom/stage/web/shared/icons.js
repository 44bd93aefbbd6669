// Line icons on a 24-unit grid. They only ever accompany words.

import { h } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z";
const PATHS = {
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l1.5 1.5h-15zM10 21.5h4",
  body: "M12 3a2.2 2.2 0 1 0 0 4.4A2.2 2.2 0 0 0 12 3zM5 8.5l7 2 7-2M12 10.5V15M8 21l4-6 4 6",
  camera: "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: `${RING}M12 7.5V12l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9.5l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  face: `${RING}M9 10v.5M15 10v.5M8.5 14.5a4.5 4.5 0 0 0 7 0`,
  flag: "M6 21V4M6 4.5h12.5l-3 4.25 3 4.25H6",
  hand: "M8 13V6M11.5 11V3.5M15 11V5M18.5 8v7a6.5 6.5 0 0 1-11.8 3.7L4 14",
  hide: "M3 12c5-8 13-8 18 0c-5 8-13 8-18 0zM5 20L19 4",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  megaphone: "M4 10v4h4l10 5V5L8 10zM8 14l1.5 6M21 10.5v3",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  mute: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9.5 6l6 6-6 6",
  offline: `${RING}M5.7 5.7l12.6 12.6`,
  pause: "M8.5 5.5v13M15.5 5.5v13",
  pencil: "M5 19l1-4.5L16.5 4 20 7.5 9.5 18z",
  people:
    "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1.5 3 5",
  play: "M7.5 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  rotate: "M4 10a8 8 0 0 1 15-2M19.5 3.5V8H15M20 14a8 8 0 0 1-15 2M4.5 20.5V16H9",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  script: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  send: "M12 19V5M6 11l6-6 6 6",
  shield: "M12 3l7 3v6c0 4.5-3 7.5-7 9c-4-1.5-7-4.5-7-9V6z",
  signal: "M3 12h4l3-7 4 14 3-7h4",
  stop: "M6.5 6.5h11v11h-11z",
  swap: "M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3v.2",
};

export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
