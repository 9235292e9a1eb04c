"""Checks a move's arguments against its type hints, so that rules never see a wrong type."""

import inspect
from collections.abc import Callable
from typing import Any, get_type_hints

import msgspec

from .errors import Refused


class Arguments:
    def __init__(self, rule: Callable[..., object]) -> None:
        self._name = rule.__name__
        parameters = list(inspect.signature(rule).parameters.values())[1:]
        self._signature = inspect.Signature(parameters)
        hints = get_type_hints(rule, include_extras=True)
        fields = [
            (
                p.name,
                hints.get(p.name, Any),
                msgspec.NODEFAULT if p.default is p.empty else p.default,
            )
            for p in parameters
        ]
        self._shape = msgspec.defstruct(
            self._name, fields, array_like=True, forbid_unknown_fields=True
        )

    def check(self, args: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, ...]:
        """The arguments in order, as the types that the rule asks for."""
        try:
            if keywords:
                bound = self._signature.bind(*args, **keywords)
                bound.apply_defaults()
                args = bound.args
            return msgspec.structs.astuple(msgspec.convert(args, self._shape))
        except (TypeError, msgspec.ValidationError):
            if any(map(_is_numpy_number, args)):
                return self.check(tuple(a.item() if _is_numpy_number(a) else a for a in args), {})
            raise Refused(f"Write it like this: {self._name}{self._signature}") from None


def _is_numpy_number(value: object) -> bool:
    return getattr(value, "shape", None) == () and hasattr(value, "item")
