from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from pastel_widgets.engine import Chance


def test_it_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_no_seed_is_new_luck():
    assert Chance.seeded() != Chance.seeded()


@settings(derandomize=True, deadline=None)
@given(st.integers(), st.lists(st.integers()))
def test_a_shuffle_keeps_everything_and_repeats_with_its_seed(seed, items):
    shuffled = Chance.seeded(seed).shuffled(items)
    assert sorted(shuffled) == sorted(items)
    assert shuffled == Chance.seeded(seed).shuffled(items)


def test_every_order_is_about_as_likely():
    chance = Chance.seeded(1)
    counts = Counter("".join(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
