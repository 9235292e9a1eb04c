"""A bot that plays where everyone can see it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..engine import TURN, Game
from ..engine.bots import Bot, let_play
from ..scene import Button, Node, Row, Sprite, icon, picture, tool
from ..scene.palette import WHITE

SPEEDS = (1, 2, 5, 20)
FASTEST = 50


class Watcher:
    """Asks the bot for a move `speed` times a second, between the kernel's other work."""

    def __init__(
        self,
        game: Game[Any],
        bot: Bot,
        speed: float,
        changed: Callable[[], None],
        failed: Callable[[Exception], None],
    ) -> None:
        if not callable(bot):
            raise TypeError("Give watch() the bot itself, with no brackets: watch(my_bot).")
        self._game, self._bot, self._changed, self._failed = game, bot, changed, failed
        self._next: asyncio.TimerHandle | None = None
        self.speed = speed
        self.paused = self.stopped = False
        self.moves = 0
        """How many moves the bot has made."""
        self.error: Exception | None = None
        self._schedule()

    @property
    def speed(self) -> float:
        return self._speed

    @speed.setter
    def speed(self, moves_a_second: float) -> None:
        if not 0 < moves_a_second <= FASTEST:
            raise ValueError(f"The speed is moves a second: more than 0, and at most {FASTEST}.")
        self._speed = moves_a_second
        self._changed()

    def pause(self) -> None:
        self.paused = True
        self._schedule()
        self._changed()

    def resume(self) -> None:
        self.paused = False
        self._schedule()
        self._changed()

    def step(self) -> None:
        """Pause, and make one move."""
        self.pause()
        self._play()

    def stop(self) -> None:
        self.stopped = True
        self._schedule()
        self._changed()

    def controls(self) -> Node:
        if self.paused:
            toggle = tool("Resume the bot", icon("play"), self.resume)
        else:
            toggle = tool("Pause the bot", icon("pause"), self.pause)
        toggle.id = "@bot-pause"
        faster = next((speed for speed in SPEEDS if speed > self.speed), SPEEDS[0])
        speed = Button(
            f"{self.speed:g} a second", lambda: setattr(self, "speed", faster), color=WHITE,
            size=15, id="@bot-speed",
        )  # fmt: skip
        step = tool("One move", icon("next"), self.step)
        stop = tool("Stop the bot", icon("close"), self.stop)
        return Row([Sprite(picture("robot")), toggle, step, speed, stop], gap=5, id="@bot")

    def _play(self) -> None:
        with TURN:
            if self.stopped:
                return
            try:
                self._game.catch_up()
                if let_play(self._game, self._bot):
                    self.moves += 1
            except Exception as error:
                self.error = error
                self.stop()
                self._failed(error)

    def _schedule(self) -> None:
        if self._next:
            self._next.cancel()
        with suppress(RuntimeError):  # Outside a kernel there is no event loop, only `step`.
            if not (self.paused or self.stopped):
                self._next = asyncio.get_running_loop().call_later(1 / self.speed, self._tick)

    def _tick(self) -> None:
        if not self.paused:
            self._play()
            self._schedule()

    def __repr__(self) -> str:
        doing = "stopped" if self.stopped else "paused" if self.paused else "playing"
        return f"<Bot: {doing}, {self.moves} moves so far>"
