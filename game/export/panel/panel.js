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
  /** Text that changes this soon after a press is the answer to it, and is spoken. */
  static #ANSWER = 2000;

  #root;
  #send;
  #heading = makeElement("h1", "st-heading", { tabindex: "-1" });
  #barRows = new ControlRows();
  #standings = new Standings();
  #reading = makeElement("div", "st-reading", { tabindex: "0", role: "group" });
  #face = makePicture();
  #sentence = makeElement("p", "st-sentence");
  #text = makeElement("div", "st-text");
  #rows = new ControlRows();
  #announcer = new Announcer();

  /** @type {PanelData | null} */
  #data = null;
  #scene = "";
  #sceneBegan = -Infinity;
  #touchBegan = 0;
  #pressedAt = -Infinity;
  #lastAtTable = "";

  /**
   * @param {HTMLElement} root It is filled, and needs a height.
   * @param {(number: number, key: string, text: string | null) => void} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    const bar = makeElement("div", "st-bar");
    const body = makeElement("div", "st-body");
    inEachLanguage(() => setAttributes(this.#reading, { "aria-label": tr("Text") }));
    bar.append(this.#heading, this.#barRows.element);
    this.#reading.append(this.#face, this.#sentence, this.#text);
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
    const { kind, heading, text, controls, news } = data;
    const textBefore = this.#data?.text ?? [];
    const hadFocus = this.#root.contains(document.activeElement);
    /** @param {Control} control */
    const inBar = ({ group, key, default: obvious }) =>
      group === "machine" || (key === "close" && !obvious);
    this.#data = data;
    setAttributes(this.#root, { "data-kind": kind });
    this.#paint(data.colours ?? []);
    setText(this.#heading, heading || "dice-st");
    this.#barRows.show(controls.filter(inBar));
    this.#standings.show(data.standings, kind === "table");
    this.#showText(data);
    this.#rows.show(
      controls.filter((control) => !inBar(control)),
      kind === "dialog",
    );

    // A table's heading may change with the turn, and it is still the same table.
    const scene = kind === "table" ? kind : `${kind} ${heading}`;
    const isNew = scene !== this.#scene;
    const answers = performance.now() - this.#pressedAt < DicePanel.#ANSWER;
    const newText = text.filter((paragraph) => isNew || !textBefore.includes(paragraph));
    if (isNew) [this.#scene, this.#sceneBegan] = [scene, performance.now()];
    if (isNew) this.#rows.element.scrollTop = 0;
    if (newText.length === text.length) this.#reading.scrollTop = 0;
    if (hadFocus && (isNew || !this.#root.contains(document.activeElement))) this.#refocus();
    this.#announcer.hear(news);
    if (kind !== "table" && (isNew || answers)) {
      this.#announcer.readOut(isNew && !hadFocus ? [heading, ...newText] : newText);
    }
  }

  /** @param {string} text A line of the page's own, for a screen reader. */
  tell(text) {
    this.#announcer.tell(text);
  }

  /** @param {PanelData} data */
  #showText({ kind, sentence, text, face }) {
    setPicture(this.#face, face ?? "");
    setText(this.#sentence, sentence);
    countChildren(this.#text, text.length, () => makeElement("p")).forEach((paragraph, place) => {
      setText(paragraph, text[place]);
      setAttributes(paragraph, { class: text[place].includes("\n") ? "st-columns" : null });
    });
    this.#reading.hidden = !(kind === "table" || sentence || text.length || face);
  }

  /** @param {number[]} trim Without one, the style sheet's grey shows. */
  #paint(trim) {
    const { style } = this.#root;
    ["case", "cloth", "paper", "key", "action"].forEach((part, place) => {
      const rgb = [16, 8, 0].map((shift) => (trim[place] >> shift) & 0xff);
      const [red, green, blue] = rgb.map((level) => (level / 255) ** 2.2);
      const ink = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
      style.setProperty(`--${part}`, place in trim ? `rgb(${rgb})` : null);
      style.setProperty(`--${part}-ink`, place in trim ? ink : null);
    });
  }

  /** Back at a table, play goes on from the same control. Anything else is read from its top. */
  #refocus() {
    const buttons = this.#data?.kind === "table" ? [...this.#root.querySelectorAll("button")] : [];
    const last = buttons.find((button) => button.dataset.key === this.#lastAtTable);
    (last ?? this.#heading).focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !this.#data || this.#isAccident(event)) return;
    button.focus({ preventScroll: true }); // Safari does not
    const key = button.dataset.key ?? "";
    if (this.#data.kind === "table") this.#lastAtTable = key;
    this.#pressedAt = performance.now();
    this.#send(this.#data.number, key, null);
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

/** The scores. A screen reader gets them all; a table has room to show only a few. */
class Standings {
  static #ROOM = 4;
  element = makeElement("ul", "st-standings");

  constructor() {
    inEachLanguage(() => setAttributes(this.element, { "aria-label": tr("Scores") }));
  }

  /**
   * @param {Standing[]} standings
   * @param {boolean} cramped
   */
  show(standings, cramped) {
    const mover = standings.findIndex((each) => each.to_move);
    const page = Math.floor(Math.max(mover, 0) / Standings.#ROOM) * Standings.#ROOM;
    const first = Math.min(page, Math.max(standings.length - Standings.#ROOM, 0));
    const lines = countChildren(this.element, standings.length, () => {
      const line = makeElement("li");
      line.append(makeElement("bdi"), " ", makeElement("span"));
      return line;
    });
    standings.forEach(({ name, score, to_move }, place) => {
      const unseen = cramped && (place < first || place >= first + Standings.#ROOM);
      setAttributes(lines[place], {
        "aria-current": to_move ? "true" : null,
        class: unseen ? "st-unseen" : null,
      });
      setText(lines[place].children[0], name);
      setText(lines[place].children[1], String(score));
    });
    setAttributes(this.element, { tabindex: cramped ? null : "0" }); // it may scroll
    this.element.hidden = !standings.length;
  }
}

/** A polite live region that tells each piece of news once. */
class Announcer {
  static #LINES_KEPT = 16;
  static #LONGEST_READING = 400;
  element = makeElement("div", "st-unseen", { role: "log", "aria-live": "polite" });
  /** @type {Set<number | string> | null} */
  #told = null;
  /** @type {string[]} What was told since anything was last read out. */
  #fresh = [];

  /** @param {PanelData["news"]} news The latest few. Those of the first panel are old. */
  hear(news) {
    for (const { id, text } of news) {
      if (!this.#told || this.#told.has(id)) continue;
      this.tell(text);
      this.#fresh = [...this.#fresh.slice(-2), text];
    }
    if (news.length || !this.#told) this.#told = new Set(news.map(({ id }) => id));
  }

  /** @param {string[]} paragraphs The start of a dialog, without what the news has just said. */
  readOut(paragraphs) {
    let reading = "";
    for (const paragraph of paragraphs) {
      if (reading.length > Announcer.#LONGEST_READING) break;
      reading += `${this.#fresh.reduce((rest, told) => rest.replace(told, ""), paragraph)}\n`;
    }
    this.#fresh = [];
    if (reading.trim()) this.tell(reading.trim());
  }

  /** @param {string} text It gets a line of its own, so that the same words are told again. */
  tell(text) {
    setText(this.element.appendChild(makeElement("p")), text);
    if (this.element.children.length > Announcer.#LINES_KEPT) this.element.firstChild?.remove();
  }
}
