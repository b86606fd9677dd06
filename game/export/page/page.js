// Puts the page together. game/host/browser/page.py says what each member of dicePage is for.
{
  /** What the page asks of the game, oldest first. */
  const requests = /** @type {unknown[][]} */ ([]);
  const rest = new Rest();
  /** @param {unknown[]} request */
  const ask = (request) => {
    requests.push(request);
    rest.disturb();
  };
  const boot = new Boot((cartridge) => {
    if (cartridge) ask(["open", cartridge]);
    else panel.tell(byId("panel").querySelector("h1")?.textContent ?? "");
  });
  const touches = new Touches();
  const shake = new Shake(() => ask(["shake"]));
  const picture = new Picture(() => ask(["blind"]));
  const tab = new TabHistory(() => ask(["back"]));
  const awake = new Awake();
  const keeping = new Keeping();
  const sheet = new Sheet(keeping, (answer) => ask(["answer", answer]));
  const panel = new DicePanel(byId("panel"), (number, key, text) => {
    ask(["press", number, key, text ?? ""]);
  });

  /** A table at which nothing has happened for this long has been left. */
  const DESERTED = 10 * 60_000;
  let [atTable, bedtime] = [false, 0];
  const stayAwake = () => {
    awake.keep(atTable);
    clearTimeout(bedtime);
    bedtime = setTimeout(() => awake.keep(false), DESERTED);
  };

  /** @param {unknown} news */
  const asJson = (news) => (news ? JSON.stringify(news) : "");

  window.dicePage = {
    query: location.search.slice(1),
    address: location.protocol === "file:" ? "" : location.origin + location.pathname,
    empty_app: keeping.emptyApp,
    can_sense_motion: "DeviceMotionEvent" in window && navigator.maxTouchPoints > 0,
    can_fill_screen: Boolean(document.fullscreenEnabled),

    get full_screen() {
      return Boolean(document.fullscreenElement);
    },
    set full_screen(wanted) {
      const change = wanted
        ? document.documentElement.requestFullscreen()
        : document.exitFullscreen();
      change.catch(console.warn);
    },
    get persists() {
      return keeping.persists;
    },
    get can_install() {
      return keeping.canInstall;
    },
    get touch() {
      return touches.usedLast;
    },
    /** @param {boolean} wanted */
    set wants_shake(wanted) {
      shake.wanted = wanted;
    },
    /** @param {boolean} there */
    set at_table(there) {
      atTable = there;
      stayAwake();
    },
    get playing() {
      return tab.notes.playing;
    },
    set playing(game) {
      tab.note("playing", game);
    },
    get selection() {
      return tab.notes.selection;
    },
    set selection(selection) {
      tab.note("selection", selection);
    },
    /** @param {boolean} shown */
    set scanlines(shown) {
      document.body.classList.toggle("scanlines", shown);
    },
    /** @param {boolean} shown */
    set panel_beside(shown) {
      document.body.classList.toggle("beside", shown);
    },
    get language() {
      return document.documentElement.lang;
    },
    set language(code) {
      speak(code);
    },

    start: () => document.body.classList.add("started"),
    keep_compiled: keepCompiled,
    rest: () => boot.isOver && rest.begin(),
    take_missed_ticks: () => rest.takeMissedTicks(),
    report: console.error,
    take_touch: () => asJson(touches.unread.shift()),
    take_request() {
      boot.frame(picture.seen);
      picture.look();
      return asJson(requests.shift());
    },

    /** @param {string} json */
    show_panel(json) {
      const data = /** @type {PanelData} */ (JSON.parse(json));
      panel.show(data);
      stayAwake();
      tab.inDialog = data.kind === "dialog" || data.kind === "menu";
    },
    /**
     * @param {string} indices
     * @param {string} colours
     */
    paint: (indices, colours) => picture.paint(indices, JSON.parse(colours)),
    /** @param {string} errand */
    open_sheet(errand) {
      sheet.open(JSON.parse(errand));
      tab.inDialog = true;
    },
    close_sheet: () => sheet.close(),
    ask_to_persist: () => keeping.ask(),
  };

  shake.wanted = false;
  shareInputWithPyxel();
  boot.run();
}
