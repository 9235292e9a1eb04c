"""Packs the Fluent Emoji Flat pictures into the archive that `scene.pictures` reads."""

import json
import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SOURCE = Path("node_modules/@iconify-json/fluent-emoji-flat")
# Firefox rasterises an SVG at its own size, so that size is generous.
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 32 32">'
# Skin tones would triple the archive.
TONED = re.compile("[\U0001f3fb-\U0001f3ff]")


def members() -> dict[str, bytes]:
    pictures = json.loads((SOURCE / "icons.json").read_bytes())
    index = {name: name for name in pictures["icons"]}
    index |= {alias: entry["parent"] for alias, entry in pictures["aliases"].items()}
    for codes, name in json.loads((SOURCE / "chars.json").read_bytes()).items():
        emoji = "".join(chr(int(code, 16)) for code in codes.split("-") if code != "fe0f")
        index[emoji] = index[name]
    toned = {name for emoji, name in index.items() if TONED.search(emoji)}
    index = {key: name for key, name in index.items() if name not in toned}
    files = {
        f"{name}.svg": f"{SVG}{pictures['icons'][name]['body']}</svg>"
        for name in sorted(set(index.values()))
    }
    files["index.json"] = json.dumps(index, ensure_ascii=False, sort_keys=True)
    return {name: text.encode() for name, text in files.items()}


def pack(path: Path) -> None:
    wanted = members()
    if path.exists():
        # Builds of zlib compress differently, so an archive with the same content stays as it is.
        with ZipFile(path) as archive:
            if {name: archive.read(name) for name in archive.namelist()} == wanted:
                return
    with ZipFile(path, "w") as archive:
        for name, data in wanted.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    pack(Path("pastel_widgets/static/pictures.zip"))
