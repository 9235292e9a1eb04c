import random

import pytest

from pastel_widgets.engine import Move, Refused, move
from pastel_widgets.engine.conformance import check_game
from pastel_widgets.games import CakesGame, PixLinksGame, PrincessGame
from tests.jar import Jar


@pytest.mark.parametrize("game", [Jar, CakesGame, PixLinksGame, PrincessGame])
def test_every_game_conforms(game):
    check_game(game)


class Unseeded(Jar):
    @move
    def lucky_dip(self):
        self.state.label = str(random.random())


class ListsTooMuch(Jar):
    def moves(self):
        return [Move("eat")]


class SpillsWhenRefusing(Jar):
    @move
    def add(self, count: int = 1):
        self.state.sweets += 1
        if count < 0:
            raise Refused("No.")


class ChangesWhenAsked(Jar):
    def moves(self):
        self.state.label = "looked"
        return super().moves()


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (Unseeded, "two results"),
        (ListsTooMuch, "listed, but refused"),
        (SpillsWhenRefusing, "changed the game"),
        (ChangesWhenAsked, "listing moves"),
    ],
)
def test_the_check_catches_a_broken_promise(game, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(game)
