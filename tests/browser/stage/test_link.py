"""What passes between the browser and Python, and what does not."""

import pytest

from tests.browser.player import share_of
from tests.browser.tapper import agrees_with_python

GAMES = {"My Princess": "princess", "Merge Cakes": "cakes", "PixLinks": "pixlinks"}
ARCADE = "a = Arcade(fullscreen=True); a"

FIND_COMMS = """
window.comms = {};
const set = Map.prototype.set;
Map.prototype.set = function (key, value) {
  if (value?.commId === key) comms[key] = value;
  return set.call(this, key, value);
};
"""
COUNT_DRAWING = """
window.drawn = 0;
for (const [owner, name] of [[window, "requestAnimationFrame"],
    [CanvasRenderingContext2D.prototype, "drawImage"],
    [WebGLRenderingContext.prototype, "clear"]]) {
  const original = owner[name];
  owner[name] = function (...args) { drawn++; return original.apply(this, args); };
}
"""
NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
};
"""
# The next picture never decodes, which holds up every patch after it.
FALL_BEHIND = """() => {
  const [Real, board] = [Image, () => document.querySelector('[data-id$=":"]:not([inert])')];
  Object.assign(window, {stuck: false, boards: new Set([board()])});
  window.Image = function () {
    Object.assign(window, {stuck: true, Image: Real});
    return {};
  };
  new MutationObserver(() => boards.add(board()))
    .observe(document.body, {childList: true, subtree: true});
}"""
RUNNING = """document.querySelector(".pastel").getAnimations({subtree: true})
  .filter((each) => each.playState === "running").length"""


def stays_the_same(p, read, milliseconds):
    before = read()
    p.page.wait_for_timeout(milliseconds)
    return read() == before


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_idle_games_send_nothing_and_bad_messages_change_nothing(play, host):
    p = play(ARCADE, host=host, script=FIND_COMMS + COUNT_DRAWING)
    for title, name in reversed(GAMES.items()):
        p.tap(title)
        p.ready(name)
        if name == "cakes":  # Its coins go on rising, which must take no messages either.
            p.run("a.game.serve()")
        p.until(lambda: stays_the_same(p, lambda: len(p.messages), 600))
        assert stays_the_same(p, lambda: len(p.messages), 2200)
        if host == "voila":  # JupyterLab draws frames of its own.
            p.until(lambda: stays_the_same(p, lambda: p.page.evaluate("drawn"), 1200))
        if name != "princess":
            p.tap("Home")

    p.page.evaluate(
        """(id) => {
          const bad = ["{", 7, null, {type: "Inputs"}, '{"type":"Win"}', "x".repeat(8.1e6)];
          for (const content of bad) comms[id].send({method: "custom", content});
          comms[id].send({method: "update", state: {_esm: "", fullscreen: false, coins: 999}});
        }""",
        p.python("a.model_id"),
    )
    p.tap("Feed +Care")
    p.expect_python("a.game.coins, a.fullscreen, bool(a._esm)", (38, True, True))


def test_it_sleeps_out_of_sight_and_remembers_mute(play):
    p = play("w = MyPrincess(fullscreen=True); w")
    assert p.notes == []
    p.tap("Feed +Care")
    p.until(lambda: any(note["wait"] > 0.5 for note in p.notes))  # Music is scheduled ahead.
    assert p.page.evaluate(RUNNING) > 0

    p.set_hidden(True)
    p.until(lambda: p.page.evaluate(RUNNING) == 0)
    assert stays_the_same(p, lambda: len(p.notes), 1200)
    p.set_hidden(False)
    p.until(lambda: p.page.evaluate(RUNNING) > 0)
    p.root.evaluate("(root) => root.style.translate = '0 200vh'")
    p.until(lambda: p.page.evaluate(RUNNING) == 0)
    p.root.evaluate("(root) => root.style.translate = ''")

    p.tap("Mute")
    p.page.emulate_media(reduced_motion="reduce")
    p.page.reload()
    p.ready()
    p.tap("Play +Fun")
    p.expect_python("w.coins", 42)
    assert (p.find("Mute").get_attribute("aria-pressed"), p.notes) == ("true", [])
    p.until(lambda: p.page.evaluate(RUNNING) == 0)


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_without_webgl_the_3d_games_explain_and_my_princess_plays(play, host):
    p = play(ARCADE, host=host, script=NO_WEBGL)
    for title in ("Merge Cakes", "PixLinks"):
        p.tap(title)
        p.sees(f"{title} needs 3D pictures")
        p.tap("Home")
    p.tap("My Princess")
    p.tap("Feed +Care")
    p.expect_python("a.game.care", 65)


def test_a_screen_that_has_fallen_behind_skips_to_the_newest_scene(play):
    p = play("w = PixLinks(seed=1, level=20, fullscreen=True); w")
    p.page.evaluate(FALL_BEHIND)
    p.run("for _ in range(5): w.game.new_board()")
    p.until(lambda: p.page.evaluate("stuck"))
    p.run("w._link.close(); w.refresh()")  # As when the art has grown too large.
    assert agrees_with_python(p)
    assert p.page.evaluate("boards.size") == 2  # The first and the newest.
    for tile in p.python("w.game.tiles[::19]"):  # The first and the last to pop in.
        p.centre(f"#tile {tile}")
        p.until(lambda tile=tile: share_of(p.pixels(f"#tile {tile}"), "#ffffff") > 0.1)
