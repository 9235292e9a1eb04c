"""The background's bubbles, the arcade card and the QR code."""

from io import BytesIO

from ....scene import Art, Pen, art
from ....scene.palette import GOLD, LEMON, PLUM, WHITE, fade
from .colors import BACKGROUND, NAVY


@art(160, 160)
def bubble(pen: Pen) -> None:
    pen.circle(80, 80, 78, pen.gradient(30, 0, 130, 160, fade(WHITE, 0.24), fade(WHITE, 0.03)))


@art(110, 60)
def chain(pen: Pen) -> None:
    for x in (5, 43):
        pen.rect(x, 12, 62, 36, stroke=fade(WHITE, 0.16), line=8, radius=18)


@art(32, 32)
def letters(pen: Pen) -> None:
    pen.rect(2, 4, 28, 24, WHITE, PLUM, 2, radius=7)
    pen.text("Aa", 16, 16.5, 16)


@art(200, 150)
def cover(pen: Pen) -> None:
    pen.rect(0, 0, 200, 150, pen.gradient(0, 0, 60, 170, *BACKGROUND[:3]))
    for x, y, radius in ((24, 28, 18), (178, 120, 20), (16, 112, 9), (184, 36, 10)):
        pen.circle(x, y, radius, fade(WHITE, 0.2))
    tiles = (("strawberry", 69, 45, -9), ("grapes", 131, 43, 7), ("banana", 68, 106, 6))
    for name, x, y, angle in (*tiles, ("watermelon", 133, 104, -8)):
        with pen.moved(x, y, angle):
            pen.rect(-27, -21, 54, 55, fade(NAVY, 0.18), radius=15)
            if name == "watermelon":
                pen.rect(-30, -30, 60, 63, GOLD, fade(LEMON, 0.6), 5, radius=17)
            pen.rect(-26, -22, 52, 51, "#c9dbf7", radius=14)
            pen.rect(-26, -26, 52, 50, WHITE, radius=14)
            pen.picture(name, 0, -1, 38)
    for x, y, size in ((25, 68, 9), (176, 72, 8), (100, 75, 8), (172, 17, 5), (29, 133, 5)):
        pen.star(x, y, size, LEMON, points=4, inner=0.36)


def qr_code(text: str) -> Art:
    """Raises `ValueError` if the text is too long for a QR code."""
    from segno import make_qr

    code, file = make_qr(text, error="L"), BytesIO()
    # Drawn large, so that the browser only ever scales it down and the squares stay even.
    code.save(file, kind="png", scale=8, dark=NAVY, light=WHITE, border=4)
    return Art(360, 360, lambda pen: pen.image(file.getvalue(), 0, 0, 360, 360), "QR code", text)
