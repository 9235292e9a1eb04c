"""Errors for beginners: their own line, Python's message, and a hint."""

import linecache
import re
from traceback import walk_tb
from types import TracebackType
from typing import Any

from PIL.ImageColor import colormap
from traitlets import TraitError

from ..engine import Game, Refused, did_you_mean
from .cards import show_card

_BY_MESSAGE = {
    r"invalid character '[“”‘’]'": 'Those quotes are curly. Type straight ones, like "this".',
    r"unterminated string": "Text needs a quote at its start and another at its end.",
    r"never closed|unmatched|does not match|incomplete input": "Every bracket needs a partner.",
    r"expected ':'": "A line that starts with for, while, if, else or def ends with a colon.",
    r"expected an indented": "Push the line after the colon in by four spaces.",
    r"unexpected indent|unindent": "Check the spaces at the start of this line.",
    r"has no setter": "Only the game can change that. Make a move instead!",
    r"between instances of .*'str'": "A number in quotes is text. Take the quotes off.",
    r"'(int|str|list)' object is not callable": "That is a value, so it takes no brackets ().",
    r"index out of range": "Counting starts at 0, so the last of four things is number 3.",
    r"dress\(\) missing": "Hand the function over with no brackets after its name.",
    r"'position' trait": "A position is three numbers: (x, y, z). A half is 0.5, with a dot.",
    r"'int' object is not iterable": "To repeat 5 times, write range(5).",
}


def explain_errors(shell: Any) -> None:
    """Show errors briefly from now on. `%tb` still shows the whole of the last one."""
    shell.set_custom_exc((Exception, KeyboardInterrupt), _show)


def _show(
    shell: Any, kind: type, error: Any, trace: TracebackType, tb_offset: int | None = None
) -> None:
    frames = walk_tb(trace)
    own = [(frame.f_code, line) for frame, line in frames if frame.f_globals is shell.user_ns]
    place = [f"Line {n}:  {linecache.getline(c.co_filename, n).strip()}" for c, n in own[-1:]]
    message = [] if isinstance(error, Refused) else [f"{kind.__name__}: {error}"]
    # IPython shows these lines in place of a traceback, except for a syntax error.
    error._render_traceback_ = lambda: place + message
    shell.showtraceback((kind, error, trace))
    del error._render_traceback_
    if isinstance(error, Refused):
        show_card("The game says:", str(error))
    elif hint := hint_for(error, shell.user_ns):
        show_card("Hint:", hint)


def hint_for(error: BaseException, names: dict[str, Any]) -> str:
    match error:
        case KeyboardInterrupt():
            return "Stopped. If a loop never ends, look at what is meant to make it stop."
        case NameError(name=str(name)):
            known = [each for each in names if not each.startswith("_")]
            return (
                f"Python does not know {name}.{did_you_mean(name, [*known, 'print', 'range'])}"
                f' If it is just a word, put it in quotes: "{name}".'
                " If it comes from a cell above, run that cell first."
            )
        case AttributeError(name=str(name), obj=owner) if owner is not None:
            game = getattr(owner, "game", None)
            if isinstance(game, Game) and hasattr(game, name):
                return f"That belongs to the game. Write game.{name}"
            return _nearest_attribute(name, owner)
        case AttributeError() if found := re.match(r"'(\w+)' object has no \w+ '(\w+)", str(error)):
            # An assignment's error names its object in the text alone.
            return _nearest_attribute(found[2], names.get(found[1]))
        case KeyError(args=(str(key),)):
            tables = (each for name, each in names.items() if name[0] != "_" and _has_keys(each))
            keys = [str(each) for table in tables for each in table]
            return f'There is no key "{key[:40]}".{did_you_mean(key, keys)}'
        case TraitError() if "color" in str(error).lower():
            # Traitlets quotes the value that it refused last.
            word = "".join(re.findall(r"'([^']*)'", str(error))[-1:])
            hint = did_you_mean(word, colormap) or ' Try "hotpink", "gold" or "#8fcdff".'
            return f"That is not a colour that the computer knows.{hint}"
    return next((hint for text, hint in _BY_MESSAGE.items() if re.search(text, str(error))), "")


def _nearest_attribute(name: str, owner: object) -> str:
    if hint := did_you_mean(name, [each for each in dir(owner) if each[0] != "_"]):
        return hint.strip()
    if isinstance(owner, Game):
        moves = dict.fromkeys(move.name for move in owner.moves())
        return f"Check the spelling. Right now the game can: {', '.join(moves)}."
    return "Check the spelling after the dot."


def _has_keys(value: object) -> bool:
    return isinstance(value, dict) or type(value).__name__ == "DataFrame"
