from itertools import pairwise
from typing import get_args

import numpy as np
import pytest

from pastel_widgets.games.cakes import Face, Icing, Recipe, Tier, Topping
from pastel_widgets.games.cakes.art.cake import bake, cake
from pastel_widgets.games.cakes.art.pieces import _rotation, turned
from pastel_widgets.games.cakes.content import flavours
from pastel_widgets.games.cakes.content import recipe as words
from pastel_widgets.games.cakes.content.bakeries import BAKERIES
from pastel_widgets.scene import picture
from pastel_widgets.scene.solids import box

STREET = BAKERIES["street"]


def tiers(recipe):
    return [step for step in recipe.steps if isinstance(step, Tier)]


def test_there_are_five_bakeries_with_twelve_recipes_and_two_secrets_each():
    bakeries = BAKERIES.values()
    assert [bakery.secret for bakery in bakeries] == [False, False, False, True, True]
    assert {(len(bakery.recipes), len(bakery.secrets)) for bakery in bakeries} == {(12, 2)}
    names = [r.name for b in bakeries for r in (*b.recipes, *(s.recipe for s in b.secrets))]
    assert len(set(names)) == 70


@pytest.mark.parametrize("bakery", BAKERIES.values(), ids=BAKERIES)
def test_neighbouring_levels_differ_in_shape_and_colour_and_all_have_faces(bakery):
    recipes = [bakery.recipe(level) for level in range(1, 200)]
    assert len({recipe.name for recipe in recipes}) == len(recipes)
    for one, other in pairwise(recipes):
        assert [tier.shape for tier in tiers(one)] != [tier.shape for tier in tiers(other)]
        assert tiers(one)[0].color != tiers(other)[0].color
        assert any(isinstance(step, Face) for step in one.steps)
    for recipe in [*recipes[:18], *(secret.recipe for secret in bakery.secrets)]:
        places = np.array([part.at for part in bake(recipe)])
        assert np.all(np.abs(places) < (1.3, 2.6, 1.4)), recipe.name


def test_the_first_three_cakes_are_made_of_plain_solids():
    def kinds(level):
        return [
            part.shape.kind.removesuffix("BufferGeometry") for part in bake(STREET.recipe(level))
        ]

    assert (kinds(1).count("Cylinder"), STREET.recipe(1).steps[-1].kind) == (2, "cherry")
    assert kinds(2).count("Cylinder") == 2
    assert (kinds(3)[0], STREET.recipe(3).steps[-1].kind) == ("Box", "sprinkles")


def test_every_word_works_on_every_shape():
    icings = [Icing(kind, "hotpink") for kind in get_args(words.IcingKind)]
    toppings = [Topping(kind, "gold") for kind in get_args(words.ToppingKind)]
    for shape in get_args(words.TierShape):
        parts = bake(Recipe("All", Tier(shape, "pink"), Face(), *icings, *toppings))
        assert np.isfinite([(*part.at, *part.turn, *part.size) for part in parts]).all(), shape


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Topping("cherri"), 'Did you mean "cherry"'),
        (lambda: Tier("zzz", "pink"), "Choose from"),
        (lambda: Tier("round", "pink", height=0), "above 0"),
        (lambda: Topping("star", count=0), "1 to 24"),
        (lambda: Recipe("Air", Face()), "Tier"),
        (lambda: Recipe("Odd", Tier("round", "pink"), "cherry"), "not a Tier"),
        (lambda: cake("cherry"), "Recipe or a pythreejs mesh"),
    ],
)
def test_a_mistake_in_a_recipe_is_explained(mistake, message):
    with pytest.raises((ValueError, TypeError), match=message):
        mistake()


def test_a_picture_takes_the_place_of_the_toppings():
    recipe, photo = STREET.recipe(1), picture("cat")
    parts = bake(recipe, photo)
    (top,) = (part for part in parts if part.art)
    assert (top.art, top.at[1] > tiers(recipe)[0].height) == (photo, True)
    assert recipe.steps[-1].kind == "cherry"
    assert flavours.CHERRY not in {part.color for part in parts}
    assert cake(recipe, photo) != cake(recipe)


def test_turning_parts_together_adds_to_their_own_turns():
    (part,) = turned([box((1, 1, 1), "#ffffff", (0, 0, 1), (20, 30, 40))], 90)
    assert np.allclose(part.at, (1, 0, 0))
    assert np.allclose(
        _rotation(part.turn), _rotation((0, 90, 0)) @ _rotation((20, 30, 40)), atol=1e-4
    )
