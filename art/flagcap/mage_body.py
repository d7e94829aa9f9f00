"""The mages from the neck down. `fine` chooses between the near and the far level of detail."""

import math

import numpy as np
from mathutils import Vector

from flagcap import craft
from flagcap.craft import oval
from flagcap.mage_skeleton import ANKLE, ELBOW, GRIP_FROM_WRIST, HIP, KNEE, SHOULDER, WRIST
from flagcap.palette import BLUE, CREAM, GOLD, LEATHER, Team, region
from studio import shapes
from studio.paint import Paint
from studio.part import Part, Weights, both_sides

GLOVE = Paint("5a341c", "b07840", "e8bc7c", edges=0.5)
TROUSERS = Paint("1c1622", "342a3c", "50445a", edges=0)
BELT = region(LEATHER, "belt")
CUFF = region(LEATHER, "cuff")
OPEN_HAND_SIZE = 1.15  # The hand that throws has to be seen from far above.
CAPE_TOP, CAPE_LENGTH = 1.63, 1.2


def ease(start: float, end: float, value: float) -> float:
    """Go from 0 at `start` to 1 at `end`, in a straight line."""
    return min(max((value - start) / (end - start), 0.0), 1.0)


def _blend(first: str, second: str, share: float) -> Weights:
    return {first: 1 - share, second: share}


def _torso(team: Team, fine: bool) -> list[Part]:
    sides = 12 if fine else 8
    rows = [(0.2, 0.16, 1.1, 0), (0.32, 0.25, 1.38, -0.02), (0.3, 0.2, 1.56, 0), (0.12, 0.1, 1.66, 0)]
    if fine:
        rows.insert(1, (0.27, 0.22, 1.23, -0.015))
    chest = shapes.loft([oval(x, y, z, sides, ahead) for x, y, z, ahead in rows],
                        region(team.armour, "breastplate"), caps=False).creased(60)
    belt = shapes.loft([oval(0.275, 0.225, 0.99, sides), oval(0.26, 0.215, 1.13, sides),
                        oval(0.18, 0.14, 1.14, sides)], BELT, caps=False).creased(60)
    buckle = shapes.lathe([(0.1, 0), (0.085, 0.04), (0.05, 0.04), (0, 0.07)] if fine
                          else [(0.1, 0), (0, 0.06)],
                          6, [GOLD, GOLD, team.glow] if fine else GOLD, caps=False).creased(20)
    book = shapes.box((0.09, 0.21, 0.26), region(team.lining, "book")).repainted(
        CREAM, lambda _, normal: abs(normal.x) < 0.5 and normal.y < 0.5)
    parts = [chest.weighted(lambda point: _blend("hips", "chest", ease(1.08, 1.25, point.z)))
             .shaded(lambda point: point.z - 0.75),
             belt.bound("hips"), buckle.turned(x=90).moved(0, -0.21, 1.06).bound("hips"),
             craft.gem(0.07, 0.2, team.glow).turned(z=45).scaled(y=0.6).moved(0, -0.265, 1.38).bound("chest")]
    if fine:
        flask = shapes.lathe([(0, -0.09), (0.07, -0.05), (0.07, 0.02), (0.025, 0.07), (0.035, 0.13)], 6,
                             [team.glow, team.glow, GOLD, LEATHER])
        parts += [book.bevelled(0.012).turned(y=-24).moved(0.385, 0.02, 0.9).bound("hips"),
                  flask.turned(y=22).moved(-0.36, -0.06, 0.92).bound("hips")]
    return parts


def _pauldron(team: Team, fine: bool) -> list[Part]:
    """Blue's plates are round and hang low; orange's sweep up to points, like flames."""
    sweep = 0.0 if team is BLUE else 1.0
    sides = 14 if fine else 8

    def plate(size: float, paint: Paint) -> Part:
        profile = [(1, 0), (0.9, 0.34), (0.56, 0.66)] if fine or size > 0.2 else [(1, 0), (0.72, 0.55)]
        rings = [oval(radius, radius * 0.92, z, sides) for radius, z in profile]
        dome = shapes.loft([*rings, [(0, 0, 0.78)]], paint).creased(70)

        def pointed(point: Vector) -> Vector:
            outer = max(point.x, 0) ** 4
            return (point + Vector((0.15 + 0.4 * sweep, 0, 0.75 * sweep)) * outer) * size
        return dome.repainted(team.lining, lambda _, normal: normal.z < -0.9).warped(pointed)

    main = team.armour if team is BLUE else team.cloth
    upper = plate(0.235, region(main, "pauldron")).turned(y=20).moved(0.41, 0, 1.54)
    lower = plate(0.185, region(main, "pauldron")).turned(y=42).moved(0.51, 0.02, 1.41)
    parts = [upper.weighted(lambda _: _blend("chest", "arm_l", 0.3)),
             lower.weighted(lambda _: _blend("chest", "arm_l", 0.75))]
    if team is BLUE:
        crystal = craft.gem(0.065, 0.36, team.glow).turned(y=42).moved(0.53, 0, 1.68)
        parts.append(crystal.weighted(lambda _: _blend("chest", "arm_l", 0.3)))
    return parts


