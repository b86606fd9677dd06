import argparse
import http.client
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game import CommandError
from game.commands import serve
from game.link.address import lobby_url
from game.link.fairness import fresh_key
from game.link.messages import Leave, Resume, Seated, decode, encode


def arguments(*words):
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    return parser.parse_args(words)


def test_it_serves_the_page_on_loopback_and_stops_cleanly():
    command = [sys.executable, "-m", "game", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as lobby:
        try:
            port = re.search(rb"http://127\.0\.0\.1:(\d+)/", lobby.stdout.readline())[1]
            client = http.client.HTTPConnection("127.0.0.1", int(port), timeout=120)
            client.request("GET", "/")
            assert b"<title>" in client.getresponse().read()
            client.close()
        finally:
            lobby.terminate()
        killed = sys.platform == "win32"  # where no process can be asked to end
        assert (lobby.wait(120), lobby.stderr.read()) == (int(killed), b"")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize(("stop", "ends"), [(signal.SIGTERM, False), (signal.SIGINT, True)])
def test_ctrl_c_ends_the_games_and_sigterm_leaves_them_to_be_resumed(stop, ends):
    interruptible = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    program = f"{interruptible}; import game.__main__"  # even if this test runs in the background
    command = [sys.executable, "-c", program, "serve", "--port", "0"]
    seat = Resume(fresh_key(), game="5000", names=("Ann", "Ben"), peer=fresh_key())
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as lobby:
        try:
            url = lobby_url(re.search(r"http://\S+", lobby.stdout.readline())[0])
            with connect(url, proxy=None) as link, suppress(ConnectionClosed):
                link.send(encode(seat))
                heard = [decode(link.recv(120))]
                lobby.send_signal(stop)
                while True:
                    heard.append(decode(link.recv(120)))
        finally:
            lobby.kill()
    assert isinstance(heard[0], Seated)
    assert (Leave("stopped") in heard) == ends


def test_a_taken_port_is_one_clear_line(monkeypatch):
    monkeypatch.setattr("game.export.site.build_site", lambda runtime: {})
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        cause = ".+" if sys.platform == "win32" else ".* in use"
        with pytest.raises(CommandError, match=rf"cannot listen on 127\.0\.0\.1:{port}: {cause}$"):
            serve.run(arguments("--port", str(port)))


def test_a_missing_runtime_is_named(tmp_path):
    with pytest.raises(CommandError, match="nowhere"):
        serve.run(arguments("--port", "0", "--runtime", str(tmp_path / "nowhere")))


@pytest.mark.parametrize(
    "words",
    [("--port", "65536"), ("--port", "-1"), ("--origin", "example.org/dice"), ("--proxy", "nginx")],
)
def test_bad_flags_are_refused(words, capsys):
    with pytest.raises(SystemExit):
        arguments(*words)
    assert words[1] in capsys.readouterr().err


def test_an_origin_is_spelled_as_a_browser_sends_it():
    typed = ["--origin", "HTTPS://Dice.Example.org:443/", "--origin", "http://example.org:8080"]
    assert arguments(*typed).origin == ["https://dice.example.org", "http://example.org:8080"]
