/** A party's guest: the door with its name field, and then the seat. It knows no game. */
class Guest {
  static #TITLE = mark("dice-st party");
  static #STORED = "dice-st-guest/";
  static #JOINING = mark("Joining...");
  static #CUT_OFF = mark("Reconnecting...");
  static #GIVE_UP_AFTER = 20_000;
  static #NO_ANSWER = mark("The party does not answer, and may be over. Wait for it, or leave.");
  static #REALLY = mark("Leave the party? A game goes on without you.");
  static #HOST_AWAY = mark("The big screen is away.");
  static #OVER = mark("The party is over. Thanks for playing!");
  /** @type {Record<string, string>} Each of these leads back to the door. */
  static #REFUSALS = {
    closed: mark("The door is closed. Ask at the big screen."),
    full: mark("This party is full."),
    junk: mark("The lobby did not understand this page. Reload it."),
    origin: mark("The lobby does not accept pages from this address."),
    removed: mark("You were removed from this party."),
    replaced: mark("Your seat has moved to another tab. Join takes it back."),
    version: mark("The lobby has another version. Reload this page."),
  };
  /** @type {Record<string, string>} Whoever has been in waits instead: the big screen may restart. */
  static #FIRST_REFUSALS = {
    "no-room": mark("No party has this room code."),
    rate: mark("Too many wrong codes. Try again in a minute."),
    lost: mark("Cannot reach the party. Is this phone on the same network?"),
  };

  #door = byId("door");
  #seat = byId("seat");
  #room = /** @type {HTMLInputElement} */ (byId("room"));
  #name = /** @type {HTMLInputElement} */ (byId("name"));
  #panel = new DicePanel(byId("panel"), (number, key) => this.#press(number, key));
  #offers = this.#rowsIn("offers");
  #reactions = this.#rowsIn("reactions");
  #senses = new Senses(() => this.#shake());
  /** @type {Line | null} */
  #line = null;
  /** @type {GuestView} */
  #view = {};
  /** @type {Record<string, string>} A copy, for a browser that stores nothing. */
  #kept = {};
  #trouble = "";
  #troubleTimer = 0;
  #hadTurn = false;
  #hadQuestion = false;
  #awake = new Awake();

  constructor() {
    inEachLanguage(() => this.#label());
    this.#door.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#join();
    });
    byId("leave").addEventListener("click", () => this.#offerToLeave(Guest.#REALLY));
    byId("stay").addEventListener("click", () => this.#offerToLeave(""));
    byId("go").addEventListener("click", () => this.#leave());
    addEventListener("hashchange", () => location.reload());
    const code = location.hash.slice(1).toUpperCase();
    this.#room.value = /^[A-Z]{4}$/.test(code) ? code : "";
    this.#name.value = this.#recall("name");
    if (this.#wasIn) this.#join();
    else this.#showDoor("", !this.#room.value);
  }

  /** @param {string} id A place for buttons of the party's own. */
  #rowsIn(id) {
    const rows = new ControlRows();
    byId(id).append(rows.element);
    rows.element.addEventListener("click", ({ target }) => {
      const key = target instanceof Element && target.closest("button")?.dataset.key;
      if (key) this.#press(this.#view.you?.number ?? 0, key);
    });
    return rows;
  }

  #label() {
    document.title = tr(Guest.#TITLE);
    setText(byId("heading"), tr(Guest.#TITLE));
    setText(byId("room-label"), tr("Room"));
    setText(byId("name-label"), tr("Name"));
    setText(byId("join"), tr("Join"));
    setText(byId("leave"), tr("Leave"));
    setText(byId("go"), tr("Leave"));
    setText(byId("stay"), tr("Stay"));
    this.#room.title = tr("Four letters, as on the big screen");
    byId("reactions").setAttribute("aria-label", tr("Reactions"));
  }

  get #code() {
    return this.#room.value.toUpperCase();
  }

  get #wasIn() {
    return Boolean(this.#code) && this.#recall("room") === this.#code;
  }

  /** @param {string} key */
  #recall(key) {
    try {
      return this.#kept[key] ?? localStorage.getItem(Guest.#STORED + key) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #keep(key, value) {
    this.#kept[key] = value;
    try {
      localStorage.setItem(Guest.#STORED + key, value);
    } catch {} // the seat then lasts as long as the tab
  }

  /** The token holds the seat. Every tab of this browser has the same one. */
  #token() {
    if (!/^[0-9a-f]{64}$/.test(this.#recall("token"))) {
      const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
      this.#keep("token", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
    }
    return this.#recall("token");
  }

  #join() {
    const [token, room, nickname] = [this.#token(), this.#code, this.#name.value];
    this.#keep("name", nickname);
    history.replaceState(null, "", `#${room}`);
    this.#line?.close();
    this.#line = new Line({ type: "enter", version: 1, token, room, nickname }, (message) =>
      this.#hear(message),
    );
    this.#view = {};
    this.#setTrouble(Guest.#JOINING);
    this.#awake.keep(true);
    [this.#door.hidden, this.#seat.hidden] = [true, false];
    this.#show();
  }

  /**
   * @param {string} why
   * @param {boolean} asksForRoom
   */
  #showDoor(why, asksForRoom) {
    this.#line?.close();
    [this.#line, this.#view, this.#hadTurn] = [null, {}, false];
    this.#setTrouble("");
    this.#offerToLeave("");
    this.#awake.keep(false);
    [this.#door.hidden, this.#seat.hidden] = [false, true];
    document.title = tr(Guest.#TITLE);
    setText(byId("why"), tr(why));
    byId("room-field").hidden = !asksForRoom;
    if (!why) (asksForRoom ? this.#room : this.#name).focus();
  }

  /** @param {LobbyMessage} message */
  #hear({ type, refusal, here, view }) {
    const cause = refusal ?? type;
    const why = Guest.#REFUSALS[cause] ?? (!this.#wasIn && Guest.#FIRST_REFUSALS[cause]);
    if (why || type === "leave") {
      if (cause !== "replaced") this.#keep("room", "");
      this.#showDoor(why || Guest.#OVER, type === "leave" || cause in Guest.#FIRST_REFUSALS);
      return;
    }
    if (type === "lost") this.#setTrouble(Guest.#CUT_OFF);
    else if (type === "presence" && !here) this.#setTrouble(Guest.#HOST_AWAY);
    else if (view) {
      if (!this.#wasIn) this.#keep("room", this.#code);
      this.#view = { ...this.#view, ...view };
      this.#setTrouble("");
    } else return;
    this.#show();
  }

  /** @param {string} trouble If it lasts, the phone says that the party may be over. */
  #setTrouble(trouble) {
    if (Boolean(trouble) !== Boolean(this.#trouble)) {
      clearTimeout(this.#troubleTimer);
      const giveUp = () => this.#offerToLeave(Guest.#NO_ANSWER);
      if (trouble) this.#troubleTimer = setTimeout(giveUp, Guest.#GIVE_UP_AFTER);
      else this.#offerToLeave("");
    }
    this.#trouble = trouble;
  }

  /** @param {string} why Nothing takes the offer away. */
  #offerToLeave(why) {
    byId("sure").hidden = !why;
    setText(byId("sure-text"), tr(why));
    byId("leave").setAttribute("aria-expanded", String(Boolean(why)));
  }

  #leave() {
    const unanswered = Boolean(this.#trouble);
    this.#line?.send({ type: "press", number: 0, key: "party-leave" });
    this.#keep("room", "");
    this.#showDoor("", unanswered);
  }

  #show() {
    const { you, panel } = this.#view;
    if (you?.language) speak(you.language);
    const turn = Boolean(you?.turn) && !this.#trouble;
    setAttributes(this.#seat, { "data-turn": turn || null, "data-cut-off": this.#trouble || null });
    setText(byId("who"), you?.who ?? this.#name.value);
    setText(byId("status"), tr(this.#trouble) || (you?.status ?? ""));
    document.title = (turn ? `${you?.status} - ` : "") + tr(Guest.#TITLE);
    const question = Boolean(you?.controls.some((control) => control.caption));
    if ((turn && !this.#hadTurn) || (question && !this.#hadQuestion)) this.#senses.nudge();
    [this.#hadTurn, this.#hadQuestion] = [turn, question];
    this.#offers.show(you?.controls ?? []);
    byId("offers").hidden = !you?.controls.length;
    this.#reactions.show(you?.reactions ?? []);
    byId("panel").hidden = !(you && panel);
    if (you && panel) this.#panel.show(panel);
  }

  /**
   * @param {number} number
   * @param {string} key
   */
  #press(number, key) {
    if (!this.#trouble) this.#line?.send({ type: "press", number, key });
  }

  #shake() {
    const { panel, shake } = this.#view;
    if (panel && shake) this.#press(panel.number, shake);
  }
}

new Guest();
