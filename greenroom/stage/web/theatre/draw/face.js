// Eyes, brows, nose and mouth. The origin is between the eyes; the chin is at y 47.

import { clamp, clipped, d, dot, edged, group, lerp, line, moved, oval, shape } from "../svg.js";

const LASH = "#1a0f10";
const WHITE = "#fffaf2";
const TEAR = "#9fdcff";

// Drawn with x running outward from the nose; `side` mirrors it.
function eye(side, { skin }, rig, id) {
  const open = rig.blink ? 0 : clamp(1 + rig.lids + rig.browSkew * side * 0.14, 0, 1.7);
  const lower = 6.4 - rig.cheeks * (open < 0.3 ? 13 : 10);
  const upper = lerp(lower, -8.4, open);
  const slant = rig.browSlant * 3.2 * Math.min(open, 1);
  const lid = d`M-8 1.2C-5.5 ${upper - slant} 5 ${upper + slant * 0.7} 8.6 0`;
  const outline = d`${lid}C6 ${lower} -5 ${lower} -8 1.2Z`;
  const x = clamp(rig.gazeX * 3 + rig.turn * 2.4, -3.6, 3.6) * side;
  const y = rig.gazeY * 2.4 - 0.4;
  const iris = 4.8 + rig.pupils * 1.3;
  const shut = open < 0.14;
  const screwed = shut && rig.squeeze > 0.5;
  return [
    group(
      { opacity: shut ? 0 : 1 },
      shape(outline, WHITE, edged(skin.line, 0.7)),
      clipped(
        `${id}-eye${side}`,
        outline,
        dot(x, y, iris, "#4a2a1a"),
        dot(x, y, iris * 0.58, "#120a0a"),
        dot(x - 1.6 * side, y - 1.6, 1.35, "#ffffff"),
        line(d`M-8 1.2C-5 ${lower} 6 ${lower} 8.6 0`, TEAR, 3.4, { opacity: rig.tears * 0.9 }),
      ),
    ),
    line(screwed ? "M8 -3.5L-6.5 2L8 4" : lid, LASH, 2),
  ];
}

function brow(side, { brows }, rig) {
  const skew = rig.browSkew * side;
  const y = -12.5 - rig.brow * 5 - skew * (skew > 0 ? 4.6 : 2.2);
  const inner = y + 0.8 - rig.browSlant * 5.2;
  const outer = y + 1.6 + rig.browSlant * 2.6;
  const arch = y - 3.6 - Math.max(0, rig.brow + skew) * 2 + Math.abs(rig.browSlant) * 3.4;
  const x = -8.5 - Math.abs(rig.browSlant) * 1.5;
  const path = d`M${x} ${inner - 1.3}Q3 ${arch - 1.4} 11 ${outer}
    Q3 ${arch + 1.5} ${x} ${inner + 1.3}Z`;
  return shape(path, brows, edged(brows, 1.4));
}

function nose({ skin }, rig, yaw) {
  const wrinkles = "M-4 -12q4 -2 8 0M-3.5 -8.6q3.5 -1.8 7 0M-8 0q-4 2 -6 7M8 0q4 2 6 7";
  return moved(
    d`translate(${yaw * 3} ${16 - rig.sneer * 1.6})`,
    oval(0, 0.6, 5.6, 3, skin.shade, { opacity: 0.8 }),
    oval(yaw - 0.6, -2.6, 2.6, 2, "#fff0dc", { opacity: 0.26 }),
    line(d`M-4.4 1Q${yaw * 3} 4.6 4.4 1`, skin.line, 1.4),
    line(wrinkles, skin.line, 1.1, { opacity: rig.sneer * 0.8 }),
  );
}

