"""Sounds and music, written as notes for the browser's synthesiser."""

import re
from typing import Literal

from .assets import Asset
from .wire import Wire

Voice = Literal["bell", "marimba", "pluck", "soft", "brass", "noise"]

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Note(Wire):
    hertz: float
    at: float = 0
    seconds: float = 0.25
    voice: Voice = "marimba"
    volume: float = 0.5
    slide: float = 1
    """How many times higher the pitch ends than it starts."""


class Score(Wire):
    notes: list[Note]
    seconds: float


class Sound(Asset):
    """Notes to play. As a scene's music, it starts again every `seconds`."""

    def __init__(self, *notes: Note, seconds: float = 0) -> None:
        self.score = Score(list(notes), seconds or max(note.at + note.seconds for note in notes))
        super().__init__(self.score)

    def __and__(self, other: "Sound") -> "Sound":
        """Both at once."""
        longest = max(self.score.seconds, other.score.seconds)
        return Sound(*self.score.notes, *other.score.notes, seconds=longest)


def pitch(name: str) -> float:
    """A note's frequency in hertz.

    >>> pitch("A4"), pitch("F#5"), pitch("Bb3")
    (440.0, 740.0, 233.1)
    """
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f'"{name}" is not a note. Write notes like C4, F#5 or Bb3.')
    letter, accidental, octave = match.groups()
    semitone = _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave)
    return round(440 * 2 ** ((semitone - 57) / 12), 1)


def tune(
    notes: str, step: float = 0.09, voice: Voice = "marimba", volume: float = 0.5, ring: float = 0.4
) -> Sound:
    """A note every `step` seconds, each ringing for `ring`. `.` is a rest, `C4+E4` a chord."""
    beats = notes.split()
    played = [
        Note(pitch(name), round(beat * step, 3), ring, voice, volume)
        for beat, chord in enumerate(beats)
        if chord != "."
        for name in chord.split("+")
    ]
    return Sound(*played, seconds=round(len(beats) * step, 3))


POP = Sound(Note(420, seconds=0.11, voice="soft", slide=2.2))
CLICK = Sound(Note(700, seconds=0.08, volume=0.4, slide=1.2))
WHOOSH = Sound(Note(500, seconds=0.2, voice="noise", volume=0.35, slide=5))
THUD = Sound(Note(190, seconds=0.22, voice="soft", volume=0.7, slide=0.5))
COIN = tune("B5 E6", 0.07, "bell", 0.3)
CHIME = tune("C6 E6 G6 C7", 0.06, "bell", 0.28, ring=0.6)
FANFARE = tune("G4 C5 E5 G5 . E5 G5+C5 . C6+G5+E5", 0.12, "brass", 0.22, ring=0.45)
