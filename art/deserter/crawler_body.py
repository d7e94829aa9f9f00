"""The crawler's turret: a scarab's banded back and horned head, flank guns, and a cannon for a sting."""

import numpy as np
from mathutils import Matrix, Vector

from deserter import machine
from deserter.livery import ARMOUR, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from deserter.machine import lengthwise, shell, spindle
from studio import export, scene, shapes
from studio.decals import Decals, row
from studio.part import Part, Point, both_sides

SCALE = 0.9  # From the measures below to metres.
MUZZLE = (0, -0.75, 2.08)
EYE = (0, -1.6, 0.66)
# Each band of the back: where it starts and ends, its half width and its height.
BANDS = ((-1.05, -0.05, 1.12, 1.5), (-0.35, 0.65, 1.16, 1.4), (0.35, 1.3, 1.0, 1.16))
TAIL = ((0, 1.05, 0.55), (0, 1.75, 1.05), (0, 1.8, 1.7), (0, 1.25, 2.12), (0, 0.8, 2.12))
POD_X, POD_Z = 1.2, 0.55


def arch(y: float, width: float, height: float, level: int) -> list[Point]:
    """Return half a cross-section of the back, whose spine trails behind its flanks."""
    floor = 0.22
    spine, shoulder = (0, y + 0.18, height), (width * 0.8, y, floor + (height - floor) * 0.68)
    if level:
        return [spine, shoulder, (width, y - 0.1, floor)]
    return [spine, (width * 0.42, y + 0.08, height * 0.93), shoulder, (width, y - 0.08, floor + 0.3),
            (width * 0.85, y - 0.1, floor - 0.08)]


def back(level: int) -> list[Part]:
    """Return the overlapping bands, with the furnace glowing under the rim of each."""
    if level == 2:
        rows = [arch(-1.05, 0.85, 1.1, 2), arch(-0.1, 1.15, 1.5, 2), arch(1.25, 0.95, 1.1, 2)]
        return [shell(rows, ARMOUR).repainted(EMBER, lambda _, normal: normal.y > 0.9)]
    parts = []
    for start, end, width, height in BANDS:
        rows = [arch(start, width * 0.76, height * 0.76, level),
                arch(end - 0.2, width * 0.99, height * 0.98, level), arch(end, width, height, level)]
        rows.append(arch(end, width * 0.9, height * 0.91, level))
        paints = [ARMOUR, RUST, IRON, EMBER]
        if level == 0:
            rows.insert(1, arch(start + 0.35, width * 0.92, height * 0.91, 0))
            paints.insert(0, ARMOUR)
        parts.append(shell([*rows, [(0, end - 0.1, height / 2)]], paints))
    return parts


def neck(level: int) -> Part:
    """Return the ring that sits on the chassis."""
    return shapes.lathe([(0.8, -0.08), (0.95, 0.28)], (8, 6, 4)[level], IRON, caps=level == 0).dense(0.4)


def head(level: int) -> list[Part]:
    """Return the dark face, its slanted eyes under a scowling brow, the horn and the mandibles."""
    eye_rim = [(0.1, -1.72, 0.4), (0.1, -1.72, 0.7), (0.74, -1.3, 1.0), (0.8, -1.27, 0.6), (0.5, -1.52, 0.38)]
    eye = shapes.loft([eye_rim, [(0.48, -1.63, 0.62)]], EMBER, caps=False).flipped().dense(1.5)
    face = shapes.hull([(0, -1.75, 0.75), (0, -1.72, 0.2), (0.8, -1.22, 1.02), (0.78, -1.2, 0.25),
                        (0, -0.8, 1.2), (0.8, -0.8, 0.3)], SOOT if level < 2 else ARMOUR, symmetric=True)
    horn = [(0, -1.45, 0.95), (0, -1.85, 1.2), (0, -1.97, 1.52), (0, -1.8, 1.85)]
    jaw = [(0.6, -1.2, 0.25), (0.78, -1.7, 0.12), (0.6, -2.05, 0.08), (0.22, -2.2, 0.1)]
    if level == 2:
        return [face, *both_sides([eye]), shapes.tube(horn[::3], [0.3, 0], 3, TUSK, caps=False)]
    brow = shell([[(0, -1.9, 0.8), (0.88, -1.38, 1.12), (0.98, -1.1, 0.85), (0, -1.82, 0.68)],
                  [(0, -1.45, 1.16), (0.72, -1.1, 1.24), (0.95, -0.9, 0.9), (0, -1.3, 0.8)],
                  [(0, -0.7, 1.32), (0.55, -0.7, 1.2), (0.85, -0.7, 0.8), (0, -0.7, 0.8)]], ARMOUR)
    sides = (6, 4)[level]
    pair = [eye, shapes.tube(jaw, [0.2, 0.2, 0.13, 0], sides, TUSK, caps=False)]
    parts = [face, brow.dense(1.3), shapes.tube(horn, [0.27, 0.2, 0.13, 0], sides, TUSK, caps=False)]
    if level == 0:
        parts.append(shapes.hull([(0, -1.85, 0.36), (0, -1.7, 0.02), (0.55, -1.52, 0.34), (0.5, -1.3, 0.05),
                                  (0.85, -1.15, 0.5), (0, -1.1, 0.1)], IRON, symmetric=True))
    return parts + both_sides(pair)


