// A countdown that runs on between the server's messages.

const NEARLY_OVER_SECONDS = 60;

class Timer extends HTMLElement {
  #clock = { remaining: 0, running: false, received: 0 };
  #ticking;

  set clock(clock) {
    this.#clock = clock;
    this.#draw();
  }

  connectedCallback() {
    this.#ticking = setInterval(() => this.#draw(), 250);
  }

  disconnectedCallback() {
    clearInterval(this.#ticking);
  }

  #draw() {
    const { remaining, running, received } = this.#clock;
    const elapsed = running ? (Date.now() - received) / 1000 : 0;
    const seconds = Math.max(0, Math.ceil(remaining - elapsed));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (text === this.textContent) return;
    this.textContent = text;
    this.setAttribute("aria-label", `${text} left`);
    this.toggleAttribute("data-low", seconds <= NEARLY_OVER_SECONDS);
  }
}

customElements.define("gr-timer", Timer);
