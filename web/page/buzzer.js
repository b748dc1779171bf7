// The buzzer's square wave.

const LOUDNESS = 0.05;

export class Buzzer {
  /** @type {{ audio: AudioContext, wave: OscillatorNode, volume: GainNode } | undefined} */
  #parts;
  #hertz = 0;

  /** A browser allows sound only after a press. */
  allow() {
    if (!this.#parts) {
      const audio = new AudioContext();
      const wave = new OscillatorNode(audio, { type: "square" });
      const volume = new GainNode(audio, { gain: 0 });
      wave.connect(volume).connect(audio.destination);
      wave.start();
      this.#parts = { audio, wave, volume };
    }
    this.#parts.audio.resume();
  }

  /** @param {number} hertz is held until the next call changes it; 0 is silence */
  sound(hertz) {
    if (!this.#parts || hertz === this.#hertz) return;
    const { audio, wave, volume } = this.#parts;
    this.#hertz = hertz;
    if (hertz) wave.frequency.setValueAtTime(hertz, audio.currentTime);
    volume.gain.setTargetAtTime(hertz ? LOUDNESS : 0, audio.currentTime, 0.002); // a sheer edge would click
  }
}
