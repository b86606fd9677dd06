/**
 * Spares the battery at a still screen, by holding back Pyxel's next frame. Any input brings it
 * on at once. The game makes up the ticks that it slept through, so its clock stays true.
 */
class Rest {
  /** In milliseconds. After over 100, Pyxel makes up no frames of its own. */
  static #NAP = 125;
  /** Longer than a held key takes to repeat. */
  static #CALM = 600;
  static #TICK = 1000 / 60;

  #heardAt = 0;
  #overslept = 0;
  #pads = 0;
  /** @type {(() => void) | null} */
  #wake = null;

  constructor() {
    const pointing = ["pointerdown", "pointermove", "pointerup", "wheel", "click"];
    for (const type of [...pointing, "keydown", "keyup", "input", "resize", "gamepadconnected"]) {
      addEventListener(type, () => this.disturb(), { capture: true, passive: true });
    }
    addEventListener("gamepadconnected", () => this.#pads++);
    addEventListener("gamepaddisconnected", () => this.#pads--);
  }

  disturb() {
    this.#heardAt = performance.now();
    this.#wake?.();
  }

  /** Call it in a frame. */
  begin() {
    const loop = window.pyxelContext?.pyodide?._module?.MainLoop;
    const began = performance.now();
    if (!loop?.scheduler || this.#wake || began - this.#heardAt < Rest.#CALM) return;
    if (this.#pads > 0) return; // a pad's buttons have no events, and are polled
    const askForFrame = loop.scheduler;
    const alarm = setTimeout(() => this.#wake?.(), Rest.#NAP);
    loop.scheduler = () => {};
    this.#wake = () => {
      clearTimeout(alarm);
      this.#wake = null;
      // A hidden tab's timers are slow, and its game stands still anyway.
      this.#overslept += Math.min(performance.now() - began, 2 * Rest.#NAP) - Rest.#TICK;
      loop.scheduler = askForFrame;
      askForFrame();
    };
  }

  takeMissedTicks() {
    const ticks = Math.max(Math.floor(this.#overslept / Rest.#TICK), 0);
    this.#overslept = Math.max(this.#overslept - ticks * Rest.#TICK, 0);
    return ticks;
  }
}
