// The hair styles, in the head's coordinates: the skull spans x -35 to 35 and its top is y -47.
// The layers are `back` behind the body, `drape` over the chest and `front` over the face.

import { d, dot, edged, line, mirrored, moved, oval, shape } from "../svg.js";

const mass = (path, hair) => shape(path, hair.colour, edged(hair.line));
const shine = (path, hair) => line(path, hair.light, 2.2, { opacity: 0.85 });
const strands = (path, hair) => line(path, hair.line, 1, { opacity: 0.55 });

/** A scalloped outline along an ellipse, clockwise between two angles in degrees. */
function curls([cx, cy], [rx, ry], [from, to], count) {
  return Array.from({ length: count + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / count) * Math.PI) / 180;
    const point = d`${cx + Math.cos(angle) * rx} ${cy + Math.sin(angle) * ry}`;
    return step ? `A10 10 0 0 1 ${point}` : `M${point}`;
  }).join("");
}

function plait(hair) {
  const links = [6, 5, 4, 3, 2, 1, 0].map((step) =>
    moved(
      d`translate(${34 - step * 0.7 + (step % 2) * 2} ${22 + step * 11})
        rotate(${step % 2 ? 28 : -28})`,
      oval(0, 0, 7 - step * 0.2, 9, hair.colour, edged(hair.line)),
      line("M-1.5 -1v5", hair.light, 1.5),
    ),
  );
  return [
    mass("M30 96C22 104 24 112 30 118C37 112 38 104 30 96Z", hair),
    links,
    line("M26 97h8", "#f4b942", 4),
  ];
}

const HIJAB_OPENING =
  "M0 -35C-18 -33 -32 -20 -32 2C-32 26 -16 46 0 46S32 26 32 2C32 -20 18 -33 0 -35Z";

