// Wording that more than one page needs.

export const READING_NOTE =
  "An emotion here describes how a character’s line comes across. It is no assessment of a pupil.";

const LIST = new Intl.ListFormat("en-GB");

export const listed = (items) => LIST.format(items.map(String));

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A name from the protocol, such as `side_with`, as words. */
export const spaced = (name) => name.replaceAll("_", " ");

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
