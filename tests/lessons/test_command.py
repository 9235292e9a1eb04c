import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen

from typer.testing import CliRunner

from pastel_widgets.server.cli import app
from tests.browser.hosts import end_process, free_port


def hand_out(folder, *options):
    return CliRunner().invoke(app, ["lessons", str(folder), "--no-lab", *options])


def test_pupils_get_eight_notebooks_and_no_answers(tmp_path):
    folder = tmp_path / "Year 6" / "Zoë"
    assert "8 new, 0 left" in hand_out(folder).stdout
    assert [path.name[0] + path.suffix for path in sorted(folder.iterdir())] == [
        f"{number}.ipynb" for number in range(1, 9)
    ]


def test_work_is_never_overwritten_and_what_is_missing_comes_back(tmp_path):
    hand_out(tmp_path)
    worked, emptied, deleted, *_ = sorted(tmp_path.iterdir())
    fresh = deleted.read_bytes()
    worked.write_text("my work")
    emptied.write_text("")
    deleted.unlink()
    assert "9 new, 7 left" in hand_out(tmp_path, "--teacher").stdout
    assert (worked.read_text(), emptied.read_text(), deleted.read_bytes()) == ("my work", "", fresh)
    assert "Teacher's copy" in (tmp_path / "teacher" / worked.name).read_text("utf-8")


def test_a_file_in_the_way_is_named_and_kept(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    for folder in (file, file / "inside"):
        result = hand_out(folder)
        assert result.exit_code == 1 and "notes.txt" in result.stderr
    assert file.read_text() == "mine"


def test_jupyterlab_opens_on_the_folder(tmp_path):
    port, folder = free_port(), tmp_path / "club"
    settings = {"ServerApp": {"allow_root": True, "ip": "127.0.0.1"}}
    (tmp_path / "jupyter_server_config.json").write_text(json.dumps(settings))
    own = {"JUPYTER_CONFIG_DIR": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(tmp_path)}
    process = subprocess.Popen(
        [sys.executable, "-m", "pastel_widgets.server", "lessons", folder, "--no-browser"],
        env=os.environ | own | {"JUPYTER_PORT": str(port), "JUPYTER_TOKEN": "word"},
    )
    try:
        listing, deadline = None, time.monotonic() + 120
        while not listing:
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.2)
            with (
                suppress(OSError),
                urlopen(f"http://127.0.0.1:{port}/api/contents?token=word") as r,
            ):
                listing = json.load(r)["content"]
        assert {each["name"] for each in listing} == {path.name for path in folder.iterdir()}
    finally:
        end_process(process)
