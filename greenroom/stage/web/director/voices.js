// The voices in which the director can write to a room.

/** Each has a `value`, a `label`, a `command(text, emotion)`, and a `look` if it is a character. */
export function voicesOf({ parts, seats }) {
  return [
    { value: "narrate", label: "Narrate", command: (text) => ({ type: "narrate", text }) },
    { value: "announce", label: "Announce", command: (text) => ({ type: "announce", text }) },
    ...parts
      .filter(({ player }) => player !== "pupil")
      .map(({ role, look }) => ({
        value: voiceOf({ type: "speak_as", role }),
        label: `Speak as ${role}`,
        look,
        command: (text, emotion) => ({ type: "speak_as", role, text, emotion }),
      })),
    ...seats.map(({ seat }) => ({
      value: voiceOf({ type: "whisper", seat }),
      label: `Whisper to seat ${seat}`,
      command: (text) => ({ type: "whisper", seat, text }),
    })),
  ];
}

export const voiceOf = ({ type, role, seat }) => `${type} ${role ?? seat ?? ""}`.trim();
