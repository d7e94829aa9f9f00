"""The dead ship's music: a shanty in C minor, which a music box remembers and the whole crew takes up."""
from sound.band import KIT, Part, save_loop
from sound.score import Metre

CELESTA, BELLS, ACCORDION, SYNTH_BASS = 8, 14, 21, 38
CELLO, HARP, CHOIR, TROMBONE, WHISTLE = 42, 46, 52, 57, 75

HAUL = "C4:2! G4:1 G4:2 F4:1 | Eb4:2! F4:1 G4:3 | Bb4:2! G4:1 F4:2 D4:1 | F4:3! D4:2 Bb3:1 |"
VERSE = HAUL + "C4:2! Eb4:1 Ab4:2 G4:1 | F4:2! Eb4:1 C4:3 | D4:2! Eb4:1 F4:2 Ab4:1 | G4:5! r:1"
REPLY = HAUL + "Ab4:2! Bb4:1 C5:2 Ab4:1 | G4:2! Eb4:1 C4:3 | D4:2! G4:1 F4:1 Eb4:1 D4:1 | C4:5! r:1"
CHORUS = ("Eb5:3! Bb4:3 | D5:2! C5:1 Bb4:3 | C5:3! Ab4:2 C5:1 | Bb4:2! Ab4:1 G4:3 |"
          "Ab4:2! C5:1 F5:3 | Eb5:2! D5:1 C5:3 | D5:2! C5:1 B4:2 D5:1 | G4:5! r:1")
# The verse's opening, upside down and at half speed, as the ship turns over.
CAPSIZE = "G4:6! | C4:3 Db4:3 | F4:6! | Db4:3 C4:3 | Ab4:6! | Eb4:3 F4:3 | G4:3! B4:3 | D5:5! r:1"
VERSE_CHORDS, REPLY_CHORDS = "Cm Cm Bb Bb Ab Fm Bb G ", "Cm Cm Bb Bb Ab Cm G Cm "
CHORUS_CHORDS, CAPSIZE_CHORDS = "Eb Bb Ab Eb Fm Cm G G ", "Cm Ab Db Fm Db Ab G G "


def main() -> None:
    """A music box; verse, reply and chorus; the capsize; and reply and chorus with everyone."""
    metre, bars = Metre(6, 264), 56
    chords = 2 * VERSE_CHORDS + REPLY_CHORDS + CHORUS_CHORDS + CAPSIZE_CHORDS + REPLY_CHORDS + CHORUS_CHORDS
    drums = (metre.beat(range(8), kick="X.....x.....", shaker="x.o.o.x.o.o.") +
             metre.beat(range(32, 40), floor="X...o.X.o.o.", kick="X...........") +
             metre.beat(range(7, bars, 8), low="......x.x...", floor="..........XX") +
             metre.beat(range(8, bars, 8), crash="x...........") +
             metre.beat(range(40, bars), tambourine="x.o.o.x.o.oo"))
    for section in (range(8, 32), range(40, bars)):
        drums += metre.beat(section, kick="X...x.....x.", snare="......X.....", hat="x.o.o.x.o.o.")
    save_loop("deserter", "music_hulks", metre, bars, [
        Part(CELESTA,
             metre.tune(0, VERSE, 1) + metre.tune(24, CHORUS, 1), -4, 0.3, 0.9),
        Part(ACCORDION,
             metre.tune(8, VERSE) + metre.tune(16, REPLY) + metre.tune(40, REPLY) + metre.tune(48, CHORUS),
             -1, -0.1, 0.6),
        Part(WHISTLE,
             metre.tune(16, REPLY, 1) + metre.tune(24, CHORUS) + metre.tune(48, CHORUS), -3, 0.2, 0.9),
        Part(TROMBONE,
             metre.tune(32, CAPSIZE, -1) + metre.tune(40, REPLY, -1), -1, -0.25, 0.7),
        Part(
            CHOIR,
            metre.figure(0, VERSE_CHORDS, "012:6", "G3") +
            metre.figure(24, CHORUS_CHORDS + CAPSIZE_CHORDS + REPLY_CHORDS + CHORUS_CHORDS, "012:6", "G3"),
            -8, 0, 1),
        Part(HARP, metre.figure(0, chords, "0:1! 2:1 3:1 4:1! 3:1 2:1", "G3", 2), -10, 0.5, 0.7),
        Part(CELLO, metre.figure(8,
                                 chords.split(maxsplit=8)[-1], "0:1! 0:1 0:1 2:1! 0:1 0:1", "G2", 0.7), -8,
             -0.5, 0.4),
        Part(SYNTH_BASS, metre.figure(0, chords, "0:2! 0:1 0:2! 3:1", "F1", 0.8), -4, 0, 0.05),
        Part(BELLS,
             metre.tune(0, "C4:6") + metre.tune(4, "C4:6") + metre.figure(32, CAPSIZE_CHORDS, "0:6", "C4"),
             -9, 0.3, 1),
        Part(KIT, drums, -3, 0, 0.35)
    ])


if __name__ == "__main__":
    main()
