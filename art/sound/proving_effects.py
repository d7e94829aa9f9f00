"""What the proving ground's set pieces sound like."""
import numpy as np

from sound.synth import (PLATE, Dice, Wave, grit, mix, noise, ring, room, save, strike, swell, thump, tone,
                         vary, whoosh)


def proving_siren(dice: Dice) -> Wave:
    """Two rotors a minor third apart wind up, hold, and run down."""
    envelope = swell(4, 0.35) ** 0.5
    return room(
        dice,
        mix(*((tone(envelope, [hz * ratio for hz in (190, 470, 560, 570, 520, 400, 290)], 5), gain)
              for ratio, gain in ((1, 1), (1.19, 0.7)))), 0.2, 0.5)


def steel_groan(dice: Dice) -> Wave:
    """A great frame gives way: girders judder, and rivets go one by one."""
    rivets = [(ring(vary(dice, 620, 0.4), PLATE, 0.04), 0.5, at)
              for at in (0, 0.5, 1.1, 1.45, 1.9, 2.1, 2.25)]
    return room(dice, mix((tone(swell(3, 0.6), (70, 96, 82, 130, 74), 14, 19), 1),
                          (whoosh(dice, swell(3, 0.7), (500, 760, 420, 900), 24), 0.5), *rivets), 0.2, 0.3)


def steel_crash(dice: Dice) -> Wave:
    """Tons of metal land, bounce and settle."""
    clangs = [(ring(vary(dice, 170, 0.5), PLATE, 0.2), 0.7 - 0.1 * i, 0.05 * i * i) for i in range(5)]
    return np.tanh(1.6 * room(
        dice,
        mix((thump(110, 34, 0.25), 1), (noise(dice, strike(0.25), 120, 2400), 0.9), *clangs,
            (grit(dice, strike(0.35, 0.1), 120, 600, 4000), 0.4, 0.15)), 0.2, 0.3))


def jet_pass(dice: Dice) -> Wave:
    """A jet comes from behind, is overhead after 1.2 seconds, and rumbles away."""
    envelope = swell(3.4, 0.35) ** 3
    return np.tanh(1.5 * mix((whoosh(dice, envelope, (2600, 2400, 1500, 500, 300, 220), 1), 1),
                             (tone(envelope, (1900, 1880, 1300, 820, 760, 740), 2), 0.15),
                             (noise(dice, strike(0.4, 0.1), 40, 260), 0.7, 1.1)))


if __name__ == "__main__":
    for effect in (proving_siren, steel_groan, steel_crash, jet_pass):
        save("deserter", effect)
