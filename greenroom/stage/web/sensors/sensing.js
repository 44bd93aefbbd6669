// Everything about sensors on the actor's page. With no channel enabled, it shows nothing.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { channelLabel, glimpseWords, sensorIcon } from "../shared/sensor-words.js";
import { capitalised, listed } from "../shared/words.js";
import { askConsent, showPairing } from "./consent.js";
import { capturable } from "./devices.js";
import { Sensor } from "./sensor.js";

export class Sensing {
  #sensors = new Map();
  #room;
  #page;

  /** `page` hears `changed()`, and `tell(notice)`, whose null takes the last one back. */
  constructor(room, page) {
    this.#room = room;
    this.#page = page;
  }

  /** Whether anything of this person could be reaching the server. */
  get on() {
    return this.#all.some(isOn);
  }

  get #all() {
    return [...this.#sensors.values()];
  }

  sync() {
    for (const { channel } of this.#room.scene.you.sensors) {
      if (!this.#sensors.has(channel)) this.#sensors.set(channel, this.#newSensor(channel));
    }
    for (const sensor of this.#all) sensor.sync();
  }

  hear(event, live) {
    if (event.type !== "sensed" && event.type !== "consented") return;
    if (event.agreed) this.#page.tell(null);
    this.#sensors.get(event.channel)?.hear(event, live);
  }

  release() {
    for (const sensor of this.#all) sensor.release();
  }

  offers() {
    if (!this.#room.scene.you.playing) return [];
    return this.#all
      .filter((sensor) => sensor.view && !sensor.agreed)
      .map((sensor) =>
        h(
          "button",
          { key: sensor.channel, "aria-haspopup": "dialog", onclick: () => askConsent(sensor) },
          sensorIcon(sensor.view.kinds),
          `Use ${channelLabel(sensor.channel).toLowerCase()}`,
        ),
      );
  }

  indicators() {
    const shown = this.#all.filter((sensor) => sensor.agreed || sensor.pending || isOn(sensor));
    return shown.length > 0 && h("div.indicators", shown.map(indicator));
  }

  #newSensor(channel) {
    return new Sensor(channel, this.#room, {
      changed: this.#page.changed,
      tell: (text, what = channelLabel(channel)) =>
        this.#page.tell({ symbol: "offline", title: `${what}: stopped`, text }),
    });
  }
}

const isOn = ({ nouns, agreed, view }) => nouns.length > 0 || (agreed && Boolean(view?.sender));

function indicator(sensor) {
  const { channel, agreed, view, devices } = sensor;
  const label = channelLabel(channel);
  const on = isOn(sensor);
  return h(
    "section.indicator",
    { key: channel, "aria-label": label, "data-on": on },
    h("div.sensor-views", devices?.views ?? sensorIcon(view?.kinds ?? [])),
    h(
      "div.sensor-words",
      h("b", { role: "status" }, on ? whatIsOn(sensor) : `${label}: ${agreed ? "off" : "stopped"}`),
      h("small", whatIsHappening(sensor)),
    ),
    agreed && view && !on && wayBackOn(sensor),
    (agreed || on) &&
      h(
        "button.danger",
        { "aria-label": `Stop ${label.toLowerCase()}`, onclick: () => sensor.stop() },
        icon("stop"),
        "Stop",
      ),
  );
}

function wayBackOn(sensor) {
  return capturable(sensor.view.kinds).length > 0
    ? h("button.small", { onclick: () => askConsent(sensor) }, "Turn on")
    : h("button.small", { onclick: () => showPairing(sensor) }, "Code");
}

function whatIsOn({ nouns, view }) {
  if (nouns.length > 0) return `${capitalised(listed(nouns))} on`;
  const sensors = capitalised(listed(view.kinds.map(({ sensor }) => sensor)));
  return `${sensors} on, ${view.sender === "paired" ? "on another computer" : "in another tab"}`;
}

function whatIsHappening(sensor) {
  const { agreed, online, view, link, nouns, glimpse } = sensor;
  if (!agreed && nouns.length === 0) return "Greenroom is told as soon as it can be reached.";
  if (!online) return "No connection. This page is sending nothing.";
  if (!isOn(sensor)) return "Agreed, but not connected.";
  if (link?.problem) return link.problem;
  if (view?.state === "paused") return `Not being read. ${view.why}`;
  if (view?.state !== "live") return "Waiting for a signal…";
  return glimpse ? `Picking up: ${glimpseWords(glimpse)}` : "Picking up nothing just now";
}
