// Who has agreed to a sensor, what it shows of their character, and the way to stop it.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { channelLabel, glimpseWords, sensorIcon } from "../shared/sensor-words.js";
import { attempt, office } from "./office.js";

/** The latest glimpse of each seat by each channel, from a room's events. */
export class Glimpses {
  #latest = new Map();

  /** Returns whether the event changed anything. */
  hear({ type, seat, channel, glimpse }) {
    if (type !== "sensed" && type !== "consented") return false;
    this.#latest.set(`${seat} ${channel}`, glimpse);
    return true;
  }

  of(seat, channel) {
    return this.#latest.get(`${seat} ${channel}`);
  }
}

const iconOf = (channel) =>
  sensorIcon(office.house.sensors.find((each) => each.channel === channel)?.kinds ?? []);

/** For a cast list: a small sign for each sensor that is connected to this seat. */
export function sensorMarks({ sensors }) {
  return sensors
    .filter(({ sender }) => sender)
    .map(({ channel }) => {
      const label = `${channelLabel(channel)} on`;
      const props = { key: channel, role: "img", "aria-label": label, title: label };
      return h("span.sensor-mark", props, iconOf(channel));
    });
}

/** Only the view of one room follows its events, and so has `glimpses`. */
export function sensorList(session, room, seats, glimpses) {
  const rows = seats.flatMap(({ seat, role, sensors }) =>
    sensors.map((sensor) => {
      const { channel } = sensor;
      const label = channelLabel(channel).toLowerCase();
      const stop = () =>
        attempt(
          office.direct(session.id, room.id, { type: "stop_sensing", seat, channel }),
          `Stopped ${label} for seat ${seat}.`,
        );
      return h(
        "li",
        { key: `${seat} ${channel}`, "data-state": sensor.state },
        h("span.sensor-mark", iconOf(channel)),
        h(
          "p",
          h("b", role ?? `Seat ${seat}`),
          ` · ${label}${sensor.sender === "paired" ? ", from a paired computer" : ""}`,
          h("small", progress(sensor, glimpses, seat)),
        ),
        h(
          "button.small",
          { "aria-label": `Stop ${label} for seat ${seat}`, onclick: stop },
          icon("stop"),
          "Stop",
        ),
      );
    }),
  );
  return rows.length > 0 && h("ul.sensor-list", { "aria-label": "Sensors" }, rows);
}

function progress({ channel, state, why, sender }, glimpses, seat) {
  if (!sender) return "Agreed, but not connected";
  if (state === "paused") return `Not being read. ${why}`;
  if (state !== "live") return "Waiting for a signal";
  if (!glimpses) return "Being read";
  const glimpse = glimpses.of(seat, channel);
  return glimpse ? `Comes across as ${glimpseWords(glimpse)}` : "Picking up nothing just now";
}
