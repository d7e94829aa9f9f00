"""A chunky 3.5 m saguaro with ribs, spines and a few blossoms."""

import math

import numpy as np
from mathutils import Vector

from studio import atlas, bake, export, mesh, meta, paint, scene, shapes
from studio.images import smoothstep
from studio.paint import Paint
from studio.part import Part, frame

SKIN = Paint("35605c", "5f9480", "a6c6a0", edges=0.0)
SPINE = Paint("b9b98c", "e4dcae", "fff4cf")
PETAL = Paint("d8486c", "f8788c", "ffb9a6", edges=0.3)
POLLEN = Paint("e09a2c", "ffcf52", "fff0a0")
SIZE = 256
SPINE_SPACING = 0.24
# Each limb's ribs, and its path as x, y, z and radius.
LIMBS = (
    (9, ((0, 0, -0.5, 0.3), (0, 0, 1.0, 0.43), (0.04, 0, 2.75, 0.47), (0.06, 0, 3.2, 0.36),
         (0.07, 0, 3.36, 0))),
    (7, ((0.2, 0, 1.15, 0.2), (0.82, -0.05, 1.22, 0.27), (1.1, -0.08, 1.62, 0.31), (1.15, -0.08, 2.35, 0.32),
         (1.15, -0.08, 2.6, 0.22), (1.15, -0.08, 2.68, 0))),
    (7, ((-0.2, 0, 1.8, 0.18), (-0.74, 0.2, 1.86, 0.23), (-0.98, 0.3, 2.2, 0.27), (-1.0, 0.32, 2.68, 0.28),
         (-1.0, 0.32, 2.9, 0.19), (-1.0, 0.32, 2.97, 0))),
    (8, ((-0.55, -0.5, -0.3, 0.24), (-0.6, -0.55, 0.28, 0.37), (-0.63, -0.58, 0.58, 0.27),
         (-0.64, -0.59, 0.7, 0))),
)
FAR_RINGS = ((0, 2, 3, 4), (0, 1, 2, 4, 5), (0, 1, 2, 4, 5), (0, 1, 3))
# Where each blossom sits, where it faces, and its radius.
BLOSSOMS = (((0.18, -0.1, 3.28), (0.5, -0.5, 1), 0.27), ((1.2, -0.1, 2.6), (0.4, 0.2, 1), 0.23),
            ((-0.66, -0.62, 0.62), (-0.2, -0.3, 1), 0.22), ((-0.14, 0.16, 3.22), (-0.7, 0.7, 1), 0.2))


def blossom(at: tuple[float, ...], facing: tuple[float, ...], radius: float, near: bool) -> Part:
    """Return a star-shaped cup."""
    rim = shapes.circle(radius, 10 if near else 3, radius * 0.9)
    if near:
        rim = [point * (0.6 if index % 2 else 1.1) for index, point in enumerate(rim)]
    cup = shapes.loft([[(0, 0, -0.05)], rim, [(0, 0, radius * 0.4)]], PETAL).creased(100)
    cup = cup.shaded(lambda point: 0.15 + 0.65 * point.xy.length / radius)
    return cup.placed(frame(at, Vector(at) + Vector(facing)))


def build(near: bool) -> list[Part]:
    """Return the parts of one level of detail."""
    parts = [blossom(*place, near) for place in BLOSSOMS[:4 if near else 3]]
    for index, (_, path) in enumerate(LIMBS):
        rings = path if near else [path[ring] for ring in FAR_RINGS[index]]
        sides = (8 if index == 0 else 6) if near else 4
        limb = shapes.tube([ring[:3] for ring in rings], [ring[3] * (1 if near else 1.2) for ring in rings],
                           sides, SKIN, caps=False)
        parts.append(limb.creased(180).shaded(lambda point: 0.32 + 0.1 * point.z))
    return parts


def ribs(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each point's phase around its nearest limb, in ribs, and its distance along that limb."""
    best = np.full(len(points), np.inf)
    phase, travelled = np.zeros((2, len(points)))
    for count, path in LIMBS:
        rings = np.array(path)
        steps = np.linspace(0, len(rings) - 1, 120)
        spine = np.column_stack([np.interp(steps, range(len(rings)), column) for column in rings.T])
        gaps = np.linalg.norm(points[:, None] - spine[:, :3], axis=-1)
        nearest = gaps.argmin(1)
        offset, gap = points - spine[nearest, :3], gaps.min(1) - spine[nearest, 3]
        heading = np.gradient(spine[:, :3], axis=0)
        stride = np.linalg.norm(heading, axis=1)
        side = np.cross(heading / stride[:, None], (0, 1, 0))[nearest]
        wins = gap < best
        best[wins] = gap[wins]
        phase[wins] = (np.arctan2(offset[:, 1], (offset * side).sum(1)) / math.tau * count)[wins]
        travelled[wins] = np.cumsum(stride)[nearest][wins]
    return phase, travelled


def main() -> None:
    """Build, paint and export the cactus."""
    scene.reset()
    levels = [mesh.assemble(f"cactus_LOD{level}", build(level == 0)) for level in range(2)]
    atlas.unwrap(levels, SIZE, (1, 0.45), margin=2)
    texels = bake.survey(levels, SIZE, reach=0.5)
    skin = texels.painted(SKIN)
    phase, travelled = ribs(texels.position)
    crest = np.abs(np.cos(phase * math.pi))
    texels.shade += skin * (0.55 * crest - 0.4)
    surface = paint.compose(texels, occlusion=0.6)
    tuft = np.hypot((travelled / SPINE_SPACING + np.round(phase) * 0.5) % 1 - 0.5, (phase + 0.5) % 1 - 0.5)
    paint.overpaint(surface, SPINE, skin * smoothstep(0.2, 0.04, tuft) * 0.8)
    paint.overpaint(surface, POLLEN, texels.painted(PETAL) * smoothstep(0.46, 0.38, texels.shade))
    export.model("deserter", "cactus", levels, surface, meta.Meta(__file__))


if __name__ == "__main__":
    main()