def _sleeve(team: Team, fine: bool) -> Part:
    along = (WRIST - ELBOW).normalized()
    path = [SHOULDER, ELBOW, ELBOW.lerp(WRIST, 0.5), WRIST - along * 0.06, WRIST + along * 0.01]
    radii = [0.11, 0.1, 0.12, 0.155, 0]
    paints = [region(team.cloth, "sleeve")] * 3 + [TROUSERS]
    if not fine:
        del path[2], radii[2], paints[1]
    sleeve = shapes.tube(path, radii, 10 if fine else 7, paints, caps=False)

    def drooped(point: Vector) -> Vector:
        return point - Vector((0, 0, 0.06 * ease(0.1, 0.3, (point - ELBOW).dot(along)) * (point.z < 1.12)))
    bisector = (along + (ELBOW - SHOULDER).normalized()).normalized()
    return sleeve.weighted(lambda point: _blend(
        "arm_l", "forearm_l", ease(-0.08, 0.08, (point - ELBOW).dot(bisector)))).warped(drooped)


def _hand(fist: bool, fine: bool) -> list[Part]:
    """Return a left hand, thumb up and palm inwards: open, or closed around the staff."""
    def section(y: float, thick: float, tall: float, x: float) -> list[tuple[float, float, float]]:
        outline = ((-1, -0.8), (0.4, -1), (1.2, 0), (0.4, 1), (-1, 0.8)) if fine else (
            (-1, -1), (1, -1), (1, 1), (-1, 1))
        return [(x + a * thick, y, b * tall) for a, b in outline]

    parts = [shapes.loft([section(0.03, 0.04, 0.045, 0), section(-0.06, 0.042, 0.085, 0.012),
                          section(-0.16, 0.028, 0.092, 0.025)][::1 if fine else 2], GLOVE).creased(70)]
    sides = 5 if fine else 3
    grip = GRIP_FROM_WRIST
    for level, length in ((0.069, 0.95), (0.023, 1.05), (-0.023, 0.98), (-0.069, 0.8)):
        if fist and fine:
            curl = [(0.03, -0.14), (0.015, -0.21), (grip.x - 0.035, -0.215), (grip.x - 0.06, -0.15)]
            parts.append(shapes.tube([(x, y, level) for x, y in curl], [0.028, 0.029, 0.027, 0.022], 4,
                                     GLOVE))
        elif not fist:
            joints = [(0.025, -0.14, level), (0.02, -0.14 - 0.095 * length, level * 1.35),
                      (-0.025, -0.14 - 0.165 * length, level * 1.6)]
            radii = [0.027, 0.026, 0.016] if fine else [0.033, 0.033, 0]
            parts.append(shapes.tube(joints, radii, sides, GLOVE, caps=fine))
    if fist and not fine:
        parts.append(shapes.lathe([(0.085, -0.085), (0.085, 0.085)], 5, GLOVE).moved(grip.x + 0.01, grip.y))
    thumb = ([(-0.01, -0.04, 0.05), (-0.075, -0.09, 0.09), (-0.085, -0.17, 0.095)] if fist else
             [(-0.005, -0.04, 0.05), (-0.03, -0.085, 0.13), (-0.06, -0.15, 0.17)])
    parts.append(shapes.tube(thumb, [0.038, 0.032, 0.02 if fine else 0], sides, GLOVE, caps=fine))
    size = 1 if fist else OPEN_HAND_SIZE
    return [part.scaled(size, size, size).moved(*WRIST).bound("hand_l").creased(100).shaded(lambda _: 0.55)
            for part in parts]


def _leg(team: Team, fine: bool) -> list[Part]:
    sides = 8 if fine else 5
    trousers = shapes.tube([HIP, KNEE, KNEE.lerp(ANKLE, 0.4)], [0.11, 0.1, 0.07], sides, TROUSERS, caps=False)
    shaft = [(0.075, 0.1), (0.088, 0.29), (0.11, 0.3), (0.122, 0.4)] if fine else [(0.08, 0.1), (0.125, 0.39)]
    boot = shapes.lathe(shaft, sides, [LEATHER, CUFF, CUFF] if fine else LEATHER).warped(
        lambda point: point + Vector((ANKLE.x, -0.15 * (point.z - ANKLE.z), 0)))

    def section(y: float, wide: float, low: float, high: float) -> list[tuple[float, float, float]]:
        outline = ((-1, 0), (1, 0), (1, 0.55), (0.5, 1), (-0.5, 1), (-1, 0.55)) if fine else (
            (-1, 0), (1, 0), (0.75, 1), (-0.75, 1))
        return [(ANKLE.x + a * wide, y, low + b * (high - low)) for a, b in outline]

    foot = shapes.loft([section(0.1, 0.07, 0, 0.15), section(-0.06, 0.092, 0, 0.19),
                        section(-0.19, 0.095, 0, 0.115), [(ANKLE.x, -0.33, 0.09)]],
                       [LEATHER, LEATHER, team.armour]).creased(60)
    return [trousers.weighted(lambda point: _blend("thigh_l", "shin_l",
                                                   ease(0.66, 0.42, point.z))).dense(0.5),
            boot.weighted(lambda point: _blend("foot_l", "shin_l", ease(0.05, 0.2, point.z))),
            foot.bound("foot_l")]


