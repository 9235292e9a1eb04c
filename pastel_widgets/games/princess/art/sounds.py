"""The sounds of My Princess, and its two tunes."""

from ....scene import Note, Sound, tune

MUNCH = Sound(
    *(Note(900, 0.5 + bite * 0.17, 0.07, "noise", 0.3, slide=0.4) for bite in range(3))
) & tune(". . . . . . . . . . . E5 A5", 0.1, "soft", 0.35, ring=0.2)
DANCE = tune("C5 E5 G5 E5 F5 A5 C6 . G5 C6", 0.11, "marimba", 0.45)
GIGGLE = Sound(
    *(
        Note(hertz, round(step * 0.11, 2), 0.09, "soft", 0.4, slide=1.22)
        for step, hertz in enumerate((784, 988, 880, 1047, 932, 831, 1175))
    )
)
MEOW = Sound(
    Note(700, 0, 0.14, "soft", 0.3, slide=1.5), Note(1050, 0.12, 0.3, "soft", 0.3, slide=0.65)
)
BRUSH = Sound(Note(1400, seconds=0.16, voice="noise", volume=0.2, slide=2))
SCALE = [tune(note, voice="bell", volume=0.3) for note in ("C6", "D6", "E6", "G6", "A6")]
FLIP = Sound(Note(900, seconds=0.09, voice="noise", volume=0.3, slide=3))
NO_MATCH = tune("E4 C4", 0.13, "soft", 0.35, ring=0.2)
MAGIC = tune("C5 E5 G5 B5 D6 G6 B6 D7", 0.05, "bell", 0.22, ring=0.7)
TICK = tune("A5", volume=0.35, ring=0.12)
GO = tune("A5+E6", voice="bell", volume=0.35)


def _bars(chords: str, pattern: str) -> str:
    """Accompaniment: `pattern` once for each chord, with {0}, {1} and {2} for its notes."""
    notes = {
        "C": ("C3", "E4", "G4"),
        "F": ("F3", "F4", "A4"),
        "G": ("G3", "D4", "B4"),
        "Am": ("A3", "E4", "C5"),
        "Dm": ("D3", "F4", "A4"),
    }
    return " ".join(pattern.format(*notes[chord]) for chord in chords.split())


WALTZ = tune(
    "E5 G5 C6  B5 . G5  A5 C6 A5  G5 . .  F5 A5 D6  C6 G5 E5  D5 E5 F5  G5 . ."
    " E5 G5 C6  E6 . C6  A5 C6 F6  E6 . C6  D6 A5 F5  G5 B5 D6  C6 . G5  C6 . .",
    0.42,
    "bell",
    0.13,
    ring=1.1,
) & tune(
    _bars("C G F C Dm C G G C Am F C Dm G C C", "{0} {1}+{2} {1}+{2}"), 0.42, "soft", 0.07, 0.45
)

POLKA = tune(
    "C5 E5 G5 E5  C6 . G5 .  A5 F5 A5 C6  G5 . E5 .  F5 D5 F5 A5  G5 E5 C5 E5  D5 G5 B5 A5"
    " G5 . . .  E5 G5 C6 G5  A5 . E5 .  F5 A5 C6 A5  E6 . C6 .  D6 C6 A5 F5  G5 A5 B5 D6"
    " C6 G5 E5 G5  C6 . . .",
    0.25,
    "marimba",
    0.15,
    ring=0.3,
) & tune(
    _bars("C C F C Dm C G G C Am F C Dm G C C", "{0} {1}+{2} {0} {1}+{2}"), 0.25, "pluck", 0.07, 0.2
)
