/** The phone's speaker, buzzer and motion sensor. A browser may withhold any of them. */
class Senses {
  /** As in game/host/browser/shake.py: m/s², swings, and then milliseconds. */
  static #JOLT = 12;
  static #SWINGS = 4;
  static #SHORTEST_SWING = 40;
  static #LONGEST_SWING = 300;
  static #REST = 600;
  static #GRAVITY_LAG = 400;

  #shaken;
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {WakeLockSentinel | undefined} */
  #wakeLock;
  #gravity = [0, 0, 0];
  #swing = [0, 0, 0];
  #swings = 0;
  #thrown = false;
  #feltAt = -Infinity;
  #swungAt = -Infinity;
  #joltedAt = -Infinity;

  /** @param {() => void} shaken */
  constructor(shaken) {
    this.#shaken = shaken;
    addEventListener("click", () => this.#allowSound());
    addEventListener("click", () => this.#allowMotion(), { once: true });
    addEventListener("click", () => this.#stayAwake());
    addEventListener("devicemotion", (event) => this.#feel(event));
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

  /** A phone that has locked itself cannot say whose turn it is. */
  async #stayAwake() {
    if (this.#wakeLock?.released === false) return;
    this.#wakeLock = await navigator.wakeLock?.request().catch(() => undefined);
  }

  #allowMotion() {
    /** @type {AskingForMotion} */ (window.DeviceMotionEvent)
      ?.requestPermission?.()
      .catch(() => {});
  }

  /** @param {DeviceMotionEvent} event One bout of hard swings to and fro is one shake. */
  #feel({ accelerationIncludingGravity, acceleration, timeStamp: now }) {
    const force = accelerationIncludingGravity ?? acceleration;
    const axes = [force?.x ?? NaN, force?.y ?? NaN, force?.z ?? NaN];
    if (!axes.every(Number.isFinite)) return;
    const lag = Math.exp(Math.min(this.#feltAt - now, 0) / Senses.#GRAVITY_LAG);
    this.#feltAt = now;
    this.#gravity = axes.map((part, axis) => part + (this.#gravity[axis] - part) * lag);
    const push = axes.map((part, axis) => part - this.#gravity[axis]);
    if (Math.hypot(...push) < Senses.#JOLT) return;
    if (now - this.#joltedAt > Senses.#REST) this.#thrown = false;
    this.#joltedAt = now;
    const since = now - this.#swungAt;
    const reversed = push.reduce((sum, part, axis) => sum + part * this.#swing[axis], 0) < 0;
    if (since > Senses.#LONGEST_SWING) this.#swings = 1;
    else if (reversed && since >= Senses.#SHORTEST_SWING) this.#swings++;
    else return;
    [this.#swing, this.#swungAt] = [push, now];
    if (this.#thrown || this.#swings < Senses.#SWINGS) return;
    this.#thrown = true;
    this.#shaken();
  }
}
