// Choosing one of the emotions, each shown on the character's own face.

import { EMOTIONS } from "../theatre/emotions.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { portrait } from "./widgets.js";
import { READING_NOTE } from "./words.js";

/** With `optional`, `choose` may be given null: leave it to Greenroom. */
export function pickEmotion({ title, quote, look, current, optional = false, choose }) {
  openDialog(title, (close) => {
    const choice = (emotion) => ({
      "aria-pressed": emotion === current,
      autofocus: emotion === current,
      onclick: () => {
        close();
        choose(emotion);
      },
    });
    return [
      quote && h("blockquote", quote),
      optional && h("button", choice(null), "Let Greenroom read it from the words"),
      h(
        "div.emotion-grid",
        Object.entries(EMOTIONS).map(([emotion, { label }]) =>
          h("button", choice(emotion), portrait(look, { emotion, intensity: 0.9 }), label),
        ),
      ),
      h("small", READING_NOTE),
    ];
  });
}

/** Ask how a line of the transcript was meant, and `send` the correction. */
export function correctLine(entry, look, send) {
  pickEmotion({
    title: "How was this line meant?",
    quote: entry.text,
    look,
    current: entry.emotion,
    choose: (emotion) => send({ type: "correct", line: entry.line, emotion }),
  });
}
