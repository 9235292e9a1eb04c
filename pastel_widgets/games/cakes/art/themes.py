"""How each bakery looks."""

from typing import NamedTuple


class Theme(NamedTuple):
    sky: tuple[str, ...]
    awning: str
    wall: str
    wood: str
    plate: str
    ground: str
    emblem: str
    """The picture that stands for it on the map and in the recipe book."""
    landmarks: tuple[str, str]
    """Pictures that stand outside, and `drifters` are those in the air."""
    drifters: tuple[str, str]


THEMES = {
    "street": Theme(
        sky=("#ffd3e8", "#fff0e6"), awning="#ff8fc0", wall="#fff3ea", wood="#e9b887",
        plate="#ffb3d3", ground="#b9ecd6", emblem="shortcake",
        landmarks=("house-with-garden", "tulip"), drifters=("balloon", "cloud"),
    ),
    "cove": Theme(
        sky=("#a5e3ff", "#e6fbf6"), awning="#3fc7cf", wall="#fffbe3", wood="#f0cd96",
        plate="#86dde0", ground="#ffe9b3", emblem="palm-tree",
        landmarks=("palm-tree", "crab"), drifters=("cloud", "kite"),
    ),
    "lodge": Theme(
        sky=("#b9ccff", "#edf4ff"), awning="#f2687f", wall="#eef5ff", wood="#c9936b",
        plate="#a9cdfa", ground="#ffffff", emblem="snowman-without-snow",
        landmarks=("evergreen-tree", "snowman-without-snow"), drifters=("snowflake", "cloud"),
    ),
    "glade": Theme(
        sky=("#bfeccb", "#fbf8d6"), awning="#6fc784", wall="#f6fbe6", wood="#d3a574",
        plate="#b4e08f", ground="#96d98f", emblem="mushroom",
        landmarks=("deciduous-tree", "mushroom"), drifters=("butterfly", "cherry-blossom"),
    ),
    "stars": Theme(
        sky=("#4b3f9e", "#a983dd", "#ffc4e1"), awning="#9b7bea", wall="#ece3ff", wood="#b596cf",
        plate="#ffd970", ground="#f4e8ff", emblem="ringed-planet",
        landmarks=("rocket", "telescope"), drifters=("star", "ringed-planet"),
    ),
}  # fmt: skip
