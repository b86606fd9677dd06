/** The boot screen. It covers the page until there is a picture, and again if the game stops. */
class Boot {
  static #WORDS = {
    starting: "Starting...",
    ready: "Two dice games: 5000 and Chigg.",
    noDownload: "The game could not be downloaded.",
    noStart: "The game did not start in this browser.",
    noPicture: "The game draws no picture in this browser.",
    stopped: "The game has stopped.",
  };
  static #PATIENCE = 60_000;
  static #MOST_BLANK_FRAMES = 120;
  static #CHOICE = "dice-st runtime";

  #screen = byId("boot");
  #progress = /** @type {HTMLProgressElement} */ (this.#screen.querySelector("progress"));
  #usual = document.body.dataset.loader ?? "";
  #tested = document.body.dataset.testedLoader ?? "";
  #fellBack = Boolean(this.#tested) && this.#wantsTested();
  #runtime = new Runtime(this.#fellBack ? this.#tested : this.#usual);
  #blankFrames = 0;
  #hasRun = false;
  #byScreenReader = false;

  async run() {
    byId("retry").onclick = () => location.reload();
    byId("fall-back").onclick = () => {
      const address = new URL(location.href);
      address.searchParams.set("runtime", "tested");
      history.replaceState(history.state, "", address);
      location.reload();
    };
    try {
      await this.#runtime.download((share) => {
        this.#progress.value = share;
      });
    } catch (error) {
      console.error(error);
      return this.#fail(Boot.#WORDS.noDownload, error instanceof MissingFile);
    }
    this.#say(Boot.#WORDS.starting);
    if (document.readyState === "loading") {
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    }
    if (!window.diceApp) return this.#fail(Boot.#WORDS.noDownload, false); // the page was cut short
    this.#watchForErrors();
    this.#offerStart();
    await this.#runtime.launch(window.diceApp).catch((error) => this.#stopped(error));
    setTimeout(() => this.#blankFrames || this.#hasRun || this.#stopped(), Boot.#PATIENCE);
  }

  /** @param {boolean} pictureSeen The game has made a frame. */
  frame(pictureSeen) {
    if (!pictureSeen) {
      if (++this.#blankFrames === Boot.#MOST_BLANK_FRAMES) this.#fail(Boot.#WORDS.noPicture);
    } else if (!this.#screen.hidden) {
      this.#screen.hidden = true;
      byId("panel").inert = false;
      if (this.#byScreenReader) byId("panel").querySelector("h1")?.focus();
      if (!this.#hasRun) keepForOffline(this.#runtime.files).catch(console.warn);
      this.#hasRun = true;
    }
  }

  /** Pyxel waits for a tap, because a browser gives no sound before one. */
  #offerStart() {
    const patience = setTimeout(() => this.#stopped(), Boot.#PATIENCE);
    const watch = setInterval(() => {
      if (!window.pyxelContext?.resolveInput) return;
      clearTimeout(patience);
      clearInterval(watch);
      this.#say(Boot.#WORDS.ready, "start");
    }, 50);
    for (const type of /** @type {const} */ (["keydown", "click", "touchstart"])) {
      onEvery(type, (event) => {
        const start = window.pyxelContext?.resolveInput;
        if (!start || (event instanceof KeyboardEvent && !/^(Enter| )$/.test(event.key))) return;
        clearTimeout(patience);
        clearInterval(watch);
        // A key or a finger would have been heard before its click, and a mouse counts its clicks.
        this.#byScreenReader = event.type === "click" && event.detail === 0;
        this.#say(Boot.#WORDS.starting);
        start();
      });
    }
  }

  /** Pyxel writes any error into an overlay, even one that the game outlives. */
  #watchForErrors() {
    new MutationObserver(() => {
      const overlay = document.getElementById("pyxel-error-overlay");
      if (overlay) this.#stopped(overlay.textContent);
    }).observe(byId("pyxel-screen"), { childList: true, subtree: true });
  }

  /** @param {unknown} [cause] */
  #stopped(cause) {
    if (cause) console.error(cause);
    this.#fail(this.#hasRun ? Boot.#WORDS.stopped : Boot.#WORDS.noStart);
  }

  /** @param {string} sentence */
  #fail(sentence, runtimeAtFault = true) {
    const other = runtimeAtFault && this.#tested && !this.#fellBack;
    this.#say(sentence, "retry", other ? "fall-back" : "");
  }

  /**
   * @param {string} sentence
   * @param {string[]} buttons
   */
  #say(sentence, ...buttons) {
    this.#screen.hidden = false;
    byId("panel").inert = true;
    setText(byId("notice"), sentence);
    this.#progress.hidden = buttons.length > 0;
    for (const button of this.#screen.querySelectorAll("button")) {
      button.hidden = !buttons.includes(button.id);
    }
    if (buttons.length) byId(buttons[0]).focus();
  }

  /** The choice is remembered until an export comes with another runtime. */
  #wantsTested() {
    const wish = new URLSearchParams(location.search).get("runtime");
    try {
      if (wish) localStorage.setItem(Boot.#CHOICE, wish === "tested" ? this.#usual : "");
      return localStorage.getItem(Boot.#CHOICE) === this.#usual;
    } catch {
      return wish === "tested";
    }
  }
}
