"""A few seconds of each game, played by touch at the pace of a quick child."""

PAUSE = 350


def close_cards(p):
    if p.root.get_by_role("dialog").count():
        p.run("w.view.reset(); w.refresh()")
        p.root.locator(".p-Dialog").wait_for(state="detached")


def taps(p, *targets):
    for target in targets:
        p.tap(target)
        p.page.wait_for_timeout(PAUSE)


def princess(p):
    taps(p, "Feed +Care", "Play +Fun", "Laugh Voice", "Paint Nails")
    taps(p, "Blue polish", "#nail-1", "#nail-3", "Back", "Mini Games", "#start-hearts")
    p.root.locator(".p-flying").first.wait_for()
    for _ in range(2):
        p.swipe(p.centre("#field"), 120, speed=120)
    taps(p, "Back", "Back")


def cakes(p):
    for _ in range(3):
        close_cards(p)
        p.run("w.game.shop.board[:2] = 0, 0; w.game.state.coins += 4 * w.game.price")
        for _ in range(2):
            taps(p, "#serve")
            close_cards(p)
        (x, y), (to_x, _) = (p.centre(f"#plate-{plate}") for plate in (0, 1))
        p.swipe((x, y), to_x - x, speed=250)
        p.page.wait_for_timeout(2 * PAUSE)
    assert p.python("w.game.tally('merged')") >= 3


def pixlinks(p):
    first, second, *_ = p.python("list(w.game.board.answers.values())")
    taps(p, *(f"#tile {tile}" for tile in (*first[:2], *second[:2], *first, *second)))
    assert p.python("len(w.game.solved)") == 2
    p.run("w.game.restart()")


PLAYING = {"MyPrincess": princess, "MergeCakes": cakes, "PixLinks": pixlinks}
