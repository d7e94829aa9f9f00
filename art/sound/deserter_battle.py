"""What Deserter's pursuers and bosses sound like. Each warning rises for as long as it lasts, and each has a
register of its own, so that two at once can be told apart."""
import numpy as np

from sound.synth import (GLASS, PLATE, Dice, Layer, Wave, chimes, clock, grit, horns, mix, noise, ring, room,
                         save,
                         strike, swell, thump, tone, vary, whoosh)

GAME = "deserter"
BOSS_FUSE_SECONDS = 3.2


def _pips(hz: float, times: tuple[float, ...], gain: float) -> list[Layer]:
    """Short notes, each a semitone above the last."""
    return [(tone(strike(0.025, 0.004), [hz * 1.06 ** i], 4), gain, at) for i, at in enumerate(times)]


def _boom(dice: Dice, decay: float) -> Wave:
    """A crack, a deep note, and a roar that darkens."""
    return mix((noise(dice, strike(0.03), 400, 4000), 0.6), (thump(vary(dice, 120), 38, decay * 0.5), 0.45),
               (whoosh(dice, strike(decay), (1500, 420, 180, 90), 0.8), 1))


def warn_gun(dice: Dice) -> Wave:
    """A small gun takes aim: three pips over a rising hum."""
    return mix(*_pips(vary(dice, 880, 0.03), (0, 0.16, 0.32), 1),
               (tone(swell(0.7, 0.8), (220, 440), 5, 24), 0.45))


def warn_mortar(dice: Dice) -> Wave:
    """A heavy tube unlocks and is cranked up, for 1.2 seconds."""
    ratchet = [(ring(300 + 35 * i, PLATE, 0.02), 0.5, 0.12 + 0.09 * i) for i in range(6)]
    return mix((ring(vary(dice, 170), PLATE, 0.08), 0.9), *ratchet, *_pips(440, (0.7, 0.87, 1.04), 0.8),
               (tone(swell(1.2, 0.85), (90, 150, 300), 9, 16), 0.7))


def warn_beam(dice: Dice) -> Wave:
    """A whine that climbs for 1.5 seconds, under pips that hurry."""
    return mix((tone(swell(1.5, 0.92) ** 0.5, (600, 900, 2000), 2, 30), 0.6),
               *_pips(1320, (0, 0.4, 0.7, 0.92, 1.08, 1.2, 1.3, 1.38), 0.8),
               (whoosh(dice, swell(1.5, 0.92), (800, 3000), 6), 0.2))


def shell_launch(dice: Dice) -> Wave:
    """A hollow thud, as from a pipe."""
    pipe = vary(dice, 240)
    return room(dice, mix((thump(190, 62, 0.06), 0.7), (whoosh(dice, strike(0.07), (pipe * 2, pipe), 7), 1),
                          (noise(dice, strike(0.02), 500, 3000), 0.5)), 0.14, 0.2)


def shell_incoming(dice: Dice) -> Wave:
    """The falling whistle of a shell's last second."""
    top = vary(dice, 2100, 0.08)
    return mix((tone(swell(1, 0.75), (top, top * 0.8, top * 0.5), 1, 17), 0.7),
               (whoosh(dice, swell(1, 0.85), (top, top * 0.8, top * 0.4), 9), 1))


def shell_pop(dice: Dice) -> Wave:
    """A bright crack and a fizzle, which is good news."""
    return room(dice, mix((noise(dice, strike(0.02), 700, 5000), 1), (thump(vary(dice, 330), 110, 0.03), 0.6),
                          (ring(vary(dice, 1480, 0.04), GLASS, 0.09), 0.45, 0.02),
                          (grit(dice, strike(0.09, 0.02), 300, 2000, 6000), 0.3, 0.03)), 0.1, 0.15)


def beam_fire(dice: Dice) -> Wave:
    """A whip's crack, and a note that dives."""
    zap = mix((noise(dice, strike(0.012), 1500, 6000), 0.8),
              (tone(strike(0.09), (2600, 400, 160, 110, 90), 5, 60), 1))
    return room(dice, np.tanh(2 * zap), 0.16, 0.25)


