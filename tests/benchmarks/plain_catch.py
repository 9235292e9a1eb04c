"""Catch Hearts in plain ipycanvas: one batched redraw every 20 ms, as its docs animate.

The loop is a task, so that the kernel is free to hear the finger between frames.
"""

import asyncio
import random
import time

from ipycanvas import Canvas, hold_canvas

WIDTH, HEIGHT = 360, 660
CATCHER_Y = 475


def heart_sprite(color):
    sprite = Canvas(width=44, height=44)
    sprite.fill_style = color
    sprite.fill_circles([13, 31], [15, 15], 11)
    sprite.fill_polygon([(3, 20), (41, 20), (22, 42)])
    return sprite


class PlainCatch:
    def __init__(self):
        self.canvas = Canvas(width=WIDTH, height=HEIGHT)
        self.x, self.score = WIDTH / 2, 0
        self.hearts = []
        self.random = random.Random(1)
        self.scenery = [
            (self.random.uniform(0, WIDTH), self.random.uniform(0, 500)) for _ in range(18)
        ]
        self.canvas.on_touch_move(lambda fingers: setattr(self, "x", fingers[0][0]))

    def start(self):
        self.heart, self.faint_heart = heart_sprite("#ff6fae"), heart_sprite("#ffe0ee")
        self.task = asyncio.ensure_future(self.run())

    async def run(self):
        began = before = time.monotonic()
        born = 0
        while (now := time.monotonic()) < began + 30:
            if now - began > born * 0.45:
                born += 1
                self.hearts.append([self.random.uniform(36, 324), 0, self.random.uniform(150, 270)])
            self.fall(now - before)
            self.draw(now - began)
            before = now
            await asyncio.sleep(0.02)

    def fall(self, seconds):
        for heart in self.hearts[:]:
            heart[1] += heart[2] * seconds
            caught = abs(heart[0] - self.x) < 42 and abs(heart[1] - CATCHER_Y) < 28
            self.score += caught
            if caught or heart[1] > HEIGHT:
                self.hearts.remove(heart)

    def draw(self, seconds):
        canvas = self.canvas
        with hold_canvas():
            canvas.fill_style = "#fffafd"
            canvas.fill_rect(0, 0, WIDTH, HEIGHT)
            for x, y in self.scenery:
                canvas.draw_image(self.faint_heart, x, (y - seconds * 8) % 500)
            canvas.fill_style = "#ffcde3"
            canvas.fill_rect(0, 520, WIDTH, HEIGHT - 520)
            for x, y, _ in self.hearts:
                canvas.draw_image(self.heart, x - 22, y - 22)
            canvas.fill_style = "#57284f"
            canvas.fill_rect(self.x - 42, CATCHER_Y - 20, 84, 40)
            canvas.fill_text(f"{30 - seconds:.0f} s   Score {self.score}", 140, 20)
