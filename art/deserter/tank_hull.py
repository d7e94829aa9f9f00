"""The tank under the player. The origin is the eye, and everything stays below the gun's sweep."""

from deserter import machine
from deserter.livery import BONE, CANVAS, CHROME, COIL, DUST, LAMP, OCHRE, RUBBER, SOOT, STEEL, TEAL
from deserter.machine import lengthwise, shell, slab, spindle, symmetric
from studio import export, scene, shapes
from studio.decals import Decals, rectangle, row
from studio.part import Part, Point, both_sides

GROUND = -4.2
DECK = -2.0
TRACK_X = 1.85
UNSEEN = 0.45  # The atlas density of what only the shadow and the free camera show.


def body() -> list[Part]:
    """Return the tub, the layered glacis and the turret ring."""
    def section(y: float, width: float, top: float, floor: float) -> list[Point]:
        return [(0, y, top), (width, y, top), (width, y, floor), (0, y, floor)]

    tub = shell([section(-3.9, 1.1, -2.4, -2.8), section(-2.8, 1.5, DECK - 0.1, -3.6),
                 section(2.9, 1.5, DECK - 0.1, -3.6), section(3.4, 1.3, -2.4, -3.0)], STEEL)
    prow = shell([[(0, -4.3, -2.05), (0.45, -4.15, -2.1), (1.2, -3.7, -2.25), (0, -3.8, -2.6)],
                  [(0, -4.05, -1.85), (0.45, -3.92, -1.87), (1.25, -3.5, -2.02), (0, -3.5, -2.5)],
                  [(0, -3.85, -1.83), (0.45, -3.72, -1.85), (1.26, -3.3, -2.0), (0, -3.3, -2.5)],
                  [(0, -2.7, -1.9), (0.45, -2.7, -1.92), (1.3, -2.6, -2.05), (0, -2.6, -2.5)]],
                 [STEEL, OCHRE, TEAL])
    glacis = slab(symmetric([(0.5, -3.05, -1.8), (1.15, -2.45, -1.8), (1.22, -0.9, -1.85),
                             (1.22, 1.0, -1.85)]), 0.25, 0.09, TEAL)
    hatch = shapes.lathe([(0.42, 0), (0.42, 0.07), (0.35, 0.08), (0.3, 0.14), (0, 0.17)], 12,
                         [STEEL, STEEL, OCHRE, OCHRE], caps=False).creased(35).moved(0, -1.85, -1.82)
    visor = shapes.box((0.6, 0.24, 0.14), STEEL, (0.85, 0.6)).bevelled(0.02).moved(0, -2.55, -1.75)
    ring = shapes.lathe([(1.12, -1.86), (1.08, -1.72), (0.95, -1.7), (0.94, -1.66), (0.9, -1.66),
                         (0.84, -1.5), (0.66, -1.46), (0.62, -1.54), (0, -1.52)], 16,
                        [STEEL, STEEL, COIL, STEEL, TEAL, BONE, STEEL, STEEL], caps=False).creased(30)
    return [tub.dense(0.3), prow.dense(1.3), glacis.dense(1.2), hatch.dense(1.2), visor, ring]


