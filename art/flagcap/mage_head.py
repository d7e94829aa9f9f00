"""What tells the teams apart from above: blue's wide round hat, and orange's horns, crest and fur."""

import math

from mathutils import Vector

from flagcap import craft
from flagcap.craft import oval
from flagcap.mage_body import ease
from flagcap.mage_skeleton import CROWN
from flagcap.palette import BLUE, GOLD, ORANGE, VOID, Team, region
from studio import shapes
from studio.paint import Paint
from studio.part import Part, both_sides
from studio.rig import about

BRIM = region(BLUE.cloth, "brim")
CONE = region(BLUE.cloth, "cone")
COLLAR = region(BLUE.cloth, "collar")
HOOD = region(ORANGE.cloth, "hood")
GORGET = region(ORANGE.cloth, "gorget")
FUR = Paint("603820", "a87848", "e0bc84", edges=0.3)
HORN = Paint("e0b070", "fff0c4", "fffff4", edges=0.2)
PLUME = Paint("a82c0c", "f06414", "ffa43c", edges=0.3)
HAT_TILT = -13  # Pushed back, so that the eyes show under the brim.


def _eyes(team: Team, y: float, z: float) -> list[Part]:
    corners = [(0.025, y, z - 0.012), (0.095, y + 0.018, z - 0.02), (0.135, y + 0.04, z + 0.04),
               (0.065, y + 0.008, z + 0.028)]
    eye = Part([Vector(corner) for corner in corners], [(0, 1, 2, 3)], [team.glow])
    return both_sides([eye.bound("head").dense(2).shaded(lambda _: 0.7)])


def _hat(fine: bool) -> list[Part]:
    sides = 24 if fine else 14

    def floppy(point: Vector) -> Vector:
        radius, angle = math.hypot(point.x, point.y), math.atan2(point.x, -point.y)
        wave = 0.055 * math.cos(2 * angle) + 0.03 * math.sin(3 * angle + 0.6)
        return point + Vector((0, 0, wave * (radius / 0.55) ** 2))

    profile = [(0.16, -0.02), (0.53, -0.05), (0.55, -0.02), (0.38, 0.005), (0.2, 0.06)]
    paints = [BLUE.lining, BLUE.trim, BRIM, BRIM]
    if not fine:
        del profile[1], paints[1]
    brim = shapes.lathe(profile, sides, paints, caps=False).warped(floppy).shaded(lambda _: 0.48)
    path = [(0, 0, 0.02), (0, 0.005, 0.15), (0, 0.01, 0.16), (0, 0.02, 0.33), (0.02, 0.06, 0.5),
            (0.1, 0.13, 0.63), (0.23, 0.2, 0.65), (0.33, 0.25, 0.55), (0.42, 0.28, 0.52)]
    radii = [0.265, 0.24, 0.22, 0.17, 0.13, 0.095, 0.065, 0.04, 0]
    paints = [BLUE.accent, BLUE.accent] + [CONE] * 6
    if not fine:
        for index in (7, 2):
            del path[index], radii[index], paints[index - 1]
    cone = shapes.tube(path, radii, 12 if fine else 8, paints, caps=False)
    badge = craft.gem(0.1, 0.25, GOLD).turned(z=45).scaled(y=0.4).turned(x=-12).moved(0, -0.255, 0.13)
    jewel = craft.gem(0.055, 0.14, BLUE.glow).turned(z=45).scaled(y=0.6).turned(x=-12).moved(0, -0.28, 0.135)
    parts = [brim.bound("hat").dense(1.2), badge.bound("hat"), jewel.bound("hat"), cone.dense(1.2).weighted(
        lambda point: {"hat": 1 - ease(0.25, 0.6, point.z), "hat_tip": ease(0.25, 0.6, point.z)})]
    return [part.moved(*CROWN).placed(about(CROWN, x=HAT_TILT)) for part in parts]


def _blue(fine: bool) -> list[Part]:
    sides = 12 if fine else 8
    skull = shapes.ball(0.185, 10 if fine else 6, VOID).moved(z=1.8).dense(0.3)
    folds = [(0.2, 1.55), (0.245, 1.61), (0.2, 1.66), (0.225, 1.71), (0.15, 1.72)]
    scarf = shapes.loft([oval(radius, radius, z, sides, -0.02) for radius, z in folds[::1 if fine else 3]]
                        + ([] if fine else [oval(0.12, 0.12, 1.7, sides)]), BLUE.accent,
                        caps=False).creased(100)
    scarf = scarf.warped(lambda point: point + Vector((0, 0, 0.2 * min(point.y, 0) * (point.z < 1.65))))
    angles = [math.radians(60 + 240 * index / (8 if fine else 4)) for index in range(9 if fine else 5)]
    collar = craft.sheet([[(radius * math.sin(angle), -radius * math.cos(angle) * 0.9, z) for angle in angles]
                          for radius, z in ((0.22, 1.6), (0.3, 1.86))], COLLAR)
    return [skull.bound("head"), scarf.bound("chest"), *craft.lined(collar.bound("chest"), BLUE.lining),
            *_eyes(BLUE, -0.195, 1.805), *_hat(fine)]