def hull_hit(dice: Dice) -> Wave:
    """The vehicle's own plates buckle, and its alarm drops a third."""
    blow = mix((_boom(dice, 0.12), 1), (ring(vary(dice, 135), PLATE, 0.2), 0.8),
               (ring(vary(dice, 410), PLATE, 0.1), 0.4),
               (grit(dice, strike(0.14, 0.05), 140, 1200, 4500), 0.25, 0.05))
    return mix((np.tanh(2.5 * blow), 1), (tone(swell(0.16, 0.2), [392], 7), 0.4, 0.22),
               (tone(swell(0.3, 0.1), [311], 7), 0.4, 0.4))


def deflect(dice: Dice) -> Wave:
    """A blow slides off, upwards."""
    return room(dice, mix((thump(260, 130, 0.03), 0.6), (ring(660, GLASS, 0.16), 0.8),
                          (whoosh(dice, strike(0.09, 0.01), (900, 3400), 14), 1)), 0.12, 0.2)


def fuel_blast(dice: Dice) -> Wave:
    """A tank splits, and then the air itself burns."""
    blast = mix((_boom(dice, 0.2), 0.7), (_boom(dice, 0.48), 1, 0.12),
                (noise(dice, swell(2.6, 0.12), 45, 420), 0.6, 0.1),
                (grit(dice, swell(2.6, 0.25), 70, 600, 3000), 0.16, 0.2))
    return room(dice, np.tanh(2.6 * blast), 0.3, 0.2)


def skimmers(dice: Dice) -> Wave:
    """A flight's jets howl in, and drop in pitch."""
    howl = vary(dice, 620)
    return mix((whoosh(dice, swell(2, 0.4), (500, 1500, 1100, 500), 2), 1),
               *((tone(swell(2, 0.4), (hz, hz * 1.08, hz * 0.8, hz * 0.68), 3, 41), 0.22)
                 for hz in (howl, howl * 1.19)))


def tunnelling(dice: Dice) -> Wave:
    """A drill grinds nearer under the sand."""
    drill = vary(dice, 62)
    return mix((noise(dice, swell(1.8, 0.7), 60, 360), 1),
               (tone(swell(1.8, 0.8), (drill, drill * 1.7), 14, 13), 0.7),
               (grit(dice, swell(1.8, 0.7), 260, 500, 2200), 0.4))


def eruption(dice: Dice) -> Wave:
    """The ground bursts, a drill screams, and sand rains down."""
    scream = vary(dice, 330)
    return mix((thump(130, 45, 0.1), 0.7), (whoosh(dice, strike(0.17, 0.02), (300, 1100, 400), 0.9), 1),
               (tone(swell(0.8, 0.2), (scream, scream * 1.8, scream * 1.5), 6, 34), 0.35),
               (grit(dice, swell(1.2, 0.4), 800, 1000, 4000), 0.25, 0.1))


def hit_plating(dice: Dice) -> Wave:
    """A thin, dead tick and a ricochet: nothing was harmed."""
    whine = vary(dice, 3000, 0.2)
    return mix((ring(vary(dice, 1900), PLATE, 0.012), 1),
               (whoosh(dice, strike(0.04, 0.01), (whine, whine / 2), 30), 0.5))


def hit_weak_point(dice: Dice) -> Wave:
    """A deep crunch, with a bell in it."""
    crunch = mix((noise(dice, strike(0.035), 300, 3500), 1), (thump(vary(dice, 200), 80, 0.045), 0.8))
    return mix((np.tanh(3 * crunch), 1), (ring(vary(dice, 988, 0.02), GLASS, 0.09), 0.55))


