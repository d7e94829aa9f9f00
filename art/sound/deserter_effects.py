"""Deserter's effects: a heavy gun, dry impacts, machines, and the desert's wind."""
import numpy as np

from sound.synth import (GLASS, PLATE, Dice, Wave, band, chimes, clock, full, grit, mix, noise, ring, room,
                         save, save_loop, strike, swell, thump, tone, vary, whoosh)

GAME = "deserter"


def gun(dice: Dice) -> Wave:
    """A crack, a punch, the breech closing, and a roll across the dunes."""
    shot = mix((noise(dice, strike(0.009, 0.001), 900, 4500), 0.7),
               (thump(vary(dice, 210), 58, 0.05), 0.5),
               (noise(dice, strike(0.045), 220, vary(dice, 1700, 0.2)), 1),
               (ring(vary(dice, 520), PLATE, 0.015), 0.13, 0.075))
    return room(dice, np.tanh(1.6 * shot), 0.13, 0.14)


def hit_sand(dice: Dice) -> Wave:
    """A dull puff, and sand falling back."""
    return mix((thump(vary(dice, 150), 70, 0.025), 0.5), (noise(dice, strike(0.05, 0.005), 180, 1100), 1),
               (grit(dice, strike(0.1, 0.06), 700, 1400, 4000), 0.22, 0.03))


def hit_rock(dice: Dice) -> Wave:
    """A knock, chips, and a faint ricochet."""
    whine = vary(dice, 2100, 0.25)
    return mix((noise(dice, strike(0.012, 0.001), 700, 3800), 1),
               (ring(vary(dice, 340, 0.2), PLATE, 0.02), 0.7),
               (grit(dice, strike(0.08, 0.02), 120, 900, 3500), 0.35, 0.02),
               (whoosh(dice, strike(0.06, 0.02), (whine, whine / 2), 30), 0.2, 0.01))


def hit_armour(dice: Dice) -> Wave:
    """A thick plate's clang."""
    clang = mix((noise(dice, strike(0.007, 0.001), 1200, 5000), 0.6), (thump(240, 120, 0.025), 0.35),
                (ring(vary(dice, 560, 0.15), PLATE, 0.09), 1), (ring(vary(dice, 1130), PLATE, 0.04), 0.35))
    return room(dice, clang, 0.1, 0.12)


def hit_shield(dice: Dice) -> Wave:
    """A rubbery zap, which cannot be taken for a hit that counts."""
    pitch = vary(dice, 1100)
    return mix((noise(dice, strike(0.01), 2000, 5000), 0.25),
               (tone(strike(0.05), (pitch, pitch / 2.5, pitch / 3, pitch / 3), 3, 55), 1),
               (ring(pitch * 1.2, GLASS, 0.08), 0.25))


def drone_explosion(dice: Dice) -> Wave:
    """A sharp pop, and its motor running down."""
    blast = mix((noise(dice, strike(0.015), 800, 4500), 0.7), (thump(vary(dice, 230), 75, 0.06), 0.7),
                (whoosh(dice, strike(0.11), (1500, 400, 200), 0.9), 1),
                (tone(strike(0.12, 0.02), (vary(dice, 1300), 160), 3, 30), 0.22),
                (grit(dice, strike(0.16, 0.05), 60, 1500, 4500), 0.2, 0.08))
    return room(dice, np.tanh(1.5 * blast), 0.2, 0.2)


def crawler_explosion(dice: Dice) -> Wave:
    """Two blasts, tearing plate, a long rumble, and parts coming down."""
    parts = [(ring(dice.uniform(300, 900), PLATE, 0.04), 0.1 - 0.012 * i, vary(dice, 0.5 + 0.16 * i))
             for i in range(5)]
    blast = mix((noise(dice, strike(0.025), 500, 4000), 0.7), (thump(vary(dice, 140), 44, 0.16), 0.4),
                (whoosh(dice, strike(0.28), (1300, 450, 220, 120), 0.8), 1),
                (thump(130, 55, 0.1), 0.25, vary(dice, 0.13, 0.3)), (ring(vary(dice, 190), PLATE, 0.2), 0.22),
                (noise(dice, strike(0.42, 0.1), 60, 320), 0.4),
                (grit(dice, strike(0.3, 0.2), 90, 700, 3200), 0.16, 0.15), *parts)
    return room(dice, np.tanh(2 * blast), 0.3, 0.22)


def crawler_rise(dice: Dice) -> Wave:
    """The ground heaves, sand pours off, and servos strain."""
    servo = vary(dice, 105)
    return mix((thump(95, 48, 0.09), 0.55), (noise(dice, swell(1.3, 0.15), 50, 320), 1),
               (grit(dice, swell(1.6, 0.3), 900, 900, 3400), 0.3),
               (tone(swell(1, 0.6), (servo, servo * 1.9, servo * 2.2), 9, 21), 0.33, 0.15),
               (ring(vary(dice, 240), PLATE, 0.05), 0.3, 1.05))


