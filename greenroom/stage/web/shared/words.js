// Wording that more than one page needs.

export const READING_NOTE =
  "An emotion here describes how a character’s line comes across. It is no assessment of a pupil.";

/** Safeguarding flags in a teacher's words, gravest first. */
export const CONCERNS = {
  self_harm: "self-harm or suicide",
  threat: "threat of violence",
  sexual: "sexual content",
  hate: "hate speech",
  personal_details: "personal details",
};

const LIST = new Intl.ListFormat("en-GB");

export const listed = (items) => LIST.format(items.map(String));

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A name from the protocol, such as `side_with`, as words. */
export const spaced = (name) => name.replaceAll("_", " ");

/** A flag is a machine's guess, so it is always put as a possibility. */
export const concerns = (flags) =>
  `Possible ${Object.keys(CONCERNS)
    .filter((flag) => flags.includes(flag))
    .map((flag) => CONCERNS[flag])
    .join(", ")}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
