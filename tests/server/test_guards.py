"""What a visitor cannot do, tried on a server that these tests start on loopback."""

import json
import os
import re
import signal
import threading
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from pastel_widgets.server.kernels.allowance import Allowance
from pastel_widgets.server.web.channel import LARGEST_MESSAGE
from tests.browser.kernel import Kernel

from .hosts import AnyNotebook, wait_until
from .visitor import SCREEN, Gamer, Visitor

BUTTON = """
import ipywidgets, ipywebrtc
recorder = ipywebrtc.ImageRecorder()
button = ipywidgets.Button()
button.on_click(lambda _: (print("a private note"), 1 / 0))
button
"""


@pytest.fixture(scope="module")
def host():
    with closing(AnyNotebook()) as made:
        yield made


@pytest.fixture
def visit(host):
    """Opens cells, and returns their visitor and a way into their kernel."""
    opened = []

    def open_cells(*cells):
        path, card = host.publish(cells)
        visitor = Visitor(host.link + path[1:]).arrive().connect()
        opened.append((visitor, Kernel(card)))
        return opened[-1]

    yield open_cells
    for visitor, kernel in opened:
        kernel.close()
        visitor.close_tab()


def test_a_visitor_runs_no_code_and_makes_no_widget(visit):
    visitor, kernel = visit(BUTTON)
    before = visitor.widgets()
    for channel in ("shell", "control"):
        visitor.send("execute_request", {"code": "ran = True", "silent": False}, channel)
        visitor.send("shutdown_request", {"restart": False}, channel)
    opening = {"comm_id": "new", "target_name": "jupyter.widget"}
    opening["data"] = {"state": before[visitor.shown[0]]["state"] | {"layout": None}}
    visitor.send("comm_open", opening, metadata={"version": "2.1.0"})
    for rubbish in (b"", b"\xff" * 64, b"\x02" + bytes(40), "text"):
        visitor.socket.send(rubbish)

    assert visitor.widgets().keys() == before.keys()
    assert not kernel.run("", "'ran' in globals()")
    targets = kernel.run("import comm", "list(comm.get_comm_manager().targets)")
    assert targets == ["jupyter.widget.control"]


