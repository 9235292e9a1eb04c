"""A tiny game for testing the engine and the stage apart from the real ones."""

from typing import Annotated

from msgspec import Meta

from pastel_widgets.engine import Event, Game, Move, Refused, State, move
from pastel_widgets.scene import Button, Counter, Field, Float, Scene, Text, View


class JarState(State):
    sweets: Annotated[int, Meta(ge=0)] = 0
    label: str = ""


class Added(Event, frozen=True):
    count: int


class Jar(Game[JarState]):
    @move
    def add(self, count: int = 1):
        if not 0 < count <= 10:
            raise Refused("Add from 1 to 10 sweets.")
        self.state.sweets += count
        self.emit(Added(count))

    @move
    def lucky_dip(self):
        self.add(1 + self.state.chance.below(6))

    @move
    def eat(self):
        if not self.state.sweets:
            raise Refused("The jar is empty.")
        self.state.sweets -= 1

    @move
    def write(self, label: str):
        self.state.label = label

    def moves(self):
        return [Move("add", (2,)), Move("lucky_dip"), *[Move("eat")] * (self.state.sweets > 0)]


class JarView(View[Jar]):
    title = "Jar"

    def __init__(self, game):
        super().__init__(game)
        self.absences = []

    def scene(self):
        game = self.game
        return Scene(
            [
                Text(game.state.label),
                Field(game.write, max_length=5, name="Label"),
                Button("Add", game.add),
                Button("Eat", game.eat),
                Button("Full", game.eat) if game.state.sweets >= 3 else None,
            ],
            hud=[Counter(game.state.sweets, id="sweets", name="Sweets")],
        )

    def react(self, event):
        return [Float(f"+{event.count}")] if isinstance(event, Added) else []

    def returned(self, seconds_away):
        self.absences.append(seconds_away)
