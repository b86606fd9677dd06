"""Getting the game started: downloads that fail, a runtime that does, and no network at all.

Each test runs on a stand-in for Pyxel's web runtime, and again on the real one where that is.
"""

import os
import re

import pytest
from playwright.sync_api import expect

from game.export.site import INDEX, build_site, write_site
from tests.browser.checks import axe_faults
from tests.browser.conftest import serving
from tests.browser.tab import COMPUTER, PATIENCE, SMALLEST_PHONE

WITH_WORKERS = SMALLEST_PHONE | {"service_workers": "allow"}
KEPT = """async (mark) => {
    await navigator.serviceWorker.ready;
    while (!(await (await caches.match("index.html"))?.text())?.includes(mark)) {
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


@pytest.fixture(params=["stand-in", "real"])
def kind(request):
    return request.param


@pytest.fixture
def any_tab(request, kind):
    return request.getfixturevalue("new_tab" if kind == "real" else "headless_tab")


@pytest.fixture
def any_runtime(request, kind):
    return request.getfixturevalue("runtime" if kind == "real" else "stand_in_runtime")


def expect_offer(tab, sentence, *buttons):
    expect(tab.page.get_by_role("status")).to_have_text(sentence, timeout=PATIENCE)
    assert tab.page.locator("#boot-box").get_by_role("button").all_text_contents() == list(buttons)


def is_playing(tab):
    expect(tab.page.get_by_role("heading")).to_have_text("Desktop", timeout=PATIENCE)
    return tab.page.locator("#boot").is_hidden()


def test_each_failed_download_gives_one_sentence_and_retry(any_tab, site):
    tab = any_tab(SMALLEST_PHONE)
    for ending in ("pyxel.js", "pyodide.js", ".wasm", "stdlib.zip", ".whl", ".png", ".css"):
        tab.page.unroute_all()
        tab.page.route(f"https://**/*{ending}", lambda route: route.abort())
        tab.page.goto(site)
        expect_offer(tab, "The game could not be downloaded.", "Retry")
    assert axe_faults(tab.page) == []
    tab.page.unroute_all()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Retry").tap()
    assert is_playing(tab.start())


def test_progress_follows_the_download(headless_tab, site):
    tab, held = headless_tab(COMPUTER), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(site)
    tab.page.wait_for_function("document.querySelector('progress').value > 0.45")
    assert tab.page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
    held[0].fallback()
    assert is_playing(tab.start())


def test_the_games_pictures_show_while_it_loads_and_a_tap_on_one_opens_that(any_tab, site):
    tab, held = any_tab(SMALLEST_PHONE), []
    tab.page.route("**/*.wasm", lambda route: held.append(route))
    tab.page.goto(site)
    for game in ("5000", "Chigg"):
        poster = tab.page.get_by_role("button", name=game)
        expect(poster).to_be_in_viewport(ratio=1)
        assert poster.locator("img").evaluate("it => it.naturalWidth") == 320
        poster.tap()
    expect_offer(tab, "Loading Chigg...")
    assert axe_faults(tab.page) == []
    held[0].fallback()
    expect(tab.start().page.get_by_role("heading")).to_have_text("Chigg", timeout=PATIENCE)


def test_a_second_visit_compiles_nothing_unless_what_was_kept_is_damaged(new_tab, site):
    compiled = """async (damage) => {
        const copy = await caches.open(`dice-st ${location.href}`);
        const key = (await copy.keys()).find(({ url }) => url.includes("compiled"));
        if (key && damage) await copy.put(key, new Response("damaged"));
        return Boolean(key);
    }"""
    read_sources = "any('_sources' in vars(each) for each in __import__('sys').meta_path)"
    tab = new_tab(COMPUTER).open(site)
    while not tab.page.evaluate(compiled, False):
        tab.wait(30)
    tab.reload().use("chigg")
    assert not tab.get(read_sources)
    tab.page.evaluate(compiled, True)
    assert tab.reload().get(read_sources)


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        ("window.launchPyxel = async () => { throw Error('no') }", "did not start in this browser"),
        ("window.drawsNothing = true", "draws no picture in this browser"),
    ],
)
def test_a_runtime_that_fails_leads_to_the_tested_one_for_good(
    headless_tab, stand_in_runtime, site, fault, sentence
):
    tab = headless_tab(COMPUTER)
    broken = (stand_in_runtime / "wasm/pyxel.js").read_text() + fault
    answer = {"body": broken, "headers": {"Access-Control-Allow-Origin": "*"}}
    tab.page.route(re.compile(r"pyxel@(?!2\.6\.2).*/pyxel\.js"), lambda it: it.fulfill(**answer))
    tab.page.goto(site)
    if "draws" in fault:
        tab.start()
        for _ in range(15):
            tab.settle()
    expect_offer(tab, f"The game {sentence}.", "Retry", "Use the tested Pyxel 2.6.2")
    with tab.page.expect_navigation():
        tab.button("Use the tested Pyxel 2.6.2").click()
    assert is_playing(tab.start())
    assert is_playing(tab.open(site))


@pytest.mark.parametrize("own_runtime", [False, True])
def test_one_visit_is_enough_to_play_offline(
    any_tab, any_runtime, plain_export, tmp_path, own_runtime
):
    write_site(build_site(any_runtime) if own_runtime else plain_export, tmp_path / "games/dice")
    with serving(tmp_path) as address:
        tab = any_tab(WITH_WORKERS).open(f"{address}games/dice/?mute")
        tab.page.evaluate(KEPT, "")
        assert bool(tab.outside) != own_runtime
        devtools = tab.page.context.new_cdp_session(tab.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
    tab.page.context.route("https://**", lambda route: route.abort())
    assert is_playing(tab.open(f"{address}games/dice/index.html"))


def test_a_new_export_replaces_the_kept_one_and_the_saves_stay(
    headless_tab, plain_export, tmp_path
):
    write_site(plain_export, tmp_path)
    with serving(tmp_path) as address:
        tab = headless_tab(WITH_WORKERS).open(address)
        tab.page.evaluate(KEPT, "")
        tab.page.evaluate("localStorage['dice-st/saved/5000.txt'] = 'game 5000'")
        newer = plain_export[INDEX].replace(b"<title>dice-st", b"<title>newer")
        write_site({INDEX: re.sub(rb"pyxel@[\d.]+", b"pyxel@7.7.7", newer, count=1)}, tmp_path)
        later = (tmp_path / INDEX).stat().st_mtime + 5  # HTTP's dates are whole seconds
        os.utime(tmp_path / INDEX, (later, later))
        assert tab.open(address).page.title() == "newer"
        tab.page.evaluate(KEPT, "newer")
    tab.page.context.route("https://**", lambda route: route.abort())
    assert is_playing(tab.open(address))
    assert tab.page.title() == "newer"
    assert tab.page.evaluate("Object.values(localStorage)") == ["game 5000"]


def test_the_page_alone_plays_even_from_a_file(any_tab, plain_export, tmp_path):
    (tmp_path / INDEX).write_bytes(plain_export[INDEX])
    assert is_playing(any_tab(WITH_WORKERS).open((tmp_path / INDEX).as_uri()))
