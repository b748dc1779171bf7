// Runs the device: gives it time and presses, and shows what has changed. It rests while the tab is hidden.

import { allowSound, sound } from "./buzzer.js";
import { find } from "./dom.js";
import { showFace } from "./face.js";
import { Panel } from "./panel.js";

export class Game {
  panel = new Panel(find("panel", HTMLCanvasElement));
  /** @type {((face: import("./face.js").Face) => void)[]} */
  watchers = [showFace];
  #preview = new Panel(find("preview", HTMLCanvasElement));
  #numbers = find("numbers", HTMLInputElement);
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #timer = 0;
  /** @type {(() => void) | null} */
  #resume = null;

  /** @param {import("./python.js").Ask} ask */
  constructor(ask) {
    this.ask = ask;
    this.#numbers.onchange = () => this.step();
    document.addEventListener("visibilitychange", () => this.step());
  }

  /**
   * @param {string} save
   * @param {Record<string, string>} settings
   */
  powerOn(save, settings) {
    this.#resume = null;
    this.ask("power_on", save, settings);
    this.step();
  }

  /** @param {() => void} resume is what the next press does instead */
  pause(resume) {
    this.#resume = resume;
    this.step();
  }

  get paused() {
    return this.#resume !== null;
  }

  /**
   * @param {string} method of `Device` in web/device.py
   * @param {...unknown} details
   */
  send(method, ...details) {
    if (this.#resume) return this.#resume();
    this.ask("send", method, ...details);
    this.step();
    allowSound();
  }

  step(pressed = true) {
    clearTimeout(this.#timer);
    if (document.hidden || this.paused) return sound(0);
    const { wait, hertz, face, lights } = this.ask(
      "step",
      this.#numbers.checked,
      this.#stillness.matches,
      pressed,
    );
    this.#timer = window.setTimeout(() => this.step(false), wait);
    sound(hertz);
    if (face) this.watchers.forEach((watcher) => watcher(face));
    if (lights) [this.panel, this.#preview].forEach((panel) => panel.show(lights));
  }
}