def test_the_older_protocol_plays_under_the_same_guard(visit):
    visitor, kernel = visit("from pastel_widgets import MyPrincess; w = MyPrincess(seed=1); w")
    visitor.connect(protocols=None)

    def send(kind, content):
        header = {"msg_id": kind, "msg_type": kind, "session": "old", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        visitor.socket.send(json.dumps(message | {"channel": "shell"}))

    send("execute_request", {"code": "ran = True", "silent": False})
    hello = json.dumps({"type": "Hello", "client": "old", "screen": SCREEN})
    send("comm_msg", {"comm_id": visitor.shown[0], "data": {"method": "custom", "content": hello}})
    frames = iter(lambda: visitor.socket.recv(60), None)
    assert any(isinstance(frame, bytes) and b'"greets":"old"' in frame for frame in frames)
    assert not kernel.run("", "'ran' in globals()")


def test_a_recorder_cannot_be_told_to_write_a_file(visit, tmp_path):
    visitor, kernel = visit(BUTTON)
    settings = {"autosave": True, "filename": str(tmp_path / "photo"), "format": "jpeg"}
    visitor.tell(kernel.run("", "recorder.model_id"), method="update", state=settings)
    visitor.widgets()
    kernel.run("recorder.image.value = b'pixels'")
    assert kernel.run("", "recorder.format") == "jpeg" and not list(tmp_path.iterdir())


def test_tracebacks_go_to_the_log_and_never_to_a_visitor(visit, host):
    visitor, _ = visit(BUTTON, "print('a private note'); {}['a private key']")
    assert "private" not in visitor.page and "Traceback" not in visitor.page
    visitor.tell(visitor.shown[0], method="custom", content={"event": "click"})
    visitor.widgets()
    wait_until(lambda: "ZeroDivisionError" in host.log and "KeyError" in host.log)
    visitor.widgets()
    assert not {"error", "stream", "execute_input"} & set(visitor.heard)

    status, page = Visitor(host.link).fetch("/voila/render/absent.ipynb")
    assert status == 404 and "Traceback" not in page and str(host.folder) not in page


def test_no_file_is_served(host):
    (host.folder / "photo.png").write_text("private")
    visitor = Visitor(host.link)
    for path in [
        "/app.ipynb", "/photo.png", "/voila/files/photo.png", "/files/photo.png", "/api/contents",
        "/voila/api/contents/", "/voila/tree", "/pastel/0/voila/..%2f..%2fpage.html",
        f"/pastel/0/{host.folder}/photo.png",
    ]:  # fmt: skip
        assert visitor.fetch(path)[0] == 404, path


def test_a_kernel_is_its_visitors_alone(host):
    owner, other = Gamer(host.link).start(), Gamer(host.link).start()
    address = f"/api/kernels/{owner.kernel_id}"
    assert (owner.fetch(address)[0], other.fetch(address)[0]) == (200, 403)
    assert other.fetch("/api/kernels")[0] == other.fetch("/api/sessions")[0] == 404
    assert other.fetch(address, "DELETE")[0] == 403
    assert other.fetch(f"/voila/api/shutdown/{owner.kernel_id}", "POST")[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        other.connect(owner.kernel_id)
    assert owner.move()

    assert owner.fetch(f"/voila/api/shutdown/{owner.kernel_id}", "POST")[0] == 204
    wait_until(lambda: owner.kernel_id not in host.kernels)


def test_another_site_gets_nothing(host):
    assert Visitor(host.link).fetch(Host="elsewhere.invalid")[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        Visitor(host.link).arrive().connect(origin="http://elsewhere.invalid")


def test_an_oversized_message_costs_only_its_connection(host):
    gamer = Gamer(host.link).start()
    with pytest.raises(ConnectionClosed):
        gamer.socket.send(bytes(LARGEST_MESSAGE + 1))
        gamer.widgets()
    assert gamer.connect().move()


def test_a_flood_waits_its_turn_while_others_play(host):
    flooder, neighbour = Gamer(host.link).start(), Gamer(host.link).start()

    def flood():
        with suppress(ConnectionClosed):
            for _ in range(10_000):
                flooder.move(wait=False)

    threading.Thread(target=flood, daemon=True).start()
    wait_until(lambda: flooder.moves > 1000)
    assert all(neighbour.move() for _ in range(20))
    with suppress(TimeoutError):
        list(flooder.listen(seconds=0))
    assert 0 < flooder.heard.count("comm_msg") < 5000
    flooder.vanish()


def test_an_allowance_lets_a_burst_through_then_sets_the_pace(monkeypatch):
    monkeypatch.setattr("pastel_widgets.server.kernels.allowance.time.monotonic", lambda: 1000.0)
    allowance = Allowance()
    assert allowance.spend(Allowance.IN_HAND - 1, 0) == 0
    assert allowance.spend(1 + Allowance.RATE, 0) == pytest.approx(1)
    assert allowance.spend(0, Allowance.RATE * Allowance.BYTES_EACH) == pytest.approx(2)


def test_forked_kernels_share_no_chance(visit):
    draws = "random.random(), float(numpy.random.random()), CakesGame().save()"
    imports = "import random, numpy; from pastel_widgets.games import CakesGame"
    first, second = (visit(BUTTON)[1].run(imports, f"({draws})") for _ in range(2))
    assert all(one != other for one, other in zip(first, second, strict=True))


def test_a_kernel_waits_for_a_cut_link_but_not_for_ever(host):
    cut, gone = Gamer(host.link).start(), Gamer(host.link).start()
    cut.vanish()
    wait_until(lambda: '"connections": 0' in cut.fetch(f"/api/kernels/{cut.kernel_id}")[1])
    assert cut.connect().move()

    cut.fetch("/patience/0")
    gone.vanish()
    never_connected = re.search(r'"kernelId": "(.+?)"', Visitor(host.link).fetch()[1])[1]
    cut.fetch("/patience/120")
    wait_until(lambda: not {gone.kernel_id, never_connected} & host.kernels)
    assert cut.move()


def test_a_page_hears_when_its_kernel_dies(visit):
    visitor, kernel = visit(BUTTON)
    visitor.widgets()
    os.kill(kernel.pid, signal.SIGKILL)
    with pytest.raises(ConnectionClosed):
        list(visitor.listen())
    wait_until(lambda: visitor.fetch(f"/api/kernels/{visitor.kernel_id}")[0] == 404)
