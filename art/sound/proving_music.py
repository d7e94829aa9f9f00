"""The proving ground's music: a surf march in D, whose bugle call climbs the chord like a reveille."""
from sound.band import KIT, Part, save_loop
from sound.score import Metre

GLOCKENSPIEL, ORGAN, MUTED_GUITAR, OVERDRIVEN, FINGERED_BASS = 9, 17, 28, 29, 33
TIMPANI, STRINGS, TRUMPET, HORN, BRASS = 47, 48, 56, 60, 61

CALL = "A3:1 D4:1 F#4:1 A4:3! F#4:1 A4:1 | G4:3! E4:1 C4:4 | B3:1 D4:1 G4:1 B4:3! A4:1 G4:1 | A4:6! r:2 |"
ASKED = CALL + "B4:3! A4:1 F#4:2 D4:2 | G4:3! F#4:1 E4:2 D4:2 | E4:3 F#4:1 G4:2 B4:2 | A4:6! r:2"
ANSWERED = CALL + "B4:3! C#5:1 D5:2 B4:2 | G4:2 B4:2 D5:3! B4:1 | A4:2 G4:1 F#4:1 E4:2 C#4:2 | D4:6! r:2"
# The call again in the minor, as the alarm spreads.
HUNTED = (
    "F#3:1 B3:1 D4:1 F#4:3! D4:1 F#4:1 | E4:3! C#4:1 A3:4 | G3:1 B3:1 D4:1 G4:3! F#4:1 E4:1 | F#4:6! r:2 |"
    "G3:1 B3:1 E4:1 G4:3! E4:1 G4:1 | F#4:3! D4:1 B3:4 | C4:1 E4:1 G4:1 C5:3! B4:1 G4:1 | A4:4! C#5:2 E5:2")
DAYBREAK = ("D4:6! F4:2 | E4:4 G4:4 | F#4:6! A4:2 | D4:6 r:2 |"
            "F4:6! Bb4:2 | G4:4 C5:4 | D5:4! B4:4 | C#5:6! r:2")
RIFF = "0:1! 0:1 3:1 0:1 2:1! 0:1 3:1 2:1"
ASKED_CHORDS, ANSWERED_CHORDS = "D C G D Bm G Em A ", "D C G D Bm G A D "
HUNTED_CHORDS, DAYBREAK_CHORDS, WAITING_CHORDS = "Bm A G F# Em Bm C A ", "Bb C D D Bb C G A ", "D D Bb C "


def main() -> None:
    """Four bars of waiting, the tune, its minor, a broad middle, and the tune with everyone."""
    metre, bars = Metre(8, 304), 52
    chords = (WAITING_CHORDS + ASKED_CHORDS + ANSWERED_CHORDS + HUNTED_CHORDS + DAYBREAK_CHORDS + ASKED_CHORDS
              + ANSWERED_CHORDS)
    drums = (metre.beat(range(4), snare="X.oox.o.X.ooxoxo", kick="X.......X.......") + metre.beat(
        range(28, 36), floor="X.....x.X.......", snare="........X.....oo", hat="x...x...x...x...") +
             metre.beat(range(11, bars, 8), high="........xxxx....", low="............xx..",
                        floor="..............XX") + metre.beat(range(4, bars, 8), crash="x...............") +
             metre.beat(range(36, bars), tambourine="o.o.x.o.o.o.x.o."))
    for section in (range(4, 28), range(36, bars)):
        drums += metre.beat(section, kick="X.......X.x.....", snare="....X.x.....X...",
                            hat="x.o.x.o.x.o.x.o.")
    save_loop("deserter", "music_proving", metre, bars, [
        Part(
            TRUMPET,
            metre.tune(4, ASKED) + metre.tune(12, ANSWERED) + metre.tune(36, ASKED) +
            metre.tune(44, ANSWERED), 0, 0.1, 0.7),
        Part(OVERDRIVEN,
             metre.tune(20, HUNTED) + metre.tune(44, ANSWERED, -1), -3, -0.2, 0.6),
        Part(HORN,
             metre.tune(28, DAYBREAK) + metre.figure(36, ASKED_CHORDS, "1:4 2:4", "F3"), -1, -0.2, 0.9),
        Part(GLOCKENSPIEL,
             metre.tune(12, ANSWERED, 1) + metre.tune(44, ANSWERED, 1), -12, 0.4, 0.8),
        Part(
            STRINGS,
            metre.figure(28, DAYBREAK_CHORDS + ASKED_CHORDS + ANSWERED_CHORDS,
                         "0:1! 1:1 2:1 3:1 4:1! 3:1 2:1 1:1", "G3"), -9, 0.5, 0.7),
        Part(
            ORGAN,
            metre.figure(4, ASKED_CHORDS + ANSWERED_CHORDS + HUNTED_CHORDS, "123:3! 123:3 123:2", "D3", 0.75),
            -11, 0.45, 0.4),
        Part(
            BRASS,
            metre.figure(2, "Bb C", "023:3! 023:3 023:2!", "A2", 0.8) +
            metre.figure(20, HUNTED_CHORDS, "023:1! r:5 023:2", "A2", 0.8), -7, 0.3),
        Part(MUTED_GUITAR, metre.figure(0, chords, RIFF, "G2", 0.8), -8, -0.55, 0.3),
        Part(FINGERED_BASS, metre.figure(0, chords, "0:1! 0:1 0:1 0:1 0:1! 0:1 2:1 3:1", "E1", 0.8), -3, 0,
             0.05),
        Part(
            TIMPANI,
            metre.figure(0, WAITING_CHORDS, "0:6! 0:1 0:1", "F2") +
            metre.figure(28, DAYBREAK_CHORDS, "0:8!", "F2"), -7),
        Part(KIT, drums, -3, 0, 0.25)
    ])


if __name__ == "__main__":
    main()
