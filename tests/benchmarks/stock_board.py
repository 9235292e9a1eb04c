"""The baseline for the server: stock Voilà showing a plain pythreejs board of 120 meshes."""

from tests.browser.hosts import Host, write_notebook
from tests.server.visitor import Visitor

BOARD = """
import ipywidgets
import pythreejs as three

box = three.BoxBufferGeometry(0.8, 0.8, 0.3)
paints = [three.MeshLambertMaterial(color=c) for c in ("pink", "gold", "skyblue", "plum")]
tiles = [
    three.Mesh(box, paints[n % 4], position=(n % 10 - 4.5, n // 10 - 5.5, 0)) for n in range(120)
]
camera = three.PerspectiveCamera(position=(0, 0, 22), aspect=390 / 600)
scene = three.Scene(children=[*tiles, three.AmbientLight()])
button = ipywidgets.Button(description="Moves: 0")
moves = 0

@button.on_click
def move(_):
    global moves
    moves += 1
    tiles[moves % 120].material = paints[moves % 3]
    button.description = f"Moves: {moves}"

ipywidgets.VBox([button, three.Renderer(scene, camera, width=390, height=600)])
"""


class StockBoard(Host):
    def __init__(self):
        super().__init__("stock")
        self.link = f"http://127.0.0.1:{self.port}/"

    def command(self):
        write_notebook(self.folder / "board.ipynb", [BOARD])
        return ["board.ipynb" if word == "." else word for word in super().command()]


class BoardVisitor(Visitor):
    def start(self, _game):
        widgets = self.arrive().connect().widgets()
        self._button = next(id_ for id_, w in widgets.items() if w["model_name"] == "ButtonModel")
        return self

    def move(self):
        self.tell(self._button, method="custom", content={"event": "click"})
        return next(data for data, _ in self.listen(20) if "description" in data.get("state", {}))


def board_ready(page, _game=None):
    page.locator(".widget-vbox canvas, .widget-vbox img").first.wait_for(timeout=120_000)
    page.get_by_text("Moves: 0").wait_for()


def board_move(page):
    page.get_by_text("Moves: 0").click()
    page.get_by_text("Moves: 1").wait_for()