def _hood(fine: bool) -> Part:
    sides = 14 if fine else 8

    def arch(wide: float, tall: float, y: float, z: float, beak: float) -> list[Vector]:
        ring = [Vector((point.x, 0, -point.y)) for point in oval(1, 1, 0, sides)]
        return [Vector((point.x * wide, y - beak * max(point.z, 0) ** 3, z + point.z * tall))
                for point in ring]

    rings = [[Vector((0, -0.17, 1.8))], arch(0.165, 0.15, -0.15, 1.8, 0.03),
             arch(0.215, 0.2, -0.21, 1.81, 0.14),
             arch(0.27, 0.26, -0.05, 1.83, 0.03), arch(0.235, 0.23, 0.14, 1.84, 0),
             arch(0.11, 0.11, 0.3, 1.85, 0), [Vector((0, 0.48, 1.74))]]
    return shapes.loft(rings, [VOID, ORANGE.trim] + [HOOD] * 4).creased(65).dense(1.3)


def _fur(fine: bool) -> list[Part]:
    def tier(wide: float, deep: float, z: float, tufts: int) -> Part:
        tips = [point.lerp(Vector((0, 0.03, z + 0.2)), 0.24 * (index % 2))
                for index, point in enumerate(oval(wide, deep, z, tufts * 2, 0.03))]
        tips = [point + Vector((0, 0, 0.17 * (point.x / wide) ** 2)) for point in tips]
        rings = [[Vector((0, 0.03, z + 0.05))], tips,
                 oval(wide * 0.62, deep * 0.62, z + 0.25, tufts * 2, 0.06),
                 [Vector((0, 0, z + 0.15))]]
        # It is cut away under the face, where it would read as a beard.
        return shapes.loft(rings[0 if fine else 1:], FUR, caps=False).creased(80).warped(
            lambda point: point.lerp(Vector((point.x * 0.7, 0.02, 1.56)), 0.8 * ease(0.05, -0.25, point.y)))
    tiers = [tier(0.52, 0.46, 1.48, 11 if fine else 9)]
    return tiers + ([tier(0.42, 0.38, 1.56, 8)] if fine else [])


def _orange(fine: bool) -> list[Part]:
    path = [(0.17, -0.02, 1.94), (0.28, 0, 1.975), (0.42, 0.02, 2.03), (0.53, 0, 2.14), (0.56, -0.06, 2.28),
            (0.52, -0.14, 2.41), (0.42, -0.22, 2.52)]
    radii = [0.115, 0.11, 0.098, 0.085, 0.066, 0.042, 0]
    paints = [ORANGE.trim] + [HORN] * 5
    if not fine:
        del path[5], radii[5], paints[4]
    horn = shapes.tube(path, radii, 8 if fine else 6, paints, caps=False).creased(100)
    crest = []
    for y, z, height, lean in ((-0.17, 2.02, 0.22, 0.1), (-0.02, 2.04, 0.28, 0.24), (0.15, 1.99, 0.2, 0.36)):
        spine = [(0, y, z), (0, y + lean * 0.2, z + height * 0.45), (0, y + lean, z + height)]
        crest.append(shapes.tube(spine, [0.09, 0.115, 0], 6 if fine else 4, PLUME, caps=False)
                     .scaled(x=0.75).shaded(lambda point: (point.z - z) / height))
    gorget = shapes.loft([[point + Vector((0, 0, 0.3 * point.y)) for point in oval(0.3, 0.29, 1.56, 8)],
                          oval(0.19, 0.18, 1.65, 8)], GORGET, caps=False)
    return [gorget.bound("chest"),
            *(part.bound("head") for part in (_hood(fine), *both_sides([horn]), *crest)),
            *(tier.bound("chest") for tier in _fur(fine)), *_eyes(ORANGE, -0.2, 1.81)]


def head(team: Team, fine: bool) -> list[Part]:
    """Return everything from the neck up."""
    return _blue(fine) if team is BLUE else _orange(fine)
