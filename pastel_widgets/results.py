"""Games as rows: lists of dictionaries that go straight into `pandas.DataFrame`, or a CSV file."""

import csv
import re
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from .engine import Game, Move
from .engine.bots import let_play
from .games import CakesGame, PixLinksGame, PrincessGame

G = TypeVar("G", bound=Game[Any])
Row = dict[str, Any]

_READINGS: dict[type[Game[Any]], tuple[str, ...]] = {
    PrincessGame: ("selected", "coins", "presents", "care", "fun", "style"),
    CakesGame: ("coins", "income"),
    PixLinksGame: ("level", "stars", "mistakes", "won"),
}

_NOT_PLAIN_TEXT = re.compile(
    r"""
    [\t\r\n] | \s*[-=+@#'＝＋－＠]         # A formula, an error value, or the mark itself.
    | \W*\d                               # A number, a date or a time, such as 007 or 3/4.
    | \s*(true|false)\s*$
    | \s*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d
    """,
    re.IGNORECASE | re.VERBOSE,
)


def row(game: Game[Any], **labels: object) -> Row:
    """Where a game stands now, after any labels of your own.

    A game of your own gives each number, text and truth value in its state.

    >>> row(CakesGame(seed=1), player="Mia")
    {'player': 'Mia', 'game': 'cakes', 'seconds': 0.0, 'coins': 2000, 'income': 0, 'best_cake': 0}
    """
    _require_game(game)
    facts = {"game": game.name, "seconds": game.time, **_readings(game)}
    if clashes := labels.keys() & facts.keys():
        raise ValueError(f'"{min(clashes)}" is already a column. Give your label another name.')
    return labels | facts


def history(game: Game[Any], **labels: object) -> list[Row]:
    """A row after each move in the game's log, waits aside."""
    _require_game(game)
    log = game.log
    again = game.load(log.start)
    rows: list[Row] = []
    for move in log:
        again.apply(move)
        if move.name != "wait":
            details = ", ".join(map(_as_text, move.args))
            rows.append(row(again, **labels, turn=len(rows) + 1, move=move.name, details=details))
    return rows


def simulate(
    new_game: Callable[[int], G],
    bot: Callable[[G], Move | None],
    seeds: Iterable[int] = range(5),
    seconds: int = 300,
    every: int = 10,
) -> list[Row]:
    """Let a bot play a game for each seed, a move a second, with a row `every` so many seconds.

    The bot is the kind that `watch` takes. There is also a row at the start and at the end.
    """
    if not (callable(new_game) and callable(bot)):
        raise TypeError("Name the game and the bot with no brackets: simulate(CakesGame, my_bot).")
    if not isinstance(seeds, Iterable):
        raise TypeError(f"Give a list of seeds, or write seeds=range({seeds!r}).")
    if seconds < 0 or every < 1:
        raise ValueError("seconds= is 0 or more, and every= is 1 or more.")
    rows = []
    for seed in seeds:
        game = new_game(seed)
        labels = {"bot": getattr(bot, "__name__", type(bot).__name__), "seed": seed}
        rows.append(row(game, **labels))
        for second in range(1, seconds + 1):
            let_play(game, bot)
            game.wait(1)
            if second % every == 0 or second == seconds:
                rows.append(row(game, **labels))
    return rows


def write_csv(rows: Iterable[Mapping[str, Any]], path: str | PathLike[str]) -> None:
    """Write a file for a spreadsheet.

    Text that it would take for a formula, a number or a date gets an apostrophe in front.
    """
    table = list(rows)
    if not all(isinstance(each, Mapping) for each in table):
        raise TypeError('Give a list of rows. For a DataFrame, that is table.to_dict("records").')
    columns = list(dict.fromkeys(column for each in table for column in each))
    # Without the byte order mark, Excel misreads every letter outside ASCII.
    with Path(path).open("w", encoding="utf-8-sig", newline="") as file:
        # Quoted, so that a spreadsheet that splits at semicolons still finds one cell.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(map(_cell, columns))
        writer.writerows([_cell(each.get(column, "")) for column in columns] for each in table)


def _require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"Results come from a game, such as widget.game, not from {game!r}.")


def _readings(game: Game[Any]) -> Row:
    names = next((names for kind, names in _READINGS.items() if isinstance(game, kind)), None)
    if names is None:
        fields = msgspec.structs.asdict(game.state)
        del fields["milliseconds"]
        return {
            name: value for name, value in fields.items() if isinstance(value, int | float | str)
        }
    readings = {name: getattr(game, name) for name in names}
    if isinstance(game, CakesGame):
        readings["best_cake"] = game.shop.best
    return readings


def _as_text(argument: object) -> str:
    return ", ".join(map(_as_text, argument)) if isinstance(argument, tuple) else str(argument)


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _NOT_PLAIN_TEXT.match(value) else value
