"""What the gorge's set pieces sound like."""
import numpy as np

from sound.synth import Dice, Wave, grit, mix, noise, room, save, strike, swell, thump, tone, vary, whoosh


def gorge_crack(dice: Dice) -> Wave:
    """Stone snaps three times, grinds, and echoes between the walls."""
    snaps = [(noise(dice, strike(0.04), 500, 5000), 1 - at, at) for at in (0, 0.22, 0.55)]
    return np.tanh(1.5 * room(
        dice,
        mix(*snaps, (thump(90, 40, 0.2), 0.8), (noise(dice, swell(2.2, 0.5), 40, 240), 0.7),
            (grit(dice, swell(2.2, 0.4), 90, 300, 2500), 0.4)), 0.3, 0.4))


def gorge_splash(dice: Dice) -> Wave:
    """Something huge goes into the river, and the spray comes down after."""
    return np.tanh(1.5 * mix((thump(120, 32, 0.22), 1), (whoosh(dice, strike(0.35, 0.03),
                                                                (500, 2600, 1500), 0.8), 0.9),
                             (grit(dice, swell(1.8, 0.3), 500, 1500, 7000), 0.35, 0.4)))


def gorge_flood(dice: Dice) -> Wave:
    """A lake on the move."""
    return np.tanh(1.4 * mix((noise(dice, swell(6, 0.2) ** 0.6, 35, 220), 1),
                             (whoosh(dice, swell(6, 0.3) ** 0.7, (400, 1100, 1500, 900), 0.7), 0.7)))


def gorge_egrets(dice: Dice) -> Wave:
    """A flock is put up."""
    cries = [(tone(swell(0.22, 0.25), np.multiply((1, 1.35, 0.9), vary(dice, 1150, 0.2)).tolist(), 4,
                   55), vary(dice, 0.7, 0.4), at) for at in (0, 0.25, 0.4, 0.75, 0.9, 1.3, 1.7)]
    return room(dice, mix(*cries), 0.3, 0.5)


if __name__ == "__main__":
    for effect in (gorge_crack, gorge_splash, gorge_flood, gorge_egrets):
        save("deserter", effect)
