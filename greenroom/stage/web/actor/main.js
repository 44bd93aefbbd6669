// The actor's way in: find this device's seat, or ask for the class code.

import { request, takeFragment } from "../shared/api.js";
import { h, render } from "../shared/dom.js";
import { app, askForCode, showFoyer } from "../shared/foyer.js";
import * as tickets from "../shared/tickets.js";
import { ActorView } from "./actor-view.js";

const FAREWELLS = {
  closed: ["The class is closed", "Try again"],
  replaced: ["Your seat is open somewhere else", "Carry on here"],
  removed: ["You have left the class"],
  unauthorised: ["This seat has gone"],
};

const join = (code, ticket) => request("POST", "/api/join", { code, token: ticket?.token });
const claim = ({ token }) => request("POST", "/api/seat", { token });

async function arrive() {
  const pass = takeFragment();
  const own = tickets.tabTicket();
  const { free, inUse } = own ? { free: own } : await tickets.rememberedSeats();
  try {
    if (pass) await followLink(pass, free, inUse);
    else if (own || (free && !inUse)) sit(await claim(free));
    else showJoin({ free, inUse });
  } catch (error) {
    // A seat from an earlier lesson is no news, and the code of today's class is what is needed.
    const stale = !pass && !error.passing;
    if (error.code === "removed" || (stale && own)) return showFarewell(free ?? inUse, error);
    showJoin({ free, inUse, problem: stale ? "" : error.message });
  }
}

async function followLink(pass, free, inUse) {
  showFoyer("Finding your seat…");
  const ticket = await join(pass, inUse ?? free);
  if (!inUse || ticket.token !== inUse.token) return sit(ticket);
  // Scanning the code twice must not leave an empty seat behind in the scene.
  const takeAnother = () =>
    join(pass, free).then(sit, ({ message }) => showJoin({ free, inUse, problem: message }));
  showFoyer(
    "You already have a seat",
    h("p", `Seat ${ticket.seat} is open in another tab of this browser.`),
    h("button.primary.large", { onclick: () => sit(ticket) }, `Carry on as seat ${ticket.seat}`),
    h("button", { onclick: takeAnother }, "Take another seat"),
  );
}

function showJoin({ free, inUse, problem }) {
  askForCode({
    title: "Join your class",
    label: "Class code",
    hint: "Six letters and numbers, on your teacher’s screen.",
    action: "Join",
    problem,
    extra: [
      inUse &&
        h("button", { onclick: () => resume(inUse) }, `Carry on as seat ${inUse.seat} in this tab`),
      h("small", "No account and no name: you appear only as your character."),
    ],
    enter: async (code) => sit(await join(code, free)),
  });
}

function resume(ticket) {
  claim(ticket).then(sit, (error) => showFarewell(ticket, error));
}

function sit(ticket) {
  if (ticket.seat === null) return tickets.goToPageFor(ticket);
  tickets.keepSeat(ticket);
  const view = new ActorView(ticket, {
    ended: (bye) => showFarewell(ticket, bye),
    leave: () => {
      tickets.standUp();
      showJoin({ free: ticket });
    },
  });
  render(app, view);
}

function showFarewell(ticket, { code, message }) {
  const [title, again] = FAREWELLS[code] ?? ["The connection has ended", "Try again"];
  tickets.standUp();
  const gone = code === "removed" || code === "unauthorised";
  if (gone) tickets.forgetSeat(ticket);
  const free = gone || code === "replaced" ? null : ticket;
  showFoyer(
    title,
    h("p", { role: "alert" }, message),
    again && h("button.primary.large", { onclick: () => resume(ticket) }, again),
    h("button", { onclick: () => showJoin({ free }) }, "Enter a class code"),
  );
}

tickets.whenSeatIsTaken((ticket) =>
  showFarewell(ticket, { code: "replaced", message: "It is now open in another tab." }),
);
// Following the class's link from this very page changes only the fragment.
addEventListener("hashchange", () => location.hash.length > 1 && location.reload());
arrive();
