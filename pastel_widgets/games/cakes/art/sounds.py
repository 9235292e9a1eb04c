"""The bakery's music and jingles."""

from ....scene import tune

_EIGHTH = 0.34

MUSIC = (
    tune(
        "A4 . C5 E5 . D5 C5 .   A4 . . F4 A4 . C5 .   Bb4 . D5 F5 . E5 D5 .   C5 . . G4 . . . . "
        "A4 . C5 E5 . G5 E5 .   F5 . D5 . A4 . C5 .   D5 . Bb4 . G4 A4 Bb4 E4   F4 . . . . . . . ",
        _EIGHTH, "marimba", 0.2, ring=0.7,
    )
    & tune(
        ". A3+C4+E4 . A3+C4+E4   . A3+C4+F4 . A3+C4+F4   . Bb3+D4+F4 . Bb3+D4+F4"
        " . Bb3+C4+E4 . Bb3+C4+E4   . G3+C4+E4 . G3+C4+E4   . A3+C4+F4 . A3+C4+F4"
        " . Bb3+D4+F4 . Bb3+C4+E4   . A3+C4+F4 . A3+C4+G4",
        _EIGHTH * 2, "pluck", 0.055, ring=0.8,
    )
    & tune("F2 C3 D3 A2 G2 D3 C3 G2 A2 E3 D3 A2 G2 C3 F2 C3", _EIGHTH * 4, "soft", 0.17, ring=1.2)
)  # fmt: skip

SHOW_TUNE = tune(
    "C5 E5 G5 E5 F5 A5 G5 . E5 G5 C6 G5 A5 F5 D5 . C5 E5 G5 E5 F5 A5 B5 D6 C6+E5", 0.19, volume=0.3
)
SPARKLE = tune("E6 G6 B6 E7 B6 E7", 0.05, "bell", 0.18)
UNWRAP = tune("G4 B4 D5 G5 B5 D6", 0.055, "pluck", 0.35)
DOOR_BELL = tune("E6 . C6", 0.11, "bell", 0.25, ring=0.8)