def track() -> list[Part]:
    """Return the left track under its three guards, with the headlamp."""
    loop = ((-4.0, -2.5), (-4.15, -3.1), (-3.0, GROUND), (2.6, GROUND), (3.5, -3.2), (3.3, -2.5))
    belt = shapes.loft([[(TRACK_X + side, y, z) for y, z in loop] for side in (-0.42, 0.42)], RUBBER)
    parts = [belt.dense(UNSEEN)]
    parts += [spindle((TRACK_X + 0.42, y, -3.65), (9, y, -3.65), [(0.52, 0), (0, 0.14)], 9, STEEL,
                      caps=False).dense(UNSEEN) for y in (-2.6, -1.0, 0.6, 2.2)]

    def guard(y: float, top: float, out: float = 2.42, skirt: float = -3.0) -> list[Point]:
        return [(1.32, y, top - 0.35), (1.34, y, top - 0.08), (1.45, y, top), (out - 0.3, y, top),
                (out, y, top - 0.28), (out, y, skirt)]

    spans = ([guard(-4.4, -2.25, 2.2, -2.7), guard(-3.95, -1.86, 2.36), guard(-3.6, -1.8), guard(-2.1, -1.84),
              guard(-1.95, -1.95, 2.35)],
             [guard(-2.0, -2.02, 2.34), guard(0.7, -2.02, 2.34)],
             [guard(0.6, -1.98, 2.35), guard(0.8, -1.86), guard(2.9, -1.86), guard(3.55, -2.25, 2.25, -2.8)])
    for rows, paints in zip(spans, ([STEEL, OCHRE, TEAL, TEAL], [STEEL], [TEAL, TEAL, OCHRE])):
        plate = shapes.loft(rows, paints).creased(20)
        parts.append(plate.without(lambda _, normal: normal.z < -0.3))

    def housing(y: float, width: float, top: float) -> list[Point]:
        return [(0, y, top), (width * 0.7, y, top), (width, y, top - 0.07), (width, y, -1.9), (0, y, -1.9)]

    # The lens shows from behind as a bright band, between the hood and the housing.
    lamp = shell([housing(-3.92, 0.25, -1.64), housing(-3.8, 0.26, -1.62), housing(-3.79, 0.22, -1.655),
                  housing(-3.62, 0.22, -1.665), housing(-3.61, 0.25, -1.65), housing(-3.42, 0.22, -1.72)],
                 [STEEL, STEEL, LAMP, STEEL, STEEL]).repainted(LAMP, lambda centre, _: centre.y < -3.91)
    parts.append(lamp.moved(x=1.78, z=-0.02).dense(1.5))
    parts.append(shapes.tube([(0.75, -3.55, -1.95), (0.77, -3.6, -1.8), (1.03, -3.47, -1.85),
                              (1.05, -3.4, -2.0)], 0.045, 5, STEEL, caps=False))
    return parts


def engine() -> list[Part]:
    """Return the rear deck, its reactor and the exhausts."""
    deck = slab(symmetric([(1.15, 1.25, -1.85), (1.15, 2.8, -1.8), (0.75, 3.3, -1.85)]), 0.35, 0.09, BONE)
    core = [(0, 1.45), (0.26, 1.5), (0.36, 1.65), (0.36, 1.85), (0.28, 1.87), (0.28, 2.6), (0.36, 2.62),
            (0.36, 2.85), (0, 3.0)]
    reactor = lengthwise(0, -1.8, core, 8, [STEEL, STEEL, BONE, STEEL, COIL, STEEL, BONE, STEEL]).creased(30)
    ribs = [lengthwise(0, -1.8, [(0.27, y - 0.07), (0.35, y), (0.27, y + 0.07)], 8, STEEL, caps=False)
            for y in (2.1, 2.36)]
    stack = spindle((0.85, 2.9, -1.95), (1.0, 3.6, -1.45),
                    [(0.2, 0), (0.2, 0.5), (0.15, 0.54), (0.17, 0.85), (0.12, 0.85), (0, 0.6)], 8,
                    [OCHRE, STEEL, STEEL, CHROME, SOOT], caps=False).creased(50)
    return [deck, reactor, *ribs, *both_sides([stack])]


def stowage() -> list[Part]:
    """Return what the deserter has strapped to the middle guards."""
    roll = [(0, -1.72), (0.22, -1.7), (0.27, -1.45), (0.22, -1.3), (0.28, -1.1), (0.27, -0.75), (0.22, -0.6),
            (0.27, -0.45), (0.22, -0.22), (0, -0.2)]
    drum = [(0, -1.6), (0.29, -1.6), (0.29, -1.25), (0.29, -1.0), (0.29, -0.65), (0, -0.65)]
    crates = [shapes.box((0.6, 0.55, 0.36), OCHRE).bevelled(0.035).turned(z=6).moved(1.8, 0.22, -1.85),
              shapes.box((0.62, 0.9, 0.3), CANVAS).bevelled(0.035).turned(z=-4).moved(-1.8, 0.02, -1.88)]
    return [lengthwise(1.8, -1.8, roll, 8, CANVAS).creased(50),
            lengthwise(-1.8, -1.78, drum, 10, [STEEL, OCHRE, BONE, OCHRE, STEEL]), *crates]


