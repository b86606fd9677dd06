"""The real exported page, with a real machine that runs beside the browser and not in it."""

from pathlib import Path

from game.host.browser.host import BrowserHost
from game.shell.table.scene import Table
from game.store.memory import MemoryStorage
from tests.browser.page import Page
from tests.browser.tab import Visit

STAND_IN_FILES = {
    "wasm/pyxel.js": Path(__file__).with_name("stand_in_loader.js").read_text(),
    "wasm/pyxel-9.9.9-wasm32.whl": "wheel",
    "wasm/pyxel.css": "p {}",
    "wasm/images/logo.png": "logo",
    "pyodide/pyodide.js": '"1.2.3"',
    "pyodide/pyodide.asm.mjs": "glue",
    "pyodide/pyodide.asm.wasm": "code",
    "pyodide/pyodide-lock.json": "{}",
    "pyodide/python_stdlib.zip": "library",
}
_TAKE_REQUESTS = """async () => {
    const requests = [];
    for (let frame = 0; frame < 8; frame++) requests.push(await dicePage.take_request());
    return requests.filter(Boolean).map((each) => JSON.parse(each));
}"""
_PASS_ON = """(calls) => {
    for (const [name, ...values] of calls) {
        if (typeof dicePage[name] === "function") dicePage[name](...values);
        else dicePage[name] = values[0];
    }
}"""
_LISTEN = """() => {
    window.spoken = [];
    new MutationObserver((changes) => {
        const lines = changes.flatMap((change) => [...change.addedNodes]);
        spoken.push(...lines.map((line) => line.textContent));
    }).observe(document.querySelector("[aria-live]"), { childList: true });
}"""
_A_PAUSE = 35


class HeadlessTab(Visit):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.storage = MemoryStorage()

    def start(self):
        super().start()
        notes = self.page.evaluate(
            "(({query, playing, selection}) => ({query, playing, selection}))(dicePage)"
        )
        self._relay = Page(touch=self.touch, **notes)
        self._host = BrowserHost(self._relay, self.storage)
        self.machine = self._host.machine
        self._host.start()
        self.page.evaluate(_LISTEN)
        self.settle()
        return self

    def settle(self):
        """Play frames until a person has been wanted for a moment."""
        self._relay.requests += self.page.evaluate(_TAKE_REQUESTS)
        calm = 0
        for _ in range(50_000):
            self._host.update()
            top = self.machine.stage.top
            wanted = top.listening and (not isinstance(top, Table) or top.play.awaiting)
            if (calm := calm + 1 if wanted else 0) > _A_PAUSE:
                break
        assert self._relay.reports == []
        calls, self._relay.calls = self._relay.calls, []
        self.page.evaluate(_PASS_ON, calls)

    def settle_until(self, condition):
        """For what the browser does in its own time."""
        for _ in range(1_000):
            if condition():
                return
            self.settle()
        raise AssertionError(self.page.locator("#panel").aria_snapshot())

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, *names):
        """By role and name, and without pointing, as with a screen reader."""
        for name in names:
            self.button(name).first.press("Enter", timeout=20_000)
            self.settle()

    def use(self, *keys):
        for key in keys:
            self.page.locator(f'#panel [data-key="{key}"]').press("Enter", timeout=20_000)
            self.settle()

    def to_the_table(self, game, name="Ann"):
        """By each dialog's default button."""
        self.use(game.lower(), "start")
        while not self.machine.table:
            if (fields := self.page.get_by_role("textbox")).count():
                fields.first.fill(name)
                self.settle()
            self.page.locator("#panel [data-default]").press("Enter", timeout=20_000)
            self.settle()
        return self.machine.table

    def tap(self, name):
        self.page.wait_for_timeout(350)  # any sooner is half a double tap
        self.button(name).tap()
        self.settle()

    @property
    def heading(self):
        return self.page.get_by_role("heading").text_content()

    @property
    def reading(self):
        return self.page.get_by_role("group", name="Text").text_content()

    @property
    def spoken(self):
        return self.page.evaluate("spoken")
