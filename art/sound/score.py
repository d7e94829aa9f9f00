"""A small notation for music. Time is counted in eighth notes.

A tune is written as "E3:3 B3:1 r:4 | ...": each word is a note, or r for a rest, and its length. A figure is
one bar of the same in which digits stand for notes of the bar's chord: 0 is its root, 1 its third, 2 its
fifth, and 3 the root again, an octave up. "012:2" is a chord, and a ! after the length is an accent.
"""
from dataclasses import dataclass
from typing import Iterator, List, Tuple

from sound.notes import key, pitch_class

PLAIN, ACCENTED, DOWNBEAT_LIFT = 78, 100, 8
# A strummed or rolled chord spreads its notes this far apart.
STRUM = 0.035
DRUMS = {"kick": 36, "stick": 37, "snare": 38, "floor": 41, "hat": 42, "low": 45, "high": 48, "crash": 49,
         "tambourine": 54, "conga": 63, "tumba": 64, "shaker": 70, "triangle": 81}


@dataclass(frozen=True)
class Note:
    """One key held down."""

    start: float
    length: float
    key: int
    velocity: int


@dataclass(frozen=True)
class Metre:
    """A piece's bar and tempo, and what writes notes in them."""

    eighths_a_bar: int
    eighths_a_minute: float

    def seconds(self, eighths: float) -> float:
        """How long that many eighths last."""
        return eighths * 60 / self.eighths_a_minute

    def _words(self, bar: int, text: str) -> Iterator[Tuple[str, float, float, int]]:
        """Each sounding word of a bar, with its start, length and velocity."""
        at = 0.0
        for word in text.split():
            what, length = word.rstrip("!").split(":")
            velocity = (ACCENTED if word.endswith("!") else PLAIN) + (DOWNBEAT_LIFT if at == 0 else 0)
            if what != "r":
                yield what, bar * self.eighths_a_bar + at, float(length), velocity
            at += float(length)
        if at != self.eighths_a_bar:
            raise ValueError(f"'{text}' has {at} eighths, not {self.eighths_a_bar}")

    def tune(self, first_bar: int, text: str, octaves: int = 0) -> List[Note]:
        """A melody."""
        return [Note(start, length * 0.96, key(name) + 12 * octaves, velocity + 10)
                for bar, words in enumerate(text.split("|"), first_bar)
                for name, start, length, velocity in self._words(bar, words)]

    def figure(self, first_bar: int, chords: str, text: str, lowest: str, hold: float = 0.95) -> List[Note]:
        """A figure over each chord, such as "Em C B", with roots in the octave from `lowest` up."""
        notes = []
        for bar, chord in enumerate(chords.split(), first_bar):
            root = key(lowest) + (pitch_class(chord) - key(lowest)) % 12
            triad = (0, 3 if chord.endswith("m") else 4, 7)
            for digits, start, length, velocity in self._words(bar, text):
                room = (bar + 1) * self.eighths_a_bar - start  # nothing rings on into the next chord
                notes += [Note(start + STRUM * i, min(length * hold, room) - STRUM * i,
                               root + triad[int(digit) % 3] + 12 * (int(digit) // 3), velocity)
                          for i, digit in enumerate(digits)]
        return notes

    def beat(self, bars: range, **rows: str) -> List[Note]:
        """Rows of drums in sixteenths: X is a hard stroke, x a plain one, o a ghost and . none."""
        strokes = {"X": 112, "x": 84, "o": 56}
        if any(len(row) != 2 * self.eighths_a_bar for row in rows.values()):
            raise ValueError(f"a row of {rows} is not one bar long")
        return [Note(bar * self.eighths_a_bar + i / 2, 0.4, DRUMS[drum], strokes[stroke])
                for bar in bars for drum, row in rows.items()
                for i, stroke in enumerate(row) if stroke != "."]
