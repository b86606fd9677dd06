import errno
import os
import subprocess
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from game.accessories.puzzles import Streaks
from game.accessories.saving import ChosenOptions
from game.host.desktop.files import FileStorage, write_whole
from game.store.storage import StorageError
from game.store.store import SavedElsewhere, Store, Unsaved
from tests.store.games import CHIGG, FIVE, FollowedGame, data_of, new_match, play_on, played

ROOT = Path(__file__).parents[3]
PRELUDE = """
import os, sys
from pathlib import Path
from game.host.desktop.files import FileStorage
from tests.store.games import FollowedGame
from game.store.store import Store
from tests.store.games import *
store = Store(FileStorage(Path(sys.argv[1])))
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX's limits and permissions")


def another_copy(folder, script):
    command = [sys.executable, "-u", "-c", PRELUDE + script, str(folder)]
    return subprocess.Popen(
        command, cwd=ROOT, text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )


def test_a_game_that_another_copy_is_playing_is_neither_offered_nor_touched(tmp_path):
    script = "FollowedGame(store, FIVE.rules).follow(played(moves=8)); print('playing'); input()"
    store = Store(FileStorage(tmp_path))
    saved, mine = FollowedGame(store, FIVE.rules), played(moves=3, seed=2)
    with another_copy(tmp_path, script) as other:
        other.stdout.readline()
        assert saved.find() is None
        saved.follow(mine)
        other.kill()
    assert list(store.notices) == [SavedElsewhere("saved/5000-2.txt")]
    assert (tmp_path / "saved/5000-2.txt").read_bytes() == data_of(mine)
    assert data_of(saved.find()) == data_of(played(moves=8))


def test_copies_that_race_on_one_folder_keep_every_game(tmp_path):
    script = """
saved, first = FollowedGame(store, CHIGG.rules), int(input())
for seed in range(first, first + 15):
    saved.follow(match := new_match(CHIGG))
    play_on(match, seed=seed)
"""
    with another_copy(tmp_path, script) as one, another_copy(tmp_path, script) as two:
        print(0, file=one.stdin, flush=True)
        print(15, file=two.stdin, flush=True)
    kept = sorted(path.read_bytes() for path in tmp_path.glob("*/*.txt"))
    assert kept == sorted(data_of(played(CHIGG, seed=seed)) for seed in range(30))


@posix_only
def test_a_disk_that_fills_in_mid_line_leaves_whole_lines(tmp_path):
    room = len(data_of(played(moves=6))) + 2
    script = f"""
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
FollowedGame(store, FIVE.rules).follow(match := new_match())
print(len(play_on(match, 20).steps), *store.notices)
"""
    with another_copy(tmp_path, script) as other:
        assert other.stdout.read() == "20 Unsaved(cause='File too large')\n"
    kept = [path.read_bytes() for path in (tmp_path / "saved").iterdir()]
    assert kept == [data_of(played(moves=6))]


@posix_only
def test_a_read_only_folder_resumes_its_game_and_is_told_once(tmp_path):
    (tmp_path / "saved").mkdir()
    (tmp_path / "saved/5000.txt").write_bytes(data_of(played(moves=6)))
    for path in (tmp_path / "saved/5000.txt", tmp_path / "saved", tmp_path):
        path.chmod(0o555)
    script = """
os.chdir(sys.argv[1])
store.storage.folder = Path()  # the folders above may be closed to the user below
if os.geteuid() == 0:  # root may write anywhere
    os.seteuid(65534)