def decorate(decals: Decals) -> None:
    """Add the livery, the plating and the straps."""
    plates = decals.top(TEAL)
    plates.fill([(-0.1, -3.9), (0.24, -3.9), (0.24, -1.15), (-0.1, -1.15)], BONE)
    plates.stripe([(0.32, -3.9), (0.32, -1.15)], 0.05, OCHRE)
    for y in (-3.2, -2.85):
        plates.fill([(1.45, y), (1.8, y - 0.22), (2.15, y), (2.15, y + 0.17), (1.8, y - 0.05),
                     (1.45, y + 0.17)], BONE)
    plates.groove([(0.5, -2.85), (0.5, -2.2), (0.62, -2.05), (0.62, -1.3), (0.85, -1.1), (1.3, -1.1)], 0.018)
    plates.groove([(1.36, -2.45), (2.45, -2.45)], 0.018)
    plates.groove([(0.62, -3.7), (0.62, -3.1)], 0.018)
    plates.vents([(0.76, -2.1), (1.04, -2.05)], (0, 0.15), 5, 0.07, SOOT)
    plates.vents([(0.74, -3.15), (1.05, -3.0)], (0, 0.13), 2, 0.055, SOOT)
    plates.groove(rectangle((1.52, 1.05), (2.05, 1.8)), 0.018)
    plates.vents([(1.58, 2.05), (2.0, 2.05)], (0, 0.17), 4, 0.08, SOOT)
    plates.rivets(row((0.58, -2.88), (1.06, -2.42), 4) + row((1.52, -2.28), (2.05, -2.28), 4)
                  + row((1.6, 1.15), (1.6, 1.7), 2) + row((1.97, 1.15), (1.97, 1.7), 2)
                  + row((0.5, -3.55), (1.15, -3.22), 4), 0.024)
    decals.top(BONE).vents([(0.52, 1.5), (1.0, 1.5)], (0, 0.17), 7, 0.085, SOOT)
    steel = decals.top(STEEL)
    steel.rivets([(spot.x, spot.y) for spot in shapes.circle(1.0, 16) if spot.x > 0], 0.028)
    steel.vents([(0, -0.45), (0.3, -0.45)], (0, 0.15), 7, 0.06, SOOT)
    steel.vents([(1.68, -3.47), (1.68, -3.55)], (0.1, 0), 3, 0.04, SOOT)
    steel.stripe([(0, -2.55), (0.19, -2.55)], 0.06, COIL)
    decals.top(OCHRE).vents([(0, -1.85), (0.14, -1.85)], (0, 0), 1, 0.05, STEEL)
    straps = decals.sheet(abs(decals.position[:, 0]), decals.position[:, 1], decals.position[:, 2] > -2.1,
                          CANVAS, OCHRE)
    for y in (-1.3, -0.6, 0.2):
        straps.stripe([(1.45, y), (2.15, y)], 0.08, RUBBER)
        straps.vents([(1.68, y), (1.72, y)], (0, 0), 1, 0.1, CHROME)
    folds = decals.top(CANVAS)
    folds.groove([(1.63, -1.7), (1.6, -1.45), (1.64, -1.36)], 0.014)
    folds.groove([(1.64, -1.24), (1.6, -1.0), (1.61, -0.8), (1.64, -0.66)], 0.014)
    folds.groove([(1.64, -0.54), (1.6, -0.42), (1.63, -0.25)], 0.014)
    folds.fill([(1.7, -1.08), (1.88, -1.1), (1.9, -0.86), (1.71, -0.84)], DUST)
    machine.weather(decals.surface, 0.04)


def main() -> None:
    """Build and export the hull."""
    scene.reset()
    parts = machine.favour_eye([*body(), *both_sides(track()), *engine(), *stowage()])
    things, decals = machine.painted({"tank_hull": parts}, 1024, reach=0.4, edge_width=0.028, margin=2)
    decorate(decals)
    export.model(machine.GAME, "tank_hull", things, decals.surface, machine.armoured(__file__, 0.2), 512,
                 glow_apart=True)


if __name__ == "__main__":
    main()
