"""Choosing a language, and what a change of it reaches."""

import json
import plistlib
import sys

import pytest

from game.accessories.control_panel import Controls
from game.cli import main
from game.core.language import listed, short_date, tr, tr_as, tr_count
from game.core.odds import percent
from game.host.browser.host import BrowserHost
from game.host.desktop.host import DesktopHost, Launch, system_languages
from game.host.kiosk import config
from game.shell import languages
from game.shell.options import Options
from game.store.memory import MemoryStorage
from game.store.store import Store
from tests.browser.page import Page
from tools.driver import Driver, picture

GAMES = [
    "game 5000\nplayer Ann\nplayer Ben\nroll 1 5 3 3 2",
    "game chigg\nplayer Ann\nplayer Ben\nrolloff 5 2\nroll 6 6 2",
]
WITHOUT_A_DECISION = [
    "game 5000\nplayer Ann\nplayer Ben\nassisted real-dice",
    "game 5000\nplayer Ann\nplayer Ben\nassisted real-dice\nturn 500",
]


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        (["de_CH.UTF-8"], "de"),
        (["", "it", " DE-at", "en"], "de"),
        (["en-GB", "de"], "en"),
        (["C", "index", "../de", "deutsch"], "en"),
    ],
)
def test_the_first_known_wish_is_taken(wishes, code):
    languages.choose(*wishes)
    assert languages.chosen() == code


def test_counts_lists_dates_and_figures_read_as_in_german():
    languages.choose("de")
    assert [tr_count("{n} turn", "{n} turns", n) for n in (0, 1)] == ["0 Züge", "1 Zug"]
    assert (tr("More"), tr_as("page", "More")) == ("Hoch", "Mehr")
    assert listed(["Ann", "Ben", "Cy"]) == "Ann, Ben und Cy"
    assert (short_date("1988-03-01"), short_date("")) == ("01.03.1988", "")
    assert percent(0.125) == "12,5\u00a0%"
    assert tr("Not in any catalogue") == "Not in any catalogue"


def test_english_reads_no_catalogue(monkeypatch):
    monkeypatch.setattr(languages, "_index", None)
    languages.choose("", "en_US.UTF-8")
    assert tr("File") == "File"


def test_the_system_is_asked_as_gettext_asks_it_and_a_mac_by_its_settings(monkeypatch, tmp_path):
    for name in ("LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    monkeypatch.setenv("LANGUAGE", "it:fr")
    assert system_languages() == ["it", "fr"]
    monkeypatch.delenv("LANGUAGE")
    assert system_languages() == ["de_DE.UTF-8"]
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert system_languages() == []
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["fr-CH"]}))
    assert system_languages() == ["fr-CH"]


def test_the_flag_beats_the_stored_choice_and_that_beats_the_system(screen, monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "de")
    app = Driver(DesktopHost(Launch(tmp_path, tmp_path)).machine)
    assert app.top.bar.titles[1].label == "Datei"
    app.choose("Desk", "control-panel")
    app.use("language-en")
    for flag, label in (("", "File"), ("de", "Datei"), ("", "File")):
        machine = DesktopHost(Launch(tmp_path, tmp_path, language=flag)).machine
        assert machine.stage.top.bar.titles[1].label == label


def test_an_unknown_code_names_those_that_exist(screen, capsys):
    with pytest.raises(SystemExit):
        raise SystemExit(main(["--lang", "xx"]))
    assert "'xx' is not one of en, de" in capsys.readouterr().err
    with pytest.raises(config.ConfigError, match='language takes one of "system", "en", "de"'):
        config.parse('language = "xx"')
    host = BrowserHost(Page(query="lang=xx"), MemoryStorage())
    host.start()
    assert "en (English), de (Deutsch)" in host.machine.stage.top.text.replace(" and", ",")


def test_the_commands_speak_english_on_any_system(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("LANGUAGE", "de")
    (path := tmp_path / "game.txt").write_text("game 5000\nplayer Ann\nbank")
    assert main(["replay", str(path)])
    assert "no points to bank" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("query", "stored", "browser", "code"),
    [("", "", "de", "de"), ("", "en", "de", "en"), ("lang=de", "en", "en", "de")],
)
def test_a_page_and_its_game_speak_one_language(screen, query, stored, browser, code):
    Store(storage := MemoryStorage()).update(Controls, language=stored)
    host = BrowserHost(page := Page(query=query, language=browser), storage)
    host.start()
    Driver(host.machine).frame()
    assert page.language == languages.chosen() == code


@pytest.mark.parametrize("place", ["desktop", "tour", *GAMES, *WITHOUT_A_DECISION])
def test_a_change_leaves_the_screen_as_if_it_had_begun_in_that_language(start, place):
    def sight(begins_in):
        languages.choose(begins_in)
        app = start(storage=(storage := MemoryStorage()), seed=1)
        app.machine.set_options(Options(reduced_motion=True, learnt="5000 chigg"))
        if place == "tour":
            app.use("tour")
            app.frame(control="name", entry="Ann")
            app.use("start")
        elif place in GAMES:
            app.load(place)
            app.until_ready()
            app.use("die-1")
        elif place in WITHOUT_A_DECISION:
            app.load(place)
            app.until_ready()
        app.frame(control="menu")
        app.frame(control="Desk/control-panel")
        app.until_ready()
        if begins_in != "de":
            app.use("language-de")
            assert json.loads(storage.read(Controls.FILE))["language"] == "de"
        assert app.top.heading == "KONTROLLFELD"
        app.top.cancel()
        app.point(319, 199)
        for _ in range(60):
            app.frame()
        app.machine.draw()
        moves = app.machine.table and app.machine.table.match.steps
        return app.top.account(), moves, picture().tobytes()

    assert sight("en") == sight("de")


def test_a_change_in_the_computers_turn_reaches_the_scorepad(start):
    app = start(seed=1)
    app.load("game 5000\ncomputer easy Bob\nplayer Ann")
    app.frame()
    assert not app.table.play.awaiting
    languages.choose("de")
    app.table.relabel()
    app.until(lambda: app.table.play.shown)
    assert app.table.view.pad.entries[0].tag == "Leicht"
