"""Royal Cards."""

from functools import lru_cache
from typing import Annotated, ClassVar

from msgspec import Meta, field

from ....engine import Chance, Refused
from .events import Flipped
from .rounds import Round

FACES = ("crown", "gem", "rose", "ribbon")
CARDS = 2 * len(FACES)
PEEK = 900
"""The milliseconds that a mismatched pair stays face up."""
_MOST_MOVES = 9999


@lru_cache(maxsize=32)
def _deck(seed: int) -> tuple[str, ...]:
    return tuple(Chance(seed).shuffled(FACES * 2))


class CardsRound(Round, tag="cards", kw_only=True):
    """Its score is the number of moves, so lower is better."""

    name: ClassVar[str] = "cards"

    found: list[str] = field(default_factory=list)
    turned: list[Annotated[int, Meta(ge=0, lt=CARDS)]] = field(default_factory=list)
    """The cards that are face up and not yet matched."""
    peeked: Annotated[int, Meta(ge=0, lt=PEEK)] = 0

    def __post_init__(self) -> None:
        faces = [*self.found, *(_deck(self.seed)[card] for card in self.turned)]
        possible = len(set(faces)) == len(faces) and set(faces) <= set(FACES)
        if not possible or len(self.turned) > 2 or self.over:
            raise ValueError("the cards cannot lie like that")

    @property
    def over(self) -> bool:
        return len(self.found) == len(FACES)

    @property
    def mismatched(self) -> bool:
        return len(self.turned) == 2

    def prize(self) -> tuple[int, int]:
        return max(12, 34 - self.score * 2), 1

    def beats(self, score: int) -> bool:
        return self.score < score

    def secret_faces(self) -> tuple[str, ...]:
        """Every card's face, hidden or not."""
        return _deck(self.seed)

    def showing(self) -> tuple[str | None, ...]:
        return tuple(
            face if face in self.found or card in self.turned else None
            for card, face in enumerate(_deck(self.seed))
        )

    def can_flip(self, card: int) -> bool:
        return _deck(self.seed)[card] not in self.found and self.turned != [card]

    def flip(self, card: int) -> Flipped:
        if not 0 <= card < CARDS:
            raise Refused(f"Pick a card from 0 to {CARDS - 1}.")
        if not self.can_flip(card):
            raise Refused("That card is already face up.")
        deck = _deck(self.seed)
        if len(self.turned) != 1:
            self.turned, self.peeked = [card], 0
            return Flipped(card, deck[card], None, False)
        first = self.turned[0]
        matched = deck[first] == deck[card]
        self.score = min(self.score + 1, _MOST_MOVES)
        self.turned = [] if matched else [first, card]
        if matched:
            self.found.append(deck[card])
        return Flipped(card, deck[card], first, matched)

    def time_passed(self, milliseconds: int) -> None:
        if self.mismatched:
            self.peeked += milliseconds
            if self.peeked >= PEEK:
                self.turned, self.peeked = [], 0
