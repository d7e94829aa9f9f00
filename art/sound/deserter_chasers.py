"""What the machines that give chase sound like: each is known by ear as it comes up from behind."""
import numpy as np

from sound.synth import (PLATE, Dice, Wave, grit, mix, noise, ring, room, save, strike, swell, thump, tone,
                         vary,
                         whoosh)

GAME = "deserter"


def raiders(dice: Dice) -> Wave:
    """Two small engines go up through their gears, and by."""
    def engine(hz: float) -> Wave:
        stops = [hz * ratio for ratio in (1, 1.5, 1.9, 1.35, 1.8, 2.1, 1.7, 1.45)]
        return np.tanh(3 * tone(swell(2, 0.55), stops, 14, hz * 0.45))

    return mix((engine(vary(dice, 82)), 1), (engine(vary(dice, 104)), 0.7, 0.2),
               (grit(dice, swell(2, 0.6), 500, 900, 3500), 0.2))


def wasps(dice: Dice) -> Wave:
    """Three thin drones that wander against each other."""
    return mix(*((tone(swell(1.6, 0.4), [vary(dice, hz, 0.09) for _ in range(6)], 12, hz / 5), 1)
                 for hz in (196, 233, 277)), (whoosh(dice, swell(1.6, 0.4), (2400, 3400, 2600), 4), 0.4))


def leaper_howl(dice: Dice) -> Wave:
    """A howl through a tin throat."""
    howl = tone(swell(1.3, 0.3), (260, 470, 520, 500, 410, 300), 5, 9)
    return room(dice, mix((np.tanh(2 * howl), 1), (whoosh(dice, swell(1.3, 0.3), (700, 1500, 900), 6), 0.4)),
                0.2, 0.3)


def rammer_engine(dice: Dice) -> Wave:
    """A great diesel under load, and its blower."""
    return mix((np.tanh(3 * tone(swell(2.2, 0.55), (41, 55, 68, 52, 62), 22, 13)), 1),
               (whoosh(dice, swell(2.2, 0.6), (700, 1700, 1300), 12), 0.3),
               (noise(dice, swell(2.2, 0.5), 50, 300), 0.4))


def warn_leaper(dice: Dice) -> Wave:
    """A snarl that rises, over claws that skid."""
    snarl = mix((tone(swell(1, 0.85), (70, 95, 190), 18, 31), 1),
                (whoosh(dice, swell(1, 0.85), (400, 800, 1900), 4), 0.9))
    return mix((np.tanh(3 * snarl), 1), (grit(dice, swell(0.6, 0.3), 500, 1500, 5000), 0.3))


def warn_wasp(dice: Dice) -> Wave:
    """A drone that tightens to a scream."""
    return mix((tone(swell(1, 0.9) ** 0.6, (240, 360, 760), 9, 52), 1),
               (whoosh(dice, swell(1, 0.9), (1500, 4200), 8), 0.4))


def warn_rammer(dice: Dice) -> Wave:
    """Two blasts of an air horn."""
    def blast(seconds: float) -> Wave:
        return np.tanh(2 * mix(*((tone(swell(seconds, 0.15) ** 0.35, [hz], 14), 1) for hz in (147, 185,
                                                                                              208))))

    return room(dice, mix((blast(0.22), 1), (blast(0.65), 1, 0.3)), 0.15, 0.2)


def boarded(dice: Dice) -> Wave:
    """Four paws land on the hull, and their claws drag."""
    paws = [(ring(vary(dice, 190, 0.25), PLATE, 0.07), 0.7, at) for at in (0, 0.04, 0.11, 0.15)]
    return np.tanh(2 * mix((thump(150, 48, 0.09), 1), *paws,
                           (whoosh(dice, swell(0.5, 0.3), (3200, 2300, 2700), 25), 0.4, 0.15)))


def spun_out(dice: Dice) -> Wave:
    """Tyres scream round, and doors bang open."""
    return mix((tone(swell(1.1, 0.25), (1150, 880, 1100, 800, 950, 620), 3, 43), 0.6),
               (whoosh(dice, swell(1.1, 0.25), (1800, 1100, 1500, 700), 5), 0.7),
               (ring(150, PLATE, 0.1), 0.9, 0.2), (noise(dice, strike(0.2, 0.02), 1800, 5500), 0.3, 0.25))


if __name__ == "__main__":
    save(GAME, raiders, 2)
    for effect in (wasps, leaper_howl, rammer_engine, warn_leaper, warn_wasp, warn_rammer, boarded, spun_out):
        save(GAME, effect)
