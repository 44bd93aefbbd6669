// The camera, as small JPEGs. Its `view` is the self view, and must be in the page to keep playing.

import { build, h } from "../shared/dom.js";

const PIXELS = 320 * 240;
const EVERY_MS = 100;
const QUALITY = 0.8;

export class Camera {
  static noun = "camera";
  static media = "video";
  static constraints = { width: 640, height: 480, frameRate: 15, facingMode: "user" };

  view = build(h("video.self-view", { "aria-label": "What your camera sees", playsinline: true }));
  #canvas = document.createElement("canvas");
  #timer = 0;

  /** `outlet` says if it is `ready`, tells the time `now()`, and takes `send(t, bytes)`. */
  async start(stream, outlet) {
    Object.assign(this.view, { muted: true, autoplay: true, srcObject: stream });
    this.#timer = setInterval(() => this.#shoot(outlet), EVERY_MS);
  }

  stop() {
    clearInterval(this.#timer);
    this.view.srcObject = null;
  }

  #shoot(outlet) {
    const { videoWidth, videoHeight, srcObject } = this.view;
    // A muted track leaves its last picture standing, which would be read as a frozen face.
    if (!videoWidth || srcObject.getTracks()[0].muted || !outlet.ready) return;
    const t = outlet.now();
    const scale = Math.min(1, Math.sqrt(PIXELS / (videoWidth * videoHeight)));
    const [width, height] = [videoWidth, videoHeight].map((side) => Math.round(side * scale));
    const context = Object.assign(this.#canvas, { width, height }).getContext("2d", {
      willReadFrequently: true,
    });
    context.imageSmoothingQuality = "high";
    context.drawImage(this.view, 0, 0, width, height);
    // `toBlob` waits for Chromium to be idle, which on a busy device gave one picture a second.
    const jpeg = atob(this.#canvas.toDataURL("image/jpeg", QUALITY).split(",")[1]);
    outlet.send(
      t,
      Uint8Array.from(jpeg, (byte) => byte.charCodeAt(0)),
    );
  }
}
