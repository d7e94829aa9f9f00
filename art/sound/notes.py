"""Note names, such as F#4, as MIDI keys and as frequencies."""

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    """Semitones above C of a name that starts with a letter and perhaps # or b."""
    return LETTERS[name[0]] + {"#": 1, "b": -1}.get(name[1:2], 0)


def key(name: str) -> int:
    """The MIDI key: C4 is 60."""
    return pitch_class(name) + 12 * (int(name[-1]) + 1)


def hertz(name: str) -> float:
    """The frequency in equal temperament, with A4 at 440."""
    return 440 * 2 ** ((key(name) - 69) / 12)
