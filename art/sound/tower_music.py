"""The launch tower's music: a gallop in C minor, whose tune climbs a step at a time and ends in the major."""
from sound.band import KIT, Part, save_loop
from sound.score import Metre

CELESTA, BELLS, SYNTH_BASS, HARP, TIMPANI = 8, 14, 38, 46, 47
STRINGS, CHOIR, HORN, BRASS, SAW = 48, 52, 60, 61, 81

STAIR = ("C4:3! G4:5 F4:1 Eb4:2 F4:1 | G4:3! Eb4:3 C4:6 | Eb4:3! Bb4:5 Ab4:1 G4:2 Ab4:1 | Bb4:3! F4:3 D4:6 |"
         "F4:3! C5:5 Bb4:1 Ab4:2 Bb4:1 | C5:3! G4:3 Eb4:3 G4:3 |")
ASKED = STAIR + "Ab4:5! G4:1 F4:3 Eb4:3 | D4:6! G4:3 r:3"
ANSWERED = STAIR + "Eb5:5! D5:1 C5:3 Ab4:3 | D5:6! B4:3 G4:3"
ALOFT = ("C5:9! Eb5:3 | D5:6! Bb4:6 | Bb4:9! D5:3 | C5:6! G4:6 |"
         "Ab4:6! C5:3 F5:3 | F5:6! Db5:6 | Eb5:6! C5:6 | D5:9! r:3")
FREE = ("C4:3! G4:5 F4:1 E4:2 F4:1 | A4:3! F4:3 C4:6 | E4:3! C5:5 B4:1 A4:2 B4:1 | D5:3! B4:3 G4:6 |"
        "Ab4:3! Eb5:5 D5:1 C5:2 D5:1 | F5:3! D5:3 Bb4:3 D5:3 | E5:12! | D5:6! B4:3 r:3")
COUNTDOWN_CHORDS, STAIR_CHORDS = "Cm Cm Ab G ", "Cm Ab Eb Bb Fm Cm Ab G "
ALOFT_CHORDS, FREE_CHORDS = "Ab Bb Gm Cm Fm Db Ab G ", "C F Am G Ab Bb C G "


def main() -> None:
    """A countdown, the tune twice, a floating middle, the tune with everyone, and the tune in the major."""
    metre, bars = Metre(12, 384), 44
    chords = COUNTDOWN_CHORDS + 2 * STAIR_CHORDS + ALOFT_CHORDS + STAIR_CHORDS + FREE_CHORDS
    drums = (
        metre.beat(range(4), stick="x.....x.....x.....x.....") +
        metre.beat(range(20, 28), kick="X...........x...........", shaker="x.o.o.x.o.o.x.o.o.x.o.o.") +
        metre.beat(range(3, bars, 8), high="............x.xxx.......", floor="..................X.XXX.") +
        metre.beat(range(4, bars, 8), crash="X......................."))
    for section in (range(4, 20), range(28, bars)):
        drums += metre.beat(section, kick="X...x.......X...x.......", snare="......X...o.......X...oo",
                            hat="x.o.o.x.o.o.x.o.o.x.o.o.")
    save_loop("deserter", "music_tower", metre, bars, [
        Part(HORN,
             metre.tune(4, ASKED) + metre.tune(12, ANSWERED) + metre.tune(36, FREE, -1), 0, -0.15, 0.9),
        Part(SAW,
             metre.tune(12, ANSWERED, 1) + metre.tune(28, ANSWERED), -6, 0.2, 0.8),
        Part(BRASS,
             metre.tune(28, ANSWERED) + metre.tune(36, FREE), -1, 0.1, 0.7),
        Part(CHOIR,
             metre.tune(20, ALOFT) + metre.figure(28, STAIR_CHORDS + FREE_CHORDS, "12:12", "G3"), -3, 0, 1),
        Part(CELESTA,
             metre.tune(20, ALOFT, 1) + metre.tune(36, FREE, 1), -11, 0.45, 0.9),
        Part(STRINGS, metre.figure(0, chords, "0:1! 0:1 2:1 3:1! 2:1 0:1 0:1! 0:1 2:1 4:1! 3:1 2:1", "G2",
                                   0.8), -7, -0.45, 0.5),
        Part(HARP, metre.figure(20, ALOFT_CHORDS, "0:1! 1:1 2:1 3:1 4:1 5:1 6:1! 5:1 4:1 3:1 2:1 1:1", "F3",
                                2), -7, 0.5, 0.8),
        Part(BELLS,
             metre.figure(0, COUNTDOWN_CHORDS, "0:12!", "G3") + metre.figure(36, FREE_CHORDS, "0:12", "G3"),
             -9, 0.3, 0.9),
        Part(SYNTH_BASS, metre.figure(0, chords, "0:2! 0:1 0:2 0:1 0:2! 0:1 3:2 2:1", "F1", 0.8), -5, 0,
             0.05),
        Part(TIMPANI, metre.figure(0, chords, "0:9! 0:2 0:1", "F2"), -9),
        Part(KIT, drums, -4, 0, 0.3)
    ])


if __name__ == "__main__":
    main()
