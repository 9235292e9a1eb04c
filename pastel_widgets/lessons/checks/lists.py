"""Lesson 4: lists and dictionaries."""

import ast
from typing import Any

from ...games.pixlinks import Puzzle
from ..work import NotYet, Work, need


def _need_four(title: str, tiles: Any) -> None:
    need(isinstance(tiles, list), f"{title} needs a list, in square brackets [ ].")
    need(all(isinstance(tile, str) for tile in tiles), f"Put each thing in {title} in quotes.")
    need(
        len(tiles) >= 4 or not any("," in tile for tile in tiles),
        "Give each word its own quotes, with the commas outside them.",
    )
    need(
        len(tiles) == 4,
        f"{title} has {len(tiles)}, and needs 4. Is there a comma between each one and the next?",
    )
    words = [tile.strip().casefold() for tile in tiles]
    for word in words:
        need(word, f"{title} has quotes with nothing in them.")
        need(words.count(word) == 1, f'{title} has "{word}" twice. Think of another.')


def fruit(work: Work) -> str:
    _need_four("Your list", work.get("fruit", list))
    return "A list of four: just the size of a PixLinks group."


def planets(work: Work) -> str:
    listed = work.get("planets", list)
    work.need_call("append", 'Add Mars like this: planets.append("Mars")')
    need(["Mars"] not in listed, 'That put a list inside your list. Append just "Mars".')
    need(str(listed[-1]).strip().title() == "Mars", "Mars should be the last in the list.")
    home = work["home"]
    need(home == "Earth", f"You picked {home}. Mercury is number 0, so which number is Earth?")
    need(work.has(ast.Subscript), "Pick Earth out of the list with a number: planets[...]")
    return "The third planet is number 2."


def own_puzzle(work: Work) -> str:
    groups = work.get("my_groups", dict)
    need(
        len(groups) >= 3,
        f"You have {len(groups)} of the 3 groups. Each needs its own line, and a different name.",
    )
    need(len(groups) <= 5, "What a lot of ideas! A board has room for five groups.")
    for name, tiles in groups.items():
        _need_four(f'"{name}"', tiles)
    try:
        Puzzle(groups)
    except ValueError as fault:
        raise NotYet(str(fault)) from None
    return "That is a real puzzle. Run the next cell to play it."


def solver(work: Work) -> str:
    work.need_call("guess", "In the loop, call links.game.guess with my_groups[name].")
    need(work.has(ast.For), "Use a for loop, so that it works for any puzzle.")
    need(
        work["links"].game.won, "Some tiles are left. Push the guess in, so it is inside the loop."
    )
    return "Solved in a blink."


def times_tables(work: Work) -> str:
    tables = work.get("tables", dict)
    need(len(tables) >= 2, "Keep the line that puts each list in the dictionary.")
    for name, numbers in tables.items():
        table = str(name).split()[0]
        need(table.isdigit(), 'Start each name with its number, as in "5 times table".')
        need(numbers, "The lists are empty. In a second loop, append table * times to numbers.")
        wanted = [int(table) * times for times in range(1, 5)]
        need(numbers[0] != 0, "range(4) starts at 0. To start at 1, write range(1, 5).")
        need(numbers != wanted[:3], "One more! A range stops just before its second number.")
        need(numbers == wanted, f"The {name} is {numbers}, but it should be {wanted}.")
    return "Change the tables, and Python writes you a new puzzle."


TASKS = (fruit, planets, own_puzzle, solver, times_tables)
