"""Finds Chromium, or installs it, or says how to."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--use-fake-device-for-media-stream",
]
HELP = """The browser tests need Chromium, and it could not be installed. Either install it
(for example `sudo apt-get install chromium`),
or set PASTEL_CHROMIUM to the path of Chrome or Edge."""


def find_chromium(playwright):
    if setting := os.environ.get("PASTEL_CHROMIUM"):
        return shutil.which(setting) or sys.exit(f"PASTEL_CHROMIUM is {setting}: no such program.")
    if on_path := next(filter(None, map(shutil.which, NAMES)), None):
        return on_path
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    return own if own.exists() else sys.exit(HELP)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        yield playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


if __name__ == "__main__":
    with chromium() as browser:
        print("Chromium", browser.version)
