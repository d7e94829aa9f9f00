"""What is heard in Deserter's fights: the bosses' tune, and Vesper's theme and her engines."""
import numpy as np

from sound.band import KIT, Part, save_loop
from sound.score import Metre
from sound.synth import Dice, Wave, mix, noise, room, save, strike, swell, thump, tone, whoosh

GAME = "deserter"
ORGAN, NYLON, OVERDRIVEN, PICKED_BASS, VIOLIN, PIZZICATO = 19, 24, 29, 34, 40, 45
TIMPANI, STRINGS, CHOIR, TRUMPET, TROMBONE, HORN, BRASS = 47, 48, 52, 56, 57, 60, 61

# In seven, so that it limps like something with too many legs.
# The game's leap of a fifth falls a semitone short.
THREAT = ("D3:2! G#3:2! A3:3! | G3:1 A3:1 G3:1 F3:1 D3:3! | Eb3:2! Bb3:2! G3:3 | A3:4! r:3 |"
          "D3:2! G#3:2! A3:3! | Bb3:1 C4:1 D4:2! F4:3! | Eb4:2! D4:1 C4:1 Bb3:3 | A3:2! C#4:2! E4:3!")
THREAT_CHORDS = "Dm Dm Eb A Dm Bb Eb A "
DEFIANCE = ("G4:4! D4:2 G4:1 | A4:2! F4:2 D4:3 | F4:4! Bb4:2 A4:1 | G4:2! E4:2 C4:3 |"
            "G4:2 Bb4:2 D5:3! | C5:1 D5:1 C5:1 A4:1 F4:3 | G4:2 Bb4:2 Eb5:3! | C#5:4! A4:3")
DEFIANCE_CHORDS = "Gm Dm Bb C Gm F Eb A "

# Her tune turns the game's motif upside down: it falls a fifth, and turns back up.
VESPER = ("F#5:3! B4:3! | C#5:1 B4:1 C#5:1 D5:1 E5:1 F#5:1 | E5:3! A4:3 | C#5:4 r:2 |"
          "D5:2! G4:2 B4:2 | D5:1 E5:1 D5:1 C#5:1 B4:1 G4:1 | A#4:2! C#5:2 G5:2! | F#5:6!")
VESPER_CHORDS = "Bm Bm A A G G F# F# "
REPLY = ("F#5:3! B4:3! | C#5:1 B4:1 C#5:1 D5:1 F#5:1 B5:1 | A5:3! E5:3 | F#5:4 D5:2 |"
         "G5:2! E5:2 B4:2 | A#4:1 C#5:1 E5:1 G5:1 F#5:1 A#4:1 | B4:6! | r:6")
REPLY_CHORDS = "Bm Bm A D Em F# Bm Bm "
WINGMATES = ("E4:3! B4:3! | A4:1 B4:1 A4:1 G4:1 E4:2 | A4:3! E5:3 | F#5:4! D5:2 |"
             "G5:3! D5:3 | E5:2 G5:2 C5:2 | C#5:3! F#5:3! | A#5:4! r:2")
WINGMATES_CHORDS = "Em Em A D G C F# F# "


def boss() -> None:
    """The threat twice, the second time in full cry; defiance; and the threat again, with an organ."""
    metre, bars = Metre(7, 312), 40
    chords = THREAT_CHORDS * 2 + DEFIANCE_CHORDS + THREAT_CHORDS + DEFIANCE_CHORDS
    riff = "0:1! 0:1 0:1! 0:1 3:1! 2:1 0:1"
    drums = (metre.beat(range(bars), kick="X...X...X..x..", floor="..o...o...x.xx")
             + metre.beat(range(8, bars), snare="....X.....X..o", hat="x.o.x.o.x.o.o.")
             + metre.beat(range(7, bars, 8), high="......xxxx....", low="..........xxX.")
             + metre.beat(range(0, bars, 4), crash="x............."))
    save_loop(GAME, "music_boss", metre, bars, [
        Part(TROMBONE, metre.tune(0, THREAT) + metre.tune(8, THREAT) + metre.tune(24, THREAT), 0, -0.15, 0.6),
        Part(BRASS, metre.tune(8, THREAT, 1) + metre.tune(32, DEFIANCE), -2, 0.25, 0.7),
        Part(HORN, metre.tune(16, DEFIANCE) + metre.tune(32, DEFIANCE, -1), -1, 0.1, 0.8),
        Part(ORGAN, metre.tune(24, THREAT, 2), -6, 0.3, 0.9),
        Part(OVERDRIVEN, metre.figure(0, chords, "02:1! 0:1 02:1! 0:1 023:2! 0:1", "D2", 0.6), -7, 0.55, 0.2),
        Part(STRINGS, metre.figure(8, chords[len(THREAT_CHORDS):], "3:1! 2:1 4:1! 2:1 5:1! 4:1 3:1", "G3",
                                   0.7), -8, -0.55),
        Part(CHOIR, metre.figure(16, DEFIANCE_CHORDS + THREAT_CHORDS + DEFIANCE_CHORDS, "023:7", "C3"), -10,
             -0.3, 0.9),
        Part(TIMPANI, metre.figure(0, chords, "0:2! 0:2 2:3!", "D2"), -8, 0, 0.4),
        Part(PICKED_BASS, metre.figure(0, chords, riff, "D1", 0.75), -4, 0, 0.05),
        Part(KIT, drums, -3, 0, 0.25)])