export const HAIR = {
  short: (hair) => ({
    front: [
      mass(
        `M-34 4C-40 -8 -43 -26 -36 -39C-35 -50 -22 -58 -8 -58C4 -63 24 -61 34 -53L31 -50
        C42 -42 42 -16 34 4L31 -4C32 -14 30 -22 26 -29C14 -22 -6 -24 -20 -32
        C-28 -26 -31 -16 -31 -4Z`,
        hair,
      ),
      strands("M-20 -32C-22 -38 -24 -42 -28 -46M-14 -36C0 -30 14 -32 26 -38", hair),
      shine("M-16 -46C-6 -54 10 -55 22 -52M-8 -41C2 -45 12 -45 20 -44", hair),
    ],
  }),
  long: (hair) => ({
    back: shape(
      "M0 -54C-34 -54 -46 -30 -46 0C-46 30 -54 56 -46 84H46C54 56 46 30 46 0C46 -30 34 -54 0 -54Z",
      hair.shade,
      edged(hair.line),
    ),
    drape: mirrored(
      mass(
        "M33 -6C35 22 24 40 25 62C26 80 32 90 29 104C44 96 52 78 49 56C47 38 46 20 44 -6Z",
        hair,
      ),
      strands("M39 22C38 44 32 56 36 84", hair),
    ),
    front: [
      mass(
        `M-33 22C-42 18 -45 2 -45 -10C-45 -42 -28 -57 -6 -56C26 -60 45 -40 45 -10C45 2 42 18 33 22
        C35 6 33 -8 29 -17C14 -20 -2 -27 -11 -38C-18 -27 -30 -22 -32 -8C-33 2 -34 12 -33 22Z`,
        hair,
      ),
      strands("M-11 -38L-9 -54M-4 -42C6 -32 22 -28 34 -22", hair),
      shine("M2 -49C14 -49 26 -43 32 -34M-18 -47C-26 -44 -32 -37 -35 -29", hair),
    ],
  }),
  curly: (hair) => ({
    back: mass(`${curls([0, -17], [50, 47], [0, 360], 19)}Z`, hair),
    front: [
      shape(
        `M-34 -2C-48 -24 -36 -56 0 -56S48 -24 34 -2A8 8 0 0 1 30 -16A8 8 0 0 1 21 -27
        A9 9 0 0 1 7 -31A9 9 0 0 1 -8 -31A9 9 0 0 1 -22 -26A8 8 0 0 1 -30 -15A8 8 0 0 1 -34 -2Z`,
        hair.colour,
      ),
      [
        [-34, -38],
        [-19, -52],
        [0, -56],
        [19, -50],
        [34, -36],
        [-10, -41],
        [10, -41],
        [-44, -18],
        [43, -16],
      ].map(([x, y]) =>
        line(d`M${x - 4} ${y + 2}a4.5 4.5 0 0 1 8 -1`, hair.light, 1.6, { opacity: 0.7 }),
      ),
    ],
  }),
  bun: (hair) => ({
    back: [
      oval(0, -58, 19, 15, hair.colour, edged(hair.line)),
      shine("M-11 -63C-6 -69 4 -69 9 -66", hair),
      line("M-11 -53Q0 -58 11 -53", "#f4b942", 4),
    ],
    front: [
      mass(
        "M-34 2C-46 -26 -32 -53 0 -53S46 -26 34 2C32 -14 24 -28 6 -34C-14 -32 -31 -20 -34 2Z",
        hair,
      ),
      strands("M6 -34L4 -52M-30 -24C-24 -38 -12 -46 -2 -50M30 -24C26 -36 18 -46 9 -50", hair),
      shine("M-28 -36C-24 -42 -18 -46 -12 -48", hair),
      mirrored(line("M31 -12C36 2 30 12 34 24", hair.colour, 2)),
    ],
  }),
  braids: (hair) => ({
    back: oval(0, -6, 41, 42, hair.shade),
    drape: mirrored(plait(hair)),
    front: [
      mass(
        `M-34 8C-48 -18 -38 -55 0 -54C38 -55 48 -18 34 8C33 -14 14 -22 0 -36
        C-14 -22 -33 -14 -34 8Z`,
        hair,
      ),
      strands("M0 -36V-53", hair),
      mirrored(
        strands("M5 -41C16 -30 30 -26 37 -12", hair),
        shine("M11 -47C20 -45 28 -39 32 -31", hair),
      ),
    ],
  }),
  spiky: (hair) => ({
    front: [
      mass(
        `M-34 3L-39 -18L-46 -28L-38 -32L-43 -48L-30 -47L-29 -64L-16 -55L-7 -71L2 -58L16 -70L19 -55
        L35 -60L33 -45L45 -42L38 -30L41 -20L34 3L31 -6L29 -22L23 -30L17 -24L11 -33L2 -24L-3 -33
        L-13 -25L-16 -33L-28 -23L-31 -6Z`,
        hair,
      ),
      shine("M-23 -42L-24 -52M-8 -44L-6 -58M8 -44L13 -57M23 -41L28 -50", hair),
    ],
  }),
  hijab: (hair) => ({
    drape: [
      mass(
        "M-36 20C-36 44 -42 56 -46 68C-34 88 -10 102 8 104C26 96 40 82 46 68C42 56 36 44 36 20Z",
        hair,
      ),
      line("M-34 58C-18 76 14 74 34 46M-32 74C-14 92 16 88 36 62", hair.shade, 2.4),
    ],
    front: [
      shape(HIJAB_OPENING, "none", edged(hair.shade, 5)),
      shape("M-25 -21Q0 -34 25 -21Q16 -36 0 -37Q-16 -36 -25 -21Z", "#faf6ee"),
      shape(
        `M0 -56C-30 -56 -43 -34 -43 -4C-43 30 -28 58 0 60C28 58 43 30 43 -4
        C43 -34 30 -56 0 -56Z${HIJAB_OPENING}`,
        hair.colour,
        { ...edged(hair.line), "fill-rule": "evenodd" },
      ),
      shine("M-32 -30C-26 -42 -16 -48 -4 -49", hair),
      line("M4 -41C24 -36 37 -20 38 2", hair.shade, 2),
      dot(36, -16, 1.8, "#f4b942"),
    ],
  }),
  bald: () => ({
    front: line("M-22 -33C-17 -39 -11 -41 -5 -42", "#fff4e0", 3.5, { opacity: 0.35 }),
  }),
};
