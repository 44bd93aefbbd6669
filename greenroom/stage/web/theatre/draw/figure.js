// A whole character, from a costume and a rig.

import { d, group, moved } from "../svg.js";
import { arm } from "./arms.js";
import { legs, torso } from "./body.js";
import { head } from "./head.js";
import { claps, marks } from "./marks.js";

/** The drawing's box, from above the tallest hair to mid-thigh. The legs run on below it. */
export const FIGURE = { width: 220, height: 300 };
export const FULL_VIEW = `${-FIGURE.width / 2} 0 ${FIGURE.width} ${FIGURE.height}`;
export const PORTRAIT_VIEW = "-78 4 156 156";

const EYE_LINE = 82;
const HEAD_SCALE = 1.06;
const NECK_PIVOT = 36;

/** `id` keeps this figure's clip paths apart from the others in the page. */
export function figure(costume, rig, id) {
  const x = rig.turn * 4;
  const y = rig.sink + rig.nod * 2;
  const headShift = { x: x + rig.tilt * 0.7, y };
  const onNeck = (tilt, layer) =>
    moved(
      d`translate(${x} ${EYE_LINE + y}) rotate(${tilt} 0 ${NECK_PIVOT}) scale(${HEAD_SCALE})`,
      layer,
    );
  const { back, drape, front } = head(costume, rig, id);
  const near = rig.side < 0 ? -1 : 1;
  const arms = [near, -near].map((side) => arm(costume, rig, side, headShift));

  return group(
    { "stroke-linecap": "round", "stroke-linejoin": "round" },
    legs(costume),
    moved(
      d`rotate(${rig.lean + rig.turn * 1.5} 0 256)`,
      onNeck(rig.tilt * 0.8, back),
      arms.map(({ behind }) => behind),
      torso(costume, rig, id),
      arms.map(({ upper }) => upper),
      // What hangs from the head follows gravity more than the tilt.
      moved(d`translate(${rig.tilt * 0.25} 0)`, onNeck(rig.tilt * 0.35, drape)),
      onNeck(rig.tilt, front),
      arms.map(({ lower }) => lower),
      claps(rig),
      moved(d`translate(${headShift.x * 0.9} ${y / 2})`, marks(rig)),
    ),
  );
}
