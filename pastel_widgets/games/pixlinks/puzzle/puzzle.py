"""A teacher's puzzle, checked once so that it can always be dealt."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from os import PathLike
from pathlib import Path
from typing import Any, Self
from weakref import WeakValueDictionary

import msgspec

from ....engine import Chance
from ..dealing import Answers, Plan, Pool, deal
from .codes import pack, unpack
from .files import file_rows
from .images import image_name, tile_image
from .layout import group_rows
from .limits import BOARD_GROUPS, PuzzleError, check_size, quoted
from .rows import Row, check_rows, tidy
from .text import text_rows

_MOST_SAVED_BYTES = 6000
_open_puzzles: "WeakValueDictionary[str, Puzzle]" = WeakValueDictionary()


class Puzzle:
    """Groups of four or more tiles. A fault in them raises `ValueError`.

    >>> Puzzle({"Odd": ["1", "3", "5", "7"], "Pets": ["cat", "dog", "🐹", "🐰"]})
    <Puzzle: 2 groups, 8 tiles>

    A tile is text, or an image: a `Path`, a Pillow image, or a pair such as `("Rex", image)`.
    """

    def __init__(self, groups: Mapping[str, Iterable[Any]]) -> None:
        if not isinstance(groups, Mapping):
            raise PuzzleError('Write Puzzle({"Fruit": ["apple", …], …}), or Puzzle.read(path).')
        self.images: dict[str, bytes] = {}
        self._build(self._rows(groups))

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Self:
        """Open a CSV, TSV, xlsx or text file."""
        return cls._from_sheet(file_rows(Path(path)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a group from each line, typed or pasted from a spreadsheet."""
        check_size(len(text), "The text")
        return cls._from_sheet(text_rows(text))

    @classmethod
    def from_code(cls, code: str) -> Self:
        return cls(unpack(code))

    @property
    def code(self) -> str:
        """The puzzle's words, packed for the end of a link."""
        return pack(self.groups)

    @staticmethod
    def find(key: str) -> "Puzzle | None":
        """The puzzle with this `key`, if the key holds it or it is open in this program."""
        return _open_puzzles.get(key) or (None if key.startswith("#") else Puzzle.from_code(key))

    def deal(self, chance: Chance) -> Answers:
        """A board with exactly one solution."""
        return self._search(len(self._proven), chance, tries=60) or self._proven

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<Puzzle: {len(self.groups):,} groups, {len(self.pool.groups_of):,} tiles>"

    @classmethod
    def _from_sheet(cls, sheet: Iterable[Row]) -> Self:
        puzzle = cls.__new__(cls)
        puzzle.images = {}
        puzzle._build(group_rows(sheet))
        return puzzle

    def _build(self, unchecked: Iterable[Row]) -> None:
        rows = check_rows(unchecked)
        self.groups = {name: row.tiles for name, row in rows.items()}
        self.pool = Pool(self.groups)
        self._proven = self._prove(rows)
        # Saves travel after every move, so a big puzzle is saved as a fingerprint only.
        content = msgspec.json.encode([self.groups, self.images])
        small = len(content) <= _MOST_SAVED_BYTES and not self.images
        self.key = self.code if small else "#" + blake2b(content, digest_size=12).hexdigest()
        self._first_copy = _open_puzzles.setdefault(self.key, self)  # Keeps the key findable.

    def _search(self, size: int, chance: Chance, tries: int) -> Answers | None:
        return deal(self.pool, Plan([self.pool.names] * size), chance, tries)

    def _prove(self, rows: dict[str, Row]) -> Answers:
        """One fair board. A few groups must all be on it; a bigger pool may leave clashes out."""
        sizes = [len(rows)] if len(rows) <= BOARD_GROUPS else [BOARD_GROUPS, BOARD_GROUPS - 1]
        for size in sizes:
            if answers := self._search(size, Chance.seeded(0), tries=1000):
                return answers
        # Only a tile that is in two groups can make a board unfair.
        row, tile = next(
            (row, tile)
            for row in rows.values()
            for tile in row.tiles
            if self.pool.groups_of[tile][0] != row.name
        )
        other = rows[self.pool.groups_of[tile][0]]
        raise row.fault(
            f"{quoted(tile)} is in both {quoted(row.name)} and {quoted(other.name)}"
            f" (row {other.number}), and no board with exactly one solution could be dealt."
            " Change one of them."
        )

    def _rows(self, groups: Mapping[str, Iterable[Any]]) -> Iterator[Row]:
        for number, (name, tiles) in enumerate(groups.items(), 1):
            row = Row(number, [tidy(str(name))])
            if isinstance(tiles, str | bytes) or not isinstance(tiles, Iterable):
                raise row.fault(f"give {quoted(row.name)} a list of tiles, in square brackets.")
            if isinstance(tiles, Mapping):
                tiles = tiles.items()
            elif isinstance(tiles, set | frozenset):
                tiles = sorted(tiles, key=str)  # A set's own order changes from run to run.
            row.cells.extend(self._tile_name(tile, row) for tile in tiles)
            yield row

    def _tile_name(self, tile: Any, row: Row) -> str:
        if isinstance(tile, str | int | float):
            return tidy(str(tile))
        named = isinstance(tile, tuple) and len(tile) == 2
        name, source = tile if named else (image_name(tile), tile)
        name = tidy(str(name)) or f"picture {len(self.images) + 1}"
        try:
            image = tile_image(source)
        except ValueError as error:
            raise row.fault(
                f"a tile in {quoted(row.name)} is neither text nor an image ({error})."
            ) from error
        if self.images.setdefault(name, image) != image:
            raise row.fault(f'two images are called {quoted(name)}. Name one: ("name", image).')
        return name
