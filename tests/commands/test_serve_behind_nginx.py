"""The manual's recipe, word for word, on Debian's nginx. Every address is one of loopback."""

import json
import re
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from game.host.desktop.network import DesktopNetwork
from game.link import messages as say
from game.link.channel import Channel
from game.link.fairness import fresh_key
from tests.conftest import require_programs

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/network.md").read_text(encoding="utf-8")
WRONG_CODES = [f"ZZZ{letter}" for letter in "ABCDEFGHIJK"]
LIMITED = ["no-room"] * 10 + ["rate"]
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(*command):
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    require_programs("nginx", "openssl")
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=dice"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout dice.key -out dice.pem"
    openssl = f"openssl {request} {files}".split()
    subprocess.run(openssl, cwd=folder, check=True, capture_output=True)
    words = re.search(r"dice-st (serve --origin .*)", MANUAL)[1].split()
    with ExitStack() as stack:
        lobby = stack.enter_context(running(sys.executable, "-m", "game", *words, "--port", "0"))
        inner = int(re.search(r":(\d+)/", lobby.stdout.readline())[1])
        recipe = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}")
        recipe = recipe.replace(":1988", f":{inner}").replace("/etc/ssl", str(folder))
        paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
            f"http {{ access_log off; {paths}\n{recipe}}}"
        )
        stack.enter_context(running("nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"))
        wait_for(lambda: listens(port))
        yield SimpleNamespace(port=port, inner=inner, certificate=folder / "dice.pem")


def guess(site, client, code, claims=None, direct=False):
    """The refusal that this client gets for a room code."""
    scheme, port = ("ws", site.inner) if direct else ("wss", site.port)
    with connect(
        f"{scheme}://127.0.0.1:{port}/link",
        sock=socket.create_connection(("127.0.0.1", port), source_address=(client, 0)),
        ssl=None if direct else ssl.create_default_context(cafile=site.certificate),
        origin="https://dice.example.org",
        additional_headers={"X-Forwarded-For": claims} if claims else {},
    ) as link:
        link.send(say.encode(say.Enter(fresh_key(), code, "Ann")))
        return json.loads(link.recv(60))["refusal"]


def test_each_client_has_its_own_allowance(site):
    assert [guess(site, "127.0.0.2", code) for code in WRONG_CODES] == LIMITED
    assert guess(site, "127.0.0.3", WRONG_CODES[-1]) == "no-room"


@pytest.mark.parametrize("direct", [False, True], ids=["through nginx", "past it"])
def test_no_client_chooses_its_address(site, direct):
    answers = [
        guess(site, "127.0.0.4", code, f"127.0.1.{number}", direct)
        for number, code in enumerate(WRONG_CODES)
    ]
    assert answers == LIMITED


def dialled(url):
    with closing(DesktopNetwork(dict)) as network:
        channel = Channel(network, url, lambda: say.Hello(fresh_key(), "0" * 16, "Ann", ""))

        def answered():
            network.pump()
            list(channel.tick())
            return channel.up or channel.failed

        wait_for(answered)
        return channel


def test_a_desktop_believes_the_certificates_that_it_brings(site, monkeypatch):
    monkeypatch.setattr("certifi.where", lambda: site.certificate)
    assert dialled(f"wss://127.0.0.1:{site.port}/link").up


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("wss://127.0.0.1:{port}/link", "Bad certificate: self.signed certificate"),
        ("ws://127.0.0.1:{port}/link", "It answers with HTTP 400."),
        ("ws://127.0.0.1:{inner}/elsewhere/link", "It answers with HTTP 404."),
        ("ws://127.0.0.1:{unused}/link", "Nothing listens there."),
    ],
)
def test_a_failed_connection_names_its_cause(site, url, cause):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        channel = dialled(url.format(**vars(site), unused=unused.getsockname()[1]))
    assert re.fullmatch(rf"No lobby at 127.0.0.1:\d+. {cause}", channel.failure)
