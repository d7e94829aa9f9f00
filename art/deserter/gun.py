"""The player's coil cannon. The origin is the eye, which sees its top, its back and its inner flank."""

import math
from functools import partial

import numpy as np
from mathutils import Matrix, Vector

from deserter import machine
from deserter.livery import BONE, CHROME, COIL, LAMP, OCHRE, RUBBER, SOOT, SPARK, STEEL, TEAL
from deserter.machine import lengthwise, shell, spindle
from studio import export, rig, scene, shapes
from studio.decals import Decals, rectangle, row
from studio.part import Part, Point, both_sides

# The gun is modelled about its bore, which then moves right of the eye and below it.
BORE = Vector((-0.76, -0.1, -0.74))
MUZZLE_Y = -4.15
COILS = (-2.02, -2.26, -2.52)
FIRE_SECONDS = 0.18
KICK_SECONDS = 0.03
BARREL_RECOIL = 0.2
CRADLE_RECOIL = 0.06


def cowl_row(y: float, width: float, top: float, skirt: float, notch: float = 0) -> list[Point]:
    """Return half a cross-section of a plate that is folded over the gun."""
    return [(0, y - notch, top), (width * 0.5, y - notch * 0.6, top), (width * 0.92, y, top - width * 0.36),
            (width, y, skirt), (0, y, skirt)]


def breech() -> list[Part]:
    """Return the steel body, the layered cowls over it and the gauge that faces the gunner."""
    body = shell([cowl_row(-0.8, 0.2, -0.05, -0.28), cowl_row(-1.0, 0.25, 0.06, -0.3),
                  cowl_row(-1.8, 0.23, 0.1, -0.26)], STEEL)
    front = shell([cowl_row(-1.88, 0.21, 0.14, -0.06, 0.06), cowl_row(-1.78, 0.275, 0.185, -0.12, 0.04),
                   cowl_row(-1.5, 0.29, 0.19, -0.12, 0.03), cowl_row(-1.46, 0.26, 0.15, -0.1, 0.03)],
                  [OCHRE, BONE, STEEL])
    rear = shell([cowl_row(-1.42, 0.25, 0.125, -0.04), cowl_row(-1.36, 0.28, 0.15, -0.06),
                  cowl_row(-1.17, 0.28, 0.135, -0.06), cowl_row(-0.98, 0.24, 0.05, -0.1)], BONE)
    gauge = shapes.box((0.23, 0.15, 0.06), STEEL, (0.92, 0.88)).bevelled(0.008).inset(
        lambda _, normal: normal.z > 0.99, 0.012, -0.008, SOOT).turned(x=-32).moved(0, -1.27, 0.175)
    sight = shapes.hull([(0.03, -1.58, 0.18), (0.03, -1.85, 0.15), (0.012, -1.64, 0.225),
                         (0.012, -1.78, 0.22)],
                        STEEL, symmetric=True)
    return [body.dense(0.7), front.dense(1.4), rear.dense(1.7),
            gauge.dense(2.2), sight.dense(1.3)]


def capacitor() -> list[Part]:
    """Return the caged cell on the inner flank, with its cable to the coils."""
    x, z = 0.37, -0.075
    profile = [(0.05, -1.7), (0.105, -1.66), (0.105, -1.55), (0.075, -1.545), (0.075, -1.3), (0.11, -1.295),
               (0.11, -1.19), (0.085, -1.15), (0.055, -1.15), (0.045, -1.12), (0, -1.12)]
    paints = [STEEL, TEAL, STEEL, COIL, STEEL, TEAL, OCHRE, STEEL, CHROME, CHROME]
    bars = [lengthwise(x + spot.x, z + spot.y, [(0.013, -1.56), (0.013, -1.28)], 4, STEEL, caps=False)
            for spot in shapes.circle(0.093, 6)[1:4]]
    cable = shapes.tube([(x, -1.68, z), (x + 0.02, -1.85, z + 0.01), (x - 0.02, -2.02, z - 0.03),
                         (0.22, -2.15, -0.08)], 0.034, 5, RUBBER, caps=False)
    return [lengthwise(x, z, profile, 10, paints).creased(40).dense(1.4), *bars, cable]


