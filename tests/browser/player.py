"""Plays a game in a page as a child would, and looks at the result."""

import io
import json
import re
import time

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

PHONE, TABLET = (390, 844), (820, 1180)
SIZES = [(320, 568), PHONE, TABLET, (1180, 820), (1440, 900)]
expect.set_options(timeout=30_000)

SPIES = """
window.spied = {notes: [], vibrations: []};
const start = OscillatorNode.prototype.start, set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, at) {
  this.first ??= value;
  return set.call(this, value, at);
};
OscillatorNode.prototype.start = function (at) {
  spied.notes.push({hertz: this.frequency.first, wait: at - this.context.currentTime});
  return start.call(this, at);
};
navigator.vibrate = (milliseconds) => spied.vibrations.push(milliseconds);
"""


def difference(before, after):
    """How unlike two pictures are, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(before, after.resize(before.size))).mean) / 3


def share_of(picture, color, tolerance=24):
    """The share of a picture's pixels that are about this `#rrggbb` colour."""
    gaps = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).split()
    worst = ImageChops.lighter(ImageChops.lighter(gaps[0], gaps[1]), gaps[2])
    return sum(worst.histogram()[: tolerance + 1]) / (picture.width * picture.height)


class Player:
    """A `target` is a button's name (text or a pattern), "#node-id", a locator, or (x, y)."""

    def __init__(self, page, by="touch"):
        self.page = page
        self.by = by
        """"touch", "mouse" or "keyboard": how `tap` and `drag` are done."""
        self.root = page.locator(".pastel").first
        self.errors = []
        self.messages = []
        self.devtools = page.context.new_cdp_session(page)
        page.set_default_timeout(60_000)
        page.add_init_script(SPIES)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", self._note_console)
        page.on("websocket", self._note_socket)

    def ready(self, game=None):
        named = f'[data-pastel-game="{game}"]' if game else ""
        self.page.locator(f".pastel[data-ready]{named}").first.wait_for()

    def find(self, target):
        if isinstance(target, str) and target.startswith("#"):
            return self.root.locator(f'[data-id="{target[1:]}"]:not([inert], [inert] *)')
        if isinstance(target, str | re.Pattern):
            named = self.root.get_by_role("button", name=target, exact=True)
            if isinstance(target, str):  # The spoken name may go on, with a price, say.
                quoted = json.dumps(target, ensure_ascii=False)
                named = named.or_(self.root.locator(f"[data-name={quoted}]:visible"))
            return named.and_(self.root.locator(":not([inert], [inert] *)")).first
        return target

    def box(self, target):
        return self.find(target).bounding_box()

    def centre(self, target):
        if isinstance(target, tuple):
            return target
        # Where it will be once it has arrived.
        self.find(target).wait_for()
        self.find(target).evaluate(
            """async (node) => {
              node.scrollIntoView({block: "nearest"});
              const moving = document.getAnimations().filter(({effect}) =>
                effect.target.contains(node) && effect.getTiming().iterations < Infinity);
              await Promise.allSettled(moving.map((each) => each.finished));
            }"""
        )
        box = self.box(target)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def finger(self, phase, *points):
        """A raw touch event, "Start", "Move", "End" or "Cancel", with each finger that is down."""
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": f"touch{phase}", "touchPoints": touches}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def press(self, point):
        """A tap to time. `finger` makes Chromium wait two frames before the page hears of it."""
        x, y = point
        tap = {"x": x, "y": y, "duration": 40, "gestureSourceType": "touch"}
        self.devtools.send("Input.synthesizeTapGesture", tap)

    def swipe(self, start, across, speed=1500):
        """A drag to time, which like `press` takes a touch screen's way in."""
        way = {"xDistance": across, "speed": speed, "preventFling": False}
        gesture = {"x": start[0], "y": start[1], "gestureSourceType": "touch", **way}
        self.devtools.send("Input.synthesizeScrollGesture", gesture)

    def tap(self, target):
        if self.by == "keyboard":
            self.tab_to(target)
            self.page.keyboard.press("Enter")
        elif self.by == "mouse":
            self.page.mouse.click(*self.centre(target))
        else:
            self.page.touchscreen.tap(*self.centre(target))

    def tab_to(self, target):
        found = self.find(target)
        found.wait_for()
        # Tab would leave the game at its last button, so go whichever way the target lies.
        way = """(node) => node === document.activeElement ? "" :
          !node.closest(".pastel").contains(document.activeElement) ? "enter" :
          node.compareDocumentPosition(document.activeElement) & 2 ? "Tab" : "Shift+Tab" """
        for _ in range(80):
            if not (key := found.evaluate(way)):
                return
            self.root.focus() if key == "enter" else self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {target}")

    def drag(self, source, target, release=True):
        if self.by == "keyboard":
            self.tap(source)
            return self.tap(target)
        (x, y), (to_x, to_y) = self.centre(source), self.centre(target)
        path = [(x + (to_x - x) * step / 4, y + (to_y - y) * step / 4) for step in range(1, 5)]
        mouse = self.by == "mouse" and self.page.mouse
        (mouse.move(x, y), mouse.down()) if mouse else self.finger("Start", (x, y))
        for point in path:
            mouse.move(*point) if mouse else self.finger("Move", point)
        if release:
            mouse.up() if mouse else self.finger("End")
        return None

    def until(self, condition, seconds=30):
        """Wait for a function to return something true, and return that."""
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"still false after {seconds} s: {condition}"
            self.page.wait_for_timeout(50)
        return result

    def sees(self, text):
        expect(self.root.get_by_text(text).first).to_be_visible()

    def pixels(self, target=None):
        """A picture of the game, or of the area that one thing covers."""
        shot = self.page.screenshot(clip=self.box(target or self.root), caret="initial")
        return Image.open(io.BytesIO(shot)).convert("RGB")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def set_hidden(self, hidden):
        """Put the page behind another tab, or bring it back. Headless pages are always in front."""
        self.page.evaluate(
            """(hidden) => {
              Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    @property
    def notes(self):
        """Every oscillator started so far: its `hertz`, and the seconds it had to `wait`."""
        return self.page.evaluate("spied.notes")

    @property
    def vibrations(self):
        return self.page.evaluate("spied.vibrations")

    def _note_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location.get('url', '')})")

    def _note_socket(self, socket):
        if "/api/kernels/" in socket.url:
            socket.on("framesent", lambda frame: self.messages.append(("up", len(frame))))
            socket.on("framereceived", lambda frame: self.messages.append(("down", len(frame))))
