// What Pyxel does not pass on. game/host/browser/page.py says what each member is for.
window.dicePage = {
  query: location.search.slice(1),
  touch: matchMedia("(pointer: coarse)").matches,
  can_sense_motion: "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0,
  wants_motion: false,
  motion: [],
  touches: [],

  set scanlines(shown) {
    document.body.classList.toggle("scanlines", shown);
  },

  get playing() {
    return history.state?.playing ?? "";
  },

  set playing(file) {
    history.replaceState({ playing: file }, "");
  },

  start() {
    document.body.classList.add("started");
  },

  take_touch() {
    return this.touches.length ? JSON.stringify(this.touches.shift()) : "";
  },

  take_motion() {
    return this.motion.length ? JSON.stringify(this.motion.splice(0)) : "";
  },

  report(fault) {
    console.error(fault);
  },
};

{
  const [WIDTH, HEIGHT] = [320, 200];
  const NEAR_MISS = 10;
  const MOST_SAMPLES = 600;
  const BROWSER_KEYS = ["F5", "F11", "F12"];
  const BROWSER_CHORDS = ["r", "l", "+", "-", "=", "0"];
  // In the capture phase, a listener hears of an event before Pyxel can swallow it.
  const on = (type, listener) => addEventListener(type, listener, { capture: true });
  let askedForMotion = false;
  let finger = null;

  const notePointer = (phase, event) => {
    dicePage.touch = event.pointerType !== "mouse";
    const box = document.querySelector(".started canvas")?.getBoundingClientRect();
    if (!dicePage.touch || !box) return;
    const x = Math.floor(((event.clientX - box.left) / box.width) * WIDTH);
    const y = Math.floor(((event.clientY - box.top) / box.height) * HEIGHT);
    const place = [Math.max(0, Math.min(x, WIDTH - 1)), Math.max(0, Math.min(y, HEIGHT - 1))];
    const nearPicture = Math.hypot(x - place[0], y - place[1]) <= NEAR_MISS;
    // The newest finger points: an older one is most likely part of the grip.
    if (phase === "down" && nearPicture) finger = event.pointerId;
    if (event.pointerId !== finger) return;
    if (phase === "up" || phase === "cancel") finger = null;
    if (phase === "move" && dicePage.touches.at(-1)?.[0] === "move") dicePage.touches.pop();
    dicePage.touches.push([phase === "up" && !nearPicture ? "cancel" : phase, ...place]);
  };
  for (const phase of ["down", "move", "up", "cancel"]) {
    on(`pointer${phase}`, (event) => notePointer(phase, event));
  }

  on("devicemotion", (event) => {
    const force = event.accelerationIncludingGravity ?? event.acceleration;
    const axes = [force?.x, force?.y, force?.z];
    if (dicePage.wants_motion && axes.every(Number.isFinite)) {
      dicePage.motion.push([event.timeStamp / 1000, ...axes]);
      dicePage.motion.splice(0, dicePage.motion.length - MOST_SAMPLES);
    }
  });

  // Safari gives the sensor and the speaker only to code that runs as a finger lifts.
  on("touchend", () => {
    window.pyxelContext?.pyodide?._module?.SDL2?.audioContext?.resume().catch(() => {});
    if (dicePage.wants_motion && !askedForMotion) {
      askedForMotion = true;
      // A refusal resolves. Only a touch that did not count as a tap rejects: try the next.
      window.DeviceMotionEvent?.requestPermission?.().catch(() => (askedForMotion = false));
    }
  });

  on("keydown", (event) => {
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (BROWSER_KEYS.includes(event.key) || (chord && BROWSER_CHORDS.includes(event.key))) {
      event.stopImmediatePropagation();
    }
  });

  on("pointerdown", () => focus()); // in another site's frame, keys go elsewhere until then
  on("contextmenu", (event) => event.preventDefault());

  on("error", (event) => {
    if (event.target instanceof HTMLScriptElement) {
      document.getElementById("notice").textContent =
        `Cannot load ${event.target.src}. Check the connection, and reload.`;
    }
  });

  on("DOMContentLoaded", () => document.querySelector("link[rel=icon]:not(#icon)")?.remove());
}
