"""The photo booth, with Chromium's fake camera: a green picture with a moving clock."""

import base64
import io

import pytest
from PIL import Image

from tests.browser.player import difference, share_of

BOOTH = """
from pastel_widgets.games import CakesGame
from pastel_widgets.scene import *

@model(100, 100, tilt=0)
def block():
    yield solids.box((100, 100, 10), "#0000ff")

@art(100, 100)
def square(pen):
    pen.rect(0, 0, 100, 100, "#ff00ff")

class Booth(View):
    title = "Test booth"
    away = False

    def scene(self):
        camera = self.camera
        photo = "me" in camera.photos and Photo("me", 200, 200, "rounded")
        return Scene([
            Row([Sprite(block()), Sprite(square())]),
            Row([camera.viewfinder(200, 200, id="finder")]) if not self.away else None,
            Sprite(photo, id="photo") if photo else None,
            camera.controls("me"),
        ])

w = GameWidget(Booth, CakesGame(), saved=True, fullscreen=True); w
"""
WATCH_CAMERA = """
window.camera = {asked: [], tracks: [], fault: ""};
const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (constraints) => {
  camera.asked.push(constraints);
  if (camera.fault) throw new DOMException("no", camera.fault);
  const stream = await getUserMedia(constraints);
  camera.tracks.push(...stream.getTracks());
  return stream;
};
"""
LIVE = "camera.tracks.filter((track) => track.readyState === 'live').map((track) => track.kind)"
STORED_PHOTOS = """() => new Promise((resolve) => {
  indexedDB.open("pastel-photos").onsuccess = ({target}) => {
    const count = target.result.transaction("photos").objectStore("photos").count();
    count.onsuccess = () => resolve(count.result);
  };
})"""
DECODE_CLIP = """async (data) => {
  const video = Object.assign(document.createElement("video"), {muted: true});
  video.src = URL.createObjectURL(new Blob([Uint8Array.fromBase64(data)]));
  const frame = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  await video.play();
  await frame;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
  canvas.getContext("2d").drawImage(video, 0, 0);
  return canvas.toDataURL().split(",")[1];
}"""
GREEN = "#008800"


def booth(play, **options):
    return play(BOOTH, script=WATCH_CAMERA, permissions=["camera"], **options)


