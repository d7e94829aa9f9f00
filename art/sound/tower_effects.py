"""What the launch tower's set pieces sound like."""
import numpy as np

from sound.synth import (PLATE, Dice, Wave, chimes, grit, mix, noise, ring, room, save, strike, swell, thump,
                         tone, whoosh)


def tower_liftoff(dice: Dice) -> Wave:
    """Engines catch with a thud, and roar and crackle."""
    envelope = swell(7, 0.2) ** 0.6
    return np.tanh(1.8 * mix((thump(90, 28, 0.4), 1), (noise(dice, envelope, 30, 240), 1),
                             (whoosh(dice, envelope, (300, 900, 700, 500, 260), 1), 0.5),
                             (grit(dice, envelope, 90, 400, 3000), 0.45)))


def tower_uncouple(dice: Dice) -> Wave:
    """A latch lets go, gas blows off, and a motor takes the weight."""
    return room(
        dice,
        mix((ring(210, PLATE, 0.15), 1), (noise(dice, strike(0.35, 0.03), 1800, 7000), 0.6, 0.08),
            (tone(swell(2.2, 0.4), (80, 130, 140, 100), 9), 0.5, 0.2)), 0.2, 0.3)


def tower_throat(dice: Dice) -> Wave:
    """The air is drawn in, on a chord that rises two octaves."""
    envelope = swell(4.5, 0.7)
    chord = [(tone(envelope, [hz * ratio for hz in (65, 90, 160, 262)], 4, 7), 0.4)
             for ratio in (1, 1.5, 2.01)]
    return room(dice, mix(*chord, (whoosh(dice, envelope, (150, 500, 1500, 4000), 3), 0.7),
                          (chimes("C5 G5 C6 E6", 0.14, 0.4), 0.4, 2.9)), 0.3, 0.4)


if __name__ == "__main__":
    for effect in (tower_liftoff, tower_uncouple, tower_throat):
        save("deserter", effect)
