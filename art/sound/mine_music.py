"""The mine's music: a work song in C sharp minor and seven-eight, with a hammer on the short step."""
from sound.band import KIT, Part, save_loop
from sound.score import Metre

CELESTA, MARIMBA, HARMONICA, SLAP_BASS, CHOIR, TROMBONE, BANJO, AGOGO = 8, 12, 22, 36, 52, 57, 105, 113

HEAVE = ("C#4:2! C#4:1 E4:1 G#4:3! | F#4:1 E4:1 D#4:1 E4:1 C#4:3 |"
         "A3:2! C#4:1 E4:1 A4:3! | G#4:4! r:3 |")
ASKED = HEAVE + "F#4:2! A4:2 C#5:3! | B4:1 A4:1 G#4:2 E4:3 | D4:2! F#4:2 A4:2 F#4:1 | G#4:4! r:3"
ANSWERED = HEAVE + "F#4:2! A4:2 D5:3! | C#5:2 G#4:2 E4:3 | D#4:2! G#4:2 F#4:1 E4:1 D#4:1 | C#4:4! r:3"
# The song's first steps, slowly and in the major, as the gallery opens into crystal.
CRYSTAL = ("E4:4! G#4:3 | B4:4! F#4:3 | A4:4! C#5:3 | B4:7 |"
           "E4:4! A4:3 | C#5:4! A4:3 | B4:2 C#5:2 D#5:3! | D#5:4! C5:3")
# And upside down, running away.
RUNAWAY = ("G#4:1! E4:1 C#4:1 E4:1 G#4:3! | A4:1! F#4:1 D4:1 F#4:1 A4:3! |"
           "G#4:1! E4:1 C#4:1 E4:1 C#5:3! | D5:2! C#5:2 A4:3 |"
           "B4:1! G#4:1 E4:1 G#4:1 B4:3! | C#5:1! A4:1 F#4:1 A4:1 C#5:3! |"
           "D5:2! A4:2 F#4:3 | G#4:2! C5:2 D#5:3!")
ASKED_CHORDS, ANSWERED_CHORDS = "C#m C#m A G# F#m C#m D G# ", "C#m C#m A G# D C#m G# C#m "
CRYSTAL_CHORDS, RUNAWAY_CHORDS = "E B A E A F#m B G# ", "C#m D C#m D E F#m D G# "
DIGGING_CHORDS = "C#m C#m D G# "


def main() -> None:
    """Four bars of hammers, the song, the crystals, the runaway, and the song with the whole shift."""
    metre, bars = Metre(7, 270), 52
    song = ASKED_CHORDS + ANSWERED_CHORDS
    before, after = DIGGING_CHORDS + song, RUNAWAY_CHORDS + song
    drums = (metre.beat(range(4), floor="X...x...X.....", stick="..o...o...o.o.") +
             metre.beat(range(20, 28), triangle="x.......o.....", floor="x.............") + metre.beat(
                 range(11, bars, 8), high="........xx....", low="..........xx..", floor="............XX") +
             metre.beat(range(4, bars, 8), crash="x............."))
    for section in (range(4, 20), range(28, bars)):
        drums += metre.beat(section, kick="X...x.......x.", snare="........X.....", floor="x.....o.......",
                            shaker="x.o.x.o.x.o.o.")
    riff, picking = "0:1! 0:1 3:1 0:1 2:1! 0:1 3:1", "0:1! 2:1 4:1 2:1 3:1! 2:1 1:1"
    save_loop("deserter", "music_mine", metre, bars, [
        Part(HARMONICA,
             metre.tune(4, ASKED) + metre.tune(12, ANSWERED) + metre.tune(44, ANSWERED, 1), -1, 0.15, 0.8),
        Part(TROMBONE,
             metre.tune(28, RUNAWAY, -1) + metre.tune(36, ASKED, -1) + metre.tune(44, ANSWERED, -1), 0, -0.15,
             0.8),
        Part(CHOIR,
             metre.tune(20, CRYSTAL) + metre.figure(36, song, "012:7", "A2"), -5, 0, 1),
        Part(
            CELESTA,
            metre.tune(20, CRYSTAL, 1) +
            metre.figure(20, CRYSTAL_CHORDS, "0:1 2:1 3:1 4:1 5:1 4:1 3:1", "C4", 2), -4, 0.4, 1),
        Part(MARIMBA,
             metre.figure(0, before, picking, "G2") + metre.tune(28, RUNAWAY), -6, -0.45, 0.7),
        Part(BANJO,
             metre.figure(12, ANSWERED_CHORDS, picking, "C3") + metre.figure(28, after, picking, "C3"), -9,
             0.5, 0.4),
        Part(AGOGO,
             metre.figure(0, before, "r:4 0:2! 0:1", "C5") + metre.figure(28, after, "r:4 0:2! 0:1", "C5"),
             -13, -0.3, 1),
        Part(
            SLAP_BASS,
            metre.figure(0, before, riff, "E1", 0.8) + metre.figure(20, CRYSTAL_CHORDS, "0:7", "E1") +
            metre.figure(28, after, riff, "E1", 0.8), -3, 0, 0.05),
        Part(KIT, drums, -3, 0, 0.4)
    ])


if __name__ == "__main__":
    main()
