// Where the arms go. Each gesture is [far arm, near arm]; the near one is toward the addressee.
// x runs outward from the spine and y downward: shoulders are at y 160, hips at 260, eyes at 80.
// A hand's angle is 0 pointing outward, 90 down, 180 inward, and -90 or 270 up.

const HANDS = {
  loose: { curl: 0.35, spread: 0, thumb: 0 },
  flat: { curl: 0, spread: 0.1, thumb: 0.2 },
  splayed: { curl: 0, spread: 1, thumb: 0.55 },
  claw: { curl: 0.25, spread: 0.9, thumb: 0.3 },
  fist: { curl: 1, spread: 0, thumb: -0.5 },
  thumbUp: { curl: 1, spread: 0, thumb: 1 },
};

// `flip` puts the thumb on the hand's other edge, `onHead` makes the hand follow the head, and
// `watch` puts one on the wrist.
const PLAIN = { flip: 1, onHead: 0, watch: 0 };

function arm([elbowX, elbowY], [wristX, wristY], angle, hand, more) {
  return { elbowX, elbowY, wristX, wristY, angle, ...HANDS[hand], ...PLAIN, ...more };
}

const flip = -1;
const hanging = arm([54, 216], [53, 263], 96, "loose", { flip });
const drooping = arm([50, 222], [49, 270], 92, "loose", { flip });
const onHip = arm([78, 207], [50, 240], 146, "loose", { flip });
const onHeart = arm([56, 216], [14, 197], 212, "flat", { flip });
const acrossWaist = arm([52, 218], [-4, 229], 178, "loose", { flip });
const palmUp = arm([53, 218], [70, 204], -28, "splayed");
const onTemple = arm([76, 130], [49, 86], -116, "claw", { onHead: 1, flip });
const both = (one) => [one, one];

export const GESTURES = {
  rest: both(hanging),
  limp: both(drooping),
  open: both(arm([61, 213], [75, 246], 48, "splayed")),
  cheer: both(arm([68, 128], [78, 82], -76, "splayed")),
  thumbUp: [hanging, arm([62, 218], [32, 203], 188, "thumbUp", { flip })],
  thumbHigh: [onHip, arm([54, 210], [68, 184], -8, "thumbUp")],
  folded: [
    arm([50, 220], [-20, 213], 200, "loose", { flip, thumb: -0.5 }),
    arm([50, 222], [-24, 200], 212, "loose", { flip, thumb: -0.5, curl: 0.6 }),
  ],
  handsOnHips: both(onHip),
  fist: [onHip, arm([72, 208], [70, 161], -98, "fist")],
  handOnHeart: [onHeart, hanging],
  palmsTogether: both(
    arm([52, 220], [11, 202], 252, "flat", { spread: -0.4, thumb: -0.5, flip: -0.6 }),
  ),
  touchNeck: [drooping, arm([50, 208], [33, 160], 236, "loose", { flip })],
  wringing: [
    arm([52, 218], [17, 208], 206, "loose", { flip }),
    arm([52, 218], [17, 203], 216, "loose", { flip }),
  ],
  biteNails: [acrossWaist, arm([42, 205], [19, 147], 252, "loose", { curl: 0.7, onHead: 1, flip })],
  offer: [hanging, arm([52, 216], [66, 226], 8, "flat", { thumb: 0.6 })],
  reach: [onHeart, arm([52, 214], [69, 208], -12, "flat", { spread: 0.4, thumb: 0.6 })],
  startled: both(arm([57, 215], [62, 196], -62, "splayed")),
  handsUp: both(arm([62, 208], [68, 160], -76, "splayed")),
  wardOff: [hanging, arm([58, 216], [64, 190], -78, "flat", { spread: 0.4 })],
  recoil: [
    arm([48, 214], [10, 190], 226, "claw", { flip }),
    arm([60, 204], [78, 178], -80, "splayed"),
  ],
  shrug: both(palmUp),
  scratchHead: [arm([82, 122], [52, 72], -122, "claw", { onHead: 1, flip }), palmUp],
  holdElbow: [
    arm([48, 216], [-26, 222], 190, "loose", { flip }),
    arm([47, 215], [44, 264], 96, "loose", { flip }),
  ],
  handOnForehead: [arm([76, 120], [40, 62], -160, "flat", { onHead: 1, flip }), onHip],
  clutchHead: both(onTemple),
};

const scratching = (wrist, angle, curl) =>
  arm([84, 116], wrist, angle, "claw", { onHead: 1, flip, curl });
const clapping = (wrist, angle) =>
  arm([56, 219], wrist, angle, "flat", { spread: -0.2, thumb: -0.4, flip: -0.7 });

/**
 * The gestures that a body tracker sees. One that moves goes to and fro between its `arms` and its
 * `beat`, once every `beatMs`. Its `body` replaces those settings of the emotion.
 */
export const ACTED = {
  folded_arms: { label: "Arms folded", arms: GESTURES.folded },
  hand_on_elbow: {
    label: "Hand on elbow",
    arms: [
      arm([48, 220], [-26, 221], 184, "loose", { flip }),
      arm([50, 218], [47, 268], 94, "loose", { flip }),
    ],
  },
  scratching_head: {
    label: "Scratching head",
    arms: [scratching([58, 62], -140, 0.15), hanging],
    beat: [scratching([56, 57], -150, 0.6), hanging],
    beatMs: 300,
    body: { markAside: 1 },
  },
  hands_on_hips: { label: "Hands on hips", arms: both(arm([84, 205], [53, 239], 140, "loose")) },
  hands_on_forehead: {
    label: "Hands on forehead",
    arms: both(arm([80, 116], [39, 68], -150, "flat", { onHead: 1, spread: 0.4, flip })),
  },
  clapping: {
    label: "Clapping",
    arms: [clapping([9, 198], 254), clapping([10, 201], 246)],
    beat: [clapping([36, 192], 280), clapping([36, 194], 276)],
    beatMs: 400,
    claps: 1,
  },
  checking_watch: {
    label: "Checking watch",
    arms: [onHip, arm([72, 204], [12, 186], 194, "fist", { watch: 1, flip })],
    body: { nod: 1, gazeX: 0.35, gazeY: 1, lids: -0.35, squeeze: 0, cheeks: 0, avert: 0, tilt: 6 },
  },
  touching_neck: {
    label: "Touching neck",
    body: { nod: 0.1, sink: -2, tilt: -10 },
    arms: [hanging, arm([60, 207], [30, 158], 216, "loose", { curl: 0.25, spread: 0.2, flip })],
  },
};