saved = FollowedGame(store, FIVE.rules)
saved.follow(match := saved.find())
print(len(play_on(match, 5).steps), *store.notices)
"""
    with another_copy(tmp_path, script) as other:
        assert other.stdout.read() == f"11 {Unsaved('the data folder is read-only or locked')}\n"
    assert (tmp_path / "saved/5000.txt").read_bytes() == data_of(played(moves=6))


def test_a_full_disk_is_named_and_leaves_the_old_text(tmp_path, monkeypatch):
    def fill(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    storage = FileStorage(tmp_path)
    storage.write("a.txt", "old")
    monkeypatch.setattr(Path, "write_bytes", fill)
    with pytest.raises(StorageError, match="the disk is full"):
        storage.write("a.txt", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_file_in_the_folders_place_is_told_once(tmp_path):
    (tmp_path / "data").write_text("mine")
    store, match = Store(FileStorage(tmp_path / "data")), new_match()
    FollowedGame(store, FIVE.rules).follow(match)
    play_on(match, 5)
    assert list(store.notices) == [Unsaved("a file is in a folder's place")]


def test_the_disk_is_waited_for_in_another_thread(tmp_path, monkeypatch):
    synced = SimpleQueue()
    monkeypatch.setattr(os, "fsync", lambda fd: synced.put((os.fstat(fd), threading.get_ident())))
    FileStorage(tmp_path).write("a.txt", "a")
    while not os.path.samestat((call := synced.get(timeout=10))[0], (tmp_path / "a.txt").stat()):
        pass
    assert call[1] != threading.get_ident()


def test_names_cannot_leave_the_folder(tmp_path):
    storage = FileStorage(tmp_path / "data")
    for name in ("../a.txt", f"{tmp_path.as_posix()}/a.txt"):
        with pytest.raises(StorageError, match="outside"):
            storage.write(name, "")


@posix_only
def test_a_record_is_written_through_a_link(tmp_path):
    (link := tmp_path / "link.txt").symlink_to("real.txt")
    for text in ("one", "two"):
        write_whole(link, text)
        assert (tmp_path / "real.txt").read_text() == text


@posix_only
def test_a_pipe_in_the_place_of_the_options_is_named_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "options.json")
    store = Store(FileStorage(tmp_path))
    store.update(ChosenOptions, values={"sound": False})
    assert list(store.notices) == [Unsaved("options.json is a pipe, not a file")]


def test_a_file_that_is_being_flushed_can_be_renamed_as_on_windows(tmp_path, monkeypatch):
    """There a rename fails while any handle has the file open."""
    flushing, refused, rename = threading.Event(), threading.Event(), Path.rename

    def slow_flush(descriptor):
        if not refused.is_set():
            flushing.set()
            refused.wait(5)
            flushing.clear()

    def fussy_rename(path, target):
        if flushing.is_set():
            refused.set()
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return rename(path, target)

    monkeypatch.setattr(os, "fsync", slow_flush)
    monkeypatch.setattr(Path, "rename", fussy_rename)
    storage = FileStorage(tmp_path)
    storage.write("saved/a.txt", "game")
    assert flushing.wait(5)
    assert storage.move("saved/a.txt", "games/a.txt")
    assert (refused.is_set(), storage.read("games/a.txt")) == (True, b"game")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_saved_game_that_has_been_through_an_editor_goes_on(tmp_path, encoding):
    (tmp_path / "saved").mkdir()
    (path := tmp_path / "saved/5000.txt").write_text(data_of(played(moves=5)).decode(), encoding)
    saved = FollowedGame(store := Store(FileStorage(tmp_path)), FIVE.rules)
    saved.follow(match := saved.find())
    assert play_on(match, 1).header.names == ["Ann", "Zoë"]
    assert (path.read_bytes(), *store.notices) == (data_of(match),)


COUNTING = """
import sys
from pathlib import Path
from game.accessories.puzzles import Streaks
from game.host.desktop.files import FileStorage
from game.store.store import Store
store = Store(FileStorage(Path(sys.argv[1])))
input()
for _ in range(300):
    store.change(Streaks, lambda streaks: streaks.after("5000", True, "here"))
while store.is_behind():
    store.catch_up()
"""


def test_two_programs_that_change_one_document_at_once_lose_nothing(tmp_path):
    command = [sys.executable, "-c", COUNTING, str(tmp_path)]
    both = [subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE) for _ in range(2)]
    for program in both:
        program.stdin.write(b"go\n")
        program.stdin.close()
    assert [program.wait(60) for program in both] == [0, 0]
    assert Store(FileStorage(tmp_path)).read(Streaks).at("5000").solved == 600
