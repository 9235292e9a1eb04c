import pytest

from pastel_widgets import Arcade, GameWidget, MergeCakes, MyPrincess, PixLinks
from pastel_widgets.scene import Scene
from tests.jar import Jar, JarView
from tests.widgets.tab import Tab


class Selfie(JarView):
    def scene(self):
        return Scene([self.camera.viewfinder(100, 100), self.camera.controls("me")])


def kinds(open_widgets):
    return {type(each).__name__ for each in open_widgets()}


@pytest.mark.parametrize("kind", [MyPrincess, MergeCakes, PixLinks, Arcade])
def test_camera_false_removes_the_feature(kind):
    tab = Tab(kind(camera=False), route="princess")
    names = " ".join(node.get("name", "") + node.get("label", "") for node in tab.nodes.values())
    assert not any(word in names.lower() for word in ("photo", "camera", "mirror"))
    with pytest.raises(ValueError, match="camera=False"):
        tab.widget.stream()


@pytest.mark.parametrize("kind", [MyPrincess, MergeCakes, PixLinks])
def test_a_game_pays_nothing_until_the_booth_opens(kind, open_widgets):
    tab = Tab(kind())
    assert "lens" not in tab.patches[-1]
    tab.tap("Photo booth")
    assert tab.patches[-1]["lens"]["script"]
    tab.tap("Close")
    assert not tab.patches[-1]["lens"]["script"]
    assert not any("Stream" in name or "Recorder" in name for name in kinds(open_widgets))


def test_a_new_page_finds_the_camera_off(open_widgets):
    tab = Tab(GameWidget(Selfie, Jar()))
    tab.tap("Open camera")
    assert "CameraStream" in kinds(open_widgets)
    Tab(tab.widget)
    assert "CameraStream" not in kinds(open_widgets)


def test_a_browser_cannot_offer_photos_or_pictures_that_nobody_asked_for(open_widgets):
    tab = Tab(GameWidget(Selfie, Jar()))
    before = open_widgets()
    tab.send({"type": "CameraNews", "what": "photo", "name": "other"})
    tab.send({"type": "CameraNews", "what": "picture", "ticket": 1, "data": "AAAA"})
    assert (tab.widget.view.camera.photos, open_widgets()) == ([], before)


def test_removing_a_player_deletes_their_photos():
    tab = Tab(Arcade(extra={Jar: Selfie}))
    tab.tap("Jar")
    tab.send({"type": "CameraNews", "what": "photo", "name": "me"})
    tab.tap("Home", "Player 1", "New player", "Done", "Jar")
    assert "Delete photo" not in tab.text
    tab.tap("Home", "Cat", "Player 1", "Player 1", "Name and picture", "Remove player", "Remove")
    assert tab.latest("DeletePhotos")["keys"] == ["1/jar/me"]
