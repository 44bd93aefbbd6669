// The appearances on offer. They match `Look` in greenroom/scenarios/schema.py.

import { mix } from "./svg.js";

const SKINS = {
  1: { label: "Very light", colour: "#fbdfcb", shade: "#e9b59c", line: "#b87a62", lip: "#dc8c82" },
  2: { label: "Light", colour: "#f1c6a0", shade: "#dba07a", line: "#a66a4a", lip: "#d07f6f" },
  3: { label: "Medium", colour: "#dea878", shade: "#c28558", line: "#8c5433", lip: "#bd6b58" },
  4: { label: "Tan", colour: "#bd8354", shade: "#9e643c", line: "#6b3c20", lip: "#a25646" },
  5: { label: "Dark", colour: "#96603c", shade: "#784628", line: "#452412", lip: "#b56e5c" },
  6: { label: "Very dark", colour: "#6f452e", shade: "#54301e", line: "#2a140a", lip: "#a96858" },
};

// A hijab takes its cloth from the hair colour, so that choice still shows.
const HAIR_COLOURS = {
  black: { colour: "#211d26", cloth: "#33313f" },
  brown: { colour: "#573320", cloth: "#94684c" },
  blonde: { colour: "#e2b65c", cloth: "#ecd3a0" },
  red: { colour: "#b94a24", cloth: "#a83a4e" },
  grey: { colour: "#b4b7be", cloth: "#b9bcc9" },
  blue: { colour: "#3470cf", cloth: "#4a78b8" },
};

// Each colour has its own cut, so neighbours differ by more than colour.
const TOPS = {
  red: { colour: "#cc4540", cut: "jacket", trousers: "#2b2f3d" },
  orange: { colour: "#ea8339", cut: "hoodie", trousers: "#34496b" },
  yellow: { colour: "#efc04a", cut: "stripes", trousers: "#3b5680" },
  green: { colour: "#58a55c", cut: "jumper", trousers: "#3d3833" },
  teal: { colour: "#2aa9ab", cut: "hoodie", trousers: "#2b2f3d" },
  blue: { colour: "#4580cf", cut: "jacket", trousers: "#3a3640" },
  purple: { colour: "#8e63c4", cut: "jumper", trousers: "#2b2f3d" },
  grey: { colour: "#8e97a3", cut: "stripes", trousers: "#2c3c58" },
};

const DEFAULT_LOOK = { skin: 3, hair: "short", hair_colour: "brown", top: "blue", extra: "none" };

const named = (value) => ({ value, label: value[0].toUpperCase() + value.slice(1) });
const swatches = (table) =>
  Object.entries(table).map(([value, { colour }]) => ({ ...named(value), colour }));

export const LOOK_OPTIONS = {
  skin: {
    label: "Skin",
    options: Object.entries(SKINS).map(([value, { label, colour }]) => ({
      value: Number(value),
      label,
      colour,
    })),
  },
  hair: {
    label: "Hair",
    options: ["short", "long", "curly", "bun", "braids", "spiky", "hijab", "bald"].map(named),
  },
  hair_colour: { label: "Hair or hijab colour", options: swatches(HAIR_COLOURS) },
  top: { label: "Top", options: swatches(TOPS) },
  extra: {
    label: "Extra",
    options: ["none", "glasses", "cap", "headphones", "beard", "tie"].map(named),
  },
};

const tones = (colour) => ({
  colour,
  light: mix(colour, "#fff4e0", 0.24),
  shade: mix(colour, "#1a1030", 0.22),
  line: mix(colour, "#120a1c", 0.52),
});

/** Turns a look into styles and colours. Missing or unknown choices take the default. */
export function costumeFor(look) {
  const chosen = (key) =>
    LOOK_OPTIONS[key].options.some(({ value }) => value === look?.[key])
      ? look[key]
      : DEFAULT_LOOK[key];
  const [style, extra, top] = [chosen("hair"), chosen("extra"), TOPS[chosen("top")]];
  const hair = HAIR_COLOURS[chosen("hair_colour")];
  return {
    skin: SKINS[chosen("skin")],
    hair: { style, ...tones(style === "hijab" ? hair.cloth : hair.colour) },
    whiskers: tones(hair.colour),
    // Brows carry most of an expression, so they darken with the skin to keep their contrast.
    brows: mix(hair.colour, "#0c0608", [0.4, 0.45, 0.55, 0.7, 0.88, 1][chosen("skin") - 1]),
    frames: chosen("skin") >= 5 ? "#ecc068" : "#262230",
    top: { ...tones(top.colour), cut: extra === "tie" ? "blazer" : top.cut },
    trousers: tones(top.trousers),
    extra,
  };
}
