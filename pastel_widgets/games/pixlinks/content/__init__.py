"""The picture groups, read from groups.toml. Their memberships are model-labelled."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..dealing import Pool

PLAIN, THEMED, ABSTRACT = GRADES = "plain", "themed", "abstract"
WELCOME = "welcome"


class Library(NamedTuple):
    pool: Pool
    graded: dict[str, list[str]]
    """The names of each grade's groups."""
    pictures: dict[str, str]
    """Each tile's picture."""


@cache
def library() -> Library:
    data = tomllib.loads(Path(__file__).with_name("groups.toml").read_text(encoding="utf-8"))
    lines = {name: line for part in (*GRADES, "undealt") for name, line in data[part].items()}

    def expand(words: str) -> list[str]:
        found = []
        for word in words.replace("|", " ").split():
            found += expand(data["families"][word]) if word.isupper() else [word.replace("_", " ")]
        return list(dict.fromkeys(found))

    dealt = {name: expand(line.partition("|")[0]) for name, line in lines.items()}
    also = {name: expand(line)[len(dealt[name]) :] for name, line in lines.items()}
    renamed = {word.replace("_", " "): picture for word, picture in data["pictures"].items()}
    tiles = (tile for members in dealt.values() for tile in members)
    return Library(
        Pool(dealt, also, alike=map(expand, data["alike"])),
        {grade: list(data[grade]) for grade in (WELCOME, *GRADES)},
        {tile: renamed.get(tile, tile.replace(" ", "-")) for tile in tiles},
    )
