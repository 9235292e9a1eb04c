"""The anywidget that shows a view and passes the player's touches to it. It knows no game."""

from collections.abc import Iterator
from contextlib import contextmanager
from inspect import signature
from typing import Any

import msgspec
from anywidget import AnyWidget
from ipywidgets import Layout
from traitlets import Bool, Unicode

from ...engine import TURN, did_you_mean
from ...scene import Dialog, Effect, Scene
from ...scene.nodes import Children, Root
from . import notices
from .frame import frame
from .link import Link
from .messages import Hello, Input, Inputs, Lack, Patch, Resize, Return, Touch, read_message
from .pacer import Pacer
from .seat import Seat
from .static import static_text
from .touches import perform


class Stage(AnyWidget):
    fullscreen = Bool(False, help="Fill the page, when the page is Voilà's.").tag(sync=True)
    _follows_address = Bool(False).tag(sync=True)
    _storage_prefix = Unicode().tag(sync=True)

    seat: Seat
    """The game on screen."""
    _link: Link | None = None
    _own_layout: Layout | None = None

    def __init__(self, width: int | str, height: int | str, **traits: Any) -> None:
        self._busy = False
        self._error: Exception | None = None
        self._has_webgl = True
        self._pacer = Pacer(self._redraw)
        settable = {name for name, trait in self.traits().items() if not trait.read_only}
        for name in traits.keys() - settable:
            hint = did_you_mean(name, self._keywords())
            raise TypeError(f'{type(self).__name__}() has no keyword "{name}".{hint}')
        # As text: anywidget would watch a path for changes, and so keep every instance alive.
        self._esm, self._css = static_text("stage.js"), static_text("stage.css")
        size = {"width": _css_length(width), "height": _css_length(height), "max_width": "100%"}
        self._own_layout = None if "layout" in traits else Layout(**size)
        super().__init__(**{"layout": self._own_layout, **traits})
        self.on_msg(self._receive)

    def refresh(self) -> None:
        """Show a change that was made to the view. Moves show by themselves."""
        if not self._busy:
            self._publish()
            if self._link:
                self._pacer.ask()

    def show_error(self, error: Exception) -> None:
        """Show an error over the game, since Jupyter hides what a callback prints."""
        self.log.error("Error in %s", self.seat.view.title, exc_info=error)
        self._error = error
        self.refresh()

    def close(self) -> None:
        with TURN:
            if self.comm is None:
                return
            link, self._link = self._link, None
            self._leave()
            super().close()
            for owned in (link, self._own_layout):
                if owned:
                    owned.close()

    def set_state(self, sync_data: object) -> None:
        """Ignored: a browser may set none of this widget's traits."""

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle:
            bundle[0]["text/plain"] = note = f"{self.seat.view.title}: run this cell to play."
            notices.leave_note(note)
        return bundle

    # What subclasses add.

    def _greet(self, hello: Hello) -> None:
        """A browser has arrived."""

    def _publish(self) -> None:
        """Bring traits up to date."""

    def _corner(self) -> Children:
        """The buttons at the top left."""
        return ()

    def _notice(self) -> Dialog | None:
        """A dialog that goes before the scene's own."""
        return None

    def _effects(self) -> list[Effect]:
        return self.seat.take_effects()

    def _complete(self, patch: Patch) -> None:
        """Add to a patch before it leaves."""

    def _leave(self) -> None:
        self.seat.close()

    def _handle(self, received: Input) -> None:
        assert self._link
        match received:
            case Touch() if received.game == self.seat.game.name:
                nodes = self._link.tree.nodes
                self.seat.game.catch_up()
                self.seat.attempt(lambda: perform(received, nodes))
            case Resize(screen):
                self._link.resize(screen)
            case Return(away):
                self.seat.come_back(away)
            case Lack("webgl"):
                self._has_webgl = False

    # The conversation with the browser.

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        with TURN:
            match read_message(content):
                case Hello() as hello if self.comm:
                    self._link = self._link or Link(self.layout, hello.screen)
                    self._link.greet(hello)
                    with self._working():
                        self._greet(hello)
                case Inputs() as inputs if link := self._link:
                    for place, received in enumerate(link.unseen(inputs)):
                        with self._working():
                            if place:  # It must meet the scene that the one before has left.
                                link.tree.adopt(self._compose(self._scene()))
                            self._handle(received)
                case _:
                    return
            self._redraw()

    @contextmanager
    def _working(self) -> Iterator[None]:
        """Hold back redraws, and show what goes wrong instead of losing it."""
        self._busy = True
        try:
            yield
            self._publish()
        except Exception as error:
            self.show_error(error)
        finally:
            self._busy = False

    def _redraw(self) -> None:
        with TURN:
            if not self._link:
                return
            patch = None
            with self._working():
                patch = self._link.patch(self._compose(self._scene()), self._effects())
            patch = patch or self._link.patch(self._compose(Scene([])), [])
            patch.now, patch.clock_runs = round(self.seat.now, 3), self.seat.taken
            self._complete(patch)
            self.send({}, [msgspec.json.encode(patch)])

    def _scene(self) -> Scene:
        scene = self.seat.view.scene()
        if not self._has_webgl and scene.has_models():
            return notices.no_webgl(self.seat.view.title)
        return scene

    def _compose(self, scene: Scene) -> Root:
        dialog = notices.mistake(self._error, self._forgive) if self._error else self._notice()
        return frame(self.seat.game.name, self.seat.view.title, scene, self._corner(), dialog)

    def _forgive(self) -> None:
        self._error = None

    @classmethod
    def _keywords(cls) -> list[str]:
        stages = [each for each in cls.__mro__ if issubclass(each, Stage)]
        return [name for each in stages for name in signature(each.__init__).parameters]


def _css_length(length: int | str) -> str:
    if isinstance(length, str):
        return length
    if length < 200:
        raise ValueError(f"A game needs at least 200 pixels each way, not {length}.")
    return f"{length}px"
