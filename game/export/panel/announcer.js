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
