"""What only an outside camera sees of the player's vehicles: turrets, a cupola, tracks and missiles.

A turret shares its hull's origin, the eye, and turns about it.
"""

from typing import Callable, Mapping, Sequence

import numpy as np

from deserter import machine
from deserter.livery import BONE, CANVAS, CHROME, COIL, LAMP, OCHRE, RUBBER, SOOT, STEEL, TEAL
from deserter.machine import lengthwise, shell, spindle
from studio import export, scene, shapes
from studio.decals import Decals, rectangle, row
from studio.part import Part, Point, both_sides

# The tails of a rack's three missiles, on the left.
TANK_RAILS = [(1.98, 1.25, -0.32), (2.06, 1.25, -0.72), (1.98, 1.25, -1.12)]
AIRCRAFT_RAILS = [(1.14, 1.0, -0.42), (1.36, 1.0, -0.74), (1.14, 1.0, -1.06)]


def rack(rails: Sequence[Point], root: Point) -> list[Part]:
    """Return the left launcher: a sleeve for each missile's tail, a shield behind them, and the arm."""
    sleeve = [(0, 0.2), (0.12, 0.2), (0.15, 0.1), (0.21, 0.08), (0.21, -0.12), (0.19, -0.14), (0.19, -0.62),
              (0.215, -0.64), (0.215, -0.8), (0.15, -0.8), (0, -0.7)]
    paints = [SOOT, STEEL, STEEL, OCHRE, STEEL, TEAL, STEEL, BONE, STEEL, SOOT]
    x, y, z = rails[1]
    parts = [lengthwise(a, c, [(r, b + along) for r, along in sleeve[::-1]], 8, paints[::-1]).creased(35)
             for a, b, c in rails]
    web = shapes.hull([(a - 0.2 + out, b + along, c) for a, b, c in rails for along in (-0.7, 0.0)
                       for out in (-0.04, 0.1)], STEEL)
    arm = spindle(root, (x, y - 0.35, z), [(0.3, 0), (0.3, 0.3), (0.2, 0.34), (0.2, x - root[0] - 0.1)], 8,
                  [STEEL, CHROME, COIL], caps=False)
    return [*parts, web.dense(0.6), arm.creased(35).dense(0.6)]


def aerial(foot: Point, height: float) -> Part:
    """Return a whip that leans back, with a lamp at its tip."""
    x, y, z = foot
    return spindle(foot, (x, y + 0.22, z + 1),
                   [(0.08, 0), (0.06, 0.2), (0.02, 0.24), (0.014, height), (0.04, height + 0.03),
                    (0, height + 0.12)], 5, [STEEL, STEEL, STEEL, LAMP, LAMP], caps=False).dense(0.5)


def hatch(y: float, z: float) -> Part:
    """Return the ring that the second gun's cupola stands on."""
    return shapes.lathe([(0.52, -0.1), (0.5, 0.06), (0.42, 0.07), (0.36, 0.13), (0, 0.16)], 12,
                        [STEEL, STEEL, OCHRE, OCHRE], caps=False).creased(35).moved(0, y, z)


