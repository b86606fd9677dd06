/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * In the capture phase, a listener hears of an event before Pyxel can swallow it.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} listener
 */
const onEvery = (type, listener) => addEventListener(type, listener, { capture: true });

/** @param {Event} event */
const isOnPicture = ({ target }) => !(target instanceof Element && target.closest("#panel, #boot"));

/** What the page asks of the game, oldest first. game/host/browser/page.py lists the kinds. */
const requests = /** @type {unknown[][]} */ ([]);
