"""The way to every screen. A step is a button's name, or Python after "> "."""

import re

from .tapper import shows_the_scene

HUB = "w = Arcade(fullscreen=True); w"
TOURS = {
    "Arcade": {
        "hub": [],
        "players": ["#player"],
        "new player": ["New player"],
        "question": ["Close", "Start over"],
    },
    "MyPrincess": {
        "care room": [],
        "booth": ["Photo booth"],
        "mirror": ["Magic Mirror"],
        "salon": ["Back", "Paint Nails"],
        "shop": ["Back", "Shop"],
        "party": ["> w.game.buy('violet')"],
        "mini-games": ["Hooray!", "Back", "Mini Games"],
        "cards": ["Royal Cards", "#card-2"],
        "sparkles": ["Back", "Sparkle Pop", "> w.game.pop(0, 1)"],
        "hearts": ["Back", "Catch Hearts", "> [w.game.steer(1) for _ in range(40)]"],
        "result": ["> w.game.finish()"],
    },
    "MergeCakes": {
        "bakery": [],
        "upgrades": ["Upgrades"],
        "recipes": ["Close", "Recipes"],
        "awards": ["Close", "Awards"],
        "map": ["Close", "Map"],
        "riddle": ["Close", "Secret recipe 1"],
        "photo cake": ["Close", "Photo booth", "Photo Cake"],
        "welcome back": ["Close", "> w.game.come_back(3600)"],
        "gift": ["Close", "> w.game.wait(300)", "Open gift"],
        "show": ["Watch a show to double it"],
        "reveal": ["Close", "> w.game.shop.board[:2] = [w.game.shop.best] * 2; w.game.merge(0, 1)"],
    },
    "PixLinks": {
        "board": ["> w.game.guess(next(iter(w.game.board.answers.values()))); w.game.hint()"],
        "won": ["> [w.game.guess(four) for four in list(w.game.board.answers.values())[1:]]"],
        "menu": ["Next level", "Menu"],
        "maker": ["Puzzle maker", "Start from this example"],
        "share": ["Share"],
        "tile photo": ["Close", "Photo for apple"],
        "my puzzles": ["Close", "My puzzles"],
        "words": ["Edit", "Play"],
    },
}


def tour(p, widget):
    """Yields each screen's name on arriving there."""
    for screen, steps in TOURS[widget].items():
        for step in steps:
            before = p.python("w._link._patches")
            if step.startswith("> "):
                p.run(step[2:])
            else:
                p.tap(step if step.startswith("#") else re.compile(f"^{re.escape(step)}(\\b|$)"))
            p.until(lambda before=before: p.python("w._link._patches") > before)
            p.until(lambda: shows_the_scene(p))
        yield screen
