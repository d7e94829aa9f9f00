"""Flagcap's music: a jig in D Dorian for a small consort, and the same tune as a slow air."""
from sound.band import KIT, Part, save_loop, save_phrase
from sound.score import Metre

GAME = "flagcap"
DULCIMER, LUTE, VIOLIN, CELLO, PIZZICATO, HARP, TIMPANI = 15, 24, 40, 42, 45, 46, 47
STRINGS, SLOW_STRINGS, HORN, OBOE, BASSOON, FLUTE, RECORDER = 48, 49, 60, 68, 70, 73, 74

MOTIF = ("D5:2 A4:1 D5:1 E5:1 F5:1 | A5:2! G5:1 F5:1 E5:1 D5:1 | E5:2 C5:1 G4:2 C5:1 |"
         "E5:1 F5:1 G5:1 E5:2 C5:1 |")
QUESTION = MOTIF + ("D5:2 A4:1 D5:1 E5:1 F5:1 | G5:2 B5:1! A5:1 G5:1 D5:1 | E5:2 C5:1 A4:1 B4:1 C5:1 |"
                    "E5:5 r:1")
ANSWER = MOTIF + "F5:1 G5:1 A5:1 C6:2! A5:1 | B5:2 G5:1 D5:2 G5:1 | E5:1 F5:1 E5:1 C5:2 E5:1 | D5:5 r:1"
LIFT = "A4:3 C5:3! | G4:4 E4:1 G4:1 | B4:2! A4:1 G4:2 B4:1 | A4:5 r:1 |"
BRIDGE = LIFT + "F4:3 A4:3 | G4:2 E4:1 C4:2 E4:1 | D4:2 G4:1 B4:2 D5:1 | E5:5! r:1"
RETURN = LIFT + "D5:2! Bb4:1 F4:2 Bb4:1 | C5:2 G4:1 E4:2 G4:1 | A4:6 | r:3 A4:1 B4:1 C5:1"
QUESTION_CHORDS, ANSWER_CHORDS = "Dm Dm C C Dm G Am Am ", "Dm Dm C C F G Am Dm "
BRIDGE_CHORDS, RETURN_CHORDS = "F C G Dm F C G Am ", "F C G Dm Bb C Dm Am "


def play() -> None:
    """The jig, its bridge and the jig again, and the horns and drums that join in for a carried flag."""
    metre, bars = Metre(6, 324), 48
    jig, middle = QUESTION_CHORDS + ANSWER_CHORDS, BRIDGE_CHORDS + RETURN_CHORDS
    chords, tune = jig + middle + jig, f"{QUESTION} | {ANSWER}"
    drums = (metre.beat(range(bars), tumba="X.....x...o.", conga="....o...o...")
             + metre.beat(range(8, bars), tambourine="......x...o.")
             + metre.beat(range(0, bars, 8), triangle="o..........."))
    save_loop(GAME, "music_play", metre, bars, [
        Part(RECORDER, metre.tune(0, tune) + metre.tune(40, ANSWER), -2, 0.15, 0.6),
        Part(VIOLIN, metre.tune(16, f"{BRIDGE} | {RETURN}") + metre.tune(40, ANSWER, -1), -2, -0.25, 0.6),
        Part(DULCIMER, metre.tune(32, tune, -1), -2, 0.3),
        Part(LUTE, metre.figure(0, chords, "023:2! 234:1 023:2 234:1", "G2", 0.8), -6, -0.55, 0.35),
        Part(HARP, metre.figure(16, middle, "0:1 2:1 3:1 4:1 5:1 3:1", "F3", 1.9), -6, 0.55),
        Part(BASSOON, metre.figure(8, ANSWER_CHORDS, "1:3 2:2 1:1", "A2")
             + metre.figure(32, jig, "1:3 2:2 1:1", "A2", 0.7), -9, 0.4),
        Part(PIZZICATO, metre.figure(0, chords, "0:3! 2:3", "A1"), -4, 0, 0.3),
        Part(KIT, drums, -8, 0, 0.35)])
    march = metre.beat(range(bars), floor="X...x.X...x.", snare="x.ooo.x.o.oo")
    save_loop(GAME, "music_rise", metre, bars, [
        Part(HORN, metre.figure(0, chords, "02:2! 02:1 23:3!", "F3", 0.9), -4, -0.35, 0.7),
        Part(STRINGS, metre.figure(0, chords, "03:1! 03:1 03:1 03:1! 03:1 25:1", "F2", 0.65), -6, 0.4),
        Part(TIMPANI, metre.figure(0, chords, "0:5! 0:1", "D2"), -8),
        Part(KIT, march, -7, 0, 0.4)])


def menu() -> None:
    """The air: a flute asks, an oboe takes the bridge, and both answer, over a harp."""
    metre = Metre(6, 168)
    chords = QUESTION_CHORDS + RETURN_CHORDS + ANSWER_CHORDS
    save_loop(GAME, "music_menu", metre, 24, [
        Part(FLUTE, metre.tune(0, QUESTION) + metre.tune(16, ANSWER), -2, 0.2, 0.8),
        Part(OBOE, metre.tune(8, RETURN) + metre.figure(16, ANSWER_CHORDS, "2:3 1:3", "A3"), -5, -0.3, 0.8),
        Part(HARP, metre.figure(0, chords, "0:1! 2:1 3:1 4:1 3:1 2:1", "G2", 1.9), -2, -0.4, 0.7),
        Part(CELLO, metre.figure(0, chords, "0:6", "C2"), -9, 0.35),
        Part(SLOW_STRINGS, metre.figure(8, RETURN_CHORDS + ANSWER_CHORDS, "124:6", "E3"), -13, 0.5, 0.8)])


def endings() -> None:
    """A win climbs to D major. A loss turns the motif downwards."""
    metre = Metre(3, 300)
    save_phrase(GAME, "won", metre, 5, [
        Part(HORN, metre.tune(0, "D4:1 F4:1 Bb4:1 | E4:1 G4:1 C5:1 | A4:2! A4:1 | D5:3!"), 2, -0.2, 0.8),
        Part(HARP, metre.figure(0, "Bb C D D", "0:.5 1:.5 2:.5 3:.5 4:.5 5:.5", "A3", 4), -3, 0.4),
        Part(STRINGS, metre.figure(0, "Bb C D D D", "0234:3", "A2", 1), -3, 0.2),
        Part(TIMPANI, metre.figure(0, "Bb C D D", "0:3!", "D2"), -3)])
    metre = Metre(3, 170)
    save_phrase(GAME, "lost", metre, 3, [
        Part(OBOE, metre.tune(0, "Bb4:2 G4:1 | A4:1 G4:1 E4:1 | D4:3"), 0, 0.2, 0.8),
        Part(HARP, metre.figure(0, "Gm Am Dm", "0234:3", "D2"), -3, -0.4),
        Part(CELLO, metre.figure(0, "Gm Am Dm", "0:3", "D2"), -4)])


if __name__ == "__main__":
    play()
    menu()
    endings()
