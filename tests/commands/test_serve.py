import argparse
import http.client
import re
import socket
import subprocess
import sys

import pytest

from game.commands import serve
from game.commands.common import CommandError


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
    "words", [("--port", "65536"), ("--port", "-1"), ("--origin", "example.org/dice")]
)
def test_bad_flags_are_refused(words, capsys):
    with pytest.raises(SystemExit):
        arguments(*words)
    assert words[1] in capsys.readouterr().err


def test_an_origin_is_spelled_as_a_browser_sends_it():
    typed = ["--origin", "HTTPS://Dice.Example.org:443/", "--origin", "http://example.org:8080"]
    assert arguments(*typed).origin == ["https://dice.example.org", "http://example.org:8080"]
