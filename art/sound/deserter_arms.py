"""Deserter's missiles and dodge. A danger that must be dodged is low and slow; one that must be shot is
high and quick."""
import numpy as np

from sound.synth import (GLASS, PLATE, Dice, Wave, chimes, grit, mix, noise, ring, room, save, strike, swell,
                         thump, tone, vary, whoosh)

GAME = "deserter"


def lock(dice: Dice) -> Wave:
    """A latch and a short note in E, which the game raises for each lock."""
    return mix((noise(dice, strike(0.004), 2000, 7000), 0.6), (tone(strike(0.035, 0.003), [659], 3), 1),
               (tone(strike(0.03, 0.003), [1319]), 0.6, 0.03))


def missile_launch(dice: Dice) -> Wave:
    """A kick out of the rack, and a motor that tears away."""
    top = vary(dice, 3200, 0.15)
    falling = (top, top * 0.55, top * 0.25, top * 0.15)
    return room(dice, mix((thump(vary(dice, 210), 70, 0.035), 0.8),
                          (noise(dice, strike(0.012), 900, 5000), 0.6),
                          (whoosh(dice, strike(0.13, 0.04), falling, 2.5), 1),
                          (grit(dice, strike(0.1, 0.03), 700, 900, 4000), 0.3)), 0.1, 0.15)


def missile_loaded(dice: Dice) -> Wave:
    """A round slides home."""
    return mix((whoosh(dice, swell(0.07, 0.8), (900, 2200), 3), 0.4), (ring(520, PLATE, 0.02), 1, 0.06),
               (thump(180, 110, 0.015), 0.5, 0.06))


def swerve(dice: Dice) -> Wave:
    """A thruster's bark, and air and grit thrown aside."""
    return mix((thump(130, 55, 0.05), 0.7), (noise(dice, strike(0.03), 300, 2500), 0.5),
               (whoosh(dice, swell(0.6, 0.22), (400, 1500, 700, 300), 1.4), 1),
               (grit(dice, swell(0.5, 0.3), 500, 1200, 5000), 0.25))


def slipped(dice: Dice) -> Wave:
    """Something rips past the ear, and a bright fifth says that it missed."""
    return room(dice, mix((whoosh(dice, swell(0.32, 0.2), (4200, 2600, 600, 300), 4), 1),
                          (tone(swell(0.3, 0.2), (900, 700, 240, 180), 4), 0.3),
                          (chimes("B5 F#6", 0.07, 0.11), 0.75, 0.1)), 0.12, 0.2)


def warn_dodge(dice: Dice) -> Wave:
    """Two blasts of a low klaxon."""
    blast = np.tanh(2.5 * mix((tone(swell(0.2, 0.3) ** 0.4, (165, 196, 196), 9), 1),
                              (tone(swell(0.2, 0.3) ** 0.4, (233, 277, 277), 7), 0.7)))
    return room(dice, mix((blast, 1), (blast, 1, 0.25)), 0.08, 0.12)


def warn_homing(dice: Dice) -> Wave:
    """A seeker's warble, which climbs."""
    return room(dice, mix(*((tone(strike(0.016, 0.003), [(1760, 2349)[i % 2] * 1.015 ** i], 2), 1, 0.055 * i)
                            for i in range(10))), 0.05, 0.1)


def dodge_now(dice: Dice) -> Wave:
    """One hard, rising chirp."""
    return mix((noise(dice, strike(0.005), 1500, 6000), 0.5), (tone(strike(0.03), (990, 1980, 1980), 3), 1),
               (ring(1976, GLASS, 0.05), 0.4, 0.03))


def landing(dice: Dice) -> Wave:
    """Forty tons come down on their springs."""
    blow = mix((thump(95, 32, 0.12), 1), (noise(dice, strike(0.04), 120, 1400), 0.8),
               (ring(vary(dice, 150), PLATE, 0.09), 0.5), (thump(80, 40, 0.06), 0.4, 0.19),
               (grit(dice, strike(0.16, 0.04), 400, 700, 4000), 0.35, 0.04))
    return room(dice, np.tanh(1.6 * blow), 0.12, 0.15)


if __name__ == "__main__":
    save(GAME, missile_launch, 2)
    for effect in (lock, missile_loaded, swerve, slipped, warn_dodge, warn_homing, dodge_now, landing):
        save(GAME, effect)
