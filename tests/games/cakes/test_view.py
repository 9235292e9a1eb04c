from contextlib import suppress

from pastel_widgets import Refused
from pastel_widgets.engine import Chance
from pastel_widgets.games.cakes import Recipe, Tier
from pastel_widgets.games.cakes.view import CakesView
from pastel_widgets.scene import Tap, Vibrate

from .players import baker


def watch(game):
    view = CakesView(game)
    game.subscribe(lambda event: view.play(*view.react(event)))
    return view


def nodes(view):
    """What can be reached: the dialog, if there is one."""
    scene = view.scene()
    waiting = [scene.dialog] if scene.dialog else [*scene.children]
    while waiting:
        if node := waiting.pop():
            yield node
            waiting += getattr(node, "children", ())


def cakes(view):
    return {node.drag.value: node for node in nodes(view) if node.drag}


def press(node):
    return node.tap.do if isinstance(node.tap, Tap) else getattr(node, "do", None)


def test_a_cake_keeps_its_id_as_it_moves():
    view = watch(baker([2, 3]))
    before = cakes(view)
    view.game.slide(0, 7)
    view.game.sell(1)
    view.game.state.coins = 999
    view.game.serve()
    after = cakes(view)
    assert after[7].id == before[0].id
    assert after[0].id not in (before[0].id, before[1].id)


def test_a_merge_is_celebrated_once_whether_a_finger_or_code_made_it():
    view = watch(baker([1, 1, 1, 1, 5]))
    drop = cakes(view)[1].drops[0]
    drop.do(0)
    assert Vibrate(50) in drop.feedback
    assert Vibrate(50) not in view.effects
    view.game.merge(2, 3)
    assert view.effects.count(Vibrate(50)) == 1


def test_a_reveal_waits_for_a_finger_but_not_for_code():
    view = watch(baker([1, 1], coins=999))
    view.game.merge(0, 1)
    view.game.wait(5)
    view.by_hand(view.game.serve)
    assert view.scene().dialog.name == "New recipe!"
    view.game.serve()
    assert view.scene().dialog is None


def test_only_a_long_absence_gets_a_card_but_any_is_paid():
    view = watch(baker([4]))
    view.returned(10)
    assert (view.game.coins, view.scene().dialog) == (100, None)
    view.returned(600)
    assert view.scene().dialog.name == "Welcome back!"
    view.close()
    assert (view.game.coins, view.scene().dialog) == (6100, None)


def test_a_custom_recipe_stands_in_for_its_level():
    view = watch(baker([1, 2]))
    usual = view.model(1), view.model(2)
    view.custom[2] = Recipe("Mine", Tier("star", "teal"))
    assert (view.model(1) == usual[0], view.model(2) == usual[1]) == (True, False)
    assert cakes(view)[1].name == "Mine, level 2, plate 2"


def test_pressing_buttons_at_random_reaches_every_dialog_and_breaks_nothing():
    view, chance = watch(baker([11, 11, 4, 4, 0, 4], coins=10**7)), Chance.seeded(3)
    view.game.slide(5, 4)
    view.game.slide(2, 5)
    view.game.merge(0, 1)
    seen = set()
    for _ in range(700):
        view.game.wait(6)
        dialog = view.scene().dialog
        seen.add(dialog and dialog.name)
        choices = [press(node) for node in nodes(view) if press(node)]
        with suppress(Refused):
            chance.choice([*choices, dialog.close] if dialog else choices)()
    menus = {"Upgrades", "Bakeries", "Awards", "Recipe Book", "Secret recipe"}
    assert seen >= {*menus, "New recipe!", "New bakery!", "A gift!", "Doubled!"}
