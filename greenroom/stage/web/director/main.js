// The director's page: signing in, the frame around every view, and choosing the view.

import { request, takeFragment } from "../shared/api.js";
import { closeDialogs, redrawDialogs } from "../shared/dialogs.js";
import { h, render } from "../shared/dom.js";
import { app, showFoyer } from "../shared/foyer.js";
import { icon } from "../shared/icons.js";
import { brand, connectionState } from "../shared/widgets.js";
import { alertBell, alertRail } from "./alerts.js";
import { classView, sessionName } from "./class-view.js";
import { homeView } from "./home-view.js";
import { office } from "./office.js";
import { RoomView } from "./room-view.js";
import { classPath, currentRoute, HOME } from "./routes.js";
import { flaggingNotice } from "./safeguarding.js";

const KEY_PREFIX = "#key=";
let roomView = null;
let loginProblem = "";

async function arrive() {
  if (location.hash.startsWith(KEY_PREFIX)) {
    const key = takeFragment().replace("key=", "");
    // An old link is no obstacle to a browser that is already signed in.
    await request("POST", "/api/login", { key }).catch(({ message }) => (loginProblem = message));
  }
  office.current = currentRoute().session;
  office.onchange = draw;
  office.keepPolling();
}

function navigate() {
  if (location.hash.startsWith(KEY_PREFIX)) return location.reload();
  office.current = currentRoute().session;
  closeDialogs();
  draw();
  scrollTo(0, 0);
  app.querySelector("main")?.focus({ preventScroll: true });
  office.refresh();
}

function draw() {
  const route = currentRoute();
  const session = office.state === "over" ? null : office.overviews.get(route.session);
  const room = session?.rooms.find(({ number }) => number === route.room);
  if (roomView?.roomId !== room?.id) roomView = room ? new RoomView(session.id, room.id) : null;
  if (office.state === "over") return explainHowToGetIn();
  const { alerts } = office;
  const place = room ? `Room ${room.number}` : session ? sessionName(session) : "Director";
  document.title = `${alerts.length ? `(${alerts.length}) ` : ""}${place} · Greenroom`;
  render(
    app,
    h(
      "div.director.paper",
      { "data-view": room ? "room" : session ? "class" : "home" },
      bar(session, room, alerts),
      office.state === "offline" &&
        h(
          "p.outage",
          { role: "alert" },
          icon("offline"),
          "The server is not answering. If it has stopped, start it again: nothing is lost.",
        ),
      // A room fills the screen, so it shows this beside its transcript.
      !room && flaggingNotice("p.unguarded"),
      h(
        "div.workspace",
        (session || alerts.length > 0) && alertRail(alerts),
        h("main", { tabindex: -1 }, content(route, session)),
      ),
    ),
  );
  roomView?.draw();

  redrawDialogs();
}

function content(route, session) {
  if (!office.house || (route.session && session === undefined)) return h("h1", "Loading…");
  if (!route.session) return homeView();
  if (session) return roomView ?? classView(session);
  return h(
    "div.stack",
    h("h1", "This session is not here"),
    h("p", "It may have been deleted. ", h("a", { href: HOME }, "Go to the home page")),
  );
}

function bar(session, room, alerts) {
  const crumb = (label, href) =>
    h(
      "span.crumb",
      icon("next"),
      href ? h("a", { href }, label) : h("span", { "aria-current": "page" }, label),
    );
  return h(
    "header.bar.dark",
    h(
      "nav.crumbs",
      { "aria-label": "Where you are" },
      h("a", { href: HOME, "aria-label": "Greenroom home" }, brand()),
      session && crumb(sessionName(session), room && classPath(session)),
      room && crumb(`Room ${room.number}`),
    ),
    connectionState(office.state),
    alertBell(alerts),
  );
}

function explainHowToGetIn() {
  showFoyer(
    "This page is for the director",
    h("p.problem", loginProblem),
    h(
      "p",
      "On the computer that runs Greenroom, open the director’s link. It is printed in the window ",
      "where ",
      h("code", "greenroom serve"),
      " was started.",
    ),
    h("a.button", { href: "/" }, "I’m a pupil: join a class"),
  );
}

addEventListener("hashchange", navigate);
arrive();
