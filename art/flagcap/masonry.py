"""Old stone: rough blocks to build with, and the courses, chips, stains and moss that are painted on them."""

from typing import Sequence

import numpy as np
from mathutils import Vector

from flagcap.palette import MOSS, STONE, region
from studio import images, paint, shapes
from studio.images import Array, smoothstep
from studio.paint import Paint, Surface, Texels
from studio.part import Part

COURSED = region(STONE, "coursed")
RUBBLE = region(STONE, "rubble")
FEATHERED = region(STONE, "feathered")
STONES = (STONE, COURSED, RUBBLE, FEATHERED)
IVY = Paint("284428", "4c7438", "8cac58")
COURSE = 0.5
STAIN = np.array((0.74, 0.76, 0.72))
WARM, COOL = np.array((1.05, 1.0, 0.92)), np.array((0.96, 0.99, 1.04))
SHADOW = (0.34, 0.33, 0.4)


def block(corner: Sequence[float], opposite: Sequence[float], seed: int, chip: float = 0.0,
          rough: float = 0.035) -> Part:
    """Return a bottomless block with an uneven top and a tone of its own; `chip` knocks one corner off."""
    random = np.random.RandomState(seed)
    (x0, y0, z0), (x1, y1, z1) = corner, opposite
    base = np.roll([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], random.randint(4), axis=0)
    middle = base.mean(axis=0)
    top = base + np.sign(middle - base) * random.uniform(0.4, 1.6, (4, 2)) * rough
    heights = z1 + (top - middle) @ random.uniform(-2, 2, 2) * rough
    points = [(*spot, z0) for spot in base] + [(*spot, z) for spot, z in zip(top, heights)]
    faces: list[tuple[int, ...]] = [(1, 2, 6, 5), (2, 3, 7, 6)]
    if chip:
        tip = np.array(points[4])
        cuts = [tuple(tip + images.normalised(np.array(points[end]) - tip) * chip * share)
                for end, share in ((0, 0.8), (5, 1.3), (7, 1))]
        points = [*points[:4], cuts[0], *points[5:], *cuts[1:]]
        faces += [(0, 1, 5, 8, 4), (3, 0, 4, 9, 7), (8, 5, 6, 7, 9), (4, 8, 9)]
    else:
        faces += [(0, 1, 5, 4), (3, 0, 4, 7), (4, 5, 6, 7)]
    tone = random.uniform(0.4, 0.58)
    solid = Part([Vector(point) for point in points], faces, [STONE] * len(faces), crease=15)
    return solid.shaded(lambda point: tone + 0.08 * (point.z - z0) / (z1 - z0))


def bottomless(part: Part) -> Part:
    """Return a faceted part without the faces that it stands on."""
    return part.without(lambda _, normal: normal.z < -0.99).creased(15)


def core(height: float) -> Part:
    """Return coursed masonry that fills a cell, with rubble on top."""
    solid = bottomless(shapes.box((2, 2, height), COURSED).moved(z=height / 2)).shaded(lambda _: 0.3)
    return solid.repainted(RUBBLE, lambda _, normal: normal.z > 0.9)


def noise(texels: Texels, metres: float, seed: int, octaves: int = 2) -> Array:
    """Return noise that is the same up every corner of a cell, so that neighbours match in any turn."""
    corner = smoothstep(0.72, 1, np.abs(texels.position[:, :2]).min(axis=1))
    values = images.solid_noise(texels.position / metres, seed, octaves)
    near = corner > 0
    shared = images.solid_noise(texels.position[near] * (0, 0, 1 / metres), 0, octaves)
    values[near] += (shared - values[near]) * corner[near]
    return values


def carve(texels: Texels, where: Array, distance: Array, width: float = 0.02, depth: float = 0.9) -> None:
    """Cut a dark groove with bright lips along the line where `distance` is 0."""
    cut = smoothstep(width * 1.5, width * 0.4, distance) * where
    texels.occlusion = np.maximum(texels.occlusion, cut * depth)
    texels.edge = np.maximum(texels.edge * (1 - cut), smoothstep(width * 4, width * 1.5, distance) * (1 - cut)
                             * where * 0.45)


