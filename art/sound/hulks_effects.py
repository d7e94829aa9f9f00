"""What the dead ship and the glass around it sound like."""
import numpy as np

from sound.synth import (PLATE, Dice, Wave, grit, mix, noise, ring, room, save, strike, swell, thump, tone,
                         vary)


def hulks_power(dice: Dice) -> Wave:
    """A dynamo winds up, and breakers close one after another down the ship."""
    breakers = [(thump(190, 60, 0.07), 0.9 - 0.12 * i, 0.9 + 0.45 * i) for i in range(5)]
    return room(dice, mix((tone(swell(3.6, 0.75), (34, 60, 130, 220, 262), 9, 13), 0.8), *breakers), 0.25,
                0.4)


def hulks_horn(dice: Dice) -> Wave:
    """The ship's horn, which sags as its air runs out."""
    envelope = swell(3, 0.2) ** 0.4
    reeds = [(tone(envelope, (hz, hz, hz, hz, hz * 0.9), 12), 1) for hz in (65.4, 77.8, 98.3)]
    return np.tanh(room(dice, mix(*reeds), 0.3, 0.5))


def hulks_shatter(dice: Dice) -> Wave:
    """A wall of glass cracks, and comes down in pieces."""
    pieces = [(ring(vary(dice, 2300, 0.5), PLATE, 0.07), 0.5 - 0.02 * i, dice.uniform(0, 0.07 * i))
              for i in range(18)]
    return room(dice, mix((thump(160, 50, 0.12), 0.8), (noise(dice, strike(0.1), 1500, 8000), 0.9),
                          (grit(dice, strike(0.35, 0.05), 260, 2500, 9000), 0.6), *pieces), 0.2, 0.3)


if __name__ == "__main__":
    for effect in (hulks_power, hulks_horn, hulks_shatter):
        save("deserter", effect)