def tank_turret() -> list[Part]:
    """Return a wedge in two cheeks, with the gun between them, and a bustle."""
    def section(y: float, width: float, top: float, floor: float) -> list[Point]:
        return [(0, y, top), (width * 0.72, y, top), (width, y, top - 0.5), (width * 0.85, y, floor),
                (0, y, floor)]

    def cheek_row(y: float, out: float, top: float, floor: float) -> list[Point]:
        return [(0.6, y, floor), (out * 0.9, y, floor), (out, y, (top + floor) / 2),
                (max(out * 0.74, 0.68), y, top), (0.6, y, top)]

    core = shell([section(-0.45, 1.25, -0.42, -1.5), section(0.1, 1.42, -0.25, -1.5),
                  section(1.3, 1.38, -0.25, -1.5), section(1.5, 1.25, -0.33, -1.38)], [STEEL, BONE, STEEL])
    bustle = shell([section(1.4, 1.2, -0.4, -1.3), section(1.62, 1.3, -0.3, -1.3),
                    section(2.3, 1.15, -0.36, -1.15), section(2.55, 0.95, -0.5, -1.05)], [STEEL, TEAL, OCHRE])
    cheek = shapes.loft([cheek_row(-2.15, 0.85, -0.92, -1.15), cheek_row(-1.85, 1.12, -0.68, -1.32),
                         cheek_row(-0.9, 1.55, -0.27, -1.48), cheek_row(-0.15, 1.6, -0.17, -1.48),
                         cheek_row(0.05, 1.45, -0.27, -1.42)], [OCHRE, TEAL, TEAL, STEEL]).creased(20)
    collar = shapes.lathe([(0.95, -1.72), (1.0, -1.5), (1.1, -1.42)], 14, [STEEL, COIL], caps=False)
    trunnion = spindle((-0.62, -0.95, -0.85), (1, -0.95, -0.85),
                       [(0.42, 0), (0.42, 0.18), (0.3, 0.2), (0.3, 1.04), (0.42, 1.06), (0.42, 1.24)], 10,
                       [CHROME, STEEL, RUBBER, STEEL, CHROME], caps=False).creased(35)
    sight = shapes.box((0.5, 0.55, 0.36), STEEL, (0.85, 0.75)).bevelled(0.03).inset(
        lambda _, normal: normal.y < -0.9, 0.05, -0.03, COIL).moved(-0.92, -0.35, -0.02)
    lamp = lengthwise(0.95, -0.02, [(0, -0.7), (0.17, -0.68), (0.22, -0.74), (0.23, -0.45), (0.12, -0.2),
                                    (0, -0.18)], 8, [LAMP, CHROME, OCHRE, STEEL, STEEL]).creased(40)
    smoke = [spindle((1.2, -1.25 + 0.24 * i, -0.85 + 0.07 * i), (2.0, -2.1 + 0.4 * i, 0),
                     [(0.09, 0), (0.09, 0.42), (0.07, 0.43), (0, 0.38)], 6, [STEEL, OCHRE, SOOT], caps=False)
             for i in range(3)]
    roll = spindle((-0.85, 2.15, -0.16), (1, 2.15, -0.16),
                   [(0, 0), (0.2, 0.02), (0.24, 0.3), (0.19, 0.4), (0.25, 0.6), (0.25, 1.1), (0.19, 1.3),
                    (0.24, 1.4), (0.2, 1.68), (0, 1.7)], 8, CANVAS).creased(50)
    return [core, bustle, collar.dense(0.4), trunnion.dense(0.6), sight.dense(1.3), lamp, roll,
            hatch(0.72, -0.25), aerial((-0.9, 1.7, -0.35), 1.7),
            *both_sides([cheek.dense(1.2), *smoke, *rack(TANK_RAILS, (1.3, 0.9, -0.72))])]


def decorate_tank(decals: Decals) -> None:
    """Add the livery and the plating."""
    teal = decals.top(TEAL)
    for y in (-1.45, -1.1):
        teal.fill([(0.62, y - 0.2), (1.5, y + 0.25), (1.5, y + 0.43), (0.62, y - 0.02)], BONE)
    teal.groove([(0.62, -0.72), (1.6, -0.62)], 0.02)
    teal.vents([(0.15, 1.75), (0.15, 1.95)], (0.17, 0), 4, 0.08, SOOT)
    flank = decals.side(TEAL)
    flank.rivets(row((-1.6, -1.16), (-0.25, -1.3), 6), 0.035)
    flank.vents([(1.75, -0.85), (1.82, -1.05)], (0.16, 0.01), 3, 0.07, COIL)
    bone = decals.top(BONE)
    bone.fill(rectangle((0.62, 0.05), (0.8, 1.4)), OCHRE)
    bone.rivets(row((0.92, 0.25), (0.9, 1.2), 4), 0.03)
    bone.groove([(1.05, 0.55), (1.45, 0.55)], 0.02)
    decals.back(OCHRE).vents([(0.1, -0.65), (0.1, -0.92)], (0.19, 0), 4, 0.09, SOOT)
    decals.top(CANVAS).stripe([(0.45, 1.8), (0.45, 2.5)], 0.09, RUBBER)


