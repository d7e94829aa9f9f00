"""What the salt flats' set pieces sound like."""
import numpy as np

from sound.synth import (CHIME, PLATE, Dice, Wave, grit, mix, noise, ring, room, save, strike, swell, thump,
                         tone, vary, whoosh)


def salt_horn(dice: Dice) -> Wave:
    """A harvester's foghorn, which ends in a grunt."""
    envelope = swell(3, 0.3) ** 0.3
    pipes = [(tone(envelope, [hz * ratio for hz in (84, 98, 98, 98, 98, 97, 70)], 12), gain)
             for ratio, gain in ((1, 1), (1.007, 0.6), (1.5, 0.5))]
    return room(dice, mix(*pipes), 0.25, 0.6)


def salt_stamp(dice: Dice) -> Wave:
    """A foot as large as a house lands, and its piston sighs."""
    return np.tanh(2 * mix((thump(90, 30, 0.22), 1), (ring(110, PLATE, 0.16), 0.5),
                           (grit(dice, strike(0.2), 300, 900, 5000), 0.4),
                           (whoosh(dice, swell(0.8, 0.2), (4200, 2400)), 0.12, 0.35)))


def salt_thunder(dice: Dice) -> Wave:
    """A crack overhead, which rolls away."""
    rolls = [(noise(dice, strike(0.3, 0.05), 40,
                    600 - 90 * i), 0.9 - 0.14 * i, vary(dice, 0.1 + 0.35 * i, 0.3)) for i in range(5)]
    return np.tanh(2 * mix((noise(dice, strike(0.07), 500, 8000), 1),
                           (grit(dice, strike(0.14), 500, 700, 6000), 0.8), *rolls))


def salt_crack(dice: Dice) -> Wave:
    """The crust splits with a ping, as lake ice does, and crystals rain down."""
    pings = [(tone(strike(0.07), (vary(dice, 2600, 0.3), 500, 220, 160), 2), 0.5, at)
             for at in (0, 0.13, 0.34)]
    shards = [(ring(vary(dice, 2400, 0.4), CHIME, 0.05), 0.14, 0.5 + 0.09 * i) for i in range(9)]
    return room(
        dice,
        mix((noise(dice, strike(0.04), 300, 6000), 1), (thump(120, 40, 0.2), 0.9, 0.34),
            (grit(dice, strike(0.25, 0.1), 260, 400, 3500), 0.6, 0.3), *pings, *shards), 0.15, 0.3)


if __name__ == "__main__":
    for effect in (salt_horn, salt_stamp, salt_thunder, salt_crack):
        save("deserter", effect)
