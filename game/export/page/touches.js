/** Fingers on the picture, in the game's pixels. */
class Touches {
  static #WIDTH = 320;
  static #HEIGHT = 200;
  static #NEAR_MISS = 10;
  static #LONGEST_TAP = 1000;

  usedLast = matchMedia("(pointer: coarse)").matches;
  /** @type {[phase: string, x: number, y: number][]} */
  unread = [];
  /** @type {{id: number, x: number, y: number, since: number, reach: number} | null} */
  #finger = null;

  constructor() {
    for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
      onEvery(`pointer${phase}`, (event) => this.#note(phase, event));
    }
  }

  /**
   * @param {string} phase
   * @param {PointerEvent} event
   */
  #note(phase, event) {
    this.usedLast = event.pointerType !== "mouse";
    const box = document.querySelector(".started #canvas")?.getBoundingClientRect();
    if (!this.usedLast || !box) return;
    const trueX = Math.floor(((event.clientX - box.left) / box.width) * Touches.#WIDTH);
    const trueY = Math.floor(((event.clientY - box.top) / box.height) * Touches.#HEIGHT);
    const x = Math.max(0, Math.min(trueX, Touches.#WIDTH - 1));
    const y = Math.max(0, Math.min(trueY, Touches.#HEIGHT - 1));
    const near = Math.hypot(trueX - x, trueY - y) <= Touches.#NEAR_MISS;
    // The newest finger points: an older one is most likely part of the grip.
    if (phase === "down" && near && isOnPicture(event)) {
      this.#finger = { id: event.pointerId, x, y, since: event.timeStamp, reach: 0 };
    }
    const finger = this.#finger;
    if (finger?.id !== event.pointerId) return;
    if (phase === "up" || phase === "cancel") this.#finger = null;
    // Between two frames one move is enough, but a swipe out and back must not pass for a tap.
    const reach = Math.hypot(x - finger.x, y - finger.y);
    const last = this.unread.at(-1);
    if (phase === "move" && last?.[0] === "move") {
      const lastReach = Math.hypot(last[1] - finger.x, last[2] - finger.y);
      if (lastReach < finger.reach || reach >= lastReach) this.unread.pop();
    }
    finger.reach = Math.max(finger.reach, reach);
    const rested = event.timeStamp - finger.since > Touches.#LONGEST_TAP;
    const lift = near ? (rested ? "late" : "up") : "cancel";
    this.unread.push([phase === "up" ? lift : phase, x, y]);
  }
}