def shield_up(dice: Dice) -> Wave:
    """A hum that climbs and locks."""
    return mix((tone(swell(0.35, 0.6), (165, 440, 494), 4, 38), 1),
               (whoosh(dice, swell(0.3, 0.7), (600, 2600), 4), 0.3), (ring(988, GLASS, 0.1), 0.4, 0.2))


def slow_in(dice: Dice) -> Wave:
    """Everything sinks, onto a heartbeat."""
    fall = mix((whoosh(dice, swell(0.7, 0.12), (2400, 500, 150), 2), 0.8),
               (tone(swell(0.8, 0.1), (330, 110, 62), 4), 0.6),
               (thump(90, 48, 0.07), 0.8, 0.22), (thump(80, 44, 0.08), 0.6, 0.46))
    return room(dice, fall, 0.22, 0.3)


def slow_out(dice: Dice) -> Wave:
    """Everything winds up again."""
    return mix((whoosh(dice, swell(0.36, 0.75), (180, 600, 2400), 2), 1),
               (tone(swell(0.34, 0.7), (70, 130, 330), 4), 0.6))


def countdown(dice: Dice) -> Wave:
    """One of the last ten seconds."""
    return room(dice, mix((noise(dice, strike(0.004), 1200, 3500), 0.3), (chimes("B5", 0, 0.07), 1),
                          (thump(250, 123, 0.03), 0.5)), 0.08, 0.1)


def multiplier(dice: Dice) -> Wave:
    """Two bright notes, which the game raises with each step. They wait for the blast's attack to pass."""
    return room(dice, mix((chimes("B4 E5", 0.07, 0.14), 1, 0.1), (chimes("B5", 0, 0.2), 0.4, 0.24)), 0.2, 0.2)


def wormhole(dice: Dice) -> Wave:
    """A rush that climbs for the 2.5 seconds of the flight, and the arrival."""
    climb = swell(2.6, 0.9)
    rush = mix((whoosh(dice, climb ** 0.6, (120, 300, 700, 2400), 2.5), 0.8),
               *((tone(climb ** 0.5, (hz, hz * 1.4, hz * 4), 4, 7 + i * 2), 0.22)
                 for i, hz in enumerate((41.2, 61.7, 82.9))),
               (thump(150, 41, 0.2), 0.8, 2.48), (chimes("E5 B5 E6", 0.03, 0.3), 0.25, 2.48))
    return room(dice, rush, 0.3, 0.3)


def _cycle(time: Wave, hz: float) -> Wave:
    """From 0 to 1 and back, `hz` times a second."""
    return 0.5 - 0.5 * np.cos(2 * np.pi * hz * time)


def engine_tank(dice: Dice) -> Wave:
    """A diesel's uneven firing, under clattering tracks."""
    time = clock(4)
    firing = sum(np.sin(2 * np.pi * 20.5 * n * time + dice.uniform(0, 6)) / n * (0.4 if n % 2 else 1)
                 for n in range(2, 24))
    return mix((full(firing * (0.8 + 0.2 * _cycle(time, 0.75))), 0.6),
               (noise(dice, 0.3 + _cycle(time, 20.5) ** 2, 90, 520), 1),
               (noise(dice, _cycle(time, 7) ** 8 * (0.5 + _cycle(time, 1.25)), 600, 1900), 0.35))


def engine_aircraft(dice: Dice) -> Wave:
    """Two propellers beating against each other, and a thin turbine."""
    time = clock(4)
    blades = sum(gain * np.sin(2 * np.pi * hz * n * time + dice.uniform(0, 6)) / n ** 1.3
                 for hz, gain in ((82.25, 1), (83, 0.5)) for n in range(1, 12))
    return mix((full(np.asarray(blades)), 1), (noise(dice, 0.6 + _cycle(time, 82.25), 200, 1300), 0.7),
               (noise(dice, 1 + _cycle(time, 0.5), 1900, 2300), 0.06))


def wind(dice: Dice) -> Wave:
    """Gusts in three bands, each coming and going in its own time."""
    seconds = 11
    time = clock(seconds)
    gusts = [(noise(dice, 0.25 + _cycle(time + shift, count / seconds) * _cycle(time + 4, 1 / seconds) ** 0.5,
                    low, high), gain)
             for count, shift, low, high, gain in ((2, 0, 90, 380, 1), (3, 1, 420, 700, 0.6),
                                                   (5, 2, 900, 2200, 0.2))]
    return band(mix(*gusts), 60, 3000)


if __name__ == "__main__":
    save(GAME, gun, 4)
    for effect in (hit_sand, hit_rock, hit_armour, crawler_explosion):
        save(GAME, effect, 3)
    for effect in (hit_shield, drone_explosion, crawler_rise):
        save(GAME, effect, 2)
    for effect in (shield_up, slow_in, slow_out, countdown, multiplier, wormhole):
        save(GAME, effect)
    for effect in (engine_tank, engine_aircraft, wind):
        save_loop(GAME, effect)