def _robe(team: Team, fine: bool) -> list[Part]:
    """Return the left skirt. Its front and back have a bone each, which the leg pushes aside."""
    columns = 12 if fine else 6
    rows = []
    for down in (1, 0.7, 0.35, 0) if fine else (1, 0.42, 0):
        row = []
        for column in range(columns + 1):
            angle = math.radians(np.interp(column, (0, columns), (8 + 12 * down, 180)))
            pleat = 1 + (0.05 if fine else 0.0) * down * (-1) ** column
            flare = down ** 0.75
            scallop = 0.07 * (column // (2 if fine else 1) % 2) * (team is not BLUE) * (down == 1)
            row.append(((0.25 + 0.23 * flare) * math.sin(angle) * pleat,
                        -(0.2 + 0.19 * flare) * math.cos(angle) * pleat, 1.02 - 0.66 * down + scallop))
        rows.append(row)

    def weights(point: Vector) -> Weights:
        loose, front = ease(1.02, 0.84, point.z), ease(0.2, -0.2, point.y)
        shared = 0.5 * ease(0.12, 0, point.x) * (point.y > 0)
        return {"hips": 1 - loose, "robe_front_l": loose * front,
                "robe_back_l": loose * (1 - front) * (1 - shared), "robe_back_r": loose * shared}
    outer, inner = craft.lined(craft.sheet(rows, region(team.cloth, "robe")).weighted(weights), team.lining)
    return [outer, inner.dense(0.35)]


def _tabard(team: Team) -> list[Part]:
    levels = ((0.15, -0.42, 0.33, 0.12), (0.13, -0.34, 0.76, 0), (0.1, -0.21, 1.02, 0))
    rows = [[(-wide, y, z + point), (0, y - 0.025, z), (wide, y, z + point)]
            for wide, y, z, point in levels]
    cloth = craft.sheet(rows, region(team.emblem, "tabard"))
    return craft.lined(cloth.weighted(lambda point: _blend("hips", "tabard", ease(1.02, 0.84, point.z))),
                       team.lining)


def _cape(team: Team, fine: bool) -> list[Part]:
    """Blue's cape is a swallowtail and orange's ends in three tongues."""
    lengths = ((0.98, 1.06, 0.96, 0.82, 0.96, 1.06, 0.98) if team is BLUE else
               (0.78, 1, 0.82, 1.08, 0.82, 1, 0.78))
    rows = []
    for down in (1, 0.82, 0.64, 0.46, 0.28, 0.12, 0) if fine else (1, 0.76, 0.52, 0.3, 0.12, 0):
        row = []
        for across in np.linspace(1, -1, 13 if fine else 7):
            drop = down * (1 + (float(np.interp(across, np.linspace(-1, 1, 7), lengths)) - 1) * down ** 2)
            pleat = 0.035 * drop * math.cos(across * 3 * math.pi)
            row.append((across * (0.2 + 0.4 * drop ** 0.6),
                        0.15 + 0.42 * drop ** 0.6 - across ** 2 * (0.03 + 0.12 * drop) + pleat,
                        CAPE_TOP - CAPE_LENGTH * drop))
        rows.append(row)

    def weights(point: Vector) -> Weights:
        top, middle, low = ease(1.63, 1.45, point.z), ease(1.38, 1.06, point.z), ease(1.0, 0.66, point.z)
        left = ease(-0.35, 0.35, point.x)
        return {"chest": 1 - top, "cape": top - middle, "cape_mid": middle - low,
                "cape_low_l": low * left, "cape_low_r": low * (1 - left)}
    outer, inner = craft.lined(craft.sheet(rows, region(team.cloth, "cape")).weighted(weights), team.lining)
    tone = 0.25 if team is BLUE else 0.4
    return [outer.dense(1.2).shaded(lambda point: tone + 0.25 * point.z), inner.dense(0.35)]


def body(team: Team, fine: bool) -> list[Part]:
    """Return everything below the neck."""
    paired = [*_pauldron(team, fine), _sleeve(team, fine), *_leg(team, fine), *_robe(team, fine)]
    return [*_torso(team, fine), *both_sides(paired), *_tabard(team), *_cape(team, fine),
            *_hand(False, fine), *(part.mirrored() for part in _hand(True, fine))]
