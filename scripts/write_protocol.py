"""Writes the TypeScript twins of the message types, and of their defaults."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec

from pastel_widgets.engine.game import LONGEST_WAIT
from pastel_widgets.engine.saves import MAX_SAVE_LENGTH
from pastel_widgets.scene import Effect, Node
from pastel_widgets.scene.assets import Asset
from pastel_widgets.scene.tree import LIFT
from pastel_widgets.scene.wire import Wire
from pastel_widgets.widgets.stage import messages

CONSTANTS = {
    "LIFT": LIFT,
    "LONGEST_WAIT": LONGEST_WAIT,
    "MAX_FILE_BYTES": MAX_SAVE_LENGTH,
    "MAX_INPUTS": messages.MAX_INPUTS,
    "MAX_LINK_LENGTH": messages.MAX_LINK_LENGTH,
}
RAW_FIELDS = {
    "nodes": "AnyNode[]",
    "effects": "AnyEffect[]",
    "inputs": "Input[]",
    "children": "string[]",
}


def family(base: type[Wire]) -> list[type[Wire]]:
    return [each for child in base.__subclasses__() for each in (child, *family(child))]


def leaves(base: type[Wire]) -> str:
    return " | ".join(each.__name__ for each in family(base) if not each.__subclasses__())


def typescript(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return typescript(arguments[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        # Amounts may be given as numbers, but travel as text.
        kept = [each for each in arguments if not (each is int and str in arguments)]
        return " | ".join(dict.fromkeys(map(typescript, kept)))
    if origin is dict:
        return f"Record<string, {typescript(arguments[1])}>"
    if origin is tuple and ... not in arguments:
        return f"[{', '.join(map(typescript, arguments))}]"
    if origin in (list, tuple, Sequence):
        return f"({typescript(arguments[0])})[]"
    if origin is Callable or hint is Any:
        return "unknown"
    if hint is Effect:
        return "AnyEffect"
    if issubclass(hint, Asset):
        return "string"
    simple = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
    return simple.get(hint, hint.__name__)


def protocol() -> str:
    lines = ["// Generated from the Python types by scripts/write_protocol.py."]
    defaults: dict[str, dict[str, Any]] = {}
    for kind in family(Wire):
        name = kind.__name__
        defaults[name] = {}
        lines.append(f'export interface {name} {{\n  type: "{name}";')
        for field in msgspec.structs.fields(kind):
            lines.append(f"  {field.name}: {RAW_FIELDS.get(field.name) or typescript(field.type)};")
            # Node's own defaults are listed once, not for each kind of node.
            inherited = (
                kind is not Node and issubclass(kind, Node) and field.name in defaults["Node"]
            )
            if not field.required:
                has_factory = field.default is msgspec.NODEFAULT
                value = field.default_factory() if has_factory else field.default
                if not inherited or value != defaults["Node"][field.name]:
                    defaults[name][field.name] = value
        lines.append("}")
    lines += [
        f"export type AnyNode = {leaves(Node)};",
        f"export type AnyEffect = {leaves(Effect)};",
        f"export type Input = {typescript(messages.Input)};",
        f"export type Definition = {typescript(messages.Definition)};",
        *(f"export const {name} = {value};" for name, value in CONSTANTS.items()),
        f"const node = {encode(defaults.pop('Node'))};",
        "export const DEFAULTS: Record<string, object> = {",
    ]
    nodes = {each.__name__ for each in family(Node)}
    for name, values in defaults.items():
        spread = "...node, " * (name in nodes)
        lines.append(f"  {name}: {{{spread}{encode(values)[1:]},")
    return "\n".join([*lines, "};\n"])


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


if __name__ == "__main__":
    Path("pastel_widgets/runtime/protocol.ts").write_text(protocol(), "utf-8", newline="\n")
