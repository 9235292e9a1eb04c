"""A seeded child who taps and drags at random."""

import random

from playwright.sync_api import expect

# Everything that can be used now, and the name of the screen that it is on.
LOOK = """(root) => {
  const live = (selector) => [...root.querySelectorAll(selector)].filter((each) =>
    !each.closest("[inert]") && each.checkVisibility({visibilityProperty: true}));
  const buttons = live("[role=button]").map((each) => {
    const {x, y, width, height} = each.getBoundingClientRect();
    return {name: each.ariaLabel ?? each.textContent, at: [x + width / 2, y + height / 2]};
  });
  const screen = live("[role=dialog]")[0]?.ariaLabel ?? live('[data-id$=":"]')[0]?.dataset.id;
  return {buttons, screen: String(screen).replace(/[0-9]+/g, "")};
}"""
SHOWN = """(root) => {
  const nodes = [...root.querySelectorAll("[data-id]")].filter((e) => !e.closest(".p-leaving"));
  const words = (node) => node.matches(".p-Text") ? node.querySelector(".p-words").textContent : "";
  return Object.fromEntries(nodes.map((node) => [node.dataset.id, words(node)]));
}"""
INTENDED = """{id: node.text if type(node).__name__ == "Text" else ""
  for id, node in w._link.tree.nodes.items()}"""


def tap_at_random(p, gestures, seed):
    """Returns the names of the screens that it found."""
    luck = random.Random(seed)
    p.page.on("filechooser", lambda chooser: None)
    width, height = p.page.viewport_size.values()
    screens, tries, stuck = set(), {}, 0

    def anywhere():
        return luck.uniform(1, width - 1), luck.uniform(1, height - 1)

    for _ in range(gestures):
        seen = p.root.evaluate(LOOK)
        screens.add(seen["screen"])
        buttons = [b for b in seen["buttons"] if 0 < b["at"][1] < height and 0 < b["at"][0] < width]
        stuck = 0 if any(each["name"] != "Mute" for each in buttons) else stuck + 1
        assert stuck < 20, f"nothing can be tapped on {seen['screen']}"
        roll = luck.random()
        if roll < 0.1 or not buttons:
            p.tap(anywhere())
            continue
        # Curiosity: what has been tried least comes first, so that it gets about.
        weights = [(1 + tries.get(each["name"], 0)) ** -2 for each in buttons]
        first, second = luck.choices(buttons, weights)[0], luck.choice(buttons)
        tries[first["name"]] = tries.get(first["name"], 0) + 1
        if roll < 0.3:
            p.drag(tuple(first["at"]), tuple(second["at"]) if roll < 0.27 else anywhere())
        else:
            p.tap(tuple(first["at"]))
    return screens


def shows_the_scene(p):
    return p.root.evaluate(SHOWN) == p.python(INTENDED)


def agrees_with_python(p):
    """The page has the nodes and the words that Python means it to, and the same coins."""
    p.until(lambda: shows_the_scene(p))
    expect(p.root.locator(".p-status")).to_be_empty()
    if p.python("hasattr(w, 'coins')"):
        counter = p.root.locator('[data-id="coins"]').last
        p.until(lambda: int(counter.get_attribute("data-value")) == p.python("w.coins"))
    return p.python("w._error is None")
