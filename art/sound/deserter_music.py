"""Deserter's music: a western in E minor, whose motif is a leap of a fifth and a turn back down."""
from sound.band import KIT, Part, save_loop, save_phrase
from sound.score import Metre

GAME = "deserter"
BELLS, HARMONICA, NYLON, STEEL, TWANG, UPRIGHT, PICKED_BASS = 14, 22, 24, 25, 27, 32, 34
TIMPANI, STRINGS, SLOW_STRINGS, CHOIR, TRUMPET, BRASS, WHISTLE = 47, 48, 49, 52, 56, 61, 78

MOTIF = "E3:3! B3:1 B3:4! | A3:1 B3:1 A3:1 G3:1 E3:4! | G3:3! D4:1 D4:3! B3:1 | A3:6 r:2 |"
QUESTION = MOTIF + "G3:3 C4:1 E4:3! D4:1 | C4:1 D4:1 C4:1 B3:1 A3:4! | B3:3! A3:1 F#3:2 D#3:2 | B2:6! r:2"
ANSWER = MOTIF + "E4:3! G4:1 E4:2 C4:2 | B3:3! A3:1 F#3:2 D#4:2 | E4:8! | r:8"
BRIDGE = ("E4:4 G4:3! E4:1 | F#4:3 E4:1 D4:2 A3:2 | B3:3 D4:1 G4:3! F#4:1 | E4:6 r:2 |"
          "C4:3 E4:1 A4:3! G4:1 | F4:3! E4:1 C4:2 A3:2 | B3:4 D#4:2 F#4:2 | B4:6! r:2")
QUESTION_CHORDS, ANSWER_CHORDS = "Em Em G D C Am B B ", "Em Em G D C B Em Em "
BRIDGE_CHORDS = "C D G Em Am F B B "


def play() -> None:
    """Question, answer, bridge and answer at a gallop, and the layer that joins in when time runs short."""
    metre, bars = Metre(8, 264), 32
    chords = QUESTION_CHORDS + ANSWER_CHORDS + BRIDGE_CHORDS + ANSWER_CHORDS
    run_up = "r:4 B2:1 D3:1 E3:1 G3:1"
    guitar = (metre.tune(0, QUESTION) + metre.tune(8, ANSWER) + metre.tune(15, run_up)
              + metre.figure(16, BRIDGE_CHORDS, "0:3 r:5", "E2") + metre.tune(24, ANSWER)
              + metre.tune(31, "r:4 G3:1 F#3:1 D3:1 B2:1"))
    drums = (metre.beat(range(bars), kick="X.....x.X.......", shaker="x.oox.oox.oox.oo")
             + metre.beat(range(8), stick="....X.......X...")
             + metre.beat(range(8, bars), snare="..o.X..o..o.X...", hat="x.o.x.o.x.o.x.o.")
             + metre.beat(range(7, bars, 8), high="..........xx....", low=".............xx.",
                          floor="...............X")
             + metre.beat(range(0, bars, 8), crash="o..............."))
    gallop = "0234:1! 234:.5 234:.5 0234:1 234:.5 234:.5 " * 2
    save_loop(GAME, "music_play", metre, bars, [
        Part(TWANG, guitar, 0, -0.1, 0.85),
        Part(TRUMPET, metre.tune(16, BRIDGE), -1, 0.2, 0.8),
        Part(WHISTLE, metre.tune(24, ANSWER, 2), -7, 0.3, 0.9),
        Part(STEEL, metre.figure(0, chords, gallop, "E2", 0.8), -8, 0.55, 0.3),
        Part(CHOIR, metre.figure(8, ANSWER_CHORDS + BRIDGE_CHORDS, "023:8", "C3"), -12, -0.5, 0.8),
        Part(PICKED_BASS, metre.figure(0, chords, "0:2! 0:1 0:1 2:2! 0:1 2:1", "E1", 0.8), -3, 0, 0.05),
        Part(KIT, drums, -3, 0, 0.25)])
    toms = metre.beat(range(bars), floor="X..x..x.X..x..x.", low="....x.......x..o",
                      tambourine="o.x.o.x.o.x.o.x.")
    save_loop(GAME, "music_rise", metre, bars, [
        Part(STRINGS, metre.figure(0, chords, "3:1! 2:1 1:1 3:1! 2:1 1:1 4:1! 3:1", "A3", 0.7), -5, -0.4),
        Part(BRASS, metre.figure(0, chords, "023:1! r:2 023:1! r:2 023:2", "A2", 0.8), -7, 0.4),
        Part(KIT, toms, -6, 0, 0.4)])


def menu() -> None:
    """The same tunes at a walk, whistled and on a harmonica, over a picked guitar."""
    metre = Metre(8, 176)
    chords = QUESTION_CHORDS + BRIDGE_CHORDS + ANSWER_CHORDS
    save_loop(GAME, "music_menu", metre, 24, [
        Part(WHISTLE, metre.tune(0, QUESTION, 2), -4, 0.15, 1),
        Part(HARMONICA, metre.tune(8, BRIDGE), -3, -0.2, 0.9),
        Part(TWANG, metre.tune(16, ANSWER), 0, 0, 1),
        Part(NYLON, metre.figure(0, chords, "0:1! 2:1 3:1 4:1 5:1! 4:1 3:1 2:1", "E2", 1.9), -4, 0.4, 0.6),
        Part(SLOW_STRINGS, metre.figure(8, BRIDGE_CHORDS + ANSWER_CHORDS, "024:8", "C3"), -12, -0.5, 0.8),
        Part(UPRIGHT, metre.figure(0, chords, "0:6! 2:2", "E1"), -6, 0, 0.1),
        Part(BELLS, metre.tune(0, "E4:8") + metre.tune(16, "E4:8"), -12, -0.4, 1),
        Part(KIT, metre.beat(range(8, 24), floor="x.....o.x.......", shaker="....o.o.....o.o."), -13)])


def endings() -> None:
    """A win takes the motif into the major. A loss lets it sink."""
    metre = Metre(4, 300)
    save_phrase(GAME, "won", metre, 4, [
        Part(TRUMPET, metre.tune(0, "E4:1 G4:1 C5:2! | F#4:1 A4:1 D5:2! | E5:4!"), 2, 0.1, 0.8),
        Part(STEEL, metre.figure(0, "C D E", "02345:4!", "E2"), -2, 0.4),
        Part(STRINGS, metre.figure(0, "C D E E", "0234:4", "C3", 1), -4, -0.4),
        Part(TIMPANI, metre.figure(0, "C D E", "0:4!", "C2"), -2)])
    metre = Metre(4, 200)
    save_phrase(GAME, "lost", metre, 3, [
        Part(TWANG, metre.tune(0, "C4:2! B3:1 A3:1 | F3:3! A2:1 | E2:4!"), 2, 0, 1),
        Part(SLOW_STRINGS, metre.figure(0, "Am F Em", "024:4", "E2"), -5, -0.3),
        Part(BELLS, metre.tune(2, "E4:4"), -6, 0.3, 1)])


if __name__ == "__main__":
    play()
    menu()
    endings()