def aircraft_turret() -> list[Part]:
    """Return a glazed teardrop, with the gun in a fork before it."""
    def section(y: float, width: float, top: float, floor: float) -> list[Point]:
        middle = (top + floor) / 2
        return [(0, y, top), (width * 0.6, y, top - 0.1), (width, y, middle + 0.08),
                (width * 0.8, y, floor + 0.12), (0, y, floor)]

    pod = shell([section(-0.5, 0.45, -0.62, -1.35), section(-0.15, 0.7, -0.42, -1.4),
                 section(0.2, 0.74, -0.36, -1.4), section(1.0, 0.66, -0.36, -1.32),
                 section(1.5, 0.42, -0.52, -1.18), section(1.85, 0.16, -0.72, -1.0)],
                [STEEL, TEAL, BONE, BONE, OCHRE])
    canopy = shell([section(-0.62, 0.2, -0.5, -0.75), section(-0.35, 0.4, -0.14, -0.8),
                    section(-0.3, 0.43, -0.1, -0.8), section(0.12, 0.45, -0.02, -0.8),
                    section(0.2, 0.47, -0.01, -0.8), section(0.5, 0.32, -0.25, -0.8)],
                   [COIL, STEEL, COIL, STEEL, TEAL])
    fork = shapes.hull([(x, y, z) for x in (0.44, 0.56)
                        for y, z in ((-1.2, -0.85), (-1.05, -1.1), (-0.85, -0.68))]
                       + [(x, 0, z) for x in (0.55, 0.78) for z in (-0.7, -1.3)], BONE).bevelled(0.02)
    hub = spindle((0.3, -0.88, -0.9), (1, -0.88, -0.9), [(0.12, 0), (0.2, 0.3), (0.17, 0.36), (0.1, 0.37),
                                                         (0, 0.39)], 8,
                  [STEEL, OCHRE, STEEL, COIL], caps=False)
    collar = shapes.lathe([(0.5, -1.5), (0.56, -1.3)], 12, STEEL, caps=False)
    return [pod.dense(1.2), canopy, collar.dense(0.4), hatch(0.9, -0.42).scaled(0.8, 1, 1),
            aerial((0, 1.55, -0.6), 0.8),
            *both_sides([fork, hub.creased(35), *rack(AIRCRAFT_RAILS, (0.6, 0.65, -0.78))])]


def decorate_aircraft(decals: Decals) -> None:
    """Add the livery and the plating."""
    flank = decals.side(BONE)
    flank.stripe([(-1.0, -0.95), (0, -1.1), (1.6, -1.05)], 0.09, TEAL)
    flank.rivets(row((0.3, -0.62), (1.2, -0.66), 5), 0.022)
    decals.top(BONE).groove([(0, 1.35), (0.7, 1.3)], 0.014)
    decals.top(COIL).stripe([(0, -0.7), (0, 0.2)], 0.06, STEEL)


def cupola() -> list[Part]:
    """Return the second gun's mount, which stands on its origin."""
    drum = shapes.lathe([(0.5, 0), (0.5, 0.12), (0.44, 0.14), (0.44, 0.2), (0.5, 0.22), (0.42, 0.42),
                         (0, 0.46)], 12, [STEEL, STEEL, COIL, STEEL, BONE, STEEL], caps=False).creased(30)
    shield = shapes.hull([(x, y, z) for x in (0.36, 0.48)
                          for y, z in ((-0.62, 0.55), (-0.45, 0.98), (0.2, 1.05))]
                         + [(x, y, 0.25) for x in (0.3, 0.52) for y in (-0.25, 0.35)], OCHRE).bevelled(0.025)
    hub = spindle((0.2, -0.1, 0.78), (1, -0.1, 0.78), [(0.1, 0), (0.16, 0.32), (0.1, 0.36), (0, 0.37)], 8,
                  [STEEL, STEEL, COIL], caps=False)
    return [drum, *both_sides([shield, hub.creased(35)])]


