// What leaves the browser or enters it, and whether the browser keeps what is stored.

/**
 * A dialog of the page's own, for all that a browser allows only within a tap's own handler.
 * Its answer is null if it was cancelled.
 */
class Sheet {
  /** A longer file is cut short here, which is still enough for the game to refuse it. */
  static #LONGEST_FILE = 80_000_000;

  #dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  #status = makeElement("p", "", { role: "status" });
  #answer;
  #keeping;

  /**
   * @param {Keeping} keeping
   * @param {(answer: string | null) => void} answer
   */
  constructor(keeping, answer) {
    this.#keeping = keeping;
    this.#answer = answer;
    this.#dialog.addEventListener("cancel", () => answer(null));
  }

  /** @param {{kind: "share" | "save" | "choose" | "install", name: string, text: string}} errand */
  open({ kind, name, text }) {
    setText(this.#status, "");
    if (kind === "share") this.#share(text);
    else if (kind === "save") this.#save(new File([text], name, { type: "application/json" }));
    else if (kind === "choose") this.#choose();
    else this.#install();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {string} text */
  #share(text) {
    const copy = this.#button(tr("Copy"), async () => {
      const copied = await copyText(text);
      setText(this.#status, copied ? tr("Copied.") : tr("This browser would not copy it."));
    });
    this.#show(tr("Share"), text, [...this.#shareButton({ text }), copy], tr("Close"));
  }

  /** @param {File} file */
  #save(file) {
    const save = this.#button(tr("Save"), () => {
      const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
      makeElement("a", "", { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.#answer("");
    });
    this.#show(tr("Save a file"), file.name, [save, ...this.#shareButton({ files: [file] })]);
  }

  #choose() {
    const picker = makeElement("input", "", { type: "file", hidden: "" });
    picker.onchange = () => {
      const file = picker.files?.[0];
      if (!file) return;
      const reader = new FileReader();
      reader.onload = () => this.#answer(String(reader.result).split(";base64,")[1] ?? "");
      reader.onerror = () => setText(this.#status, tr("That file could not be read."));
      reader.readAsDataURL(file.slice(0, Sheet.#LONGEST_FILE));
    };
    const choose = this.#button(tr("Choose the file"), () => picker.click());
    this.#show(tr("Open a file"), "", [choose]);
    this.#dialog.append(picker); // Safari forgets one that is not in the page
  }

  #install() {
    const { invitation } = this.#keeping;
    if (invitation) {
      const install = this.#button(tr("Install"), () => {
        invitation.prompt().catch(console.warn);
        this.#keeping.invitation = null;
        this.#answer("");
      });
      this.#show(tr("Install"), tr("As an app on this device, dice-st keeps your games."), [
        install,
      ]);
    } else {
      const steps = [
        tr("1. Save a backup, since the app may start empty."),
        tr("2. Tap the browser's Share button, and then Add to Home Screen."),
        tr("3. Open dice-st there, and restore the backup."),
      ];
      const backUp = this.#button(tr("Backup"), () => this.#answer("backup"));
      this.#show(tr("Install"), steps.join("\n\n"), [backUp]);
    }
  }

  /** @param {ShareData} data None, where the device cannot share that. */
  #shareButton(data) {
    if (!navigator.canShare?.(data)) return [];
    /** @param {Error} error */
    const failed = ({ name }) =>
      name === "AbortError" || setText(this.#status, tr("This browser would not share it."));
    const share = () => navigator.share(data).then(() => this.#answer(""), failed);
    return [this.#button(tr("Send..."), share)];
  }

  /**
   * @param {string} label
   * @param {() => unknown} action
   */
  #button(label, action) {
    const button = makeElement("button", "st-button", { type: "button" });
    setText(button, label);
    button.onclick = action;
    return button;
  }

  /**
   * @param {string} heading
   * @param {string} text
   * @param {HTMLElement[]} buttons The first is the default.
   */
  #show(heading, text, buttons, wayOut = tr("Cancel")) {
    const title = makeElement("h2", "", { id: "sheet-title" });
    const words = makeElement("p", "", { id: "sheet-text" });
    const row = makeElement("div", "st-row");
    setText(title, heading);
    setText(words, text);
    setAttributes(buttons[0], { "data-default": "", autofocus: "" });
    row.append(
      ...buttons,
      this.#button(wayOut, () => this.#answer(null)),
    );
    this.#dialog.replaceChildren(title, words, this.#status, row);
    this.#dialog.showModal();
  }
}

/** Whether the browser will keep the storage, and the home screen as a way to make it. */
class Keeping {
  /** Only an iPhone or iPad has this. Its home screen keeps a storage of its own, for good. */
  static #ON_APPLES_HOME_SCREEN = /** @type {{standalone?: boolean}} */ (navigator).standalone;

  persists = Keeping.#ON_APPLES_HOME_SCREEN === true;
  emptyApp = this.persists && Keeping.#isEmpty();
  /** @type {InstallPrompt | null} */
  invitation = null;
  #asked = false;

  constructor() {
    this.#hear(navigator.storage?.persisted?.());
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault(); // the game offers it at a better moment
      this.invitation = /** @type {InstallPrompt} */ (event);
    });
  }

  get canInstall() {
    const byHand = Keeping.#ON_APPLES_HOME_SCREEN === false && navigator.maxTouchPoints > 0;
    return byHand || Boolean(this.invitation);
  }

  /** Only once a visit, since Firefox puts the question to the player. */
  ask() {
    if (!this.#asked) this.#hear(navigator.storage?.persist?.());
    this.#asked = true;
  }

  /** @param {Promise<boolean> | undefined} answer */
  async #hear(answer) {
    if (await answer?.catch(() => false)) this.persists = true;
  }

  static #isEmpty() {
    try {
      return !Object.keys(localStorage).some((key) => key.startsWith("dice-st/"));
    } catch {
      return false;
    }
  }
}

/** @param {string} text True if it is on the clipboard now. */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP, and in many sites' frames, there is only the old way.
    getSelection()?.selectAllChildren(byId("sheet-text"));
    return document.execCommand("copy");
  }
}
