"""`serve --class`, held to loopback: joining, the limit, HTTPS, and what is left at the end."""

import signal
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import certipy
import psutil
import pytest

from .hosts import Served, wait_until
from .visitor import MOVES, Gamer, Visitor


@pytest.fixture(scope="module")
def host():
    with closing(Served("--class", "--players=12")) as made:
        yield made


def living(processes):
    alive = psutil.wait_procs(processes, timeout=0)[1]
    return [each for each in alive if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]


def test_no_kernel_starts_without_the_code(host):
    spares = host.kernels
    stranger = Visitor(f"http://127.0.0.1:{host.port}/")
    for path in ("/", "/?code=", "/?code=wrongone", "/?code=%F0%9F%8D%B0"):
        status, page = stranger.fetch(path)
        assert status == 403 and "Join your class" in page
    assert stranger.fetch("/", "HEAD")[0] == Visitor(host.link).fetch("", "HEAD")[0] == 200
    assert host.kernels == spares and not stranger.cookies


def test_a_crowd_plays_up_to_the_limit_and_leaves_nothing(host):
    spares, processes = len(host.kernels), len(host.processes)
    games = list(MOVES) * 4
    with ThreadPoolExecutor(12) as crowd:
        gamers = list(crowd.map(lambda game: Gamer(host.link).start(game), games))
        assert all(patch["confirmed"] for patch in crowd.map(Gamer.move, gamers))
    assert len({gamer.kernel_id for gamer in gamers}) == 12 == spares

    late = Gamer(host.link)
    status, page = late.fetch()
    assert status == 503 and "The arcade is full" in page
    for gamer in gamers:
        gamer.close_tab()
    wait_until(lambda: (len(host.kernels), len(host.processes)) == (spares, processes), 20)
    assert not host.kernels & {gamer.kernel_id for gamer in gamers}
    late.start().close_tab()
    assert "Traceback" not in host.log


def test_the_servers_death_ends_its_kernels_and_a_restart_lets_players_back(host):
    gamer = Gamer(host.link).start()
    family = host.processes
    host.process.kill()
    host.process.wait()
    wait_until(lambda: not living(family), 20)

    host.start()
    gamer.link = gamer.link.partition("?")[0]
    assert gamer.fetch(f"/api/kernels/{gamer.kernel_id}")[0] == 404
    assert gamer.start().move()


def test_https_on_loopback_only_and_ctrl_c(tmp_path):
    store = certipy.Certipy(store_dir=str(tmp_path))
    authority = store.create_ca("school")["files"]["cert"]
    files = store.create_signed_pair("laptop", "school", alt_names=["IP:127.0.0.1"])["files"]
    trust = ssl.create_default_context(cafile=authority)
    trust.verify_flags &= ~ssl.VERIFY_X509_STRICT
    with closing(Served("--certificate", files["cert"], "--key", files["key"])) as host:
        assert host.link == f"https://127.0.0.1:{host.port}/"
        assert Gamer(host.link, trust).start().move()
        family = host.processes
        listening = [c for p in family for c in p.net_connections() if c.status == "LISTEN"]
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}

        host.process.send_signal(signal.SIGINT)
        assert host.process.wait(20) == 0
        wait_until(lambda: not living(family), 20)
        assert "Traceback" not in host.log and not list(host.folder.glob("pastel-*"))


class Unforked(Served):
    """As on Windows and macOS."""

    def command(self):
        (self.folder / "unforked.py").write_text(
            "from pastel_widgets.server import cli\n"
            "from pastel_widgets.server.kernels import forking\n"
            "forking.AVAILABLE = False\ncli.app()"
        )
        return ["unforked", *super().command()[1:]]


def test_ordinary_kernels_play_and_die_with_the_server():
    with closing(Unforked()) as host:
        gamer = Gamer(host.link).start()
        assert gamer.move()
        family = host.processes
        assert all("pastel_widgets.server.kernels.process" in each.cmdline() for each in family[1:])
        host.process.kill()
        host.process.wait()
        wait_until(lambda: not living(family))
