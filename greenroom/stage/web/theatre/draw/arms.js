// Sleeves and hands. An arm is drawn with x running outward, then mirrored for the left.

import { d, edged, lerp, line, moved, shape } from "../svg.js";
import { shoulderHeight } from "./body.js";

const FINGERS = [
  { y: -5.9, length: 13, fan: -15 },
  { y: -2, length: 14.5, fan: -3 },
  { y: 2, length: 13.5, fan: 9 },
  { y: 5.8, length: 10.5, fan: 24 },
];

const radians = (degrees) => (degrees * Math.PI) / 180;
const ray = (x, y, degrees, length) =>
  d`M${x} ${y}l${Math.cos(radians(degrees)) * length} ${Math.sin(radians(degrees)) * length}`;

function hand({ skin }, { wristX, wristY, angle, curl, spread, thumb, flip }) {
  const palm = "M-2 -5.5C4 -6 8 -8.4 16 -8V8C8 8.4 4 6 -2 5.5Z";
  const digits = FINGERS.map(({ y, length, fan }) =>
    ray(15, y, fan * spread, lerp(length, 4, curl)),
  );
  const thumbPath = ray(7, -4.5, -32 - thumb * 52, 12 + Math.max(0, thumb) * 3);
  // The hand never thins to nothing while it turns over.
  const facing = (flip < 0 ? -1 : 1) * Math.max(0.6, Math.abs(flip));
  return moved(
    d`translate(${wristX} ${wristY}) rotate(${angle}) scale(1.08 ${facing * 1.08})`,
    line(thumbPath, skin.line, 7.2),
    shape(palm, skin.line, edged(skin.line, 2)),
    digits.map((finger) => [line(finger, skin.line, 5.9), line(finger, skin.colour, 4)]),
    shape(palm, skin.colour),
    line(thumbPath, skin.colour, 5.2),
    line("M13.5 -7V7M9 -6Q13 -3 11 2", skin.line, 0.9, { opacity: Math.max(0, curl - 0.4) }),
  );
}

/** A tapered length of sleeve, lying along x from a joint at the origin. */
function sleeve([x, y], [toX, toY], wide, narrow) {
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const start = d`M0 ${wide}A${wide} ${wide} 0 0 1 0 ${-wide}L${length} ${-narrow}`;
  return {
    length,
    along: (...parts) => moved(d`translate(${x} ${y}) rotate(${degrees})`, parts),
    rounded: d`${start}A${narrow} ${narrow} 0 0 1 ${length} ${narrow}Z`,
    cuffed: d`${start}V${narrow}Z`,
    seams: (from) => {
      const half = lerp(wide, narrow, from);
      return d`M${length * from} ${-half}L${length} ${-narrow}M${length * from} ${half}L${length} ${narrow}`;
    },
  };
}

/**
 * One arm in layers: its outline goes `behind` the torso, so the sleeve joins the shoulder without
 * a seam, and the forearm is `lower`, to go in front of everything.
 */
export function arm(costume, rig, side, headShift) {
  const { top } = costume;
  const posed = side < 0 ? rig.left : rig.right;
  const joints = {
    ...posed,
    wristX: posed.wristX + posed.onHead * headShift.x * side,
    wristY: posed.wristY + posed.onHead * headShift.y,
  };
  const elbow = [joints.elbowX, joints.elbowY - rig.shrug * 4];
  const shoulder = [43 - Math.abs(rig.turn) * 2, shoulderHeight(rig)];
  const upper = sleeve(shoulder, elbow, 12.5, 11);
  const fore = sleeve(elbow, [joints.wristX, joints.wristY], 11, 8.4);
  const cuff = d`M${fore.length - 5} -8H${fore.length + 1}V8H${fore.length - 5}Z`;
  const sided = (...parts) => moved(`scale(${side} 1)`, parts);
  return {
    behind: sided(upper.along(shape(upper.rounded, top.line, edged(top.line, 2.4)))),
    upper: sided(upper.along(line(upper.seams(0.3), top.line, 2.4), shape(upper.rounded, top.colour))),
    lower: sided(
      hand(costume, joints),
      fore.along(
        line(fore.seams(0.18), top.line, 2.4),
        shape(fore.cuffed, top.colour),
        shape(cuff, top.shade, edged(top.line, 1.2)),
      ),
    ),
  };
}
