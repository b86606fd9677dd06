/** The scores. A screen reader gets them all; a table has room to show only a few. */
class Standings {
  static #ROOM = 4;
  element = makeElement("ul", "st-standings", { "aria-label": "Scores" });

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
