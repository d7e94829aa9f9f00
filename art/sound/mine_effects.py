"""What the mine's set pieces sound like."""
import numpy as np

from sound.synth import (GLASS, PLATE, Dice, Wave, grit, mix, noise, ring, room, save, strike, swell, thump,
                         tone, vary, whoosh)


def mine_glass(dice: Dice) -> Wave:
    """A great lens bursts, and its current dies away."""
    shards = [(ring(vary(dice, 2300, 0.5), GLASS, 0.07), 0.5, 0.012 * i * i) for i in range(8)]
    return room(
        dice,
        mix((noise(dice, strike(0.05), 900, 7000), 1), *shards, (tone(strike(0.25),
                                                                      (240, 110, 50, 40), 8), 0.5)), 0.2, 0.4)


def mine_rockfall(dice: Dice) -> Wave:
    """Timber cracks, the roof grinds, and after 1.4 seconds it lands."""
    cracks = [(noise(dice, strike(0.025), 400, 3000), 0.7, at) for at in (0, 0.22, 0.31, 0.7)]
    return np.tanh(1.5 * room(
        dice,
        mix(*cracks, (grit(dice, swell(1.6, 0.8), 90, 200, 1800), 0.4), (thump(90, 30, 0.25), 1, 1.4),
            (noise(dice, strike(0.25), 60, 900), 0.9, 1.4)), 0.2, 0.4))


def mine_runaway(dice: Dice) -> Wave:
    """A cable parts, brakes shriek, and the joints in the rails come faster and faster."""
    joints = [(ring(vary(dice, 260), PLATE, 0.03), 0.5, 1.05 * i ** 0.5) for i in range(1, 22)]
    return room(
        dice,
        mix((tone(strike(0.15), (900, 160, 70), 9), 1), *joints, (whoosh(dice, swell(5, 0.7),
                                                                         (1400, 1900, 2300, 2900), 30), 0.45),
            (noise(dice, swell(5, 0.8), 50, 400), 0.6)), 0.2, 0.3)


if __name__ == "__main__":
    for effect in (mine_glass, mine_rockfall, mine_runaway):
        save("deserter", effect)