def rival() -> None:
    """A matador's dance in B minor. In its middle the player's own motif answers her."""
    metre, bars = Metre(6, 336), 48
    verse = VESPER_CHORDS + REPLY_CHORDS
    chords = verse + WINGMATES_CHORDS * 2 + verse
    drums = (metre.beat(range(0, bars, 2), kick="X.....X.....", stick="..xoxo..xox.")
             + metre.beat(range(1, bars, 2), kick="X...X...X...", stick="..xo..xo..xx")
             + metre.beat(range(8, bars), snare="......X...oo", tambourine="x.o.o.x.o.o.")
             + metre.beat(range(7, bars, 8), high="....xxx.....", low=".......xxx..", floor="..........XX")
             + metre.beat(range(0, bars, 8), crash="X..........."))
    strum = "02345:1! 345:.5 345:.5 345:1 02345:1! 345:1 345:1"
    save_loop(GAME, "music_rival", metre, bars, [
        Part(TRUMPET, metre.tune(0, VESPER) + metre.tune(8, REPLY) + metre.tune(32, VESPER)
             + metre.tune(40, REPLY), 0, 0.1, 0.8),
        Part(OVERDRIVEN, metre.tune(16, WINGMATES, -1) + metre.tune(24, WINGMATES), -2, -0.2, 0.7),
        Part(VIOLIN, metre.tune(24, WINGMATES) + metre.tune(32, VESPER, -1) + metre.tune(40, REPLY, -1), -5,
             -0.4, 0.8),
        Part(NYLON, metre.figure(0, chords, strum, "E2", 0.8), -5, 0.5, 0.3),
        Part(PIZZICATO, metre.figure(8, chords[len(VESPER_CHORDS):], "0:1! 2:1 3:1 4:1! 3:1 2:1", "F#3"), -9,
             -0.55),
        Part(STRINGS, metre.figure(16, WINGMATES_CHORDS * 2 + verse, "024:6", "D3"), -11, 0.3, 0.8),
        Part(PICKED_BASS, metre.figure(0, chords, "0:2! 0:1 2:1! 3:1 2:1", "E1", 0.8), -3, 0, 0.05),
        Part(KIT, drums, -4, 0, 0.25)])


def roar_rival(dice: Dice) -> Wave:
    """Two turbines scream up from behind, crack overhead, and drop in pitch."""
    turbines = [(tone(swell(2.4, 0.4), (hz, hz * 1.1, hz * 1.05, hz * 0.62, hz * 0.55, hz * 0.5), 4, 53), 0.2)
                for hz in (988, 1480)]
    return room(dice, np.tanh(1.5 * mix((whoosh(dice, swell(2.4, 0.42), (700, 2600, 900, 380, 200), 1.2), 1),
                                        *turbines, (thump(120, 38, 0.2), 0.9, 1.0),
                                        (noise(dice, strike(0.3), 50, 500), 0.7, 1.0))), 0.25, 0.25)


def rival_roll(dice: Dice) -> Wave:
    """The air tears as she rolls."""
    return mix((whoosh(dice, swell(0.7, 0.3), (500, 2400, 800, 1700, 400), 2.5), 1),
               (tone(swell(0.7, 0.3), (740, 1480, 988), 3, 30), 0.2))


if __name__ == "__main__":
    boss()
    rival()
    save(GAME, roar_rival)
    save(GAME, rival_roll)
