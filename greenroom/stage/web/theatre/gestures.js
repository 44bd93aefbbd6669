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

// `flip` puts the thumb on the hand's other edge; `onHead` makes the hand follow the head.
function arm([elbowX, elbowY], [wristX, wristY], angle, hand, more) {
  return { elbowX, elbowY, wristX, wristY, angle, ...HANDS[hand], flip: 1, onHead: 0, ...more };
}

const flip = -1;
const hanging = arm([58, 214], [57, 262], 96, "loose", { flip });
const drooping = arm([52, 219], [42, 266], 102, "loose", { flip });
const onHip = arm([82, 207], [52, 243], 140, "loose", { flip });
const onHeart = arm([56, 216], [14, 197], 212, "flat", { flip });
const acrossWaist = arm([52, 218], [-4, 229], 178, "loose", { flip });
const palmUp = arm([57, 216], [76, 206], -22, "splayed");
const onTemple = arm([76, 126], [47, 79], -112, "claw", { onHead: 1, flip });
const both = (one) => [one, one];

export const GESTURES = {
  rest: both(hanging),
  limp: both(drooping),
  open: both(arm([61, 213], [75, 246], 48, "splayed")),
  cheer: both(arm([80, 156], [79, 106], -96, "fist")),
  thumbUp: [hanging, arm([62, 216], [44, 203], 186, "thumbUp", { flip })],
  thumbHigh: [onHip, arm([70, 210], [68, 166], -12, "thumbUp")],
  folded: [
    arm([55, 215], [-26, 207], 200, "loose", { flip }),
    arm([55, 218], [-22, 221], 196, "fist", { flip }),
  ],
  handsOnHips: both(onHip),
  fist: [onHip, arm([72, 208], [70, 161], -98, "fist")],
  handOnHeart: [onHeart, hanging],
  palmsTogether: both(arm([54, 218], [10, 196], 264, "flat", { spread: -0.2, thumb: -0.5, flip })),
  touchNeck: [drooping, arm([56, 200], [32, 152], 244, "loose", { onHead: 0.4, flip })],
  wringing: [
    arm([54, 214], [16, 222], 190, "loose", { flip }),
    arm([54, 214], [17, 216], 200, "loose", { flip }),
  ],
  biteNails: [acrossWaist, arm([42, 205], [19, 147], 252, "loose", { curl: 0.7, onHead: 1, flip })],
  offer: [hanging, arm([56, 216], [72, 226], 8, "flat", { thumb: 0.6 })],
  reach: [onHeart, arm([60, 208], [76, 200], -10, "flat", { spread: 0.4, thumb: 0.6 })],
  startled: both(arm([57, 215], [62, 196], -62, "splayed")),
  handsUp: both(arm([62, 208], [68, 160], -76, "splayed")),
  wardOff: [hanging, arm([58, 216], [64, 190], -78, "flat", { spread: 0.4 })],
  recoil: [
    arm([42, 212], [-10, 190], 250, "splayed", { flip }),
    arm([66, 198], [84, 168], -80, "splayed"),
  ],
  shrug: both(palmUp),
  scratchHead: [arm([82, 122], [52, 72], -122, "claw", { onHead: 1, flip }), palmUp],
  holdElbow: [
    arm([48, 216], [-26, 222], 190, "loose", { flip }),
    arm([48, 215], [35, 263], 104, "loose", { flip }),
  ],
  handOnForehead: [arm([74, 128], [36, 70], -152, "flat", { onHead: 1, flip }), onHip],
  clutchHead: both(onTemple),
};