def flank(level: int) -> list[Part]:
    """Return the left gun under its swept shoulder plate."""
    if level == 2:
        return [shapes.hull([(1.2, -1.85, 0.5), (1.55, -0.6, 0.25), (1.5, 0.55, 1.3), (0.9, -0.7, 1.1),
                             (1.55, 0.3, 0.25), (0.9, 0, 0.2)], ARMOUR)]

    def section(y: float, out: float, top: float, low: float) -> list[Point]:
        return [(0.85, y, top - 0.08), (out - 0.22, y + 0.12, top), (out, y, top - 0.3), (out - 0.03, y, low),
                (0.9, y, low)]

    rows = [section(-1.0, 1.42, 0.92, 0.32), section(-0.7, 1.56, 1.1, 0.2), section(0.2, 1.58, 1.12, 0.22)]
    pod = shapes.loft([*rows, [(1.42, 0.75, 0.75)]], [RUST, ARMOUR, ARMOUR]).creased(25)
    spike = shapes.tube([(1.25, -0.5, 0.95), (1.5, -0.05, 1.35), (1.55, 0.55, 1.55)], [0.24, 0.16, 0],
                        (6, 4)[level], TUSK, caps=False)
    if level == 1:
        return [pod, spike, lengthwise(POD_X, POD_Z, [(0.19, -1.9), (0.15, -0.95)], 4, IRON)]
    barrel = [(0, -1.8), (0.12, -1.92), (0.19, -1.92), (0.2, -1.62), (0.12, -1.56), (0.12, -1.3),
              (0.22, -1.26), (0.22, -0.95)]
    paints = [EMBER, IRON, ARMOUR, IRON, IRON, IRON, IRON]
    return [pod.bevelled(0.035, sharper_than=50), spike,
            lengthwise(POD_X, POD_Z, barrel, 8, paints, caps=False)]


def tail(level: int) -> list[Part]:
    """Return the segments that curl over the back, and the cannon at their end."""
    height = MUZZLE[2]
    if level == 2:
        return [shapes.tube([TAIL[0], (0, 1.9, 1.5), (0, 0.9, 2.12), MUZZLE], [0.45, 0.36, 0.42, 0.12], 3,
                            ARMOUR, caps=False).creased(0)]
    if level == 1:
        gun = [(0.17, MUZZLE[1]), (0.12, 0), (0.34, 0.1), (0.42, 0.5), (0.25, 1.15)]
        return [shapes.tube(TAIL[:4], [0.45, 0.4, 0.34, 0.3], 5, ARMOUR, caps=False).creased(0),
                lengthwise(0, height, gun, 5, [IRON, IRON, RUST, ARMOUR]).creased(0)]
    parts = []
    for start, end, radius in zip(TAIL, TAIL[1:4], (0.48, 0.42, 0.37)):
        length = (Vector(end) - Vector(start)).length
        profile = [(radius * 0.6, -0.15), (radius * 0.97, length * 0.6), (radius, length * 0.82),
                   (radius * 0.45, length + 0.12)]
        parts.append(spindle(start, end, profile, 8, [ARMOUR, RUST, EMBER], caps=False).creased(30))
    gun = [(0, -0.6), (0.12, MUZZLE[1]), (0.2, MUZZLE[1]), (0.21, -0.45), (0.12, -0.38), (0.13, 0),
           (0.26, 0.12), (0.35, 0.08), (0.41, 0.3), (0.43, 0.7), (0.22, 1.3)]
    paints = [EMBER, IRON, ARMOUR, IRON, IRON, IRON, IRON, RUST, ARMOUR, ARMOUR]
    fin = shapes.hull([(0, 0.3, 2.42), (0.1, 0.75, 2.4), (0, 1.1, 2.3), (0, 1.35, 2.75)], TUSK,
                      symmetric=True)
    return [*parts, lengthwise(0, height, gun, 8, paints).creased(30), fin]