function mouth({ skin }, rig, id) {
  const jaw = clamp(rig.jaw * (rig.talk ? 0.55 : 1) + (rig.talk ?? 0) * 0.55, 0, 1.1);
  const half = 10.5 + rig.mouthWidth * 9;
  const [left, right] = [1, -1].map((side) => -rig.smile * 3.4 + rig.smirk * 3.2 * side);
  const middle = rig.smile * 4.4;
  const rise = clamp(0.42 - rig.smile * 0.14 + rig.round * 0.08, 0, 0.55);
  const top = middle - jaw * 19 * rise;
  const bottom = middle + jaw * 19 * (1 - rise) + Math.max(0, -rig.smile) * jaw * 4;
  const reach = half * (0.45 + Math.min(jaw, 0.6) * 0.6 + rig.round * 0.3);
  const wave = rig.wobble * 7;
  const upperLip = d`M${-half} ${left}
    C${-reach} ${top - wave} ${reach} ${top + wave} ${half} ${right}`;
  const outline = d`${upperLip}
    C${reach} ${bottom + wave} ${-reach} ${bottom - wave} ${-half} ${left}Z`;
  const lowest = bottom * 0.75 + (left + right) / 8;
  const highest = top * 0.75 + (left + right) / 8;
  const corners = (left + right) / 2;
  const gap = d`M-20 ${corners + 1}Q0 ${highest + lowest - corners - 1} 20 ${corners + 1}`;
  const bite = lerp(highest + 3.6 - rig.round * 1.6, lowest + 8, rig.talk ? 0 : rig.teeth ** 0.5);
  return moved(
    d`translate(${rig.smirk * 2} ${29.5 - rig.sneer})`,
    shape(outline, skin.lip, { ...edged(skin.lip, 3.4), transform: "translate(0 .5)" }),
    oval(0, lowest + 1.8, half * 0.52, 2.4, skin.lip, { opacity: clamp(1 - jaw * 2, 0, 1) }),
    shape(outline, "#42131a"),
    clipped(
      `${id}-mouth`,
      outline,
      oval(0, lowest + 1, half * 0.6, 4.6, "#e2707a"),
      shape(d`M-20 -20H20V${bite}H-20Z`, WHITE),
      line(gap, "#a8928c", 0.8, { opacity: rig.talk ? 0 : rig.teeth }),
    ),
    line(outline, "#38141a", 1.35),
    moved(
      d`translate(0 ${lowest - 2.5}) scale(1 ${clamp(rig.tongue * 2.5 - 1.5, 0, 1)})`,
      shape("M-5.5 0Q0 -2 5.5 0V4C5.5 11 -5.5 11 -5.5 4Z", "#ea7f8a", edged("#9c3844", 0.9)),
      line("M0 .5V5", "#b84a58", 0.9),
    ),
  );
}

function cheek(rig) {
  const hatching = "M-1 16.5l2 -4M3.5 16.5l2 -4M8 16.5l2 -4";
  const run = clamp(rig.tears * 2.5 - 1.3, 0, 1);
  return [
    oval(4.5, 14.5, 9, 5.4, "#f4566a", { opacity: 0.1 + rig.blush * 0.42 }),
    line(hatching, "#ffd9d2", 1.1, { opacity: clamp(rig.blush * 2 - 0.9, 0, 0.9) }),
    moved(
      d`translate(4 6) scale(${run})`,
      shape(
        "M0 0C1 6 4 11 4 15A3.4 3.4 0 0 1 -2.8 15C-2.8 11 0 6 0 0Z",
        TEAR,
        edged("#4f9fd6", 0.6),
      ),
    ),
  ];
}

/** Places one drawing at each eye. The far one narrows as the head turns. */
export function atEyes(yaw, draw) {
  return [-1, 1].map((side) => {
    const narrowed = 1 - Math.max(0, yaw * side) * 0.14;
    const x = side * 15.5 * (1 - Math.abs(yaw) * 0.07);
    return moved(d`translate(${x} 1) scale(${side * narrowed} 1)`, draw(side));
  });
}

export function features(costume, rig, yaw, id) {
  return group(
    { class: "gr-features" },
    atEyes(yaw, (side) => [cheek(rig), eye(side, costume, rig, id)]),
    nose(costume, rig, yaw),
    mouth(costume, rig, id),
  );
}

export const eyebrows = (costume, rig, yaw) => atEyes(yaw, (side) => brow(side, costume, rig));
