"""Voilà's scripts and the widget libraries', served for a slow link.

Webpack fetches them as a long chain of small chunks, but never fetches a chunk that it has already.
So we join the chunks that are needed together into one file, compress it, and let browsers keep it.
"""

import gzip
import mimetypes
import tomllib
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyterlab_server.config import get_federated_extensions
from tornado.web import HTTPError, RequestHandler
from voila.paths import collect_static_paths
from voila.utils import get_voila_labextensions_path

TEMPLATE = Path(__file__).parent / "template"
STAND_IN = {"name": "pastel", "load": "later.js", "extension": "."}
_CHUNKS = tomllib.loads((TEMPLATE / "chunks.toml").read_text())


@cache
def _extensions() -> dict[str, Any]:
    installed = get_federated_extensions(get_voila_labextensions_path())
    return {name: installed[name] for name in [*_CHUNKS["start"], *_CHUNKS["later"]]}


def _described(name: str) -> dict[str, str]:
    build = _extensions()[name]["jupyterlab"]["_build"]
    load = build["load"].replace("\\", "/")  # Two of them were built on Windows.
    version = _extensions()[name]["version"]
    return {"name": name, "version": version, "load": load, "extension": build["extension"]}


def extensions(when: str) -> list[dict[str, str]]:
    """Those that load at the "start", or "later", when a game first needs them."""
    return [_described(name) for name in _CHUNKS[when]]


@cache
def _sources() -> dict[str, list[Path]]:
    """Every address that is served, with the files that it joins."""
    folders = [Path(each) for each in collect_static_paths(["voila"], "base", prune=True)]
    homes = {"voila": folders[0]}
    for name, extension in _extensions().items():
        homes[f"{name}/static"] = Path(extension["ext_path"], "static")
    sources = {f"{at}/{file.name}": [file] for at, home in homes.items() for file in home.iterdir()}

    def chunks(at: str, names: list[int | str]) -> list[Path]:
        return [file for name in names for file in sorted(homes[at].glob(f"{name}.*js"))]

    sources["stage.css"] = [TEMPLATE.parents[2] / "static" / "stage.css"]
    sources["pastel/later.js"] = [TEMPLATE / "later.js"]
    sources["start.js"] = chunks("voila", _CHUNKS["voila"])
    for name, listed in _CHUNKS["start"].items():
        sources["start.js"] += chunks(f"{name}/static", listed)
    sources["start.js"] += sources["voila/voila.js"]
    for name, listed in _CHUNKS["later"].items():
        sources[f"{name}/chunks.js"] = chunks(f"{name}/static", listed)
    return sources


@cache
def home() -> str:
    """The start of each address. It changes when any file does, so a kept copy is never stale."""
    facts = [(at, f.stat().st_size, f.stat().st_mtime) for at, fs in _sources().items() for f in fs]
    return "pastel/" + blake2b(repr(sorted(facts)).encode(), digest_size=6).hexdigest()


@cache
def _compressed(address: str) -> bytes:
    parts = [file.read_bytes() for file in _sources()[address]]
    if len(parts) > 1:  # Each in its own scope, or one's "use strict" would break another.
        parts = [b"(() => {%b\n})();\n" % part for part in parts]
    return gzip.compress(b"".join(parts), compresslevel=6)


def prepare() -> None:
    """Compress the large files before anyone is waiting for them."""
    for address, files in _sources().items():
        if len(files) > 1:
            _compressed(address)


class AssetHandler(RequestHandler):
    @allow_unauthenticated
    def get(self, address: str) -> None:
        if address not in _sources():
            raise HTTPError(404)
        # Windows may have ".js" registered as plain text.
        kind = "text/javascript" if address.endswith(".js") else mimetypes.guess_type(address)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(address))
        else:
            self.write(gzip.decompress(_compressed(address)))

    def compute_etag(self) -> None:
        return None
