// How devices get in: the card for the projector, the audience's link, and help when nobody can.

import { openDialog, showModal } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { brand, iconButton } from "../shared/widgets.js";
import { office } from "./office.js";

const SUSPICIOUS_AFTER_MS = 60_000;
const firstShown = new Map();

/** Browsers supply `http://` themselves, so pupils need not type it. */
export const typedAddress = () => office.address.replace(/^http:\/\//, "");

export const joinedCount = ({ rooms }) =>
  rooms.reduce((count, { summary }) => count + summary.seats.length, 0);

export const bigCode = (code) =>
  h("b.big-code", h("span", code.slice(0, 3)), h("span", code.slice(3)));

/** Safe on a projector: of an alert it shows only that there is one. */
export function showJoinCard(sessionId) {
  showModal("dialog.join-card.dark", { "aria-label": "Join card" }, (close) => {
    const session = office.overviews.get(sessionId);
    if (!session?.open) return null;
    const waiting = office.alerts.length;
    return [
      h(
        "header",
        brand(),
        waiting > 0 &&
          h(
            "span.bell-count",
            icon("bell"),
            waiting,
            h("span.visually-hidden", " for the director"),
          ),
        iconButton("close", "Back to the class", close),
      ),
      h(
        "div.join-ways",
        h(
          "ol",
          h("li", h("span", "Open a browser and go to"), h("b.address", typedAddress())),
          h("li", h("span", "Type the class code"), bigCode(session.code)),
        ),
        h("figure", qrCode(`/#${session.join_pass}`), h("figcaption", "Or scan this")),
      ),
      h(
        "footer",
        h(
          "p.joined",
          { role: "status" },
          h("b", joinedCount(session)),
          ` of ${session.head_count} joined`,
          session.locked && ". The class is locked to new pupils.",
        ),
        networkWarning(session),
      ),
    ];
  });
}

export function showAudienceLink(room) {
  const path = `/watch#${room.watch_code}`;
  openDialog(`Audience for room ${room.number}`, () => [
    h("p", "A read-only view for the projector. It never shows alerts, whispers or briefings."),
    h("a.button.primary", { href: path, target: "_blank" }, icon("screen"), "Open in a new tab"),
    h(
      "div.watch-ways",
      qrCode(path),
      h(
        "p",
        "On another device, go to ",
        h("b", typedAddress()),
        " and type",
        bigCode(room.watch_code),
      ),
    ),
  ]);
}

/** Says so when pupils cannot be reaching the server, and otherwise nothing. */
export function networkWarning(session) {
  const { addresses, visited } = office.house;
  if (!firstShown.has(session.id)) firstShown.set(session.id, Date.now());
  const waited = Date.now() - firstShown.get(session.id) > SUSPICIOUS_AFTER_MS;
  if (visited || (addresses.length > 0 && !waited)) return false;
  return h(
    "p.callout.network",
    icon("warning"),
    h(
      "span",
      addresses.length ? "No other device has connected yet." : "Only this computer can join.",
    ),
    h("button.small", { onclick: showNetworkHelp }, "How to fix it"),
  );
}

export function showNetworkHelp() {
  openDialog("Getting pupils connected", () =>
    office.house.addresses.length ? likelyCauses() : notOnTheNetwork(),
  );
}

function notOnTheNetwork() {
  return [
    h("p", "Greenroom is not on the local network, so other devices cannot see it."),
    h(
      "ol.steps",
      h("li", "Connect this computer to the same Wi-Fi as the pupils."),
      h("li", "In the window where Greenroom is running, press Ctrl+C."),
      h("li", "Run the same command again, with ", h("code", "--lan"), " on the end."),
    ),
    h("p", "This class and its code will still be here."),
  ];
}

function likelyCauses() {
  const { addresses, visited } = office.house;
  const cause = (name, advice) => h("li", h("b", name), " ", advice);
  const choices = addresses.map((address) =>
    h(
      "label.choice",
      { key: address },
      h("input", {
        type: "radio",
        name: "address",
        checked: address === office.address,
        onchange: () => (office.address = address),
      }),
      address,
    ),
  );
  return [
    visited && h("p", "Another device has got through, so look first at the one that cannot."),
    h(
      "ol.steps",
      cause("Typing.", "The address goes in the address bar, with the number after the colon."),
      cause("Firewall.", "Allow Python to accept incoming connections on this computer."),
      cause("Different Wi-Fi.", "Staff, pupil and guest networks are often kept apart."),
      cause("Client isolation.", "Some Wi-Fi hides devices from each other. Try a hotspot."),
      cause("VPN.", "Turn it off on this computer, and start Greenroom again."),
    ),
    addresses.length > 1 &&
      h(
        "fieldset",
        h("legend", "Or show another of this computer’s addresses"),
        h("div.choices", choices),
      ),
  ];
}

function qrCode(path) {
  const src = `/api/qr?text=${encodeURIComponent(office.address + path)}`;
  return h("img.qr", { src, alt: "QR code of the link" });
}
