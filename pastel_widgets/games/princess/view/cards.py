"""Royal Cards."""

from functools import partial

from ....scene import (
    Animate,
    Board,
    Burst,
    Counter,
    Effect,
    Group,
    Motion,
    Node,
    Play,
    Sprite,
    Tap,
    Timer,
    Toggle,
    motion,
    sound,
)
from ....scene.stickers import glint
from .. import Flipped
from ..art import sounds, toys
from ..rules.cards import CARDS, PEEK, CardsRound
from . import parts
from .figure import CHEER, princess
from .visit import Visit

_COLUMNS = 4
_PICTURES = {"crown": "👑", "gem": "💎", "rose": "🌹", "ribbon": "🎀"}
_TURN = Motion(0.3, "out", scale_x=(0, 1.08, 1), y=(-8, -4, 0))


def flipping(flip: Flipped) -> list[Effect]:
    if flip.first is None:
        return []
    pair = f"card-{flip.first}", f"card-{flip.card}"
    if not flip.matched:
        wobbles = [Animate(motion.SHAKE, card, delay=0.35) for card in pair]
        return [Play(sounds.NO_MATCH, delay=0.35), *wobbles]
    return [
        Play(sound.CHIME),
        *CHEER,
        *(Animate(motion.HOP, card, delay=0.15) for card in pair),
        *(Burst(card, 8, glint(), size=22) for card in pair),
    ]


def _card(visit: Visit, on: CardsRound, card: int) -> Group:
    face = on.secret_faces()[card]
    found = face in on.found
    face_up = found or card in on.turned
    turning_back = [other for other in on.turned if on.mismatched and other != card]
    feedback = [
        Play(sounds.FLIP),
        Toggle(to=True),
        *(Toggle(f"card-{other}", False) for other in turning_back),
    ]
    return Group(
        [
            Sprite(toys.card_back(), when="unpressed", enter=_TURN),
            Sprite(toys.card_face(_PICTURES[face]), when="pressed", enter=_TURN),
            Sprite(toys.tick(), x=28, y=-46, width=24, enter=motion.POP_IN) if found else None,
        ],
        id=f"card-{card}",
        name=f"Card {card + 1}" + (f", {face}" if face_up else ""),
        x=48 + card % _COLUMNS * 88,
        y=278 + card // _COLUMNS * 124,
        width=82,
        height=116,
        pressed=face_up,
        tap=Tap(partial(visit.game.flip, card), feedback),
    )


def royal_cards(visit: Visit, on: CardsRound) -> list[Node]:
    table = [
        *parts.scenery(180, 178),
        princess(visit, x=180, y=106, scale=0.58),
        *(_card(visit, on, card) for card in range(CARDS)),
    ]
    moves = Counter(on.score, parts.PICTURES["cards"], "Moves: {}", id="score", name="Moves")
    peek = PEEK / 1000
    turn_back = Timer(peek, partial(visit.game.wait, peek), id=f"peek-{on.score}", hidden=True)
    corner = Group([turn_back if on.mismatched else None], width=44)
    return [parts.round_bar(visit, [moves], corner), Board(table, width=360, height=470)]
