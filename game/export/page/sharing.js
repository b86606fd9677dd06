// Pyxel takes every key and gesture of the page. These are the browser's and the panel's.

function shareInputWithPyxel() {
  const BROWSER_KEYS = ["F5", "F11", "F12"];
  const BROWSER_CHORDS = ["r", "l", "+", "-", "=", "0", "[", "]"];
  const BUTTON_KEYS = /^(Enter| |Tab|Arrow.*|Page.*|Home|End)$/;

  /** @param {KeyboardEvent} event */
  const isForThePage = (event) => {
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (BROWSER_KEYS.includes(event.key) || (chord && BROWSER_CHORDS.includes(event.key)))
      return true;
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

  // Safari gives the speaker only to code that runs as a finger lifts.
  onEvery("touchend", () => {
    window.pyxelContext?.pyodide?._module?.SDL2?.audioContext?.resume().catch(() => {});
  });
}
