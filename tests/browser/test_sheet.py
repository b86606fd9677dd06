"""What leaves the browser or enters it: each in the handler of a real tap, as Safari demands."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_faults
from tests.browser.tab import COMPUTER, SMALLEST_PHONE

STRICT = """
    window.gestures = [];
    const watch = (owner, name) => {
        const real = owner[name];
        owner[name] = function (...values) {
            gestures.push([name, window.event?.type, window.event?.isTrusted]);
            return real.apply(this, values);
        };
    };
    navigator.canShare = (data) => "text" in data;
    navigator.share = async (data) => {
        window.shared = data;
        if (window.refusal) throw new DOMException("", refusal);
    };
    watch(HTMLElement.prototype, "click");
    watch(Clipboard.prototype, "writeText");
    watch(navigator, "share");
"""
ANDROIDS_INVITATION = """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
    prompt: async () => gestures.push(["prompt", event.type, event.isTrusted]),
}))"""
LINE = "9 turns <b>& more</b>"


@pytest.fixture
def strict_tab(headless_tab, site):
    def open_tab(screen=SMALLEST_PHONE):
        tab = headless_tab(screen | {"permissions": ["clipboard-read", "clipboard-write"]})
        tab.page.add_init_script(STRICT)
        return tab.open(site)

    return open_tab


def ask(tab, script):
    top = tab.machine.stage.top
    top.perform(lambda: script(top))
    tab.settle()
    assert axe_faults(tab.page) == []
    return tab.page.get_by_role("dialog")


def share(tab):
    return ask(tab, lambda scene: tab.machine.outside.share(scene, LINE))


def test_a_backup_takes_the_games_to_another_browser(strict_tab, tmp_path):
    tab = strict_tab()
    tab.to_the_table("5000")
    tab.use("menu", "File/backup")
    with tab.page.expect_download() as download:
        tab.tap("Save")
    assert tab.page.get_by_role("dialog").count() == 0
    (tmp_path / "notes").write_bytes(b"\xff no backup")

    other = strict_tab()
    for file, refused in (tmp_path / "notes", True), (download.value.path(), False):
        other.use("menu", "File/restore")
        with other.page.expect_file_chooser() as chooser:
            other.tap("Choose the file")
        chooser.value.set_files(file)
        other.settle_until(lambda: other.button("OK").count())
        assert ("no backup" in other.reading) == refused
        other.press("OK")
    assert other.storage.read("saved/5000.txt") == tab.storage.read("saved/5000.txt") is not None
    gestures = tab.page.evaluate("gestures") + other.page.evaluate("gestures")
    assert gestures == [["click", "click", True]] * 3


@pytest.mark.parametrize("secure", [True, False])
def test_a_line_is_copied_also_where_the_page_has_no_clipboard(strict_tab, secure):
    tab = strict_tab()
    tab.page.evaluate("window.board = navigator.clipboard")
    if not secure:
        tab.page.evaluate("delete Navigator.prototype.clipboard")
    sheet = share(tab)
    tab.tap("Copy")
    expect(sheet.get_by_role("status")).to_have_text("Copied.")
    assert tab.page.evaluate("board.readText()") == LINE
    assert tab.page.evaluate("gestures") == [["writeText", "click", True]] * secure


def test_a_refusal_to_copy_or_to_send_is_told(strict_tab):
    tab = strict_tab()
    tab.page.evaluate("""() => {
        Clipboard.prototype.writeText = () => Promise.reject();
        document.execCommand = () => false;
        window.refusal = "NotAllowedError";
    }""")
    status = share(tab).get_by_role("status")
    for button, told in ("Copy", "would not copy it"), ("Send...", "would not share it"):
        tab.tap(button)
        expect(status).to_contain_text(told)
    tab.page.evaluate("delete window.refusal")
    tab.tap("Send...")
    assert tab.page.evaluate("[shared.text, gestures.at(-1)]") == [LINE, ["share", "click", True]]
    assert tab.heading == "Desktop"


@pytest.mark.parametrize("way", ["escape", "back", "button"])
def test_a_sheet_closes_as_any_dialog_does(strict_tab, way):
    tab = strict_tab(COMPUTER)
    share(tab)
    if way == "back":
        tab.page.evaluate("history.back()")
    else:
        tab.page.keyboard.press("Escape") if way == "escape" else tab.press("Close")
    tab.settle_until(lambda: len(tab.machine.stage.scenes) == 1)
    assert tab.page.get_by_role("dialog").count() == 0


def test_installing_is_asked_of_the_browser_within_the_tap(strict_tab):
    tab = strict_tab()
    assert not tab.page.evaluate("dicePage.can_install")
    tab.page.evaluate(ANDROIDS_INVITATION)
    assert tab.page.evaluate("dicePage.can_install")
    ask(tab, lambda scene: tab.machine.outside.ask(scene, "install"))
    tab.tap("Install")
    assert tab.page.evaluate("gestures") == [["prompt", "click", True]]


@pytest.mark.parametrize("granted", [True, False])
def test_the_browser_is_asked_once_to_keep_the_storage(strict_tab, granted):
    page = strict_tab().page
    page.evaluate(
        "(yes) => { navigator.storage.persist = async () => gestures.push(1) && yes }", granted
    )
    page.evaluate("dicePage.ask_to_persist(), dicePage.ask_to_persist()")
    assert page.evaluate("[dicePage.persists, gestures.length]") == [granted, 1]


def test_an_iphones_empty_app_is_known(headless_tab, site):
    tab = headless_tab(SMALLEST_PHONE)
    tab.page.add_init_script("navigator.standalone = true")
    assert tab.open(site).page.evaluate("dicePage.empty_app && dicePage.persists")
    tab.page.evaluate("localStorage['dice-st/options.json'] = '{}'")
    assert not tab.reload().page.evaluate("dicePage.empty_app")