def missile() -> list[Part]:
    """Return a missile, whose tail is at its origin."""
    body = lengthwise(0, 0, [(0, -1.75), (0.07, -1.62), (0.135, -1.35), (0.14, -1.2), (0.14, -1.12),
                             (0.14, -0.1), (0.09, 0), (0, -0.05)], 8,
                      [COIL, OCHRE, OCHRE, STEEL, BONE, STEEL, SOOT])
    fin = shapes.hull([(x, y, z) for x in (-0.015, 0.015)
                       for y, z in ((-1.1, 0.12), (-0.92, 0.25), (-0.85, 0.25), (-0.85, 0.12))], TEAL)
    return [body.creased(45), *(fin.turned(y=45 + 90 * i) for i in range(4))]


def wheel() -> list[Part]:
    """Return a road wheel about the x axis, whose face is to the left."""
    disc = spindle((0, 0, 0), (1, 0, 0), [(0.6, -0.1), (0.6, 0.17), (0.5, 0.2), (0.46, 0.24), (0.4, 0.16),
                                          (0.2, 0.18), (0.16, 0.3), (0, 0.32)], 14,
                   [RUBBER, RUBBER, STEEL, TEAL, TEAL, OCHRE, COIL], caps=False)
    return [disc.creased(30)]


def link() -> list[Part]:
    """Return a link of track that lies flat, with its grouser underneath and a pin at each side."""
    plate = shapes.box((0.98, 0.36, 0.1), STEEL).bevelled(0.02)
    grouser = shapes.box((0.9, 0.09, 0.1), CHROME).moved(z=-0.07)
    pin = shapes.box((0.08, 0.16, 0.16), OCHRE).moved(0.5, 0.2, 0.02)
    return [plate, grouser, *both_sides([pin])]


def decorate_wheel(decals: Decals) -> None:
    """Add the holes that show it turning."""
    for turn in np.linspace(0, 2 * np.pi, 5, endpoint=False):
        decals.side(TEAL).vents([(0.3 * np.cos(turn), 0.3 * np.sin(turn))], (0, 0), 1, 0.13, SOOT)


def make(name: str, parts: Sequence[Part], size: int, decorate: Callable[[Decals], None] | None = None,
         points: Mapping[str, Point] | None = None) -> None:
    """Bake and export one model, in the hulls' material."""
    scene.reset()
    things, decals = machine.painted({name: parts}, size, reach=0.3, edge_width=0.03, margin=1.5)
    if decorate:
        decorate(decals)
    machine.weather(decals.surface, 0.04)
    meta = machine.armoured(__file__, 0.2)
    for label, point in (points or {}).items():
        meta.point(label, point)
    export.model(machine.GAME, name, things, decals.surface, meta, min(size, 256),
                 glow_apart=bool(decals.surface.glow.any()))


def mounts(trunnion: Point, top: Point, rails: Sequence[Point]) -> dict[str, Point]:
    """Name the points that the game fixes things to."""
    return {"trunnion": trunnion, "cupola": top, **{f"rail{i}": rail for i, rail in enumerate(rails)}}


if __name__ == "__main__":
    make("tank_turret", tank_turret(), 512, decorate_tank,
         mounts((0, -0.95, -0.85), (0, 0.72, -0.2), TANK_RAILS))
    make("aircraft_turret", aircraft_turret(), 512, decorate_aircraft,
         mounts((0, -0.88, -0.9), (0, 0.9, -0.36), AIRCRAFT_RAILS))
    make("cupola", cupola(), 128)
    make("missile", missile(), 64)
    make("tank_wheel", wheel(), 128, decorate_wheel)
    make("tank_link", link(), 32)
