"""The pieces that a crawler bursts into, still hot where they tore."""

import math
from typing import Callable, Sequence

import numpy as np
from mathutils import Vector

from deserter import machine
from deserter.livery import ARMOUR, EMBER, IRON, RUST, SOOT, TUSK, WHITE_HEAT
from studio import export, images, paint, scene, shapes
from studio.decals import Decals
from studio.part import Part, Point

Wreck = tuple[list[Part], Sequence[Point]]  # The parts, and the path along which they tore.
HEAT = ((SOOT, 0.3), (EMBER, 0.15), (WHITE_HEAT, 0.05))  # How far each stage reaches from the tear.


def plate() -> Wreck:
    """Return a keeled piece of the back, with its trim on one end and ragged at the other."""
    def across(ys: Sequence[float], lift: float) -> list[Point]:
        return [(x, y, lift - 0.55 * abs(x) ** 1.5) for x, y in zip((-0.55, -0.3, 0, 0.27, 0.52), ys)]

    tear = across((0.15, 0.62, 0.25, 0.7, 0.05), 0.2)
    sheet = shapes.loft([across((-0.45, -0.58, -0.7, -0.58, -0.45), 0.08),
                         across((-0.27, -0.4, -0.52, -0.4, -0.27), 0.12), tear], [RUST, ARMOUR], closed=False)
    return [sheet.thickened(0.1, back=IRON).creased(20)], tear


def leg() -> Wreck:
    """Return a clawed shin with the stump of its ram."""
    def ring(radius: float, z: float, ragged: float = 0) -> list[Point]:
        return [(spot.x, spot.y, z + ragged * (-1) ** index * (1 + index % 3) / 2)
                for index, spot in enumerate(shapes.circle(radius, 6))]

    tear = ring(0.36, 0.5, 0.14)
    shin = shapes.loft([[(0, 0.15, -0.9)], ring(0.2, -0.5), ring(0.15, -0.25), ring(0.3, -0.3),
                        ring(0.33, -0.12), tear, [(0, 0, 0.3)]], [IRON, IRON, IRON, RUST, ARMOUR, EMBER])
    ram = shapes.tube([(0, 0, 0.3), (0.03, 0, 0.68), (0.16, 0.05, 0.9)], [0.09, 0.08, 0.06], 4, [TUSK, EMBER])
    return [shin.creased(20), ram], [*tear, tear[0]]


def gear() -> Wreck:
    """Return what is left of a toothed wheel."""
    outline = []
    for tooth in range(5):
        for offset, radius in ((-19, 0.36), (-9, 0.52), (9, 0.52), (19, 0.36)):
            angle = math.radians(tooth * 50 - 10 + offset)
            outline.append((radius * math.cos(angle), radius * math.sin(angle)))
    tear = [(-0.14, -0.3), (-0.02, -0.05), (0.15, -0.33)]
    wheel = shapes.prism(outline + tear, 0.18, ARMOUR).repainted(RUST, lambda _, normal: abs(normal.z) < 0.5)
    return [wheel.creased(20)], [(x, y, 0) for x, y in (outline[-1], *tear, outline[0])]


def scorch(decals: Decals, tear: Sequence[Point]) -> None:
    """Paint soot, then red heat, then white heat, ever closer to the tear."""
    spots = np.concatenate([np.linspace(start, end, 12) for start, end in zip(tear, tear[1:])])
    distance = np.linalg.norm(decals.position[:, None] - spots, axis=-1).min(axis=1)
    distance += 0.035 * images.solid_noise(decals.position * 9, 5)
    for stage, reach in HEAT:
        paint.overpaint(decals.surface, stage, images.smoothstep(reach * 1.3, reach * 0.6, distance))


def build(shape: Callable[[], Wreck]) -> None:
    """Build and export one piece, centred on its bounds."""
    scene.reset()
    name = f"debris_{shape.__name__}"
    parts, tear = shape()
    points = np.array([point for part in parts for point in part.points])
    centre = Vector((points.min(axis=0) + points.max(axis=0)) / 2)
    things, decals = machine.painted({name: [part.moved(*-centre) for part in parts]}, 128, reach=0.2,
                                     edge_width=0.03, margin=1.5)
    decals.position = decals.position + np.array(centre)
    faces = decals.sheet(decals.position[:, 0], decals.position[:, 1], abs(decals.normal[:, 2]) > 0.7, ARMOUR)
    faces.rivets({plate: [(-0.36, -0.2), (-0.13, -0.32), (0.13, -0.32), (0.36, -0.2)],
                  gear: [(-0.22, 0.14), (0, 0.27), (0.22, 0.14)]}.get(shape, []), 0.045)
    scorch(decals, tear)
    export.model(machine.GAME, name, things, decals.surface, machine.armoured(__file__))


if __name__ == "__main__":
    for piece in (plate, leg, gear):
        build(piece)
