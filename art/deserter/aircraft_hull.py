"""The skiff under the player. The origin is the eye; it is slim, so that the ground stays in sight."""

import numpy as np

from deserter import machine
from deserter.livery import BONE, CHROME, COIL, LAMP, OCHRE, SOOT, STEEL, TEAL
from deserter.machine import lengthwise, shell, slab
from studio import export, scene, shapes
from studio.decals import Decals, rectangle, row
from studio.part import Part, Point, both_sides

POD_X, POD_Z = 2.35, -1.6


def section(y: float, width: float, top: float, depth: float, peak: float = 0) -> list[Point]:
    """Return half a chined cross-section of the fuselage, whose spine lies `peak` further forward."""
    return [(0, y - peak, top), (width * 0.5, y - peak * 0.6, top - depth * 0.1),
            (width, y, top - depth * 0.42), (width * 0.55, y, top - depth * 0.85), (0, y, top - depth)]


def fuselage() -> list[Part]:
    """Return the steel keel, the plates that overlap along it, and the gunner's ring."""
    keel = shell([section(-3.2, 0.22, -1.62, 0.3), section(-0.6, 0.38, -1.58, 0.6),
                  section(1.6, 0.5, -1.58, 0.6), section(3.3, 0.25, -1.65, 0.35)], STEEL)
    nose = shell([[(0, -4.35, -1.76)], section(-3.85, 0.19, -1.63, 0.24, 0.1),
                  section(-3.2, 0.33, -1.54, 0.4, 0.1), section(-2.55, 0.4, -1.49, 0.5, 0.2),
                  section(-2.5, 0.33, -1.54, 0.42, 0.2)], [OCHRE, BONE, BONE, STEEL])
    cowl = shell([section(-2.36, 0.33, -1.55, 0.45, 0.2), section(-2.2, 0.4, -1.48, 0.58, 0.2),
                  section(-1.0, 0.46, -1.44, 0.75), section(-0.6, 0.42, -1.52, 0.7)], [OCHRE, BONE, STEEL])
    spine = shell([section(0.6, 0.5, -1.52, 0.7), section(1.0, 0.62, -1.42, 0.8),
                   section(2.4, 0.5, -1.45, 0.7), section(3.1, 0.34, -1.55, 0.5, -0.3)], [BONE, BONE, OCHRE])
    ring = shapes.lathe([(0.45, -2.05), (0.74, -1.7), (0.72, -1.52), (0.63, -1.48), (0.62, -1.45),
                         (0.58, -1.45), (0.54, -1.38), (0.43, -1.37), (0.4, -1.44), (0, -1.43)], 14,
                        [STEEL, TEAL, STEEL, COIL, STEEL, TEAL, BONE, STEEL, STEEL], caps=False).creased(30)
    scoop = shell([section(-1.95, 0.05, -1.46, 0.1), section(-1.6, 0.17, -1.36, 0.22),
                   section(-1.12, 0.19, -1.33, 0.24)], TEAL).inset(
        lambda _, normal: normal.y > 0.9, 0.025, -0.03, COIL)
    probe = lengthwise(0, -1.75, [(0, -4.75), (0.018, -4.45), (0.035, -4.2)], 5, CHROME, caps=False)
    return [keel.dense(0.6), nose.bevelled(0.012, sharper_than=40).dense(1.7), cowl.dense(1.5), spine,
            ring.dense(1.1), scoop.dense(1.4), probe]


def wing() -> list[Part]:
    """Return the left canard, swept wing, winglet and tail fin."""
    canard = slab([(0.22, -3.75, -1.7), (1.12, -3.15, -1.55), (1.2, -2.88, -1.55), (0.3, -3.0, -1.68)],
                  0.07, 0.05, TEAL, STEEL)
    tip = lengthwise(1.22, -1.57, [(0, -3.5), (0.045, -3.3), (0.06, -3.1), (0.055, -2.85), (0, -2.72)], 6,
                     [CHROME, OCHRE, OCHRE, COIL])
    inner = slab([(0.45, -0.1, -1.72), (POD_X, 0.45, -1.62), (POD_X, 1.4, -1.62), (0.45, 1.9, -1.72)],
                 0.16, 0.1, BONE, OCHRE)
    outer = slab([(POD_X, 0.3, -1.62), (4.0, 1.3, -1.5), (4.05, 1.85, -1.5), (POD_X, 1.35, -1.62)],
                 0.12, 0.08, BONE, OCHRE)
    flap = slab([(0.7, 1.9, -1.78), (1.9, 1.58, -1.72), (1.9, 1.9, -1.76), (0.7, 2.3, -1.82)],
                0.06, 0.03, TEAL)
    winglet = slab([(0, -0.5, 0), (0.6, 0.3, 0), (0.62, 0.62, 0), (0, 0.4, 0)], 0.06, 0.04, TEAL, BONE)
    fin = slab([(0, -0.6, 0), (1.0, 0.4, 0), (1.02, 0.8, 0), (0, 0.45, 0)], 0.07, 0.05, TEAL, STEEL)
    beacon = lengthwise(4.06, -1.53, [(0, 0.75), (0.07, 1.0), (0.08, 1.9), (0, 2.1)], 6, [LAMP, STEEL, STEEL])
    conduit = shapes.tube([(0.5, 0.75, -1.62), (0.9, 0.85, -1.64), (2.1, 0.95, -1.56)], 0.06, 5, STEEL,
                          caps=False)
    return [canard.dense(1.5), tip.dense(1.3), inner, outer, flap, beacon, conduit,
            winglet.turned(y=-50).moved(4.05, 1.55, -1.5), fin.turned(y=-24).moved(0.3, 2.75, -1.62)]