def part_open(dice: Dice) -> Wave:
    """Shutters fly back with a hiss, and a call says now."""
    return room(dice, mix((ring(260, PLATE, 0.04), 0.6), (noise(dice, strike(0.09, 0.02), 1800, 5500), 0.4),
                          (chimes("E5 B5", 0.09, 0.16), 1, 0.06)), 0.12, 0.15)


def stomp(dice: Dice) -> Wave:
    """One of the scorpion's feet."""
    return mix((thump(vary(dice, 110), 46, 0.06), 1), (noise(dice, strike(0.04, 0.004), 120, 800), 0.8),
               (ring(vary(dice, 210, 0.2), PLATE, 0.04), 0.3))


def _roar(dice: Dice, stops_hz: tuple[float, ...], flutter_hz: float, throat_hz: tuple[float, ...]) -> Wave:
    """Three rough voices that disagree, and breath."""
    breath = swell(2, 0.2) ** 0.7
    voices = mix(*((tone(breath, [hz * ratio for hz in stops_hz], 14, flutter_hz * ratio), 1 / ratio)
                   for ratio in (1, 1.02, 1.43)), (whoosh(dice, breath, throat_hz, 3), 1.3))
    return np.tanh(2.6 * voices)


def roar_scorpion(dice: Dice) -> Wave:
    """A rattle and a shriek of steel."""
    rattle = [(ring(vary(dice, 480, 0.2), PLATE, 0.02), 0.6, 0.055 * i) for i in range(9)]
    return room(dice, mix(*rattle, (_roar(dice, (130, 235, 220, 150), 27, (900, 2300, 1200)), 1, 0.3)), 0.25,
                0.25)


def roar_wyrm(dice: Dice) -> Wave:
    """A bellow out of the ground."""
    return room(dice, mix((_roar(dice, (48, 92, 84, 70, 44), 19, (250, 800, 600, 220)), 1),
                          (noise(dice, swell(2.2, 0.2), 40, 200), 0.5)), 0.3, 0.35)


def roar_warden(dice: Dice) -> Wave:
    """A foghorn on a tritone, and a siren."""
    horn = mix(*((tone(swell(2.2, 0.08) ** 0.5, [hz], 16), 1) for hz in (82.4, 82.9, 116.5)))
    return room(dice, mix((np.tanh(2 * horn), 1),
                          (tone(swell(2.2, 0.5), (440, 880, 440, 880, 440), 3), 0.22)), 0.3, 0.35)


def boss_death(dice: Dice) -> Wave:
    """Blast upon blast under a climbing whine, a held breath, and the end."""
    blasts = [(_boom(dice, 0.1), vary(dice, 0.36, 0.25), at)
              for at in clock(BOSS_FUSE_SECONDS - 0.4)[::10850]]
    whole = mix(*blasts, (tone(swell(BOSS_FUSE_SECONDS, 0.95), (110, 220, 520, 1500), 5, 22), 0.16),
                (fuel_blast(dice), 1, BOSS_FUSE_SECONDS))
    return np.tanh(1.4 * whole)


def bonus(dice: Dice) -> Wave:
    """A quick run up the music's scale."""
    return room(dice, mix((chimes("E5 G5 B5 E6", 0.055, 0.12), 1, 0.12)), 0.15, 0.2)


def time_gained(dice: Dice) -> Wave:
    """A clock is wound."""
    return mix(*((noise(dice, strike(0.004), 1500, 4500), 0.5, 0.04 * i) for i in range(4)),
               (horns("B4 E5", 0.09, 0.25), 1, 0.14))


if __name__ == "__main__":
    for effect in (hit_plating, hit_weak_point, stomp):
        save(GAME, effect, 3)
    for effect in (warn_gun, shell_launch, shell_incoming, shell_pop, hull_hit, skimmers, eruption):
        save(GAME, effect, 2)
    for effect in (warn_mortar, warn_beam, beam_fire, deflect, fuel_blast, tunnelling, part_open,
                   roar_scorpion,
                   roar_wyrm, roar_warden, boss_death, bonus, time_gained):
        save(GAME, effect)