def lay_courses(texels: Texels, seed: int) -> None:
    """Paint blocks on upright faces. Those that cross a cell's border depend only on their course."""
    x, y, z = texels.position.T
    where = texels.painted(COURSED) & (np.abs(texels.normal[:, 2]) < 0.5)
    facing_x = np.abs(texels.normal[:, 0]) > np.abs(texels.normal[:, 1])
    along = np.where(facing_x, y, x) + 0.014 * noise(texels, 0.2, seed)
    level = (z + 0.016 * noise(texels, 0.3, seed + 1)) / COURSE
    course = np.floor(level).astype(int) % 16
    face = facing_x * 2 + (np.where(facing_x, x, y) > 0)
    random = np.random.RandomState(seed)
    luck = random.uniform(-1, 1, (16, 4, 6))[course, face].T
    odd = course % 2 == 1
    first = np.where(odd, -0.5 + 0.14 * luck[0], 0.25 * luck[0])
    second = np.where(odd, 0.5 + 0.14 * luck[1], first)
    upright = np.minimum.reduce([np.abs(along - first), np.abs(along - second),
                                 np.where(odd, 1, np.abs(1 - np.abs(along)))])
    tone = np.where(along < first, luck[2], np.where(along > second, luck[3], luck[4]))
    tone = np.where(odd & ((along < first) | (along > second)), 0.4 * np.sin(course * 2.4), tone)
    rise = level % 1
    flat = np.minimum(rise, 1 - rise) * COURSE
    # A smooth minimum rounds the corners of each block.
    joint = np.maximum(-np.log(np.exp(-upright * 30) + np.exp(-flat * 30)) / 30, 0)
    joint -= 0.05 * smoothstep(0.35, 0.9, noise(texels, 0.16, seed + 2))
    texels.shade = np.where(where, 0.5 + 0.14 * tone + 0.13 * (rise - 0.5) + 0.025 * z, texels.shade)
    texels.edge *= ~where
    carve(texels, where, joint, 0.02, 0.75)
    texels.edge *= np.where(where, 0.3 + 1.2 * smoothstep(0.3, 0.9, rise), 1)


def grow_ivy(surface: Surface, roots: Sequence[tuple[float, float, float, float]], seed: int,
             leaves: Paint = IVY) -> None:
    """Paint leaves that trail down from each root, which is a position and a length."""
    random = np.random.RandomState(seed)
    texels = surface.texels
    for *root, length in roots:
        near = np.nonzero(np.linalg.norm(texels.position[:, :2] - root[:2], axis=1) < 0.85)[0]
        points, colour = texels.position[near], surface.colour[near]
        for drop in np.sort(random.uniform(0, 1, int(length * 42)) ** 1.5)[::-1]:
            stem = (0.1 * np.sin(drop * 8), 0, -drop * length)
            aim = root + random.normal(0, 0.2 * (1.15 - drop), 3) + stem
            offset = points - points[np.linalg.norm(points - aim, axis=1).argmin()]
            radius = np.linalg.norm(offset, axis=1) + 0.35 * np.abs(offset[:, :2]).max(axis=1)
            size = random.uniform(0.075, 0.115)
            colour *= 1 - 0.22 * smoothstep(size * 1.7, size, radius)[:, None]
            leaf = leaves.ramp(random.uniform(0.3, 0.85) - offset[:, 2] * 1.5)
            colour = images.mix(colour, leaf, smoothstep(size + 0.01, size - 0.01, radius))
        surface.colour[near] = colour


def weathered(texels: Texels, seed: int, moss: float = 0.0, ground: float = 0.0) -> Surface:
    """Paint a model, ageing its stone. `moss` is about -0.3 for little and 0.3 for much."""
    stone = texels.painted(*STONES)
    damp = smoothstep(0.9, -0.1, texels.position[:, 2] - ground)
    broad, fine = noise(texels, 0.75, seed + 3), noise(texels, 0.11, seed + 4)
    flakes = noise(texels, 0.3, seed + 5, 3)
    # Stepped noise reads as brushed planes and flaked faces, where smooth noise reads as dirt.
    texels.shade += stone * (0.07 * smoothstep(0.2, 0.28, flakes) - 0.08 * smoothstep(-0.42, -0.5, flakes)
                             + 0.015 * fine - 0.06 * damp)
    fissure = np.abs(noise(texels, 0.8, seed + 7, 1) + 0.07 * fine)
    texels.shade -= stone * 0.3 * smoothstep(0.03, 0.008, fissure) * smoothstep(0.15, 0.4, broad)
    texels.shade = np.clip(texels.shade, 0, 1)
    texels.edge *= np.where(stone, np.clip(0.85 + 0.6 * fine, 0, 1.2), 1)
    surface = paint.compose(texels, SHADOW)
    tint = images.mix(COOL, WARM, smoothstep(-0.7, 0.5, broad)) * images.mix(np.ones(3), STAIN, damp * 0.6)
    surface.colour[stone] *= tint[stone]

    upward = smoothstep(0.3, 0.9, texels.normal[:, 2])
    growth = (0.55 * noise(texels, 0.6, seed + 6) + 0.2 * fine + 0.4 * texels.occlusion
              + 0.42 * damp * (1 - upward)
              + 0.2 * upward - 0.2 * texels.edge + 0.45 * texels.painted(RUBBLE) + moss - 0.4)
    texels.shade = np.clip(0.38 + 0.2 * upward + 0.18 * fine + 0.3 * np.clip(growth, 0, 0.5), 0, 1)
    texels.occlusion *= 0.7
    paint.overpaint(surface, MOSS,
                    stone * (0.75 * smoothstep(0, 0.07, growth) + 0.2 * smoothstep(-0.3, 0, growth)))
    return surface
