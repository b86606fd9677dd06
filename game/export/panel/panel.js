/**
 * Draws a Panel as real HTML, and reports what is pressed or typed. It knows no game.
 *
 *     const panel = new DicePanel(element, (number, key, text) => send(number, key, text));
 *     panel.show(data);
 */
class DicePanel {
  /** For this long, in milliseconds, a tap is taken for the end of a double tap on the last scene. */
  static #ECHO = 300;
  /** A finger that stays for longer is resting, not pressing. */
  static #LONGEST_TAP = 1500;

  #root;
  #send;
  #heading = makeElement("h1", "st-heading", { tabindex: "-1" });
  #menuButton = makeElement("button", "st-button", { type: "button" });
  #standings = new Standings();
  #reading = makeElement("div", "st-reading", { tabindex: "0", role: "group" });
  #sentence = makeElement("p", "st-sentence");
  #text = makeElement("div", "st-text");
  #rows = new ControlRows();
  #announcer = new Announcer();

  /** @type {PanelData | null} */
  #data = null;
  #menuOpen = false;
  #scene = "";
  #sceneBegan = -Infinity;
  #touchBegan = 0;
  /** @type {Map<string, string>} The key that was used last in each kind of scene. */
  #lastUsed = new Map();

  /**
   * @param {HTMLElement} root It is filled, and needs a height.
   * @param {(number: number, key: string, text: string | null) => void} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    const bar = makeElement("div", "st-bar");
    const body = makeElement("div", "st-body");
    setText(this.#menuButton, "Menu");
    setAttributes(this.#reading, { "aria-label": "Text" });
    bar.append(this.#heading, this.#menuButton);
    this.#reading.append(this.#sentence, this.#text);
    body.append(this.#standings.element, this.#reading, this.#rows.element);
    root.classList.add("st", "st-panel");
    root.replaceChildren(bar, body, this.#announcer.element);
    root.addEventListener("pointerdown", (event) => {
      this.#touchBegan = event.timeStamp;
    });
    root.addEventListener("click", (event) => this.#clicked(event));
    root.addEventListener("input", (event) => this.#typed(event));
    root.addEventListener("keydown", (event) => this.#keyed(event));
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement) target.select();
    });
  }

  /** @param {PanelData} data */
  show(data) {
    if (data.kind !== this.#data?.kind) this.#menuOpen = false;
    this.#data = data;
    this.#draw(data);
    this.#announcer.hear(data.news);
  }

  /** @param {string} text A line of the page's own, for a screen reader. */
  tell(text) {
    this.#announcer.tell(text);
  }

  /** @param {PanelData} data */
  #draw({ kind, heading, sentence, text, standings, controls }) {
    const hadFocus = this.#root.contains(document.activeElement);
    const hasMenu = controls.some((control) => control.group === "menu");
    const inMenu = hasMenu && this.#menuOpen;
    const shown = controls.filter((control) => (control.group === "menu") === inMenu);
    const look = inMenu ? "menu" : kind;
    setAttributes(this.#root, { "data-kind": look });
    setAttributes(this.#menuButton, { hidden: hasMenu ? null : "", "aria-expanded": inMenu });
    setText(this.#heading, heading || "dice-st");
    this.#standings.show(inMenu ? [] : standings, kind === "table");
    this.#read(inMenu ? "" : sentence, inMenu ? [] : text, look === "table");
    this.#rows.show(shown);

    // A table's heading changes with the turn, and it is still the same table.
    const scene = look === "table" ? look : `${look} ${heading}`;
    if (scene !== this.#scene) {
      [this.#scene, this.#sceneBegan] = [scene, performance.now()];
      this.#reading.scrollTop = this.#rows.element.scrollTop = 0;
      if (hadFocus && document.activeElement !== this.#menuButton) this.#refocus(look);
    }
    if (hadFocus && !this.#root.querySelector(":focus:not([hidden])")) this.#refocus(look);
  }

  /**
   * @param {string} sentence
   * @param {string[]} text
   * @param {boolean} keepRoom
   */
  #read(sentence, text, keepRoom) {
    setText(this.#sentence, sentence);
    countChildren(this.#text, text.length, () => makeElement("p")).forEach((paragraph, place) => {
      setText(paragraph, text[place]);
    });
    this.#reading.hidden = !(keepRoom || sentence || text.length);
  }

  /**
   * Back at a table, play goes on from the same control. Anything else is read from its top.
   * @param {string} look
   */
  #refocus(look) {
    const key = look === "table" ? this.#lastUsed.get(look) : undefined;
    const buttons = [...this.#rows.element.querySelectorAll("button")];
    const target = buttons.find((button) => button.dataset.key === key) ?? this.#heading;
    target.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !this.#data || this.#isAccident(event)) return;
    button.focus({ preventScroll: true }); // Safari does not
    const key = button.dataset.key;
    if (key === undefined) {
      this.#menuOpen = !this.#menuOpen;
      this.#draw(this.#data);
    } else {
      this.#lastUsed.set(this.#root.dataset.kind ?? "", key);
      this.#send(this.#data.number, key, null);
    }
  }

  /** @param {MouseEvent} click One by a key has no detail, and is always meant. */
  #isAccident({ detail, timeStamp }) {
    const echo = this.#touchBegan - this.#sceneBegan < DicePanel.#ECHO;
    const rest = timeStamp - this.#touchBegan > DicePanel.#LONGEST_TAP;
    const touched = this.#touchBegan > 0;
    this.#touchBegan = 0;
    return detail > 0 && touched && (echo || rest);
  }

  /** @param {Event} event */
  #typed({ target }) {
    if (target instanceof HTMLInputElement && this.#data) {
      this.#send(this.#data.number, target.dataset.key ?? "", target.value);
    }
  }

  /** @param {KeyboardEvent} event */
  #keyed(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.repeat) event.preventDefault();
    else if (event.target instanceof HTMLInputElement) {
      event.preventDefault();
      const fields = [...this.#root.querySelectorAll("input")];
      const next = fields[fields.indexOf(event.target) + 1];
      (next ?? this.#root.querySelector("[data-default]") ?? this.#heading).focus();
    }
  }
}
