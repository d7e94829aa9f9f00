"""The pipeline's music: a freight-train shuffle in G minor, for harmonica, with a whistler in the middle."""
from sound.band import KIT, Part, save_loop
from sound.score import Metre

HONKY_TONK, HARMONICA, CLEAN_GUITAR, UPRIGHT_BASS = 3, 22, 27, 32
TROMBONE, BRASS, BARITONE_SAX, WHISTLE, BANJO = 57, 61, 67, 78, 105

HOLLER = ("D5:5! C5:1 Bb4:2 G4:1 Bb4:2 C5:1 | C#5:1 D5:5! G4:3 r:3 | Eb5:5! D5:1 C5:2 G4:1 Bb4:2 C5:1 |"
          "Bb4:2 G4:7! r:3 |")
ASKED = HOLLER + (
    "G4:2 Bb4:1 Eb5:3! G5:5! F5:1 | F5:3! C5:2 A4:1 C5:3 Eb5:3 | D5:5! C5:1 A4:2 F#4:1 A4:2 C5:1 |"
    "D5:9! r:3")
ANSWERED = HOLLER + ("G5:3! F5:2 Eb5:1 Bb4:3 Eb5:3 | F#5:3! D5:2 C5:1 A4:3 F#4:3 |"
                     "G4:2 Bb4:1 D5:2 F5:1 D5:2 C5:1 Bb4:2 A4:1 | G4:9! r:3")
# The holler's fall, turned over and slowed, in the major.
HORIZON = ("F4:3 Bb4:3 D5:6! | C5:9! A4:3 | G4:3 Bb4:3 Eb5:6! | D5:9! r:3 |"
           "Eb5:3 D5:3 C5:3 G5:3! | G5:6! D5:3 Bb4:3 | C#5:6! E5:3 G5:3 | F#5:9! r:3")
STOKED = ("G2:2! G2:1 Bb2:2 G2:1 C3:2! C#3:1 D3:3 | F3:2! D3:1 C3:2 Bb2:1 G2:3! r:3 |"
          "C3:2! C3:1 Eb3:2 C3:1 F3:2! F#3:1 G3:3 | D3:2! F#3:1 A3:2 C4:1 D4:3! r:3")
ASKED_CHORDS, ANSWERED_CHORDS = "Gm Gm Cm Gm Eb F D D ", "Gm Gm Cm Gm Eb D Gm Gm "
HORIZON_CHORDS, STOKED_CHORDS = "Bb F Eb Bb Cm Gm A D ", "Gm Gm Cm D "


def main() -> None:
    """The riff, the tune, the whistler's middle, the riff again, and the tune with everyone."""
    metre, bars = Metre(12, 414), 48
    verse = ASKED_CHORDS + ANSWERED_CHORDS
    chords = STOKED_CHORDS + verse + HORIZON_CHORDS + STOKED_CHORDS + verse
    drums = (
        metre.beat(range(bars), shaker="x...o.x...o.x...o.x...o.") +
        metre.beat(range(20, 28), floor="X.........x.X...........", stick="......x...........x.....") +
        metre.beat(range(3, bars, 8), high="............x.x.x.......", floor="..................X.x.X.") +
        metre.beat(range(4, bars, 8), crash="x.......................") +
        metre.beat(range(32, bars), tambourine="......x...........x...o."))
    for section in (range(20), range(28, bars)):
        drums += metre.beat(section, kick="X.....x.....X.....x.....", snare="o...o.X...o.o...o.X...o.")
    save_loop("deserter", "music_pipeline", metre, bars, [
        Part(HARMONICA,
             metre.tune(4, f"{ASKED}|{ANSWERED}") + metre.tune(32, f"{ASKED}|{ANSWERED}"), 0, 0.1, 0.6),
        Part(WHISTLE, metre.tune(20, HORIZON, 1), -2, -0.1, 1),
        Part(CLEAN_GUITAR,
             metre.tune(12, ANSWERED, -1) + metre.figure(20, HORIZON_CHORDS, "0234:12!", "E2"), -5, -0.35,
             0.9),
        Part(BARITONE_SAX,
             metre.tune(0, STOKED) + metre.tune(28, STOKED), -1, -0.1, 0.3),
        Part(TROMBONE,
             metre.tune(28, STOKED) + metre.tune(40, ANSWERED, -1), -4, -0.3, 0.6),
        Part(BRASS, metre.figure(32, verse, "r:5 123:1! r:3 123:3", "D3", 0.7), -8, 0.35),
        Part(BANJO, metre.figure(4, verse + HORIZON_CHORDS, "0:1! 2:1 3:1 4:1! 3:1 2:1 " * 2, "D3"), -11,
             0.55, 0.3),
        Part(HONKY_TONK, metre.figure(0, chords, "r:2 123:1 " * 4, "D3", 0.8), -11, -0.55, 0.3),
        Part(UPRIGHT_BASS, metre.figure(0, chords, "0:2! 0:1 1:3 2:2! 2:1 3:2 2:1", "E1", 0.9), -2, 0, 0.05),
        Part(KIT, drums, -3, 0, 0.2)
    ])


if __name__ == "__main__":
    main()
