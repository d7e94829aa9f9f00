"""What the pipeline's set pieces sound like."""
import numpy as np

from sound.synth import (PLATE, Dice, Wave, grit, mix, noise, ring, room, save, strike, swell, thump, tone,
                         whoosh)


def pipeline_horn(dice: Dice) -> Wave:
    """A locomotive's three horns, short and then long, over the beat of its wheels."""
    horns = [(tone(swell(seconds, 0.2) ** 0.3, (hz * 0.97, hz, hz, hz * 0.98), 8), 0.5, at)
             for at, seconds in ((0, 0.45), (0.6, 1.7)) for hz in (196, 233, 294)]
    wheels = [(noise(dice, strike(0.03), 200, 1500), 0.4, 0.44 * i + lag) for i in range(6)
              for lag in (0, 0.11)]
    return room(dice, mix(*horns, *wheels), 0.25, 0.4)


def pipeline_derail(dice: Dice) -> Wave:
    """A coupling snaps, and wheels shriek off the rails."""
    return room(dice, mix((ring(410, PLATE, 0.12), 1), (thump(140, 50, 0.08), 0.8),
                          (tone(swell(1.4, 0.25), (2100, 2350, 1900, 1300), 3, 23), 0.3, 0.1),
                          (whoosh(dice, swell(1.5, 0.3), (3000, 1800, 700), 9), 0.5, 0.1)), 0.15, 0.3)


def pipeline_tank(dice: Dice) -> Wave:
    """A storage tank booms like a drum, and its fire roars up."""
    return np.tanh(1.8 * mix((thump(90, 28, 0.3), 1), (ring(96, PLATE, 0.35), 0.5),
                             (whoosh(dice, swell(2.2, 0.15), (200, 900, 500, 180), 0.8), 0.8),
                             (grit(dice, strike(0.4, 0.2), 60, 800, 4000), 0.25, 0.2)))


if __name__ == "__main__":
    for effect in (pipeline_horn, pipeline_derail, pipeline_tank):
        save("deserter", effect)
