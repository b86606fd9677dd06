/**
 * The tab's history. Its state outlives a reload, and is this tab's alone.
 * While a dialog is open there is one more entry, so that Back closes the dialog and not the site.
 */
class TabHistory {
  /** @type {Record<string, string>} */
  notes = { playing: history.state?.playing ?? "", selection: history.state?.selection ?? "" };
  #inDialog = false;
  #onGuard = Boolean(history.state?.guard);
  #guardExists = this.#onGuard;
  #travelling = false;
  #address = location.href;
  #closeDialog;

  /** @param {() => void} closeDialog */
  constructor(closeDialog) {
    this.#closeDialog = closeDialog;
    addEventListener("popstate", () => this.#arrived());
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  note(name, text) {
    this.notes[name] = text;
    this.#write("replaceState", location.href);
  }

  /** @param {boolean} open */
  set inDialog(open) {
    this.#inDialog = open;
    if (!this.#travelling) this.#address = location.href;
    this.#travel();
  }

  #arrived() {
    const left = this.#onGuard;
    this.#onGuard = Boolean(history.state?.guard);
    // Both entries are one page: neither may keep an older game or address.
    if (left !== this.#onGuard) this.#write("replaceState", this.#address);
    if (left && !this.#onGuard && !this.#travelling) this.#closeDialog();
    this.#travelling = false;
    this.#travel();
  }

  #travel() {
    if (this.#travelling || this.#inDialog === this.#onGuard) return;
    if (this.#guardExists) {
      // Not a new entry each time: Chrome's Back skips those that follow no tap.
      this.#travelling = true;
      history.go(this.#inDialog ? 1 : -1);
    } else {
      this.#onGuard = this.#guardExists = true;
      this.#write("pushState", location.href);
    }
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string} address
   */
  #write(how, address) {
    try {
      history[how]({ ...this.notes, guard: this.#onGuard }, "", address);
    } catch {
      // Safari allows only so many a second. The next one makes up for it.
    }
  }
}
