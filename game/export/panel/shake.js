/** Tells a deliberate shake of the phone from walking, running, turning it and putting it down. */
class Shake {
  static #GRAVITY = 9.81;
  /** In m/s². A carried phone falls no faster than by gravity: only a hand does this both ways. */
  static #JOLT = 12;
  static #SWINGS_TO_THROW = 4;
  /** In milliseconds, like the rest. Anything quicker is the case ringing after a knock. */
  static #SHORTEST_SWING = 40;
  static #LONGEST_SWING = 300;
  /** The calm that ends one shake, so that the next may throw. */
  static #REST = 600;
  static #GRAVITY_LAG = 400;

  /** While it is set, the sensor is read, and the next tap asks for permission to. */
  wanted = true;
  #asked = false;
  #gravity = [0, 0, 0];
  #swing = [0, 0, 0];
  #swings = 0;
  #thrown = false;
  #feltAt = -Infinity;
  #swungAt = -Infinity;
  #joltedAt = -Infinity;

  /** @param {() => void} shaken Called once for each bout of hard swings to and fro. */
  constructor(shaken) {
    addEventListener("devicemotion", (event) => this.wanted && this.#feel(event) && shaken());
    // Safari listens only as a finger lifts.
    addEventListener("touchend", () => this.#ask(), { capture: true });
  }

  #ask() {
    if (!this.wanted || this.#asked) return;
    this.#asked = true;
    // A refusal resolves. Only a touch that did not count as a tap rejects: try the next.
    /** @type {AskingForMotion} */ (window.DeviceMotionEvent)?.requestPermission?.().catch(() => {
      this.#asked = false;
    });
  }

  /** @param {DeviceMotionEvent} event True means: throw now. */
  #feel({ accelerationIncludingGravity, acceleration, timeStamp: now }) {
    const force = accelerationIncludingGravity ?? acceleration;
    const axes = [force?.x ?? NaN, force?.y ?? NaN, force?.z ?? NaN];
    if (!axes.every(Number.isFinite)) return false;
    const push = this.#withoutGravity(now, axes);
    if (Math.hypot(...push) < Shake.#JOLT) return false;
    if (now - this.#joltedAt > Shake.#REST) this.#thrown = false;
    this.#joltedAt = now;
    this.#countSwing(now, push);
    if (this.#thrown || this.#swings < Shake.#SWINGS_TO_THROW) return false;
    this.#thrown = true;
    return true;
  }

  /**
   * Gravity is the part of the force that changes slowly, up to its known strength.
   * @param {number} now
   * @param {number[]} force
   */
  #withoutGravity(now, force) {
    const lag = Math.exp(Math.min(this.#feltAt - now, 0) / Shake.#GRAVITY_LAG);
    const slow = force.map((part, axis) => part + (this.#gravity[axis] - part) * lag);
    const excess = Math.max(Math.hypot(...slow) / Shake.#GRAVITY, 1);
    [this.#feltAt, this.#gravity] = [now, slow.map((part) => part / excess)];
    return force.map((part, axis) => part - this.#gravity[axis]);
  }

  /**
   * @param {number} now
   * @param {number[]} push
   */
  #countSwing(now, push) {
    const since = now - this.#swungAt;
    const reversed = push.reduce((sum, part, axis) => sum + part * this.#swing[axis], 0) < 0;
    if (since > Shake.#LONGEST_SWING) this.#swings = 1;
    else if (reversed && since >= Shake.#SHORTEST_SWING) this.#swings++;
    else return;
    [this.#swing, this.#swungAt] = [push, now];
  }
}
