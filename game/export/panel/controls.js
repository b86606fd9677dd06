/** A panel's controls in their rows. Each keeps its element for as long as its key is listed. */
class ControlRows {
  element = makeElement("div", "st-controls");
  /** @type {Map<string, HTMLElement>} */
  #controls = new Map();
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /**
   * @param {Control[]} controls
   * @param {boolean} inDialog There, each role has rows of its own, and the exits come last.
   */
  show(controls, inDialog = false) {
    /** @type {{name: string, group: string, caption: string, members: HTMLElement[]}[]} */
    const rows = [];
    const elements = new Map();
    const exits = inDialog ? ControlRows.#exits(controls) : [];
    let kindOfRow = null;
    for (const control of [...controls.filter((each) => !exits.includes(each)), ...exits]) {
      const { role, group = "", caption = "" } = control;
      const kind = exits.includes(control) ? "exits" : `${inDialog && role} ${group} ${caption}`;
      if (kind !== kindOfRow) {
        const earlier = rows.filter((row) => row.name.endsWith(`:${kind}`)).length;
        rows.push({ name: `${earlier}:${kind}`, group, caption, members: [] });
        kindOfRow = kind;
      }
      const name = `${role} ${control.key}`;
      const element = (!elements.has(name) && this.#controls.get(name)) || this.#make(control);
      if (role === "field") this.#showField(element, control);
      else this.#showButton(element, control);
      elements.set(name, element);
      rows.at(-1)?.members.push(element);
    }
    this.#controls = elements;
    this.#rows = new Map(rows.map((row) => [row.name, this.#showRow(row)]));
    setChildren(this.element, [...this.#rows.values()]);
  }

  /** @param {Control[]} controls The default button and those after it, up to one that cancels. */
  static #exits(controls) {
    const exits = [];
    for (const control of controls) {
      if (exits.length && (control.role !== "button" || control.group !== exits[0].group)) break;
      if (exits.length || (control.default && !control.picture)) exits.push(control);
      if (exits.length && /^(cancel|close)$/.test(control.key)) break;
    }
    return exits;
  }

  /** @param {{name: string, group: string, caption: string, members: HTMLElement[]}} row */
  #showRow({ name, group, caption, members }) {
    const row = this.#rows.get(name) ?? makeElement("div", "st-row");
    setAttributes(row, { role: caption ? "group" : null, "aria-label": caption || null });
    setAttributes(row, { "data-group": group || null });
    setChildren(row, members);
    return row;
  }

  /** @param {Control} control */
  #make({ role, key }) {
    if (role === "field") {
      const field = makeElement("label", "st-field");
      const typing = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
      const input = makeElement("input", "", { "data-key": key, enterkeyhint: "next", ...typing });
      field.append(makeElement("span"), input);
      return field;
    }
    const button = makeElement("button", `st-button st-${role}-role`, { type: "button" });
    button.dataset.key = key;
    button.append(makePicture(), makeElement("span", "st-label"), " ");
    button.append(makeElement("span", "st-value"));
    return button;
  }

  /**
   * @param {HTMLElement} button
   * @param {Control} control
   */
  #showButton(
    button,
    { role, label, value, face, on, enabled, default: obvious, picture, figure },
  ) {
    const switches = typeof on === "boolean" && role !== "tag";
    setAttributes(button, {
      // Not `disabled`, which would drop the focus at every roll.
      "aria-disabled": enabled ? null : "true",
      "aria-pressed": switches ? on : null,
      "data-default": obvious ? "" : null,
      "data-figure": figure || null,
      "data-pictured": picture ? "" : null,
      "data-blank": (role === "tag" && !value) || (role === "die" && !face) ? "" : null,
    });
    if (role === "die") button.style.setProperty("--face", String(face ?? 0));
    const [canvas, name, note] = button.children;
    setPicture(/** @type {HTMLCanvasElement} */ (canvas), picture ?? "");
    setText(name, label);
    setText(note, String(value ?? ""));
    setAttributes(note, { "aria-hidden": label.includes(`${value}`) ? "true" : null });
  }

  /**
   * @param {HTMLElement} field
   * @param {Control} control
   */
  #showField(field, { label, value, enabled }) {
    const input = /** @type {HTMLInputElement} */ (field.lastChild);
    setText(field.children[0], label);
    setAttributes(input, { readonly: enabled ? null : "" });
    // While somebody types, the machine's copy of the text lags behind.
    if (document.activeElement !== input) input.value = value ?? "";
  }
}
