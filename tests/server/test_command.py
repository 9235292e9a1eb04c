"""The command's answers to good and bad arguments. None of these starts a server."""

import socket
import subprocess
import sys
from collections import namedtuple

import pytest
from typer.testing import CliRunner

from pastel_widgets.server import joining
from pastel_widgets.server.cli import app
from pastel_widgets.server.options import Options

Address = namedtuple("Address", "family address")
State = namedtuple("State", "isup")


def command(*words):
    return CliRunner().invoke(app, [str(word) for word in words])


def test_check_prints_groups_as_plain_text(tmp_path):
    file = tmp_path / "week 3.csv"
    file.write_text("[bold]Tags,[red],[/red],<b>,:smile:\nPets,cat,dog,émeu,fish\n", "utf-8")
    result = command("check", file)
    assert result.exit_code == 0
    assert result.stdout == "[bold]Tags: [red], [/red], <b>, :smile:\nPets: cat, dog, émeu, fish\n"


@pytest.mark.parametrize("words", [["check"], ["serve", "--no-browser", "--puzzle"]])
def test_a_bad_puzzle_is_named(tmp_path, words):
    file = tmp_path / "short.csv"
    missing = command(*words, file)
    assert missing.exit_code == 1 and "short.csv" in missing.stderr
    file.write_text("Fruit,apple,pear,plum,fig\nPets,cat,dog\n")
    faulty = command(*words, file)
    assert faulty.exit_code == 1 and "Pets" in faulty.stderr


def test_a_busy_port_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = command("serve", "--no-browser", "--port", port)
    assert result.exit_code == 1 and f"Port {port} is in use" in result.stderr


def test_options_that_cannot_work_are_refused(tmp_path):
    (tmp_path / "not.pem").write_text("hello")
    for words, said in [
        (["--address", "127.0.0.1"], "--class"),
        (["--key", "key.pem"], "--certificate"),
        (["--certificate", tmp_path / "not.pem"], "PEM"),
    ]:
        result = command("serve", "--no-browser", *words)
        assert result.exit_code == 1 and said in result.stderr


def test_the_command_starts_without_the_slow_imports():
    code = "import sys, pastel_widgets.server.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"voila", "ipywidgets", "numpy", "tornado"} & set(loaded)


def test_the_code_is_kept_privately_until_it_is_renewed(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    code = joining.class_code()
    assert joining.class_code() == code != joining.class_code(renew=True)
    assert next(tmp_path.glob("*/class-code")).stat().st_mode & 0o077 == 0


def test_the_invitation_prefers_the_real_network(monkeypatch, capsys):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "wlan0": "192.168.1.20",
        "eth0": "10.0.0.2",
    }
    addresses = {name: [Address(socket.AF_INET, ip)] for name, ip in cards.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: {n: State(n != "eth0") for n in cards})
    joining.invite(Options(address="0.0.0.0", code="abcd2345"))
    said = capsys.readouterr().out
    assert "█" in said and "open http://192.168.1.20:8866/?code=abcd2345\n" in said
    assert "10.0.0.2" not in said and "127.0.0.1" not in said
