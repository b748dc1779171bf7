// Paints the LEDs on a canvas, glowing as they do in the window.

import { make } from "./dom.js";

/**
 * @typedef {import("./facts.js").Colour} Colour
 * @typedef {[colour: Colour, level: number, number: number, span: number]} Light as in desktop/views/lights.py
 */

const FACE = "#090a0d";
const UNLIT = "#18191e";
const GLOW = 0.55;
const FINEST = 2; // canvas pixels to a CSS pixel. More would look no better, and take longer to paint

/** @param {Colour} colour */
export function css(colour, alpha = 1) {
  return `rgb(${colour.join(" ")} / ${alpha})`;
}

/** @param {Colour} colour */
export function readableOn([red, green, blue]) {
  return 0.3 * red + 0.59 * green + 0.11 * blue > 115 ? "#000" : "#fff";
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Panel {
  /** @type {Light[][]} */
  #lights = [];
  /** @type {Map<string, HTMLCanvasElement>} */
  #glows = new Map();
  #pitch = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.#paint()).observe(canvas);
  }

  /** @param {Light[][]} lights the panel's lines, from the top */
  show(lights) {
    const before = this.#lights;
    this.#lights = lights;
    this.#paint(before);
  }

  /**
   * Where that is, in LEDs from the top left corner of the first.
   * @param {MouseEvent} event
   */
  placeOf(event) {
    const box = this.canvas.getBoundingClientRect();
    const scale = Math.min(box.width / this.canvas.width, box.height / this.canvas.height);
    const x = (event.clientX - box.left - box.width / 2) / scale + this.canvas.width / 2;
    const y = (event.clientY - box.top - box.height / 2) / scale + this.canvas.height / 2;
    return [x / this.#pitch - 0.5, y / this.#pitch - 0.5];
  }

  /** @param {Light[][]} before is on the canvas already, so only the lines that differ are painted */
  #paint(before = []) {
    const lights = this.#lights;
    const canvas = this.canvas;
    if (!lights.length || !canvas.clientWidth) return;
    const [across, down] = [lights[0].length + 1, lights.length + 1]; // with a border of half an LED
    const pitch = Math.ceil(
      Math.min(canvas.clientWidth / across, canvas.clientHeight / down) * Math.min(devicePixelRatio, FINEST),
    );
    if (canvas.width !== across * pitch || canvas.height !== down * pitch) {
      [canvas.width, canvas.height, this.#pitch] = [across * pitch, down * pitch, pitch];
      this.#glows.clear();
      before = [];
    }
    const changed = lights.map((line, y) => String(line) !== String(before[y]));
    changed.forEach((differs, y) => {
      if (differs && !changed[y + 1]) this.#paintLines(changed.lastIndexOf(false, y) + 1, y);
    });
  }

  /**
   * Those lines, and as far as their glow reaches.
   * @param {number} first
   * @param {number} last
   */
  #paintLines(first, last) {
    const pen = penOf(this.canvas);
    const pitch = this.#pitch;
    const leds = this.#lights
      .flatMap((line, y) => line.map((light, x) => ({ light, x: (x + 1) * pitch, y: (y + 1) * pitch })))
      .filter(({ y }) => first * pitch <= y && y <= (last + 2) * pitch);
    pen.save();
    pen.beginPath();
    pen.rect(0, first * pitch, this.canvas.width, (last - first + 2) * pitch);
    pen.clip();
    pen.fillStyle = FACE;
    pen.fill();

    pen.globalCompositeOperation = "lighter";
    for (const { light, x, y } of leds) {
      if (light[1]) pen.drawImage(this.#glow(light), x - pitch, y - pitch);
    }
    pen.globalCompositeOperation = "source-over";
    for (const {
      light: [colour, level],
      x,
      y,
    } of leds) {
      pen.fillStyle = level ? css(colour) : UNLIT;
      pen.beginPath();
      pen.arc(x, y, pitch * (0.13 + 0.28 * level ** 1.1), 0, 2 * Math.PI); // a faint LED looks smaller
      pen.fill();
    }
    for (const { light, x, y } of leds) {
      if (light[2]) this.#paintNumber(pen, light, x, y);
    }
    pen.restore();
  }

  /**
   * One tablet with one digit, over all the LEDs of a peg.
   * @param {CanvasRenderingContext2D} pen
   * @param {Light} light
   * @param {number} x
   * @param {number} y
   */
  #paintNumber(pen, [colour, , number, span], x, y) {
    const pitch = this.#pitch;
    pen.fillStyle = css(colour);
    pen.beginPath();
    pen.roundRect(x - 0.44 * pitch, y - 0.44 * pitch, (span - 0.12) * pitch, 0.88 * pitch, pitch);
    pen.fill();
    pen.fillStyle = readableOn(colour);
    pen.font = `bold ${0.72 * pitch}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillText(String(number), x + ((span - 1) * pitch) / 2, y + 0.26 * pitch);
  }

  /** @param {Light} light */
  #glow([colour, level]) {
    const key = `${colour} ${level}`;
    let sprite = this.#glows.get(key);
    if (!sprite) {
      const pitch = this.#pitch;
      sprite = make("canvas", { width: 2 * pitch, height: 2 * pitch });
      const pen = penOf(sprite);
      const fade = pen.createRadialGradient(pitch, pitch, 0, pitch, pitch, pitch);
      for (let step = 0; step <= 8; step++) {
        fade.addColorStop(step / 8, css(colour, GLOW * level * Math.min(1, 1.6 * (1 - step / 8)) ** 2.5));
      }
      pen.fillStyle = fade;
      pen.fillRect(0, 0, 2 * pitch, 2 * pitch);
      this.#glows.set(key, sprite);
    }
    return sprite;
  }
}
