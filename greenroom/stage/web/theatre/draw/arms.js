// Sleeves and hands. An arm is drawn with x running outward, then mirrored for the left.

import { clamp, d, dot, edged, group, lerp, line, moved, shape } from "../svg.js";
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
  const palm = "M-2 -5.5C2 -7 7 -8.8 16 -8V8C7 8.8 2 7 -2 5.5Z";
  const digits = FINGERS.map(({ y, length, fan }) =>
    ray(15, y, fan * spread, lerp(length, 2.5, curl)),
  );
  const raised = Math.max(0, thumb) * curl;
  const thumbPath = ray(7 + raised * 2, -4.5, -30 - thumb * 64, 12);
  const thumbWidth = 5.2 + raised * 1.6;
  const knuckles = FINGERS.map(({ y }) => d`M17.5 ${y}H11`);
  const digit = (path) => [line(path, skin.line, 5.9), line(path, skin.colour, 4)];
  // The hand never thins to nothing while it turns over.
  const facing = (flip < 0 ? -1 : 1) * Math.max(0.6, Math.abs(flip));
  const size = 1.1 + curl * 0.12;
  return moved(
    d`translate(${wristX} ${wristY}) rotate(${angle}) scale(${size} ${facing * size})`,
    line(thumbPath, skin.line, thumbWidth + 2),
    shape(palm, skin.line, edged(skin.line, 2)),
    digits.map(digit),
    shape(palm, skin.colour),
    line(thumbPath, skin.colour, thumbWidth),
    group({ opacity: clamp(curl * 5 - 4, 0, 1) }, knuckles.map(digit)),
  );
}

function watch({ wristX, wristY, angle, watch }) {
  return moved(
    d`translate(${wristX} ${wristY}) rotate(${angle}) scale(${watch})`,
    line("M-1 -8.5V8.5", "#23262e", 8),
    dot(-1, 0, 8.5, "#fffdf6", edged("#d9a02b", 2.4)),
    line("M-1 5.2V0L-4.6 -2", "#23262e", 1.7),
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
      return d`M${length * from} ${-half}L${length} ${-narrow}
        M${length * from} ${half}L${length} ${narrow}`;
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
  const shoulder = [40 - Math.abs(rig.turn) * 2, shoulderHeight(rig)];
  const upper = sleeve(shoulder, elbow, 12, 11);
  const fore = sleeve(elbow, [joints.wristX, joints.wristY], 11, 8.4);
  const cuff = d`M${fore.length - 5} -8H${fore.length + 1}V8H${fore.length - 5}Z`;
  const sided = (...parts) => moved(`scale(${side} 1)`, parts);
  return {
    behind: sided(upper.along(shape(upper.rounded, top.line, edged(top.line, 2.4)))),
    upper: sided(
      upper.along(line(upper.seams(0.3), top.line, 2.4), shape(upper.rounded, top.colour)),
    ),
    lower: sided(
      hand(costume, joints),
      fore.along(
        line(fore.seams(0.12), top.line, 2.4),
        shape(fore.cuffed, top.colour),
        line(d`M${fore.length * 0.15} 0H${fore.length - 6}`, top.light, 9, { opacity: 0.18 }),
        shape(cuff, top.shade, edged(top.line, 1.2)),
      ),
      joints.watch > 0 && watch(joints),
    ),
  };
}
