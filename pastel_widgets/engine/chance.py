"""Luck that can be saved and replayed."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")

_64_BITS = 2**64 - 1


class Chance(Struct):
    """A SplitMix64 generator.

    Its whole state is one number, so it fits in a save, and unlike `random` it gives the same
    results on every version of Python.
    """

    position: int

    @classmethod
    def seeded(cls, seed: int | str | None = None) -> Self:
        """The same seed always gives the same luck. No seed gives new luck."""
        if seed is None:
            return cls(secrets.randbits(64))
        return cls(int.from_bytes(blake2b(str(seed).encode(), digest_size=8).digest()))

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.position = bits = (self.position + 0x9E3779B97F4A7C15) & _64_BITS
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _64_BITS
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _64_BITS
        return (bits ^ bits >> 31) * limit >> 64

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(2**53) / 2**53

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """`count` different options, in random order."""
        pool = list(options)
        for place in range(count):
            other = place + self.below(len(pool) - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        pool = list(options)
        return self.sample(pool, len(pool))
