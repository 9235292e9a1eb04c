from itertools import combinations

import pytest

from pastel_widgets import Puzzle, Refused
from pastel_widgets.games.pixlinks import PixLinksGame
from pastel_widgets.games.pixlinks.art.sounds import thinking_music
from pastel_widgets.games.pixlinks.view import PixLinksView
from pastel_widgets.games.pixlinks.view.layout import WIDTH, Layout
from pastel_widgets.scene import Say, Text
from pastel_widgets.scene.camera import Camera

TYPED = "Odd: 1, 3, 5, 7\nPets: cat, dog, 🐹, 🐰"
PUZZLE = Puzzle.parse(TYPED)


def walk(nodes):
    for node in filter(None, nodes):
        yield node
        yield from walk(getattr(node, "children", ()))


def shown(view):
    scene = view.scene()
    return list(walk([scene.dialog, *scene.hud, *scene.tools, *scene.children]))


def find(view, name):
    return next(node for node in shown(view) if name in (node.name, getattr(node, "label", "")))


def tap(view, *names):
    for name in names:
        node = find(view, name)
        node.tap.do() if node.tap else node.do()


def words(view):
    return " | ".join(node.text for node in shown(view) if isinstance(node, Text))


@pytest.fixture
def maker():
    view = PixLinksView(PixLinksGame(1))
    tap(view, "Menu", "Puzzle maker")
    return view


def test_a_second_tap_puts_a_tile_back_and_the_fourth_guesses():
    view = PixLinksView(PixLinksGame(puzzle=PUZZLE))
    tap(view, "1", "cat", "cat", "3", "5")
    assert {node.name for node in shown(view) if node.pressed} == {"1", "3", "5"}
    tap(view, "7")
    assert (list(view.game.solved), view.picked) == (["Odd"], [])


def test_words_stay_words_and_emoji_become_pictures():
    view = PixLinksView(PixLinksGame(puzzle=PUZZLE))
    view.game.show_words()
    assert "cat" in words(view)
    assert "🐹" not in words(view)


def test_what_the_player_is_told():
    game = PixLinksGame(puzzle=Puzzle({"Odd": list("13579"), "Squares": ["4", "9", "16", "25"]}))
    view, said = PixLinksView(game), []
    game.subscribe(lambda event: said.extend(e.text for e in view.react(event) if type(e) is Say))
    for guess in ("1354", "1354", "1359"):
        game.guess(list(guess))
    assert said[:2] == ["One away!", "You tried those already. One away!"]
    assert "“Odd”" in said[2]


def test_a_featured_puzzle_opens_over_a_save_that_arrives_later():
    saved = PixLinksGame(1, level=9)
    saved.guess(next(iter(saved.board.answers.values())))
    view = PixLinksView(PixLinksGame(), featured=PUZZLE)
    view.game.restore(saved.save())
    view.reset()
    assert "cat" in view.game.tiles
    tap(view, "Menu", "Level 9")
    assert view.game.tiles == saved.tiles
    tap(view, "Menu", "Teacher’s puzzle")
    assert "cat" in view.game.tiles


def test_a_bad_link_is_explained_and_changes_nothing():
    view = PixLinksView(PixLinksGame(1))
    before = view.game.save()
    view.follow_link(PUZZLE.code[:-5])
    assert "damaged" in words(view)
    assert view.game.save() == before


def test_the_maker_keeps_faulty_work_and_says_what_is_wrong(maker):
    find(maker, "Title").do("Week 1")
    find(maker, "Groups").do("Odd: 1, 3")
    assert 'Row 1: "Odd" has only 2 tiles' in words(maker)
    with pytest.raises(Refused, match="Row 1"):
        tap(maker, "Play")
    later = PixLinksView(PixLinksGame.load(maker.game.save()))
    tap(later, "Menu", "Puzzle maker", "Edit Week 1")
    assert find(later, "Groups").text == "Odd: 1, 3"


def test_the_maker_reports_a_paste_that_is_too_long(maker):
    for text in (TYPED, "x" * 4001):
        find(maker, "Groups").do(text)
    assert "too long to keep" in words(maker)
    assert maker.game.state.drafts[0].text == TYPED


def test_deleting_asks_first(maker):
    tap(maker, "Start from this example", "My puzzles", "Delete Puzzle 1", "Keep")
    assert len(maker.game.state.drafts) == 1
    tap(maker, "Delete Puzzle 1", "Delete")
    assert maker.game.state.drafts == []


def test_a_long_puzzle_gets_a_link_with_no_qr_code(maker):
    tiles = iter(chr(0x4E00 + number * 7919 % 20_000) for number in range(3000))
    lines = (f"{n}: " + ", ".join(next(tiles) + next(tiles) for _ in range(20)) for n in range(45))
    find(maker, "Groups").do("\n".join(lines))
    maker.page_url = "https://school.example/#pixlinks"
    tap(maker, "Share")
    assert "too long for a QR code" in words(maker)
    link = next(node.text for node in shown(maker) if node.id == "link")
    assert len(Puzzle.from_code(link.rpartition("/")[2]).groups) == 45


@pytest.mark.parametrize("long_words", [[], ["photosynthesis"]])
@pytest.mark.parametrize("level", [1, 4, 7, 13])
def test_nothing_on_the_board_overlaps_or_spills(level, long_words):
    game = PixLinksGame(1, level)
    for four in game.board.answers.values():
        layout = Layout.of(game.board, long_words)
        spots = [layout.tile(place) for place, tile in enumerate(game.board.places) if tile]
        spots += map(layout.solved, range(len(game.solved)))
        for x, y, width, height in spots:
            assert width / 2 <= x <= WIDTH - width / 2
            assert height / 2 <= y <= layout.height - height / 2
        for a, b in combinations(spots, 2):
            apart = 2 * abs(a.x - b.x) > a.width + b.width, 2 * abs(a.y - b.y) > a.height + b.height
            assert any(apart)
        game.guess(four)


def test_each_level_has_its_own_music():
    tunes = {thinking_music(level) for level in range(1, 6)}
    assert len(tunes) == 5
    assert all(music.score.seconds >= 16 for music in tunes)


def test_a_photo_belongs_to_one_word_of_one_puzzle(maker):
    camera = maker.camera = Camera()
    find(maker, "Groups").do(TYPED)
    tap(maker, "Photo for cat")
    assert "A photo for “cat”" in words(maker)
    camera.photos.append(camera.expected)
    maker.scene().dialog.close()
    tap(maker, "Play")
    assert ("dog" in words(maker), "cat" in words(maker)) == (True, False)
    maker.game.play_puzzle(Puzzle.parse(TYPED.replace("1", "9")))
    assert "cat" in words(maker)

    for text, photos_left in [("Pets: cat", 1), (TYPED, 1), (TYPED.replace("cat", "rat"), 0)]:
        tap(maker, "Menu", "Puzzle maker", "Edit Puzzle 1")
        find(maker, "Groups").do(text)
        tap(maker, "Back to the game")
        assert len(camera.photos) == photos_left
