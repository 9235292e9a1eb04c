"""The Magic Mirror: a photo becomes her face, and a royal portrait to keep."""

from ....scene import (
    Animate,
    Board,
    Burst,
    Button,
    Column,
    Grid,
    Group,
    Node,
    Play,
    Row,
    Split,
    Sprite,
    Tap,
    icon,
    motion,
    picture,
    sound,
)
from ....scene.camera import Camera, Photo, Snapshot
from ....scene.stickers import glint
from ..art import head, mirror, portraits, sounds, toys
from . import parts
from .visit import PHOTO, Visit

_STICKERS = [
    [picture(name) for name in names.split()]
    for names in (
        "sparkling-heart butterfly rose sparkles",
        "rainbow glowing-star unicorn shooting-star",
        "cherry-blossom tulip cat-face strawberry",
    )
]
_CORNERS = ((-108, -132, -14), (108, -132, 14), (-106, 140, -8), (106, 140, 8))
_GLASS_Y = 10


def photo_taken(visit: Visit) -> None:
    visit.game.wear_photo(True)
    visit.message = "How royal! Tap your portrait for new stickers."
    visit.play(Play(sounds.MAGIC), Burst("portrait", 14, glint(), size=26, spread=170))


def _portrait(visit: Visit, camera: Camera, taken: bool) -> Group:
    def next_stickers() -> None:
        visit.stickers = (visit.stickers + 1) % len(_STICKERS)

    her = portraits.portrait(visit.game.selected, visit.game.items)
    reflection = (
        Sprite(Photo(PHOTO, *mirror.GLASS), y=_GLASS_Y) if taken else Sprite(her, y=10, width=120)
    )
    crown = head.crown(visit.game.owns("tiara")).art
    stickers = [
        Sprite(art, id=f"sticker-{art.key}", x=x, y=y, angle=angle, width=68, enter=motion.POP_IN)
        for art, (x, y, angle) in zip(_STICKERS[visit.stickers], _CORNERS, strict=True)
    ]
    return Group(
        [
            Sprite(mirror.canvas()),
            Sprite(mirror.glass(), y=_GLASS_Y),
            camera.viewfinder(*mirror.GLASS, y=_GLASS_Y) or reflection,
            Sprite(mirror.frame(), y=_GLASS_Y + 5),
            Sprite(crown, y=-128, width=170, enter=motion.POP_IN) if taken else None,
            *(stickers if taken else ()),
        ],
        id="portrait",
        name="New stickers" if taken else "",
        x=150,
        y=190,
        width=300,
        height=380,
        tap=Tap(next_stickers, [Play(sound.POP), Animate(motion.SQUASH)]) if taken else None,
    )


def _uses(visit: Visit) -> Grid:
    worn = visit.game.state.wears_photo

    def toggle_face() -> None:
        visit.game.wear_photo(not worn)
        visit.message = "She has her own face again." if worn else "She has your face!"

    save = Tap(lambda: None, [Snapshot("royal-portrait", "portrait"), Play(sound.CHIME)])
    face = toys.tick() if worn else picture("princess")
    return Grid(
        [
            Button("Be her face", toggle_face, face, size=16, pressed=worn),
            Button("Save portrait", art=picture("floppy-disk"), size=16, tap=save),
        ]
    )


def magic_mirror(visit: Visit, camera: Camera) -> list[Node]:
    taken = PHOTO in camera.photos and not camera.is_on
    leave = Button(do=visit.leave_mirror, art=icon("back"), name="Back")
    controls = Column([_uses(visit) if taken else None, camera.controls(PHOTO)], look="panel")
    glass = Board([_portrait(visit, camera, taken)], width=300, height=380)
    invitation = "Mirror, mirror! Take a photo to become the princess."
    return [
        parts.banner(visit.message if taken else invitation),
        Row(
            [leave, parts.title("Magic Mirror"), Group(width=44)],
            justify="space-between",
            max_width=400,
        ),
        Split([glass, Column([controls])], max_width=760),
    ]
