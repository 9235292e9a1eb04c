"""Runs the camera for whichever view is on stage."""

from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

from ipywidgets import DOMWidget, Image, Widget

from ...scene import Effect, Node, Say, View
from ...scene.camera import Camera, DeletePhotos, SendPicture, Viewfinder
from ..progress.shelf import Shelf
from ..stage.messages import CameraNews, Lens, Patch
from ..stage.static import static_text
from .albums import SUFFIX, read_album, write_album


class CameraDesk:
    def __init__(self, stage: DOMWidget, shelf: Shelf) -> None:
        self._stage, self._shelf = stage, shelf
        self._live: Widget | None = None
        self._stream: Widget | None = None
        self._script_sent = False
        self._tickets = count(1)
        self._requests: dict[int, Image] = {}
        self._unsent: list[Effect] = []
        self._album = ""
        self._camera = Camera()
        self._names: list[str] = []
        self.recording = False

    def attend(self, view: View[object], album: str) -> None:
        """Turn to a view. Its photos are kept under `album`, or with none, only in memory."""
        self._note_changes()
        camera = view.camera = view.camera or Camera()
        if camera is not self._camera:
            self._camera.turn_off()
        if album:
            camera.photos = read_album(self._shelf.text(album + SUFFIX))
        self._camera, self._album, self._names = camera, album, list(camera.photos)

    def hear(self, news: CameraNews, view: View[object]) -> None:
        camera = self._camera
        match news.what:
            case "photo" if news.name == camera.expected:
                camera.turn_off()
                camera.photos = list(dict.fromkeys([*camera.photos, news.name]))
                camera.on_photo(news.name)
            case "lost":
                camera.delete(news.name)
            case "closed":
                camera.turn_off()
            case "clip":
                self.recording = False
            case "unsaved":
                view.play(Say("This photo could not be stored, so it lasts until you leave."))
            case "picture" if image := self._requests.pop(news.ticket, None):
                with suppress(ValueError):
                    image.value = b64decode(news.data)
            case "refused" | "missing" | "insecure" | "too-big" | "no-picture" as trouble:
                camera.is_on, camera.trouble = False, trouble

    def need_script(self) -> None:
        self._camera.used = True

    def forget_browser(self) -> None:
        self._camera.turn_off()
        self.recording = False

    def request(self, photo: str = "") -> Image:
        ticket = next(self._tickets)
        self._requests[ticket] = Image(format="png")
        self._unsent.append(SendPicture(ticket, photo))
        return self._requests[ticket]

    def stream(self) -> Widget:
        from ..adapters.webrtc import stream_of

        if self._stream is None or self._stream.comm is None:
            self._stream = stream_of(self._stage)
        return self._stream

    def discard(self, key: str) -> None:
        """A removed player's entry is about to go: if it is an album, its photos go too."""
        album = key.removesuffix(SUFFIX)
        if album != key and (names := read_album(self._shelf.text(key))):
            self._unsent.append(DeletePhotos([f"{album}/{name}" for name in names]))

    def take_effects(self) -> list[Effect]:
        self._note_changes()
        effects, self._unsent = self._unsent, []
        self._camera.used |= bool(effects)
        return effects

    def _note_changes(self) -> None:
        photos = self._camera.photos
        if photos != self._names:
            if gone := [f"{self._album}/{name}" for name in self._names if name not in photos]:
                self._unsent.append(DeletePhotos(gone))
            if self._album:
                self._shelf.put(self._album + SUFFIX, write_album(photos))
            self._names = list(photos)

    def complete(self, patch: Patch, nodes: Iterable[Node]) -> None:
        camera = self._camera
        finder = camera.is_on and next((n for n in nodes if isinstance(n, Viewfinder)), None)
        if not finder:
            camera.is_on = False
            self._release()
        elif not self._live:
            from ..adapters.webrtc import open_camera

            self._live = open_camera(self._stage, finder.selfie)
        self._script_sent &= not patch.greets
        if camera.used or camera.photos or self._stream:
            script = "" if self._script_sent else static_text("camera.js")
            patch.lens = Lens(self._album, self._live.model_id if self._live else "", script)
            self._script_sent = True

    def close(self) -> None:
        self._release()
        if self._stream:
            self._stream.layout.close()
            self._stream.close()

    def _release(self) -> None:
        if self._live:
            self._live.close()
        self._live = None