def cradle() -> list[Part]:
    """Return the breech and the two rails that guard the coils."""
    def rail_row(y: float, out: float, top: float, low: float) -> list[Point]:
        return [(out - 0.09, y, top), (out - 0.03, y, top), (out, y, top - 0.05), (out - 0.02, y, low),
                (out - 0.1, y, low)]

    rail = shapes.loft([rail_row(-1.7, 0.27, -0.06, -0.24), rail_row(-2.55, 0.3, -0.05, -0.2),
                        rail_row(-2.72, 0.33, 0.05, -0.18), rail_row(-3.0, 0.31, 0.04, -0.14),
                        rail_row(-3.3, 0.24, -0.03, -0.09)], [BONE, BONE, BONE, OCHRE]).creased(25)
    return [*breech(), *capacitor(), *magazine(), *(part.dense(0.8) for part in both_sides([rail]))]


def magazine() -> list[Part]:
    """Return the rack of shells on the outer shoulder."""
    profile = [(0, -1.78), (0.04, -1.7), (0.043, -1.45), (0.05, -1.445), (0.05, -1.425), (0.022, -1.42),
               (0, -1.425)]
    shells = [lengthwise(x, z, profile, 10, [STEEL, OCHRE, STEEL, OCHRE, OCHRE, STEEL]).creased(50)
              for x, z in ((-0.25, 0.185), (-0.35, 0.145), (-0.435, 0.08))]
    outline = ((-0.16, 0.15), (-0.21, 0.245), (-0.37, 0.21), (-0.5, 0.11), (-0.47, -0.06), (-0.22, -0.2))
    clamp = shapes.loft([[(x, y, z) for x, z in outline] for y in (-1.64, -1.52)], TEAL).bevelled(0.01)
    tray = shapes.hull([(x, y, z) for x, z in ((-0.2, 0.1), (-0.44, 0.02), (-0.46, -0.05), (-0.22, -0.2))
                        for y in (-1.55, -1.2 - x * x)], STEEL).bevelled(0.01)
    return [*shells, clamp.dense(1.3), tray]


def barrel() -> list[Part]:
    """Return what recoils: the tube, its coils, the heat shroud and the muzzle brake."""
    parts = [lengthwise(0, 0, [(0.07, -3.7), (0.075, -2.7), (0.13, -2.65), (0.13, -1.7)], 10,
                        [CHROME, STEEL, STEEL], caps=False).dense(0.6)]
    for y in COILS:
        profile = [(0.12, y - 0.07), (0.18, y - 0.06), (0.18, y - 0.02), (0.16, y - 0.01), (0.15, y + 0.04),
                   (0.12, y + 0.06)]
        coil = lengthwise(0, 0, profile, 16, [STEEL, STEEL, CHROME, COIL, COIL], caps=False)
        parts.append(coil.creased(35))
    shroud = shell([cowl_row(-3.15, 0.11, 0.1, -0.1), cowl_row(-2.88, 0.15, 0.14, -0.12),
                    cowl_row(-2.76, 0.15, 0.145, -0.12), cowl_row(-2.68, 0.13, 0.12, -0.1)],
                   [TEAL, OCHRE, TEAL])
    parts += [shroud.bevelled(0.01).dense(0.8),
              lengthwise(0, 0, [(0, -3.9), (0.07, MUZZLE_Y), (0.12, MUZZLE_Y), (0.115, -3.72), (0.07, -3.68)],
                         8, [SOOT, STEEL, STEEL, OCHRE], caps=False).dense(0.6)]
    for y, width in ((-3.82, 0.27), (-4.04, 0.24)):
        baffle = shapes.hull([(0.08, y + step, z) for step in (-0.07, 0.02) for z in (-0.15, 0.17)]
                             + [(width, y + step, z) for step in (0.02, 0.1) for z in (-0.07, 0.1)],
                             STEEL, symmetric=True)
        parts.append(baffle.repainted(OCHRE, lambda _, normal: abs(normal.y) < 0.5).dense(0.7))
    return parts


def bolts() -> list[Part]:
    """Return the bolt heads on the cowl's shoulder, which are near enough to need a shape."""
    return [spindle((0.205, y, z), (0.505, y, z + 0.36), [(0.019, -0.01), (0.017, 0.012), (0, 0.015)], 6,
                    CHROME, caps=False).creased(30).dense(1.5) for y, z in ((-1.33, 0.09), (-1.2, 0.08))]


