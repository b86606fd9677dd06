/** A polite live region that tells each piece of news once. */
class Announcer {
  static #LINES_KEPT = 12;
  element = makeElement("div", "st-unseen", { role: "log", "aria-live": "polite" });
  /** @type {Set<number | string> | null} */
  #told = null;

  /** @param {PanelData["news"]} news The latest few. Those of the first panel are old. */
  hear(news) {
    for (const { id, text } of news) if (this.#told && !this.#told.has(id)) this.tell(text);
    if (news.length || !this.#told) this.#told = new Set(news.map(({ id }) => id));
  }

  /** @param {string} text It gets a line of its own, so that the same words are told again. */
  tell(text) {
    setText(this.element.appendChild(makeElement("p")), text);
    if (this.element.children.length > Announcer.#LINES_KEPT) this.element.firstChild?.remove();
  }
}
