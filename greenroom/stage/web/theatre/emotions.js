// The fifteen emotions as settings of the rig at full intensity; rig.js explains each setting.
// `arms` names the gesture for a mild feeling, then for a strong one (gestures.js).

// prettier-ignore
export const EMOTIONS = {
  neutral: {
    label: "Neutral", emoji: "😐", arms: ["rest", "rest"],
    face: { smile: 0.5 },
    body: {},
  },
  approval: {
    label: "Approving", emoji: "👍", arms: ["thumbUp", "thumbHigh"],
    face: { brow: 0.4, browSkew: 0.35, cheeks: 0.3, smile: 0.95, smirk: 0.45, mouthWidth: 0.3 },
    body: { tilt: -5, nod: -0.15, lean: -1 },
  },
  disapproval: {
    label: "Disapproving", emoji: "😒", arms: ["folded", "folded"],
    face: { browSlant: -0.4, browSkew: 0.75, lids: -0.5, gazeX: 0.6, smile: -0.75, smirk: -0.2 },
    body: { tilt: -6, nod: -0.55, lean: -3, avert: 0.5 },
  },
  angry: {
    label: "Angry", emoji: "😠", arms: ["handsOnHips", "fist"], mark: "vein",
    face: { brow: -0.6, browSlant: -1.15, lids: -0.1, smile: -0.8, jaw: 0.7, teeth: 1,
            mouthWidth: 0.3, sneer: 0.4, flush: 1 },
    body: { nod: 0.45, lean: 4, shrug: 0.6, sink: 4 },
  },
  grateful: {
    label: "Grateful", emoji: "🙏", arms: ["handOnHeart", "palmsTogether"], mark: "sparkles",
    face: { brow: 0.45, browSlant: 0.45, lids: -1.15, cheeks: 0.95, smile: 0.9, blush: 0.4 },
    body: { tilt: 5, nod: 0.4, lean: 2, shrug: 0.25, sink: 2 },
  },
  regretful: {
    label: "Regretful", emoji: "😔", arms: ["touchNeck", "touchNeck"],
    face: { browSlant: 0.8, lids: -0.5, gazeX: -0.8, gazeY: 0.8, smile: -0.4, smirk: -0.55,
            mouthWidth: -0.1 },
    body: { tilt: -9, nod: 0.7, avert: 0.55, sink: 3, shrug: -0.2 },
  },
  happy: {
    label: "Happy", emoji: "😄", arms: ["open", "cheer"],
    face: { brow: 0.65, cheeks: 0.5, lids: 0.1, smile: 1.1, jaw: 0.85, mouthWidth: 0.5,
            blush: 0.3 },
    body: { tilt: 5, nod: -0.45, shrug: 0.4, sink: -2, lean: -2 },
  },
  sad: {
    label: "Sad", emoji: "😢", arms: ["limp", "limp"], mark: "cloud",
    face: { browSlant: 1.15, brow: -0.1, lids: -0.4, gazeY: 0.7, smile: -1.15, tears: 1 },
    body: { tilt: 7, nod: 0.9, shrug: -0.9, sink: 10, lean: 1.5 },
  },
  worried: {
    label: "Worried", emoji: "😟", arms: ["wringing", "biteNails"], mark: "sweat",
    face: { brow: 0.55, browSlant: 1.1, lids: 0.3, pupils: -0.5, gazeX: 0.6, smile: -0.6, jaw: 0.35,
            teeth: 1, mouthWidth: 0.2 },
    body: { tilt: -3, shrug: 0.95, sink: 4, lean: -2.5 },
  },
  caring: {
    label: "Caring", emoji: "🤗", arms: ["offer", "reach"], mark: "heart",
    face: { brow: 0.2, browSlant: 0.6, lids: -0.12, cheeks: 0.25, pupils: 0.4, smile: 0.7 },
    body: { tilt: 12, lean: 3.5, nod: 0.15 },
  },
  surprised: {
    label: "Surprised", emoji: "😮", arms: ["startled", "handsUp"], mark: "burst",
    face: { brow: 1.3, lids: 0.6, cheeks: -0.2, pupils: -0.7, smile: -0.15, jaw: 1, round: 1,
            mouthWidth: -0.4 },
    body: { nod: -0.3, lean: -3, shrug: 0.7, sink: -3 },
  },
  disgusted: {
    label: "Disgusted", emoji: "🤢", arms: ["wardOff", "recoil"], mark: "fumes",
    face: { brow: -0.5, browSlant: -0.5, browSkew: -0.8, lids: -0.1, cheeks: 0.35, gazeX: 1,
            smile: -0.9, smirk: 0.5, jaw: 0.45, sneer: 1, tongue: 1 },
    body: { tilt: -9, nod: -0.25, lean: -6, shrug: 0.6, avert: 0.9 },
  },
  confused: {
    label: "Confused", emoji: "😕", arms: ["shrug", "scratchHead"], mark: "question",
    face: { brow: 0.25, browSkew: 1.2, gazeX: 0.6, gazeY: -0.8, smile: -0.3, wobble: 1,
            mouthWidth: -0.15 },
    body: { tilt: -12, shrug: 0.45, lean: 1 },
  },
  shy: {
    label: "Shy", emoji: "😳", arms: ["holdElbow", "holdElbow"],
    face: { brow: 0.35, browSlant: 0.5, lids: -0.08, gazeX: 1, gazeY: -0.1, pupils: 0.3, smile: 0.4,
            mouthWidth: -0.5, blush: 1.1 },
    body: { tilt: -9, nod: 0.85, shrug: 0.85, sink: 5, avert: 0.9, lean: -2 },
  },
  frustrated: {
    label: "Frustrated", emoji: "😤", arms: ["handOnForehead", "clutchHead"], mark: "scribble",
    face: { brow: -0.3, browSlant: -0.7, lids: -1.5, cheeks: 0.45, squeeze: 1, smile: -0.45,
            jaw: 0.45, teeth: 1, mouthWidth: 0.45, smirk: -0.3, flush: 0.35 },
    body: { tilt: 3, nod: -0.25, shrug: 0.6 },
  },
};
