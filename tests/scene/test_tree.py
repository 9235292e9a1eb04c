import json

import pytest

from pastel_widgets.scene import Board, Button, Column, Counter, Motion, Sprite, Text, picture
from pastel_widgets.scene.tree import Screen, Tree


@pytest.fixture
def tree():
    return Tree(Screen(400, 800, ratio=2, unit=1))


def sent(changes):
    return {node["id"]: node for node in map(json.loads, map(bytes, changes.nodes))}


def test_only_what_changed_is_sent(tree):
    tree.update(Column([Text("same"), Text("old"), Text("going")]))
    changes = tree.update(Column([Text("same"), Text("new"), None]))
    assert sent(changes).keys() == {"root", "root/1"}
    assert changes.removed == ["root/2"]
    assert tree.update(Column([Text("same"), Text("new")])).nodes == []


def test_a_new_handler_is_kept_without_being_sent(tree):
    tree.update(Column([Button("Go", lambda: 1)]))
    assert tree.update(Column([Button("Go", lambda: 2)])).nodes == []
    assert tree.nodes["root/Go"].tap.do() == 2


def test_another_button_in_the_same_place_is_another_node(tree):
    tree.update(Column([Button("Buy", print)]))
    assert tree.update(Column([Button("Sell", print)])).removed == ["root/Buy"]


def test_art_is_asked_for_at_the_size_it_will_cover(tree):
    cat = picture("cat")
    changes = tree.update(Board([Sprite(cat, width=64), Sprite(cat)], width=100, height=100))
    assert changes.assets[cat] == pytest.approx(2 * 4 * 2 * 1.1)


def test_large_amounts_travel_as_text(tree):
    assert sent(tree.update(Counter(10**30 + 1)))["root"]["value"] == str(10**30 + 1)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Column([Text("a", id="x"), Text("b", id="x")]), 'the id "x"'),
        (lambda: Column(["hello"]), "nodes such as Text"),
        (lambda: Sprite("cat"), "needs art"),
        (lambda: Sprite(picture("strawbery")), 'Did you mean "strawberry"'),
        (lambda: Text("a", loop=Motion(1, size=(1, 2))), "cannot change 'size'"),
    ],
)
def test_a_views_mistake_is_explained(tree, mistake, message):
    with pytest.raises((TypeError, ValueError), match=message):
        tree.update(mistake())
