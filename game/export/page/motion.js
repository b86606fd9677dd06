/** The phone's motion sensor. */
class Motion {
  static #MOST_READINGS = 600;

  wanted = false;
  /** @type {number[][]} */
  unread = [];
  #asked = false;

  constructor() {
    onEvery("devicemotion", (event) => this.#note(event));
    onEvery("touchend", () => this.#ask()); // Safari listens only as a finger lifts
  }

  /** @param {DeviceMotionEvent} event */
  #note(event) {
    const force = event.accelerationIncludingGravity ?? event.acceleration;
    const axes = [force?.x ?? NaN, force?.y ?? NaN, force?.z ?? NaN];
    if (this.wanted && axes.every(Number.isFinite)) {
      this.unread.push([event.timeStamp / 1000, ...axes]);
      this.unread.splice(0, this.unread.length - Motion.#MOST_READINGS);
    }
  }

  #ask() {
    if (!this.wanted || this.#asked) return;
    this.#asked = true;
    // A refusal resolves. Only a touch that did not count as a tap rejects: try the next.
    /** @type {AskingForMotion} */ (window.DeviceMotionEvent)?.requestPermission?.().catch(() => {
      this.#asked = false;
    });
  }
}
