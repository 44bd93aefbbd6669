// Asking a participant, in words for a 14-year-old, and telling them how to pair another machine.

import { ask, openDialog, redrawDialogs } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { channelLabel, sensorIcon } from "../shared/sensor-words.js";
import { capitalised, listed } from "../shared/words.js";
import { capturable } from "./devices.js";

const SENT = {
  picture: "small pictures from the camera",
  sound: "sound from the microphone",
  skeleton: "the positions of your head, arms and hips (no pictures)",
};
const SENDERS = { skeleton: "kinect", picture: "camera", sound: "camera" };
const LOOPBACK = /^(localhost|127\.|\[::1\])/;

export function askConsent(sensor) {
  const { kinds } = sensor.view;
  const own = capturable(kinds);
  const possible = own.length > 0 && isSecureContext;
  let elsewhere = own.length === 0;
  const place = (label, value) =>
    h(
      "label.choice",
      h("input", {
        type: "radio",
        name: "place",
        required: true,
        checked: possible && !value,
        disabled: !possible && !value,
        onchange: () => {
          elsewhere = value;
          redrawDialogs();
        },
      }),
      label,
    );
  ask({
    title: `Act with your ${channelLabel(sensor.channel).toLowerCase()}?`,
    body: () => [
      facts(kinds),
      own.length > 0 &&
        h(
          "fieldset.stack.sensor-choice",
          h("legend", "What do you want to use?"),
          h("div.choices", place("This device", false), place("Another computer", true)),
          possible && !elsewhere && h("div.choices", own.map(deviceChoice)),
          !possible &&
            h(
              "p.callout",
              "This device’s camera and microphone can’t be used, because the page’s address " +
                "starts with http and not https. Your teacher can change that.",
            ),
        ),
    ],
    confirm: "Yes, I agree",
    cancel: "No thanks",
    closed: () => sensor.cancel(),
    submit: async (form) => {
      const chosen = form.getAll("kind");
      if (!elsewhere && chosen.length === 0) {
        throw new Error(`Tick at least one of ${listed(own.map(({ sensor }) => sensor))}.`);
      }
      await sensor.switchOn(chosen);
      if (elsewhere) showPairing(sensor);
    },
  });
}

function facts(kinds) {
  const sent = listed(kinds.map(({ name, sensor }) => SENT[name] ?? `what the ${sensor} picks up`));
  const fact = (symbol, heading, text) => h("li", icon(symbol), h("p", h("b", heading), " ", text));
  return h(
    "ul.consent-facts",
    fact(
      "hand",
      "It’s your choice.",
      "If you say no, you play the same part by typing. If you say yes, Stop ends it at any time.",
    ),
    fact(
      "send",
      "What is sent.",
      `${capitalised(sent)} go to the computer that runs Greenroom, and nowhere else. ` +
        "It guesses how your character comes across, and it is often wrong.",
    ),
    fact(
      "shield",
      "Nothing is recorded.",
      "Only the guesses are kept, such as “happy”, until your teacher deletes this class.",
    ),
    fact(
      "people",
      "Who sees it.",
      "Nobody can watch or listen to you. Everyone sees your character react. Your teacher sees " +
        "that you said yes, and the guesses. They are not marks.",
    ),
  );
}

function deviceChoice({ name, sensor }) {
  const box = h("input", { type: "checkbox", name: "kind", value: name });
  return h("label.choice", box, sensorIcon([{ name }]), capitalised(sensor));
}

/** Closes by itself once the other machine is connected. */
export function showPairing(sensor) {
  openDialog("Connect the other computer", (close) => {
    if (!sensor.agreed || sensor.view?.sender === "paired") return null;
    if (!sensor.view?.code) return h("p", { role: "status" }, "Getting your code…");
    const { code, kinds } = sensor.view;
    const sender = SENDERS[kinds[0].name];
    const words = ["greenroom", "sensor", sender, "--server", location.origin, "--code", code];
    return [
      h("p", "Your pairing code is ", h("b.pairing-code", code)),
      sender && [
        h("p", `On the computer with the ${kinds[0].sensor}, type:`),
        h(
          "code.command",
          words.map((word, place) => [place > 0 && " ", h("span", word)]),
        ),
        location.protocol === "https:" &&
          h("small", "If it does not trust the certificate, add --ca and the certificate’s file."),
      ],
      LOOPBACK.test(location.hostname) &&
        h(
          "small",
          `On any computer but this one, put this one’s address for ${location.hostname}.`,
        ),
      h("small", "Keep this page open. Don’t share the code: whoever has it moves your character."),
      h("div.actions.end", h("button", { onclick: close }, "Done")),
    ];
  });
}
