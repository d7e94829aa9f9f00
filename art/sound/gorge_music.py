"""The gorge's music: a flight in seven-eight and F, for pan pipes over marimba, harp and hand drums."""
from sound.band import KIT, Part, save_loop
from sound.score import Metre

MARIMBA, FRETLESS_BASS, HARP, TIMPANI = 12, 35, 46, 47
STRINGS, CHOIR, HORN, FLUTE, PAN_PIPES = 48, 52, 60, 73, 75

# It hangs on a high note, dives through the scale, and climbs out. The B natural is the lift under its wings.
DIVE = "C5:4! F5:3 | G5:2! D5:1 B4:1 G4:3 | A4:2 C5:2 E5:3! | D5:7! |"
OUT = DIVE + "F5:4! E5:1 D5:1 C5:1 | A4:2 C5:2 F5:3! | D5:2 F5:2 G5:1 F5:1 D5:1 | C5:6! r:1"
HOME = DIVE + "F5:2 G5:2 A5:3! | C6:4! A5:1 G5:1 F5:1 | G5:2! E5:2 C5:1 D5:1 E5:1 | F5:6! r:1"
TOWNS = (
    "A4:1 D5:1 D5:1 E5:1 F5:3! | E5:1 D5:1 C5:1 E5:1 G4:3! |"
    "F4:1 Bb4:1 Bb4:1 C5:1 D5:3! | C5:2 Bb4:2 A4:3! |"
    "G4:1 Bb4:1 D5:1 F5:1 G5:3! | F5:1 E5:1 D5:1 F5:1 A4:3! | Bb4:2 D5:2 G5:3! | E5:4! C#5:3")
DAM = ("D4:7! | F4:4! Bb3:3 | G4:7! | A4:4! E4:3 |"
       "F4:4! Ab4:3 | G4:4! Bb4:3 | C5:4! F4:3 | G4:2! A4:2 Bb4:1 B4:2")
OUT_CHORDS, HOME_CHORDS, RIM_CHORDS = "F G Am G Bb F Bb C ", "F G Am G Dm F C F ", "F G F G "
TOWNS_CHORDS, DAM_CHORDS = "Dm C Bb F Gm Dm Gm A ", "Dm Bb Gm A Db Eb F C "


def main() -> None:
    """The rim, the tune, the towns' dance twice, the dam, and the tune in full flood."""
    metre, bars = Metre(7, 290), 60
    tune = OUT_CHORDS + HOME_CHORDS
    chords = RIM_CHORDS + tune + 2 * TOWNS_CHORDS + DAM_CHORDS + tune
    drums = (metre.beat(range(bars), shaker="x.o.x.o.x.o.o.") +
             metre.beat(range(2, 36), tumba="X.......x.....", conga="....x..o..x.xo") +
             metre.beat(range(20, 36), tambourine="....x.......x.", stick="..x...x...x...") +
             metre.beat(range(36, bars), floor="X...x...X.....", low="......o...x.xx") +
             metre.beat(range(4, 20), kick="X.......x.....") + metre.beat(range(
                 44, bars), kick="X.......X.....", snare="....x.......x.", conga="..xo..xo..x.xo") +
             metre.beat(range(4, bars, 8), crash="x............."))
    save_loop("deserter", "music_gorge", metre, bars, [
        Part(PAN_PIPES,
             metre.tune(4, OUT) + metre.tune(12, HOME) + metre.tune(28, TOWNS) + metre.tune(52, HOME), 0, 0.1,
             0.9),
        Part(FLUTE,
             metre.tune(20, TOWNS) + metre.tune(44, OUT), -1, -0.15, 0.8),
        Part(HORN,
             metre.tune(36, DAM) + metre.tune(44, OUT, -1) + metre.tune(52, HOME, -1), -2, -0.25, 0.9),
        Part(
            STRINGS,
            metre.figure(12, HOME_CHORDS, "012:7", "F3") +
            metre.figure(28, TOWNS_CHORDS, "02:2! 02:2 13:3", "F3", 0.7) +
            metre.figure(36, DAM_CHORDS + tune, "023:2! 023:2 123:3!", "C3", 0.85), -8, 0.4, 0.7),
        Part(CHOIR,
             metre.figure(0, RIM_CHORDS, "123:7", "F3") + metre.figure(36, DAM_CHORDS + tune, "123:7", "F3"),
             -11, 0, 1),
        Part(MARIMBA, metre.figure(0, chords, "0:1! 2:1 3:1! 2:1 4:1! 3:1 2:1", "E3"), -6, -0.5, 0.4),
        Part(
            HARP,
            metre.figure(0, RIM_CHORDS + tune, "6:0.5! 5:0.5 4:0.5 3:0.5 2:0.5 1:0.5 0:1 r:3", "C4", 3) +
            metre.figure(44, tune, "r:4 0:0.5 1:0.5 2:0.5 3:0.5 4:0.5 5:0.5!", "C4", 2), -10, 0.55, 0.8),
        Part(FRETLESS_BASS, metre.figure(0, chords, "0:3! 0:1 2:2! 3:1", "E1", 0.9), -4, 0, 0.05),
        Part(TIMPANI, metre.figure(36, DAM_CHORDS, "0:4! 0:1 0:1 0:1", "F2"), -6),
        Part(KIT, drums, -4, 0, 0.3)
    ])


if __name__ == "__main__":
    main()
