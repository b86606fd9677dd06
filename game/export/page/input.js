// Fingers and keys: which are the game's, and which the browser's and the panel's.

/**
 * In the capture phase, a listener hears of an event before Pyxel can swallow it.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener
 */
const onEvery = (type, listener) => addEventListener(type, listener, { capture: true });

/** @param {Event} event */
const isOnPicture = ({ target }) =>
  !(target instanceof Element && target.closest("#panel, #boot, #sheet"));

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

/** Pyxel takes every key and gesture of the page. These are the browser's and the panel's. */
function shareInputWithPyxel() {
  const BROWSER_KEYS = ["F5", "F11", "F12"];
  const BROWSER_CHORDS = ["r", "l", "+", "-", "=", "0", "[", "]"];
  const BUTTON_KEYS = /^(Enter| |Tab|Arrow.*|Page.*|Home|End)$/;

  /** @param {KeyboardEvent} event */
  const isForThePage = (event) => {
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (BROWSER_KEYS.includes(event.key) || (chord && BROWSER_CHORDS.includes(event.key)))
      return true;
    if (byId("sheet").hasAttribute("open")) return true;
    if (event.target instanceof HTMLInputElement) return event.key !== "Escape";
    if (!isOnPicture(event)) return BUTTON_KEYS.test(event.key);
    return event.key === "Tab" && getComputedStyle(byId("panel")).clipPath === "none";
  };
  // Pyxel listens on the window. It hears every key come up, or one might stay down.
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    document.addEventListener(type, (event) => isForThePage(event) && event.stopPropagation());
  }
  document.addEventListener("keyup", (event) => {
    if (event.key === " " && isForThePage(event)) event.stopPropagation(); // a button's click
  });

  for (const type of /** @type {const} */ (["touchstart", "touchmove"])) {
    byId("panel").addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }

  onEvery("pointerdown", (event) => {
    if (!isOnPicture(event)) return;
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    focus(); // in another site's frame, keys go elsewhere until then
  });
  onEvery("contextmenu", (event) => isOnPicture(event) && event.preventDefault());

  // A browser gives the speaker only to a gesture's handler: Safari only as a finger lifts.
  for (const type of /** @type {const} */ (["touchend", "click", "keydown"])) {
    onEvery(type, () => {
      window.pyxelContext?.pyodide?._module?.SDL2?.audioContext?.resume().catch(() => {});
    });
  }
}
