// Puts the page together. game/host/browser/page.py says what each member of dicePage is for.
{
  /** What the page asks of the game, oldest first. */
  const requests = /** @type {unknown[][]} */ ([]);
  const boot = new Boot();
  const touches = new Touches();
  const shake = new Shake(() => requests.push(["shake"]));
  const picture = new Picture(() => requests.push(["blind"]));
  const tab = new TabHistory(() => requests.push(["back"]));
  const panel = new DicePanel(byId("panel"), (number, key, text) => {
    requests.push(["press", number, key, text ?? ""]);
  });

  /** @param {unknown} news */
  const asJson = (news) => (news ? JSON.stringify(news) : "");

  window.dicePage = {
    query: location.search.slice(1),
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
    get touch() {
      return touches.usedLast;
    },
    /** @param {boolean} wanted */
    set wants_shake(wanted) {
      shake.wanted = wanted;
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

    start: () => document.body.classList.add("started"),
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
      tab.inDialog = data.kind === "dialog" || data.kind === "menu";
    },
    /**
     * @param {string} indices
     * @param {string} colours
     */
    paint: (indices, colours) => picture.paint(indices, JSON.parse(colours)),
    copy: copyText,
    download: offerDownload,
    ask_for_file: () => askForFile((base64) => requests.push(["file", base64])),
  };

  shake.wanted = false;
  shareInputWithPyxel();
  boot.run();
}
