/** The phone's speaker, buzzer and motion sensor. A browser may withhold any of them. */
class Senses {
  /** @type {AudioContext | null} */
  #audio = null;

  /** @param {() => void} shaken */
  constructor(shaken) {
    new Shake(shaken);
    addEventListener("click", () => this.#allowSound());
  }

  /** Two rising notes and a buzz. */
  nudge() {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
    const audio = this.#audio;
    if (audio?.state !== "running") return; // or it would sound at some later tap
    const now = audio.currentTime;
    const tone = new OscillatorNode(audio, { type: "square", frequency: 659 });
    const volume = new GainNode(audio, { gain: 0.12 });
    tone.frequency.setValueAtTime(988, now + 0.1);
    volume.gain.setTargetAtTime(0, now + 0.15, 0.06);
    tone.connect(volume).connect(audio.destination);
    tone.start(now);
    tone.stop(now + 0.45);
  }

  #allowSound() {
    this.#audio ??= window.AudioContext && new AudioContext();
    this.#audio?.resume().catch(() => {});
  }
}