def picture_of(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def first_frame(p, clip):
    return picture_of(
        base64.b64decode(p.page.evaluate(DECODE_CLIP, base64.b64encode(clip).decode()))
    )


def has_every_layer(picture):
    layers = ["#0000ee", "#ff00ff", GREEN]  # The model, the art and the photo.
    return all(share_of(picture, color, 45) > 0.02 for color in layers)


def open_camera(p):
    p.tap("Open camera")
    p.until(lambda: p.page.evaluate("document.querySelector('.p-video')?.readyState >= 2"))
    assert p.page.evaluate(LIVE) == ["video"]


def choose(p, path):
    with p.page.expect_file_chooser() as chooser:
        p.tap("Choose a picture")
    chooser.value.set_files(path)


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_a_photo_a_snapshot_and_a_clip(play, host):
    p = booth(play, host=host)
    assert p.page.evaluate("camera.asked") == []
    assert host == "voila" or not p.python("'ipywebrtc' in __import__('sys').modules")
    open_camera(p)
    assert p.page.evaluate("camera.asked[0].audio") is False
    p.until(lambda: share_of(p.pixels("#finder"), GREEN, 45) > 0.4)
    assert p.page.evaluate("getComputedStyle(document.querySelector('.p-video')).transform") == (
        "matrix(-1, 0, 0, 1, 0, 0)"
    )
    p.tap("Take photo")
    p.centre("#photo")
    assert share_of(p.pixels("#photo"), GREEN, 45) > 0.5
    assert p.page.evaluate(LIVE) == []

    p.tap("Photo booth")
    with p.page.expect_download() as snapshot:
        p.tap("Snapshot")
    assert has_every_layer(picture_of(snapshot.value.path().read_bytes()))
    p.tap("Photo booth")
    p.tap("Record a clip")
    p.page.wait_for_timeout(1200)
    with p.page.expect_download() as clip:
        p.tap("Stop the clip")
    assert clip.value.suggested_filename == "Test-booth.webm"
    assert has_every_layer(first_frame(p, clip.value.path().read_bytes()))
    assert max(size for way, size in p.messages if way == "up") < 3000, "a picture left the browser"

    p.run(
        "from ipywebrtc import ImageRecorder, VideoRecorder\n"
        "shot, me = w.snapshot(), w.photo('me')\n"
        "still, film = ImageRecorder(stream=w.stream()), VideoRecorder(stream=w.stream())\n"
        "still.recording = film.recording = True"
    )
    for image in ("shot", "still.image"):
        assert has_every_layer(picture_of(p.until(lambda i=image: p.python(f"bytes({i}.value)"))))
    assert share_of(picture_of(p.until(lambda: p.python("bytes(me.value)"))), GREEN, 45) > 0.5
    p.page.wait_for_timeout(800)
    p.run("film.recording = False")
    assert has_every_layer(first_frame(p, p.until(lambda: p.python("bytes(film.video.value)"))))


def test_the_camera_is_let_go_and_can_be_asked_for_again(play):
    p = booth(play)
    for fault, explanation in [("NotAllowedError", "not allowed"), ("NotFoundError", "No camera")]:
        p.page.evaluate(f"camera.fault = '{fault}'")
        p.tap("Open camera")
        p.sees(explanation)
    p.page.evaluate("camera.fault = ''")

    open_camera(p)
    p.link.stall()
    p.set_hidden(True)
    assert p.page.evaluate(LIVE) == []
    p.set_hidden(False)
    p.link.mend()
    open_camera(p)
    p.run("w.view.away = True; w.refresh(); w.view.away = False; w.refresh()")
    p.until(lambda: p.page.evaluate(LIVE) == [])
    assert len(p.page.evaluate("camera.asked")) == 4

    open_camera(p)
    p.tap("Close camera")
    p.page.evaluate("""Object.defineProperty(navigator, "mediaDevices", {configurable: true})""")
    p.tap("Open camera")
    p.sees("https")
    p.page.evaluate("delete navigator.mediaDevices")
    open_camera(p)
    p.run("w.close()")
    p.until(lambda: p.page.evaluate(LIVE) == [])


def test_a_phones_photo_comes_out_upright_stays_in_the_browser_and_is_deleted(play, tmp_path):
    upright = Image.new("RGB", (3000, 4000), "#ff0000")
    upright.paste("#00ffff", (0, 2000, 3000, 4000))
    exif = Image.Exif()
    exif[0x0112] = 6  # Stored on its side, to be turned when shown.
    upright.rotate(90, expand=True).save(tmp_path / "phone.jpg", exif=exif)
    (tmp_path / "essay.png").write_text("not a picture")
    (tmp_path / "huge.jpg").write_bytes(bytes(25_000_001))

    p = booth(play)
    choose(p, tmp_path / "essay.png")
    p.sees("not a picture")
    choose(p, tmp_path / "huge.jpg")
    p.sees("under 25 MB")
    choose(p, tmp_path / "phone.jpg")
    p.centre("#photo")
    p.page.reload()
    p.ready()
    p.until(lambda: difference(p.pixels("#photo"), upright) < 12)
    p.run("me = w.photo('me')")
    assert picture_of(p.until(lambda: p.python("bytes(me.value)"))).size == (640, 640)

    assert p.page.evaluate(STORED_PHOTOS) == 1
    p.tap("Delete photo")
    p.until(lambda: p.page.evaluate(STORED_PHOTOS) == 0)
    assert p.python("w.view.camera.photos") == []
