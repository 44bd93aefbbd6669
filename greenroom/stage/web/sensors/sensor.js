// One sensor channel on the actor's page: the consent, the devices and the socket, kept in step.
// Only `switchOn` starts a device, so nothing does after a reload.

import { capitalised } from "../shared/words.js";
import { Devices } from "./devices.js";
import { SensorLink } from "./sensor-link.js";

// The scene or the room's own socket is about to say the same, with the reason.
const TOLD_ELSEWHERE = new Set(["no_consent", "not_enabled", "moved", "removed", "closed"]);

export class Sensor {
  /** The latest that the channel made of this person. */
  glimpse = null;
  devices = null;
  link = null;
  #room;
  #page;
  #asking = false;

  /** `page` hears `changed()` and `tell(text)`, for why something has stopped. */
  constructor(channel, room, page) {
    this.channel = channel;
    this.#room = room;
    this.#page = page;
  }

  /** The server's word on this channel, or nothing once it is no longer enabled. */
  get view() {
    return this.#room.scene.you.sensors.find(({ channel }) => channel === this.channel);
  }

  get online() {
    return this.#room.link.state === "online";
  }

  /** The answer that the server has yet to acknowledge, if any. */
  get pending() {
    const isAnswer = ({ command }) =>
      command.type === "consent" && command.channel === this.channel;
    return this.#room.outbox.items.findLast(isAnswer);
  }

  get agreed() {
    return this.pending?.command.agreed ?? (this.view?.state ?? "off") !== "off";
  }

  /** The devices of this browser that are on. */
  get nouns() {
    return this.devices?.nouns ?? [];
  }

  /** Agree, and send these kinds from this browser: none, if another machine is to send. */
  async switchOn(kinds) {
    if (!this.online) throw new Error("Greenroom can’t be reached. Wait for it to reconnect.");
    this.release();
    const devices = kinds.length > 0 ? this.#newDevices() : null;
    [this.devices, this.#asking] = [devices, true];
    try {
      await devices?.open(kinds, this.#page.changed);
      if (this.#asking && this.devices === devices && !this.agreed) this.#answer(true);
    } catch (error) {
      this.release();
      throw error;
    } finally {
      if (this.devices === devices) this.#asking = false;
      this.#page.changed();
    }
  }

  /** Give up on a browser's question about permission that is still open. */
  cancel() {
    if (this.#asking) this.stop();
  }

  stop() {
    this.release();
    if (this.agreed) this.#answer(false);
    this.#page.changed();
  }

  /** Switch this browser's devices off, and leave the consent as it is. */
  release() {
    this.devices?.close();
    this.#hangUp();
    this.devices = null;
    this.#asking = false;
  }

  hear({ type, agreed, by, glimpse }, live) {
    if (type === "sensed") this.glimpse = glimpse;
    else if (type === "consented") {
      this.glimpse = null;
      if (agreed || by === "participant" || !(live || this.devices)) return;
      this.release();
      if (by === "director") this.#page.tell("The director stopped it. You can carry on typing.");
      else this.#page.tell("It stops when you change room, or when it is no longer offered.");
    }
    this.#page.changed();
  }

  /** Bring the devices and the socket into line with the scene. */
  sync() {
    if (!this.devices || this.#asking) return;
    if (!this.agreed) this.#lapse();
    else if (!this.#room.scene.you.playing) this.#stopBecause("You have no role to play for now.");
    else if (!this.online || this.pending) this.#hangUp();
    else {
      this.link ??= new SensorLink(this.#room.link.ticket, this.channel, {
        changed: this.#page.changed,
        ended: (bye) => this.#ended(bye),
      });
    }
  }

  #newDevices() {
    const sensor = this;
    return new Devices({
      get ready() {
        return sensor.link?.ready;
      },
      send: (...frame) => this.link?.send(...frame),
      lost: (noun) => {
        const why = `Your ${noun} was unplugged or switched off.`;
        if (this.nouns.length === 0) this.#stopBecause(why);
        else this.#page.tell(`${why} Your ${this.nouns[0]} is still on.`, capitalised(noun));
      },
    });
  }

  #answer(agreed) {
    const { outbox } = this.#room;
    const command = { type: "consent", channel: this.channel, agreed };
    if (agreed) return outbox.add(command);
    // The withdrawal goes first, so an agreement left behind it would undo it.
    while (this.pending) outbox.remove(this.pending.id);
    outbox.addUrgent(command);
  }

  #ended({ code, message }) {
    if (code === "replaced") {
      this.release();
      this.#page.tell("Another device took over, so this one is off.", "This device");
    } else if (TOLD_ELSEWHERE.has(code)) this.#lapse();
    else this.#stopBecause(message);
    this.#page.changed();
  }

  #lapse() {
    this.release();
    this.#page.tell("Nothing more is being sent. You can carry on typing.");
  }

  #stopBecause(why) {
    this.stop();
    this.#page.tell(why);
  }

  #hangUp() {
    this.link?.close();
    this.link = null;
  }
}