def decorate(decals: Decals) -> None:
    """Add the livery, the plating and the gauge's display."""
    decals.position = decals.position - np.array(BORE)
    x, y, z = decals.position.T
    top = decals.top(BONE)
    top.fill(rectangle((-0.1, -1.95), (0.07, -0.9)), TEAL)
    top.fill([(0.13, -1.4), (0.3, -1.4), (0.3, -1.3), (0.13, -1.345)], OCHRE)
    top.stripe([(0.095, -1.95), (0.095, -0.9)], 0.018, OCHRE)
    top.groove([(0, -1.13), (0.15, -1.13), (0.19, -1.16), (0.3, -1.16)], 0.005)
    top.groove([(0.13, -1.9), (0.13, -1.74), (0.16, -1.71), (0.3, -1.71)], 0.006)
    top.vents([(0.175, -1.55), (0.24, -1.54)], (0, -0.045), 3, 0.02, SOOT)
    top.vents([(0.145, -1.04), (0.2, -1.05)], (0.004, -0.035), 2, 0.014, SOOT)
    top.rivets([(0.118, -1.56), (0.118, -1.66), (0.12, -1.09), (0.19, -1.77)], 0.008)
    decals.top(STEEL).stripe([(0, -1.6), (0, -1.8)], 0.012, COIL)
    flank = decals.sheet(y, z, (y > -1.9) & (decals.normal[:, 0] > 0.85), BONE)
    flank.stripe([(-1.8, 0.045), (-1.0, 0.045)], 0.022, TEAL)
    back = decals.back(STEEL)
    back.vents([(0.12, 0.152), (0.215, 0.098)], (0, 0), 1, 0.009, COIL)
    windings = decals.sheet(np.arctan2(x, z), y * 6, y < -1.9, COIL)
    for coil in COILS:
        windings.stripe([(-4, (coil + 0.028) * 6), (4, (coil + 0.028) * 6)], 0.13, SPARK)
    for turn in range(-8, 9, 2):
        windings.stripe([(turn * math.pi / 8, -16), (turn * math.pi / 8, -11)], 0.07, STEEL)
    decals.sheet(y, x, (y > -1.9) & (z > -0.07), COIL).stripe([(-1.52, 0.41), (-1.33, 0.41)], 0.025, SPARK)
    brake = decals.sheet(np.abs(x), z, (y < -3.5) & (decals.normal[:, 1] > 0.3), STEEL)
    brake.vents([(0.16, -0.04), (0.16, 0.07)], (0.06, 0), 2, 0.024, COIL)
    side = decals.sheet(y, z, (y < -1.9) & (np.abs(decals.normal[:, 0]) > 0.4), BONE)
    side.fill([(-2.7, -0.3), (-2.8, 0.1), (-2.92, 0.1), (-2.82, -0.3)], TEAL)
    side.vents([(-2.1, -0.15), (-2.2, -0.15)], (-0.17, 0.008), 3, 0.035, SOOT)
    decals.side(TEAL).vents([(-2.95, 0), (-2.95, 0.08)], (-0.11, -0.012), 2, 0.05, SOOT)
    display = decals.sheet(x, y, (np.abs(y + 1.26) < 0.1) & (z > 0.12), SOOT)
    for bar in range(6):
        left = 0.078 - bar * 0.027
        display.fill(rectangle((left, -1.243), (left - 0.019, -1.258 - bar * 0.006)),
                     COIL if bar < 5 else LAMP)
    for spot in row((0.07, -1.285), (0.04, -1.285), 2):
        display.stripe([spot], 0.013, LAMP)
    display.stripe([(0.078, -1.232), (-0.076, -1.232)], 0.004, COIL)
    machine.weather(decals.surface, 0.022)


def recoil(time: float, travel: float) -> Matrix:
    """Return a sharp kick backwards and an eased return."""
    settled = (time - KICK_SECONDS) / (FIRE_SECONDS - KICK_SECONDS)
    amount = time / KICK_SECONDS if settled < 0 else 1 - settled * settled * (3 - 2 * settled)
    return Matrix.Translation((0, travel * amount, 0))


def main() -> None:
    """Build and export the gun."""
    scene.reset(fps=100)
    groups = {"cradle": [part.moved(*BORE) for part in cradle() + both_sides(bolts())],
              "barrel": [part.moved(*BORE) for part in barrel()]}
    things, decals = machine.painted(groups, 1024, reach=0.14, edge_width=0.012)
    decorate(decals)
    for thing, travel in zip(things, (CRADLE_RECOIL, BARREL_RECOIL)):
        rig.node_clip(thing, "fire", FIRE_SECONDS, partial(recoil, travel=travel), loop=False)
    meta = machine.armoured(__file__, 0.2).clip("fire", FIRE_SECONDS, False)
    meta.point("muzzle", BORE + Vector((0, MUZZLE_Y, 0)))
    export.model(machine.GAME, "gun", things, decals.surface, meta, glow_size=512,
                 glow_apart=True)


if __name__ == "__main__":
    main()
