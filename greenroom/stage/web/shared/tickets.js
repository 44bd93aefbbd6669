// Which seat this tab has, and which seats this browser has had.
//
// A tab keeps its own ticket, so a refresh keeps the seat. The browser keeps a list, so a reopened
// tab finds the seat again. A seat that another open tab is using is left to that tab.

import { browserSlot, tabSlot } from "./storage.js";

const SEATS_KEPT = 8;
// A tab that is drawing its stage on a busy machine is slow to answer.
const ROLL_CALL_MS = 1_000;

const mine = tabSlot("ticket");
const recent = browserSlot("tickets");
const otherTabs = new BroadcastChannel("greenroom.seats");
let sitting = null;

otherTabs.addEventListener("message", ({ data }) => {
  if (data.asking && sitting) otherTabs.postMessage({ token: sitting.token });
});

/** Two tabs in one seat would overwrite each other's unsent lines, so the earlier one yields. */
export function whenSeatIsTaken(stepAside) {
  otherTabs.addEventListener("message", ({ data }) => {
    if (sitting && data.taking === sitting.token) stepAside(sitting);
  });
}

export const watchingTicket = tabSlot("watching");
export const tabTicket = () => mine.read();

/** What a seat keeps on this device. */
export function belongings({ token }) {
  return {
    outbox: browserSlot(`outbox.${token}`),
    draft: browserSlot(`draft.${token}`),
    dismissed: browserSlot(`dismissed.${token}`),
  };
}

export function keepSeat(ticket) {
  sitting = ticket;
  otherTabs.postMessage({ taking: ticket.token });
  mine.write(ticket);
  const tickets = [ticket, ...allBut(ticket)];
  recent.write(tickets.slice(0, SEATS_KEPT));
  tickets.slice(SEATS_KEPT).forEach(forgetSeat);
}

/** This tab stops using its seat. The browser still remembers it. */
export function standUp() {
  sitting = null;
  mine.write(null);
}

export function forgetSeat(ticket) {
  recent.write(allBut(ticket));
  for (const slot of Object.values(belongings(ticket))) slot.write(null);
}

/** The latest remembered seat that is `free`, and the latest that is `inUse` in another tab. */
export async function rememberedSeats() {
  const tickets = recent.read() ?? [];
  const taken = new Set();
  if (tickets.length) {
    const note = ({ data }) => taken.add(data.token);
    otherTabs.addEventListener("message", note);
    otherTabs.postMessage({ asking: true });
    await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
    otherTabs.removeEventListener("message", note);
  }
  return {
    free: tickets.find(({ token }) => !taken.has(token)),
    inUse: tickets.find(({ token }) => taken.has(token)),
  };
}

/** Open the page for a ticket: the stage with a seat, the audience view without. */
export function goToPageFor(ticket) {
  if (ticket.seat === null) watchingTicket.write(ticket);
  else keepSeat(ticket);
  location.assign(ticket.seat === null ? "/watch" : "/");
}

function allBut({ token }) {
  return (recent.read() ?? []).filter((ticket) => ticket.token !== token);
}
