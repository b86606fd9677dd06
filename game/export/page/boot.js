/** The boot screen. It covers the page until there is a picture, and again if the game stops. */
class Boot {
  static #PATIENCE = 60_000;
  /** Until the start is out of the way. */
  static #SETTLING = 500;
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
  #posters = [...byId("posters").querySelectorAll("button")];
  #shown;

  /** @param {(cartridge: string) => void} shown It is told which poster was chosen, if any. */
  constructor(shown) {
    this.#shown = shown;
    for (const poster of this.#posters) poster.onclick = () => this.#choose(poster);
  }

  async run() {
    inEachLanguage(() => {
      setAttributes(this.#progress, { "aria-label": tr("Loading...") });
      setText(byId("retry"), tr("Retry"));
      setText(byId("fall-back"), tr("Use the tested Pyxel {version}", { version: "2.6.2" }));
    });
    this.#say(tr("Loading... Choose a game meanwhile."));
    byId("retry").onclick = () => location.reload();
    byId("fall-back").onclick = () => {
      const address = new URL(location.href);
      address.searchParams.set("runtime", "tested");
      history.replaceState(history.state, "", address);
      location.reload();
    };
    /** @param {unknown} error */
    const noDownload = (error) => {
      console.error(error);
      this.#fail(tr("The game could not be downloaded."), error instanceof MissingFile);
    };
    try {
      await this.#runtime.download((share) => {
        this.#progress.value = share;
      });
    } catch (error) {
      return noDownload(error);
    }
    this.#runtime.whole.then(() => this.#expectLife(), noDownload);
    if (document.readyState === "loading") {
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    }
    if (!window.diceApp) return noDownload("the page was cut short");
    this.#watchForErrors();
    window.dicePage.compiled = await keptCompiled();
    await this.#runtime.launch().catch((error) => this.#stopped(error));
  }

  get isOver() {
    return this.#screen.hidden;
  }

  /** @param {boolean} pictureSeen The game has made a frame. */
  frame(pictureSeen) {
    if (!pictureSeen) {
      if (++this.#blankFrames === Boot.#MOST_BLANK_FRAMES)
        this.#fail(tr("The game draws no picture in this browser."));
    } else if (!this.#screen.hidden) {
      this.#screen.hidden = true;
      byId("panel").inert = false;
      if (this.#hasRun) return;
      this.#hasRun = true;
      this.#shown(this.#posters.find((each) => each.matches("[aria-pressed=true]"))?.value ?? "");
      setTimeout(() => keepForOffline(this.#runtime.files).catch(console.warn), Boot.#SETTLING);
    }
  }

  /** @param {HTMLButtonElement} chosen */
  #choose(chosen) {
    for (const poster of this.#posters)
      setAttributes(poster, { "aria-pressed": poster === chosen });
    this.#say(tr("Loading {game}...", { game: chosen.querySelector("img")?.alt ?? "" }));
  }

  #expectLife() {
    setTimeout(() => this.#blankFrames || this.#hasRun || this.#stopped(), Boot.#PATIENCE);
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
    this.#fail(
      this.#hasRun ? tr("The game has stopped.") : tr("The game did not start in this browser."),
    );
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
    byId("posters").inert = buttons.length > 0;
    for (const button of byId("boot-box").querySelectorAll("button")) {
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

/** Watches that Pyxel's canvas shows something, and stands in for it once WebGL is lost. */
class Picture {
  seen = false;
  /** @type {CanvasRenderingContext2D | null} */
  #spare = null;

  /** @param {() => void} lost */
  constructor(lost) {
    byId("pyxel-screen").addEventListener("webglcontextlost", lost, { capture: true });
  }

  /** Call it in a frame: afterwards WebGL's picture can no longer be read. */
  look() {
    if (this.seen) return;
    queueMicrotask(() => {
      const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
      const copy = makeElement("canvas", "", { width: "16", height: "10" }).getContext("2d");
      if (!copy || !canvas.width || !canvas.height) return;
      copy.drawImage(canvas, 0, 0, 16, 10);
      const pixels = new Uint32Array(copy.getImageData(0, 0, 16, 10).data.buffer);
      this.seen ||= pixels.some((pixel) => pixel !== pixels[0]);
    });
  }

  /**
   * @param {string} indices One character a pixel.
   * @param {number[]} colours
   */
  paint(indices, colours) {
    this.#spare ??= byId("pyxel-screen")
      .appendChild(makeElement("canvas", "", { id: "spare-canvas", width: "320", height: "200" }))
      .getContext("2d");
    const image = new ImageData(320, 200);
    const pixels = new DataView(image.data.buffer);
    for (let place = 0; place < indices.length; place++) {
      pixels.setUint32(4 * place, (colours[indices.charCodeAt(place)] << 8) | 0xff);
    }
    this.#spare?.putImageData(image, 0, 0);
    this.seen = true;
  }
}
