"""Two processes, each in a network namespace of its own, joined by one virtual cable."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.core import record
from tests.link.switchboard import GAMES, RULES

ROOT = Path(__file__).parents[3]
# The processes get a namespace too, so that none can outlive the test.
UNSHARE = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
TWO_MACHINES = """
set -e
unset DICE_ST_INTERFACE
plug_in() { ip link set lo up; ip address add "$2/24" dev "$1"; ip link set "$1" up; }
unshare --net sleep 600 & far=$!
until [ "$(readlink /proc/$far/ns/net)" != "$(readlink /proc/$$/ns/net)" ]; do sleep 0.05; done
ip link add name near type veth peer name far netns $far
plug_in near 192.0.2.1
nsenter --target $far --net bash -c "$(declare -f plug_in); plug_in far 192.0.2.2"
nsenter --target $far --net "$0" -m tests.accessories.network.desktop accept "$@" & other=$!
"$0" -m tests.accessories.network.desktop ask "$@"
wait $other
"""


@pytest.fixture
def isolated(need):
    """The words that run a command in new namespaces. Only an ordinary user needs a user's too."""
    need("unshare", "nsenter", "ip", "bash")
    for words in (UNSHARE, [*UNSHARE, "--map-root-user"]):
        command = [*words, "ip", "link", "add", "type", "veth"]
        trial = subprocess.run(command, capture_output=True, text=True, check=False)
        if not trial.returncode:
            return words
    give_up = pytest.fail if os.environ.get("CI") and os.geteuid() == 0 else pytest.skip
    return give_up(f"cannot make network namespaces: {trial.stderr.strip()}")


def test_they_discover_each_other_and_finish_each_game_with_equal_records(isolated, tmp_path):
    command = [*isolated, "bash", "-c", TWO_MACHINES, sys.executable, tmp_path, *GAMES]
    run = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, timeout=300, check=False
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert set(run.stdout.split()) == {"192.0.2.1:1988", "192.0.2.2:1988"}
    for game in GAMES:
        asked, accepted = (tmp_path / f"{role}-{game}.txt" for role in ("ask", "accept"))
        assert asked.read_bytes() == accepted.read_bytes()
        assert record.read(asked.read_bytes(), RULES).over