def decorate(decals: Decals) -> None:
    """Add the hot pupils, the vents and the plating."""
    x, y, z = decals.position.T
    eyes = decals.sheet(np.abs(x), z, y < -1.25, EMBER)
    eyes.fill([(0.24, 0.52), (0.24, 0.62), (0.62, 0.8), (0.62, 0.62), (0.48, 0.52)], WHITE_HEAT)
    pods = decals.sheet(y, z, (np.abs(x) > 1.3) & (decals.normal[:, 0] * np.sign(x) > 0.6), ARMOUR)
    pods.vents([(-0.55, 0.38), (-0.42, 0.7)], (0.25, 0), 3, 0.15, EMBER)
    plain_barrels = decals.surface.texels.owner == 1
    bores = decals.sheet(np.abs(x), z, plain_barrels & (decals.normal[:, 1] < -0.95), IRON)
    for bore in ((POD_X, POD_Z), MUZZLE[::2]):
        bores.stripe([bore], 0.2, EMBER)
    plain_tails = decals.sheet(y, z, (decals.surface.texels.owner > 0) & (y > 1.3), ARMOUR)
    for joint in ([(1.3, 1.35), (2.2, 0.8)], [(1.3, 1.5), (2.2, 1.85)]):
        plain_tails.stripe(joint, 0.16, EMBER)
    grille = decals.sheet(np.abs(x), z, (y > 1.05) & (z < 1.2) & (decals.normal[:, 1] > 0.5), EMBER)
    for height in (0.32, 0.56, 0.8):
        grille.stripe([(0, height + 0.08), (1.1, height - 0.08)], 0.08, IRON)
    top = decals.sheet(np.abs(x), y, (z < 1.55) & (np.abs(x) < 1.0) & (decals.normal[:, 2] > 0.3), ARMOUR)
    for _, end, width, _ in BANDS:
        top.groove([(width * 0.42, end - 0.7), (width * 0.42, end)], 0.025)
        top.rivets(row((0.15, end - 0.18), (width * 0.76, end - 0.32), 3), 0.035)
    top.stripe([(0, -1.87), (0.88, -1.36)], 0.2, RUST)
    top.vents([(0.55, -0.62), (0.76, -0.66)], (0.01, 0.13), 2, 0.06, SOOT)
    decals.side(ARMOUR).vents([(0.48, 2.02), (0.52, 2.16)], (0.16, 0), 3, 0.08, EMBER)
    decals.front(IRON).vents([(0.09, 0.14), (0.09, 0.27)], (0.16, 0), 3, 0.06, EMBER)


def main() -> None:
    """Build and export the turret."""
    scene.reset()
    groups = {f"crawler_body_LOD{level}":
              [neck(level), *back(level), *head(level), *both_sides(flank(level)), *tail(level)]
              for level in machine.LEVELS}
    things, decals = machine.painted(groups, 1024, reach=0.5, edge_width=0.04)
    decorate(decals)
    for thing in things:
        thing.data.transform(Matrix.Scale(SCALE, 4))
    meta = machine.armoured(__file__).point("muzzle", Vector(MUZZLE) * SCALE)
    meta.point("eye", Vector(EYE) * SCALE)
    export.model(machine.GAME, "crawler_body", things, decals.surface, meta)


if __name__ == "__main__":
    main()
