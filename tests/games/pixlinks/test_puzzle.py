import zlib
from base64 import urlsafe_b64encode
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pastel_widgets import Puzzle
from pastel_widgets.games import PixLinksGame

PETS = ["cat", "dog", "fish", "newt"]


def test_tiles_stay_as_typed():
    groups = {
        "<b>Odd</b>": ["007", "TRUE", "NaN", "<i>x</i>", "=1+1"],
        "言葉": ["ねこ", "قطة", "می\u200cروم", "👩\u200d🎨", "A", "a"],
    }
    assert Puzzle(groups).groups == Puzzle.from_code(Puzzle(groups).code).groups == groups


def test_numbers_and_stray_spaces_become_plain_text():
    puzzle = Puzzle(
        {" Even ": range(2, 10, 2), "Pets": [" cat\u00a0", "big  dog", "ne\u0301", "\u200bx"]}
    )
    assert puzzle.groups == {"Even": list("2468"), "Pets": ["cat", "big dog", "né", "x"]}


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"Fruit": ["a", "b", "c"]}, 'Row 2: "Fruit" has only 3 tiles'),
        ({"Fruit": ["a", "b", "c", " "]}, "only 3 tiles"),
        ({"Fruit": ["a", "b", "c", "a"]}, '"a" is in "Fruit" twice'),
        (
            {"Fruit": ["a", "b", "c", "cat"]},
            r'Row 2: "cat" is in both "Fruit" and "Pets" \(row 1\)',
        ),
        ({"Fruit": ["a", "b", "c", "x" * 41]}, "Row 2.*over 40"),
        ({"x" * 101: list("abcd")}, "Row 2.*over 100"),
        ({"": list("abcd")}, "Row 2.*no name"),
        ({"Pets ": list("abcd")}, "already a group, in row 1"),
        ({"Fruit": "abcd"}, "a list of tiles"),
        ({"Fruit": ["a", "b", "c", None]}, "neither text nor an image"),
        ({"Fruit": ["a", "b", "c", "\ud800"]}, "cannot be shown"),
        ({}, "at least 2 groups"),
    ],
)
def test_faults_name_the_row_and_the_cause(second, message):
    with pytest.raises(ValueError, match=message):
        Puzzle({"Pets": PETS} | second)


def test_tiles_that_could_swap_groups_are_refused():
    with pytest.raises(ValueError, match=r'Row 2: "d" .* exactly one solution'):
        Puzzle({"One": list("abcde"), "Two": list("defgh")})


def test_the_limits_themselves_are_allowed():
    groups = {f"Set {n}": [f"{n}{letter}" for letter in "abcd"] for n in range(9_999)}
    groups["x" * 100] = ["y" * 40, *"abc"]
    assert len(Puzzle(groups).groups) == 10_000
    with pytest.raises(ValueError, match="at most 10,000 groups"):
        Puzzle(groups | {"Pets": PETS})


def test_a_pool_deals_all_of_its_groups_and_tiles():
    groups = {f"Set {n}": [f"{n}{letter}" for letter in "abcdef"] for n in range(8)}
    game, seen = PixLinksGame(1, puzzle=Puzzle(groups)), set()
    for _ in range(40):
        game.new_board()
        assert len(game.tiles) == 20
        seen.update(game.tiles)
    assert len(seen) == 48


def test_images_are_shrunk_turned_upright_and_stripped(tmp_path):
    photo, details = Image.new("RGB", (800, 400), "red"), Image.Exif()
    details[0x0112], details[0x013B] = 6, "a secret name"
    photo.save(path := tmp_path / "Rex.jpg", exif=details)
    puzzle = Puzzle({"Pets": PETS, "Ours": [path, ("Tom", path.read_bytes()), photo, "Kit"]})
    assert puzzle.groups["Ours"] == ["Rex", "Tom", "picture 3", "Kit"]
    tile = Image.open(BytesIO(puzzle.images["Rex"]))
    assert (tile.size, tile.getchannel("A").getbbox()) == ((256, 256), (64, 0, 192, 256))
    assert b"secret" not in puzzle.images["Rex"]
    game = PixLinksGame(puzzle=puzzle)
    assert game.copy().puzzle.images == puzzle.images
    assert len(game.save()) < 1500


@pytest.mark.parametrize(
    "code",
    [
        "",
        "é!",
        Puzzle({"Pets": PETS, "Letters": list("abcd")}).code[:-6],
        *(
            urlsafe_b64encode(zlib.compress(text)).decode()
            for text in (b"[1]", b'{"A": [1]}', b" " * 10**7, b'{"A": ["a"], "B": []}')
        ),
    ],
    ids=range(7),
)
def test_bad_links_are_refused(code):
    with pytest.raises(ValueError, match=r"damaged|Row 1"):
        Puzzle.from_code(code)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.text('ab1 :;"\t#', max_size=3), max_size=7), max_size=7))
def test_any_text_gives_a_playable_puzzle_or_a_message(rows):
    try:
        puzzle = Puzzle.parse("\n".join(",".join(row) for row in rows))
    except ValueError as fault:
        assert str(fault).startswith(("Row ", "A puzzle needs"))
    else:
        assert PixLinksGame(puzzle=puzzle).copy().tiles
