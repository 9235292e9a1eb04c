"""Films each game in Chromium, for the README."""

import base64
import io
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image

from tests.browser.session import playground

FOLDER = Path("docs/pictures")
SCREEN, FILM = (390, 720), (260, 480)
FRAME_SECONDS = 0.08


def rest(p: Any, seconds: float) -> None:
    p.page.wait_for_timeout(seconds * 1000)


def princess(p: Any) -> None:
    for button in ("Feed +Care", "Play +Fun"):
        p.tap(button)
        rest(p, 1.7)
    p.tap("Paint Nails")
    rest(p, 0.8)
    for x in (110, 195, 270):
        p.tap((x, 330))
        rest(p, 0.6)


def cakes(p: Any) -> None:
    p.tap("Serve")
    rest(p, 0.6)
    for _ in range(3):
        plates = p.python("next(move.args for move in w.game.moves() if move.name == 'merge')")
        (x, y), (to_x, to_y) = (p.centre(f"#plate-{plate}") for plate in plates)
        p.finger("Start", (x, y))
        for step in range(1, 11):
            p.finger("Move", (x + (to_x - x) * step / 10, y + (to_y - y) * step / 10))
            rest(p, 0.03)
        p.finger("End")
        rest(p, 1.1)


def pixlinks(p: Any) -> None:
    for four in p.python("list(w.game.board.answers.values())")[:2]:
        for tile in four:
            p.tap(tile)
            rest(p, 0.3)
        rest(p, 1.3)


BAKERY = """
w = MergeCakes(seed=1, fullscreen=True)
w.game.shop.board[:], w.game.shop.best = [9, 5, 0, 3, 7, 5, 3, 0, 11, 1, 8, 6], 11
w
"""
SCENES: dict[Callable[[Any], None], str] = {
    princess: "w = MyPrincess(seed=1, fullscreen=True); w",
    cakes: BAKERY,
    pixlinks: "w = PixLinks(seed=3, level=6, fullscreen=True); w",
}


def film(p: Any, act: Callable[[Any], None]) -> None:
    devtools = p.page.context.new_cdp_session(p.page)
    frames: list[tuple[float, str]] = []

    def keep(frame: dict[str, Any]) -> None:
        devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        now = frame["metadata"]["timestamp"]
        if not frames or now - frames[-1][0] >= FRAME_SECONDS:
            frames.append((now, frame["data"]))

    rest(p, 1.5)
    devtools.on("Page.screencastFrame", keep)
    devtools.send("Page.startScreencast", {"format": "png"})
    rest(p, 0.6)
    act(p)
    devtools.remove_listener("Page.screencastFrame", keep)
    devtools.send("Page.stopScreencast")
    pictures = [
        Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB").resize(FILM)
        for _, data in frames
    ]
    # One palette for all frames, so that what stands still is stored once.
    strip = Image.new("RGB", (FILM[0] * 4, FILM[1]))
    for place in range(4):
        strip.paste(pictures[place * (len(pictures) - 1) // 3], (FILM[0] * place, 0))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *others = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    lengths = [round((later - now) * 1000) for (now, _), (later, _) in pairwise(frames)]
    path = FOLDER / f"{act.__name__}.gif"
    first.save(path, save_all=True, append_images=others, duration=[*lengths, 900], loop=0)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with playground() as ground:
        for scene, cell in SCENES.items():
            with ground.open(cell, size=SCREEN) as player:
                film(player, scene)
