"""PixLinks' sounds, and the thinking music that it makes up for each level."""

from functools import lru_cache

from ....engine import Chance
from ....scene import Note, Sound, tune

PICKS = tuple(tune(note, volume=0.5) for note in ("C5", "E5", "G5", "C6"))
PUT_BACK = Sound(Note(520, seconds=0.12, voice="soft", volume=0.35, slide=0.6))
WOBBLE = Sound(
    Note(233, 0, 0.14, "soft", 0.55, slide=0.85),
    Note(220, 0.12, 0.14, "soft", 0.5, slide=1.1),
    Note(196, 0.24, 0.26, "soft", 0.5, slide=0.75),
)
CURIOUS = tune("E5 D5 A5", 0.11, "marimba", 0.35)
TWINKLE = tune("G6 D6 G6 B6", 0.06, "bell", 0.16)
RIFFLE = tune("C5 D5 E5 G5 A5 C6", 0.045, "pluck", 0.2, ring=0.15)

# Each chord: its bass note, then the notes that the melody may wander over.
_C = ("C3", "G4 C5 D5 E5 G5")
_A_MINOR = ("A2", "A4 C5 D5 E5 A5")
_F = ("F2", "A4 C5 D5 F5 A5")
_G = ("G2", "G4 B4 D5 E5 G5")
_BARS = (_C, _A_MINOR, _F, _G, _C, _A_MINOR, _G, _C)
_RHYTHMS = ("x.xx.x..", "x.x.xx..", "x..xx.x.", ".xx.x...", "x.x..xx.")
_EIGHTH = 0.34


@lru_cache(maxsize=4)
def thinking_music(seed: int) -> Sound:
    """A marimba strolls over plucked chords, in a tune that depends on the seed."""
    chance = Chance.seeded(seed)
    rhythms = chance.sample(_RHYTHMS, 3)
    melody, plucks, place = [], [], 2
    for bar, (bass, scale) in enumerate(_BARS):
        notes = scale.split()
        for beat in "x...x..." if bar % 4 == 3 else rhythms[bar % 4]:
            if beat == "x":
                place = abs(place + chance.choice((-2, -1, -1, 1, 1, 2)))
                place = min(place, 2 * (len(notes) - 1) - place)
            melody.append(notes[place] if beat == "x" else ".")
        root, octave = bass[0], int(bass[1])
        plucks.append(f"{bass} . {root}{octave + 1} . {bass} . {root}{octave + 1} .")
    marimba = tune(" ".join(melody), _EIGHTH, "marimba", 0.2, ring=0.6)
    return marimba & tune(" ".join(plucks), _EIGHTH, "pluck", 0.2, ring=0.4)
