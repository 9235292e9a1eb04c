"""A stage with a photo booth."""

from functools import partial
from typing import Any

from ipywidgets import Image, Widget

from ...engine import TURN
from ...scene import Effect, Scene
from ..progress import Progress
from ..progress.stage import SavingStage
from ..stage.messages import CameraNews, Hello, Input, Patch
from .booth import booth, camera_button
from .desk import CameraDesk


class CameraStage(SavingStage):
    def __init__(
        self, progress: Progress, width: int | str, height: int | str, camera: bool, **traits: Any
    ) -> None:
        self._desk = CameraDesk(self, progress.shelf) if camera else None
        if self._desk:
            progress.on_discard = self._desk.discard
        super().__init__(progress, width, height, **traits)

    def stream(self) -> Widget:
        """The game as it plays, as an ipywebrtc stream for that library's recorders."""
        with TURN:
            stream = self._require_desk().stream()
            self.refresh()
            return stream

    def snapshot(self) -> Image:
        """A picture of the game. It is empty until the browser answers, after this cell ends."""
        return self.photo("")

    def photo(self, name: str) -> Image:
        """Ask the browser for one of `view.camera.photos`. It arrives as a snapshot does."""
        with TURN:
            photos = self.seat.view.camera.photos if self.seat.view.camera else []
            if name and name not in photos:
                raise ValueError(f'There is no photo called "{name}". The photos are {photos}.')
            image = self._require_desk().request(name)
            self.refresh()
            return image

    def _require_desk(self) -> CameraDesk:
        if not self._desk:
            raise ValueError("This widget was made with camera=False.")
        return self._desk

    def _greet(self, hello: Hello) -> None:
        super()._greet(hello)
        if self._desk:
            self._desk.forget_browser()

    def _handle(self, received: Input) -> None:
        if not isinstance(received, CameraNews):
            super()._handle(received)
        elif self._desk:
            self._desk.hear(received, self.seat.view)

    def _scene(self) -> Scene:
        desk, view = self._desk, self.seat.view
        if desk:
            saved = self._slot and not self._slot.overtaken
            desk.attend(view, f"{self._progress.player.id}/{self.seat.game.name}" if saved else "")
        scene = super()._scene()
        if desk and view.has_photo_booth:
            page = partial(booth, desk, view, self._menu.close)
            scene.tools = [camera_button(desk, partial(self._menu.show, page)), *scene.tools]
        return scene

    def _effects(self) -> list[Effect]:
        return super()._effects() + (self._desk.take_effects() if self._desk else [])

    def _complete(self, patch: Patch) -> None:
        super()._complete(patch)
        if self._desk and self._link:
            self._desk.complete(patch, self._link.tree.nodes.values())

    def _leave(self) -> None:
        super()._leave()
        if self._desk:
            self._desk.close()
