"""The salt flats' music: a shanty in C minor and six-eight, for a sea that has gone."""
from sound.band import KIT, Part, save_loop
from sound.score import Metre

CELESTA, BELLS, ACCORDION, STEEL_GUITAR, PICKED_BASS, FIDDLE = 8, 14, 21, 25, 34, 40
TREMOLO, CHOIR, TROMBONE, WHISTLE = 44, 52, 57, 73

HAUL = "G4:2! G4:1 C5:2 C5:1 | Eb5:2! D5:1 C5:3 | Bb4:2! Bb4:1 D5:2 F5:1 | D5:2! C5:1 Bb4:3 |"
VERSE = (HAUL + "Ab4:2! C5:1 Eb5:2 C5:1 | G4:2! Bb4:1 Eb5:3 | F5:1! Eb5:1 D5:1 C5:2 Eb5:1 | D5:5! r:1 |" +
         HAUL + "Ab4:1! C5:1 Eb5:1 Ab5:2 G5:1 | F5:2! Eb5:1 C5:3 | D5:1! Eb5:1 D5:1 B4:2 G4:1 | C5:5! r:1")
CHORUS = ("G5:6! | G5:2 F5:1 Eb5:3 | F5:6! | F5:2 Eb5:1 D5:3 | Eb5:3! G5:3 | C6:3! Bb5:2 G5:1 | Ab5:2! G5:1 "
          "F5:2 Eb5:1 | D5:5! r:1 | G5:6! | Bb5:2 G5:1 Eb5:3 | F5:6! | Bb5:2 F5:1 D5:3 | Eb5:2! F5:1 Ab5:3 |"
          "Ab5:2! G5:1 F5:3 | G5:1! F5:1 Eb5:1 D5:2 B4:1 | C5:5! r:1")
# The verse's first notes at half speed, as something very large walks by.
GIANTS = ("G2:3! G2:3 | C3:6! | Db3:3! F3:3 | Ab3:6! | G3:3! Eb3:3 | C3:6! | Db3:3! C3:2 Db3:1 | F3:6! |"
          "Ab2:3! C3:3 | F3:6! | Ab3:3! F3:3 | Db4:6! | C4:3! Ab3:3 | Eb3:3! C4:3 | B3:6! | D4:3! G3:3")
VERSE_CHORDS = "Cm Cm Bb Bb Ab Eb Fm G Cm Cm Bb Bb Ab Fm G Cm "
CHORUS_CHORDS = "Eb Eb Bb Bb Cm Cm Fm G Eb Eb Bb Bb Ab Fm G Cm "
GIANT_CHORDS, FOG_CHORDS = "Cm Cm Db Db Cm Cm Db Db Fm Fm Db Db Ab Ab G G ", "Cm Cm Ab G "


def main() -> None:
    """A bell in the fog, a verse and a chorus, the giants, and both again with all hands."""
    metre, bars = Metre(6, 354), 84
    song = VERSE_CHORDS + CHORUS_CHORDS
    chords = FOG_CHORDS + song + GIANT_CHORDS + song
    drums = (metre.beat(range(4), floor="X...o.x...o.", shaker="x.o.o.x.o.o.") +
             metre.beat(range(36, 52), kick="X.....X.....", floor="X.......o.x.", stick="..o.o...o.o.") +
             metre.beat(range(3, bars, 16), snare="......xoxxXX", low="x.x.x.......") +
             metre.beat(range(4, bars, 16), crash="x...........") +
             metre.beat(range(52, bars), tambourine="x.o.o.X.o.oo"))
    for section in (range(4, 36), range(52, bars)):
        drums += metre.beat(section, kick="X.........x.", snare="......X.....", low="x.o.x...o.o.",
                            shaker="x.o.o.x.o.o.")
    save_loop("deserter", "music_salt", metre, bars, [
        Part(ACCORDION,
             metre.tune(4, VERSE) + metre.tune(20, CHORUS, -1) + metre.tune(68, CHORUS, -1), -1, -0.2),
        Part(FIDDLE,
             metre.tune(20, CHORUS) + metre.tune(52, VERSE) + metre.tune(68, CHORUS), -1, 0.25, 0.7),
        Part(WHISTLE, metre.tune(52, VERSE, 1), -8, -0.3, 0.8),
        Part(TROMBONE,
             metre.tune(36, GIANTS) + metre.figure(68, CHORUS_CHORDS, "0:3! 2:3", "G2"), -2, 0, 0.8),
        Part(CHOIR,
             metre.figure(20, CHORUS_CHORDS, "012:6", "G3") + metre.figure(52, song, "012:6", "G3"), -10, 0,
             1),
        Part(TREMOLO,
             metre.figure(0, FOG_CHORDS, "023:6", "G3") + metre.figure(36, GIANT_CHORDS, "123:6", "C4"), -9,
             0.4, 0.9),
        Part(
            BELLS,
            metre.tune(0, "C5:6! | r:6 | C5:6! | G4:6") +
            metre.figure(44, "Fm Fm Db Db Ab Ab G G", "0:6", "F4"), -9, -0.4, 1),
        Part(CELESTA, metre.figure(36, GIANT_CHORDS, "5:1 3:1 2:1 4:1 2:1 1:1", "C5"), -13, 0.5, 0.9),
        Part(STEEL_GUITAR, metre.figure(0, chords, "0234:2! 23:1 0234:2! 23:1", "E2", 0.8), -8, -0.5, 0.3),
        Part(PICKED_BASS, metre.figure(0, chords, "0:2! 0:1 2:2! 3:1", "E1", 0.8), -3, 0, 0.05),
        Part(KIT, drums, -3, 0, 0.3)
    ])


if __name__ == "__main__":
    main()