def pod() -> list[Part]:
    """Return the left engine: a spiked intake, a glowing waist and a nozzle."""
    profile = [(0, -1.1), (0.14, -0.72), (0.27, -0.62), (0.29, -0.85), (0.34, -0.82), (0.39, -0.5),
               (0.4, 0.2), (0.31, 0.25), (0.31, 0.5), (0.4, 0.55), (0.38, 1.45), (0.29, 1.6), (0.31, 1.7),
               (0.24, 2.1), (0.19, 2.08), (0, 1.9)]
    paints = [CHROME, SOOT, STEEL, CHROME, OCHRE, BONE, STEEL, COIL, STEEL, TEAL, STEEL, COIL, STEEL, CHROME,
              COIL]
    struts = [lengthwise(POD_X + spot.x, POD_Z + spot.y, [(0.04, 0.18), (0.04, 0.57)], 4, STEEL, caps=False)
              for spot in shapes.circle(0.35, 8)[2:7]]
    return [lengthwise(POD_X, POD_Z, profile, 12, paints).creased(35), *struts]


def decorate(decals: Decals) -> None:
    """Add the livery and the plating."""
    bone = decals.top(BONE)
    bone.fill([(-0.1, -4.0), (0.05, -4.0), (0.16, -0.7), (-0.1, -0.7)], TEAL)
    bone.stripe([(0.08, -4.0), (0.21, -0.7)], 0.028, OCHRE)
    bone.fill(rectangle((-0.1, 0.7), (0.17, 2.6)), TEAL)
    bone.groove([(0, -3.35), (0.17, -3.3), (0.35, -3.2)], 0.012)
    bone.groove([(0.21, -2.25), (0.24, -1.45), (0.3, -1.35), (0.5, -1.35)], 0.012)
    bone.vents([(0.2, -3.05), (0.28, -3.0)], (0.01, 0.09), 4, 0.035, SOOT)
    bone.vents([(0.27, -2.0), (0.35, -1.96)], (0.005, 0.1), 5, 0.04, SOOT)
    bone.vents([(0.27, 1.3), (0.46, 1.35)], (-0.008, 0.15), 6, 0.06, SOOT)
    bone.rivets(row((0.26, -1.2), (0.4, -1.2), 3) + row((0.14, -3.42), (0.16, -3.7), 2), 0.014)
    for x, width, paint in ((3.1, 0.3, TEAL), (3.48, 0.1, OCHRE)):
        bone.fill([(x, 0.5), (x + width, 0.5), (x + width + 0.2, 2.0), (x + 0.2, 2.0)], paint)
    bone.groove([(0.7, 0.3), (1.85, 0.6)], 0.016)
    bone.groove(rectangle((0.9, 1.1), (1.6, 1.45)), 0.016)
    bone.groove([(2.8, 1.25), (3.95, 1.65)], 0.016)
    bone.rivets(row((0.8, 0.2), (1.8, 0.46), 6) + row((1.0, 1.27), (1.5, 1.27), 3), 0.02)
    x, y, z = decals.position.T
    engine = decals.sheet(y, z, np.abs(np.abs(x) - POD_X) < 0.42, BONE)
    engine.vents([(-0.32, POD_Z + 0.08), (-0.26, POD_Z + 0.26)], (0.15, 0), 3, 0.06, SOOT)
    around = np.arctan2(abs(x) - POD_X, z - POD_Z) * 0.4
    on_pod = np.hypot(abs(x) - POD_X, z - POD_Z) < 0.41
    cowling = decals.sheet(y, around, on_pod, TEAL, BONE, OCHRE)
    cowling.fill([(0.72, -0.9), (0.9, -0.9), (1.2, 0.4), (1.02, 0.4)], BONE)
    cowling.stripe([(0.98, -0.9), (1.28, 0.4)], 0.05, OCHRE)
    cowling.groove([(1.33, -1.3), (1.33, 1.3)], 0.014)
    for ring in (-0.58, 0.12, 0.63, 1.39):
        cowling.rivets(row((ring, -0.75), (ring, 0.15), 7), 0.016)
    teal = decals.top(TEAL)
    teal.stripe([(0.8, -3.5), (0.9, -2.8)], 0.1, BONE)
    teal.groove([(0.35, -3.16), (1.15, -2.99)], 0.012)
    teal.fill([(0.75, 2.4), (0.92, 2.4), (0.92, 3.7), (0.75, 3.7)], OCHRE)
    teal.groove([(0.5, 3.05), (1.2, 3.38)], 0.016)
    teal.fill([(4.24, 1.0), (4.32, 1.0), (4.32, 2.3), (4.24, 2.3)], OCHRE)
    decals.top(STEEL).vents([(0, -0.24), (0.2, -0.24)], (0, 0.12), 5, 0.05, SOOT)
    machine.weather(decals.surface, 0.03)


def main() -> None:
    """Build and export the hull."""
    scene.reset()
    parts = machine.favour_eye([*fuselage(), *both_sides(wing() + pod())])
    things, decals = machine.painted({"aircraft_hull": parts}, 1024, reach=0.3, edge_width=0.018, margin=2)
    decorate(decals)
    export.model(machine.GAME, "aircraft_hull", things, decals.surface, machine.armoured(__file__, 0.2), 512,
                 glow_apart=True)


if __name__ == "__main__":
    main()
