// How each kind of transcript entry looks, and how it is read aloud.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { evidence } from "./sensor-words.js";
import { emotionLabel, emotionTag, portrait } from "./widgets.js";
import { capitalised, concerns, listed, spaced } from "./words.js";

const STATUS_NOTES = { running: "Action", paused: "Paused", ended: "End of scene" };
const NOTE_ICONS = { announced: "megaphone", whispered: "lock", called: "hand", held: "shield" };
const IRONY_NOTE = "The words and the acting disagree, so the negative reading was taken.";

const percent = (fraction) => `${Math.round(fraction * 100)}%`;

export function row(entry, view, tools) {
  const { key, type } = entry;
  if (type === "line") return lineRow(entry, view, tools);
  if (type === "narrated") {
    return h("li.narration", { key }, h("span.visually-hidden", "Narrator: "), entry.text);
  }
  const heading = noteHeading(entry, view.director);
  if (!NOTE_ICONS[type]) return h("li.marker", { key, "data-kind": type }, heading);
  return h(
    "li.note",
    { key, "data-kind": type },
    h("strong", icon(NOTE_ICONS[type]), heading),
    entry.text && h("p", entry.text),
    type === "held" && entry.released === undefined && heldFooter(entry, tools),
  );
}

export function spoken(entry, director) {
  if (entry.type === "line") return `${entry.role}: ${entry.text}`;
  if (entry.type === "narrated") return `Narrator: ${entry.text}`;
  return `${noteHeading(entry, director)}. ${entry.text ?? ""}`;
}

function noteHeading(entry, director) {
  const seat = `Seat ${entry.seat}`;
  switch (entry.type) {
    case "staged":
      return `New scene: ${entry.title}`;
    case "status":
      return STATUS_NOTES[entry.status];
    case "announced":
      return "Announcement";
    case "whispered":
      return director ? `Whisper to seat ${entry.seat}` : "From the director, only to you";
    case "called":
      return director ? `${seat} called you` : "You called the director privately";
    case "muted":
      return `${director ? `${seat} was` : "You were"} ${entry.muted ? "muted" : "unmuted"}`;
    default: {
      const whose = director ? `${seat}’s line as ${entry.role}` : "Your line";
      if (entry.released === undefined) return `${whose} is held`;
      return `${whose} was ${entry.released ? "released" : "kept back"}`;
    }
  }
}

function heldFooter(entry, { review }) {
  if (!review) return h("small", "The director will check it first. Nobody else has seen it.");
  return h(
    "div.actions",
    h("small", concerns(entry.flags)),
    h("button.small", { onclick: () => review(entry, true) }, "Release"),
    h("button.small", { onclick: () => review(entry, false) }, "Keep back"),
  );
}

function lineRow(entry, view, tools) {
  const { key, reading, correction, hidden } = entry;
  const emotion = correction ?? reading?.emotion;
  const intensity = Math.max(reading?.intensity ?? 0, correction ? 0.7 : 0);
  const own = !view.director && entry.seat != null;
  const addressed =
    listed(reading?.addressees ?? []) || (view.director && reading?.channel && "everyone");
  const flags = entry.lateFlags ?? reading?.flags ?? [];
  return h(
    "li.line",
    { key, "data-own": own, "data-hidden": hidden, "data-flagged": flags.length > 0 },
    portrait(view.look, { emotion: emotion ?? "neutral", intensity }),
    h(
      "div.line-head",
      h("b.speaker", entry.role),
      own && h("span.aside", "(you)"),
      view.director && h("span.tag", playerOf(entry)),
      addressed && h("span.aside", `to ${addressed}`),
      h("span.line-tools", lineTools(entry, emotion, view, tools)),
    ),
    h(hidden ? "s.text" : "p.text", entry.text),
    flags.length > 0 && h("p.line-flag", icon("flag"), concerns(flags)),
    entry.unchecked && h("p.line-unchecked", icon("warning"), "Not checked for safeguarding"),
    view.director && reading?.contributions?.length > 0 && contributions(reading),
    view.director && h("p.line-why", explanation(entry)),
  );
}

function contributions({ contributions, irony }) {
  const parts = contributions.map((part) => {
    const source = capitalised(evidence(part));
    const share = part.share > 0 ? percent(part.share) : "not counted";
    const age = part.age > 0 ? `, ${part.age.toFixed(1)} s before the line` : "";
    return h(
      "li.tag",
      { title: `Confidence ${percent(part.confidence)}${age}` },
      `${source}: ${emotionLabel(part.emotion).toLowerCase()}, ${share}`,
    );
  });
  return h(
    "ul.contributions",
    { "aria-label": "What the reading rests on" },
    irony && h("li.tag.irony", { title: IRONY_NOTE }, "Possible irony"),
    parts,
  );
}

function lineTools(entry, emotion, { correctable, look }, { correct, hide }) {
  if (entry.hidden) return h("span.tag", icon("hide"), "Hidden from the room");
  if (!correct || !correctable) return emotion && emotion !== "neutral" && emotionTag(emotion);
  const excerpt = entry.text.slice(0, 40);
  const feeling = emotion ? emotionLabel(emotion) : "Reading";
  return [
    h(
      "button.chip",
      {
        "aria-label": `${feeling}: correct the emotion of “${excerpt}”`,
        title: "Correct the emotion",
        onclick: () => correct({ ...entry, emotion }, look),
      },
      emotion ? emotionTag(emotion) : "Reading…",
      icon("pencil"),
    ),
    hide &&
      h(
        "button.chip",
        { "aria-label": `Hide “${excerpt}”`, onclick: () => hide(entry) },
        icon("hide"),
        "Hide",
      ),
  ];
}

function playerOf({ seat, ai }) {
  if (seat != null) return `Seat ${seat}`;
  return ai ? "AI" : "Director";
}

function explanation({ reading, correction }) {
  if (!reading) return correction && "Emotion corrected by a person";
  const { topics, reason, channel } = reading;
  return [
    correction && `Corrected from ${emotionLabel(reading.emotion).toLowerCase()}`,
    channel === "" && "No channel could read this line",
    topics.length > 0 && `Topic: ${topics.map(spaced).join(", ")}`,
    reason,
  ]
    .filter(Boolean)
    .join(" · ");
}
