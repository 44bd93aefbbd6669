// Legs, torso, neck and clothes. The spine is x 0; the collar is at y 138 and the hem at y 264.

import { clipped, d, dot, edged, line, mirrored, moved, shape } from "../svg.js";

const SHIRT = "#f6f1e7";
const SHIRT_EDGE = edged("#a9a394", 1);

export const shoulderHeight = (rig) => 165 - rig.shrug * 7;

const collar = () => mirrored(shape("M0 151L13 134L21 141L12 160Z", SHIRT, SHIRT_EDGE));
const ribbing = (top) => line("M-50 258Q0 268 50 258", top.shade, 11);
const neckline = (colour) => line("M-15 138C-12 155 12 155 15 138", colour, 4.5);

// `cloth` is clipped to the torso; `trim` lies over it and the neck.
const CUTS = {
  hoodie: (top) => ({
    cloth: [ribbing(top), line("M-30 248L-21 222H21L30 248Z", top.shade, 1.8)],
    trim: mirrored(
      line("M8 160Q10 174 8 188", SHIRT, 2),
      shape(
        "M0 153C8 149 14 141 15 129C26 128 35 136 34 145C28 158 12 165 0 162Z",
        top.light,
        edged(top.line),
      ),
    ),
  }),
  jacket: (top) => ({
    cloth: [
      ribbing(top),
      shape("M-16 130H16L19 275H-19Z", SHIRT, edged(top.line)),
      shape("M10 150H16L19 275H12Z", "#d9d2c4"),
      mirrored(line("M21 170L23 256M29 226l5 16", top.shade, 1.8)),
    ],
    trim: [
      neckline("#d9d2c4"),
      mirrored(shape("M14 132L29 141L30 160L22 157L16 168Z", top.light, edged(top.line))),
    ],
  }),
  jumper: (top) => ({
    cloth: [
      ribbing(top),
      line("M-48 190l12 -8l12 8l12 -8l12 8l12 -8l12 8l12 -8l12 8", top.light, 3),
    ],
    trim: [line("M-19 140C-14 166 14 166 19 140", top.shade, 5), collar()],
  }),
  stripes: (top) => ({
    cloth: [
      ribbing(top),
      line("M-55 180Q0 187 55 180", SHIRT, 9),
      line("M-55 193Q0 200 55 193", top.line, 6),
    ],
    trim: neckline(top.shade),
  }),
  blazer: (top) => ({
    cloth: [
      shape("M-19 130H19V150L0 226L-19 150Z", SHIRT),
      line("M0 226V250L-8 272M0 250L8 272M-37 238h15M22 238h15", top.line, 1.3),
      dot(4, 234, 1.8, top.line),
    ],
    trim: [
      shape("M-4 151H4L3 160L7 202L0 214L-7 202L-3 160Z", "#8f2235", edged("#4d0f1c", 1)),
      line("M-3 172l6 -4M-4 184l8 -5M-5 196l10 -6", "#f4b942", 1.6),
      mirrored(shape("M17 137L31 154L24 164L29 170L0 228L15 166Z", top.shade, edged(top.line))),
      collar(),
    ],
  }),
};

export function legs({ trousers }) {
  return [
    shape(
      "M-41 250C-47 280 -46 320 -41 400H-7L0 302L7 400H41C46 320 47 280 41 250Z",
      trousers.colour,
      edged(trousers.line),
    ),
    line("M0 268V302M-42 284Q-28 282 -25 268M42 284Q28 282 25 268", trousers.line, 1.2),
  ];
}

export function torso({ top, skin }, rig, id) {
  const y = shoulderHeight(rig);
  const outline = d`M-15 137C-24 143 -34 ${y - 17} -44 ${y - 11}C-48 ${y} -42 200 -39 226L-42 263
    Q0 273 42 263L39 226C42 200 48 ${y} 44 ${y - 11}C34 ${y - 17} 24 143 15 137Z`;
  const { cloth, trim } = CUTS[top.cut](top);
  return [
    shape(outline, top.colour, edged(top.line)),
    clipped(
      `${id}-torso`,
      outline,
      moved(d`translate(${rig.turn * 6} 0)`, cloth),
      shape(
        d`M60 160H44
        C${32 + rig.turn * 4} 200 ${30 + rig.turn * 4} 240 ${28 + rig.turn * 4} 280H60Z`,
        "#1a1030",
        { opacity: 0.16 },
      ),
    ),
    moved(
      d`translate(${rig.turn * 2.5} 0)`,
      shape(
        "M-12.5 105V134L-15 139C-11 155 11 155 15 139L12.5 134V105Z",
        skin.colour,
        edged(skin.line, 1.1),
      ),
      shape(
        d`M-12 105V${127 + rig.sink / 2}Q2 ${141 + rig.sink / 2} 12 ${133 + rig.sink / 2}V105Z`,
        skin.shade,
      ),
      trim,
    ),
  ];
}
