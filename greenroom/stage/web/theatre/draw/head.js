// Assembles the head: skull, face, hair, and whatever is worn on them.

import { clamp, clipped, d, dot, edged, line, mirrored, moved, node, oval, shape } from "../svg.js";
import { atEyes, eyebrows, features } from "./face.js";
import { HAIR } from "./hair.js";

const EVERYTHING = "M-90 -90H90V130H-90Z";
const BELOW_CAP = "M-38 -30H38Q56 -28 62 0V130H-62V0Q-56 -28 -38 -30Z";

function skull(yaw) {
  const chin = yaw * 6;
  return d`M-35 -8C-35 -36 -20 -47 0 -47S35 -36 35 -8C35 10 34 21 ${27 + chin * 0.4} 31
    C${20 + chin} 41 ${9 + chin} 47 ${chin} 47S${chin - 20} 41 ${chin * 0.4 - 27} 31
    C-34 21 -35 10 -35 -8Z`;
}

function ears({ skin }, yaw) {
  const ear = [
    oval(35.5, 6, 5.6, 9, skin.colour, edged(skin.line, 1.1)),
    line("M36 2q3 2 1 8", skin.shade, 1.8),
  ];
  return moved(d`translate(${-yaw * 3} 0)`, mirrored(ear));
}

// A wash that fades out, so that it tints the skin without giving it an edge.
function wash(id, colour, opacity) {
  return [
    node(
      "radialGradient",
      { id },
      node("stop", { offset: 0.35, "stop-color": colour }),
      node("stop", { offset: 1, "stop-color": colour, "stop-opacity": 0 }),
    ),
    oval(0, -4, 50, 42, `url(#${id})`, { opacity }),
  ];
}

function beard({ whiskers, skin }, yaw) {
  const x = yaw * 8;
  const path = d`M-35 2C-37 30 ${x - 22} 54 ${x} 55C${x + 22} 54 37 30 35 2
    C32 14 ${x * 0.5 + 26} 22 ${x + 17} 24C${x + 10} 19 ${x - 10} 19 ${x - 17} 24
    C${x * 0.5 - 26} 22 -32 14 -35 2Z`;
  // Bare skin around the mouth keeps it readable against a dark beard.
  const bare = oval(x, 32, 15, 7.5, skin.colour);
  return [shape(path, whiskers.colour, edged(whiskers.line)), bare];
}

function glasses({ frames }, yaw) {
  const lens = "M-11.5 -4Q-11.5 -9 -6 -9H8Q13.5 -9 13.5 -4C13.5 6 11 10.5 1 10.5S-11.5 5 -11.5 -4Z";
  return atEyes(yaw, () => [
    shape(lens, "#e8f6ff", { "fill-opacity": 0.1, ...edged(frames, 1.9) }),
    line("M-11 -2Q-13 -4 -15.5 -4M13 -4l3 -1", frames, 1.9),
  ]);
}

function cap({ top }, yaw) {
  const x = yaw * 9;
  return [
    shape(
      "M-39 -22C-42 -50 -22 -60 0 -60S42 -50 39 -22Q0 -38 -39 -22Z",
      top.colour,
      edged(top.line),
    ),
    line(d`M0 -60Q${x - 20} -52 ${x - 21} -32M0 -60Q${x + 20} -52 ${x + 21} -32`, top.shade, 1.2),
    dot(x, -47, 4.5, "#faf6ee"),
    shape(
      d`M-39 -24Q${x} -50 39 -24Q${46 + x} -19 ${40 + x} -18Q${x} -37 ${x - 40} -18
      Q${x - 46} -19 -39 -24Z`,
      top.shade,
      edged(top.line),
    ),
  ];
}

function headphones({ hair }) {
  const top = hair.style === "bald" ? -66 : -73;
  const band = `M-40 -2C-46 ${top} 46 ${top} 40 -2`;
  return [
    line(band, "#23262e", 7.5),
    line(band, "#eef0f2", 4.6),
    mirrored(
      line("M38 -5V14", "#23262e", 10),
      shape("M41 -9C54 -8 54 17 41 18Z", "#eef0f2", edged("#23262e")),
      line("M45.5 -1V10", "#f4b942", 2.4),
    ),
  ];
}

/** The head in three layers, which the figure interleaves with the body. */
export function head(costume, rig, id) {
  const { skin, hair, extra } = costume;
  const yaw = clamp(rig.turn - rig.avert * (0.6 + Math.abs(rig.turn) * 0.35), -1, 1);
  const { back, drape, front } = HAIR[hair.style](hair);
  const veiled = hair.style === "hijab";
  const underCap = (name, layer) =>
    clipped(`${id}-${name}`, extra === "cap" ? BELOW_CAP : EVERYTHING, layer);
  const onFace = (...parts) => moved(d`translate(${yaw * 8} ${rig.nod * 4.5})`, parts);
  const onScalp = (...parts) =>
    moved(d`translate(${yaw * (veiled ? 3.5 : 1.2)} ${rig.nod * 1.6})`, parts);

  return {
    back: underCap("back", back),
    drape,
    front: [
      !veiled && ears(costume, yaw),
      shape(skull(yaw), skin.shade, edged(skin.line)),
      clipped(
        `${id}-skull`,
        skull(yaw),
        oval(yaw * 4 - 4, -4, 36, 54, skin.colour),
        wash(`${id}-lit`, "#ffe2bd", 0.14),
        wash(`${id}-flush`, "#f0281e", rig.flush * 0.3),
      ),
      extra === "beard" && moved(d`translate(0 ${rig.nod * 3.5})`, beard(costume, yaw)),
      onScalp(underCap("front", front)),
      onFace(features(costume, rig, yaw, id), extra === "glasses" && glasses(costume, yaw)),
      onFace(eyebrows(costume, rig, yaw)),
      onScalp(extra === "cap" && cap(costume, yaw), extra === "headphones" && headphones(costume)),
    ],
  };
}
