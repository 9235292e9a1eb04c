"""A whole game. In a notebook beside this file, play it with GameWidget(BunnyView, Bunny())."""

from functools import partial

from pastel_widgets import scene as s
from pastel_widgets.engine import Game, Move, Refused, State, move

ANIMALS = ("rabbit-face", "cat-face", "dog-face", "fox", "bear", "panda", "koala", "frog", "lion")
HOORAY = (s.Play(s.tune("C5 E5 G5 C6")), s.Burst(), s.Float("+1"))
OOPS = (s.Play(s.sound.THUD), s.Animate(s.motion.SHAKE))


class BunnyState(State):
    animals: tuple[str, ...] = ANIMALS
    score: int = 0
    lives: int = 3

    def __post_init__(self):  # A save comes from the browser, and could say anything.
        if sorted(self.animals) != sorted(ANIMALS) or self.lives < 0:
            raise ValueError("the animals or the lives are impossible")


class Bunny(Game[BunnyState]):
    def moves(self):
        return [Move("pick", (a,)) for a in ANIMALS] if self.state.lives else [Move("again")]

    @move
    def pick(self, animal: str):
        if not self.state.lives or animal not in ANIMALS:
            raise Refused("You cannot pick that now.")
        if animal == ANIMALS[0]:
            self.state.score += 1
            self.state.animals = tuple(self.state.chance.shuffled(ANIMALS))
        else:
            self.state.lives -= 1

    @move
    def again(self):
        self.state.score, self.state.lives = 0, 3


class BunnyView(s.View):
    title, tagline = "Find the Bunny", "Where did she hop to?"

    def scene(self):
        state = self.game.state
        animals = [self.animal(name, place) for place, name in enumerate(state.animals)]
        again = s.Button("Play again", self.game.again)
        game_over = s.Dialog([s.Text(f"Your score: {state.score}", 26), again], name="Game over")
        return s.Scene(
            [s.Text(self.title, 30, bold=True), s.Board(animals, width=360, height=360, grow=1)],
            hud=[s.Counter(state.score, s.picture("⭐")), s.Counter(state.lives, s.picture("❤️"))],
            sky=(s.palette.SKY, s.palette.MINT),
            dialog=None if state.lives else game_over,
        )

    def animal(self, name, place):
        tap = s.Tap(partial(self.game.pick, name), HOORAY if name == ANIMALS[0] else OOPS)
        x, y = 60 + 120 * (place % 3), 60 + 120 * (place // 3)
        return s.Sprite(s.picture(name), name=name, x=x, y=y, width=96, tap=tap, loop=s.motion.BOB)
