"""What all of Deserter's machines share: a few hard-surface shapes, the bake, and the armour's material."""

from typing import Mapping, Sequence

import bpy
import numpy as np
from mathutils import Vector

from deserter.livery import BONE, DUST, OCHRE, STEEL, TEAL
from studio import atlas, bake, images, mesh, paint, shapes
from studio.decals import Decals
from studio.meta import Meta
from studio.paint import Paint, Surface
from studio.part import Part, Point, frame

GAME = "deserter"
LEVELS = (0, 1, 2)
# Enemies are mostly seen at the middle level, so it keeps much of the atlas.
LEVEL_DENSITY = {"_LOD1": 0.7, "_LOD2": 0.4}
AVERTED = 0.3  # Faces turned further than this from the eye lie well behind the silhouette.
EDGE_BOOST = 1.5
LARGE_PART = 0.9
FAR_SIDE_DENSITY = 0.3


def shell(rows: Sequence[Sequence[Point]], paints: shapes.Paints) -> Part:
    """Loft cross-sections that are given for x >= 0 only, each running from the middle back to the middle."""
    return shapes.loft([symmetric(half) for half in rows], paints).creased(28)


def spindle(start: Point, towards: Point, profile: Sequence[tuple[float, float]], sides: int,
            paints: shapes.Paints, caps: bool = True) -> Part:
    """Spin (radius, distance from `start`) pairs about the line from `start` towards another point."""
    return shapes.lathe(profile, sides, paints, caps).placed(frame(start, towards))


def lengthwise(x: float, z: float, profile: Sequence[tuple[float, float]], sides: int, paints: shapes.Paints,
               caps: bool = True) -> Part:
    """Spin (radius, y) pairs about a line that runs from front to back."""
    return spindle((x, 0, z), (x, 1, z), profile, sides, paints, caps)


def slab(outline: Sequence[Point], thickness: float, chamfer: float, face: Paint,
         rim: Paint | None = None) -> Part:
    """Return a plate whose top is a nearly level outline, with chamfered sides that spread out below it."""
    corners = np.array(outline, dtype=float)
    runs = np.roll(corners[:, :2], -1, axis=0) - corners[:, :2]
    turning = np.sign(np.cross(corners[:, :2], runs).sum())
    after = images.normalised(runs[:, ::-1] * (1, -1)) * turning
    before = np.roll(after, 1, axis=0)
    mitres = (before + after) / np.maximum(1 + (before * after).sum(axis=1, keepdims=True), 0.4)
    skirt = corners + np.pad(mitres, ((0, 0), (0, 1))) * chamfer
    rings = [skirt - (0, 0, thickness), skirt - (0, 0, min(chamfer, thickness) * 0.7), corners]
    plate = shapes.loft([ring.tolist() for ring in rings], rim or face).creased(25)
    top = len(plate.faces) - 1
    return Part(plate.points, plate.faces, [*plate.paints[:top], face], plate.crease)


def symmetric(half: Sequence[Point]) -> list[Point]:
    """Complete an outline that is given for x >= 0."""
    return [*half, *((-x, y, z) for x, y, z in half[::-1] if x)]


def favour_eye(parts: Sequence[Part]) -> list[Part]:
    """Give the atlas to what an eye at the origin sees, by splitting the far sides off the large parts."""
    def averted(centre: Vector, normal: Vector) -> bool:
        return normal.dot(centre.normalized()) > AVERTED

    result = []
    for part in parts:
        if np.ptp(np.array(part.points), axis=0).max() < LARGE_PART:
            result.append(part)
        else:
            far_side = part.without(lambda centre, normal: not averted(centre, normal))
            result += [part.without(averted), far_side.dense(FAR_SIDE_DENSITY)]
    return result


def painted(groups: Mapping[str, Sequence[Part]], size: int, reach: float, edge_width: float,
            margin: float = 2.5) -> tuple[list[bpy.types.Object], Decals]:
    """Make an object of each named group of parts and paint them all into one atlas, ready for decals."""
    things = [mesh.assemble(name, parts) for name, parts in groups.items()]
    for thing in things:
        mesh.flatten_large_faces(thing)
    atlas.unwrap(things, size, [LEVEL_DENSITY.get(name[-5:], 1.0) for name in groups], margin)
    texels = bake.survey(things, size, reach, edge_width)
    # Plates meet at shallow angles, which the survey marks only faintly.
    texels.edge = np.minimum(texels.edge * EDGE_BOOST, 1)
    return things, Decals(paint.compose(texels))


def weather(surface: Surface, grain: float) -> None:
    """Age the prototype's livery: uneven paint, sand in the corners, and flakes `grain` metres wide."""
    texels = surface.texels
    enamel = texels.painted(BONE, OCHRE, TEAL) & (surface.glow.max(axis=1) == 0)
    flakes = images.solid_noise(texels.position / grain, 3, 2)
    patches = images.solid_noise(texels.position / (grain * 7), 4, 2)
    streaks = images.solid_noise(texels.position / (grain * 2, grain * 16, grain * 8), 5)
    surface.colour *= 1 + (enamel * (0.045 * patches + 0.03 * streaks))[:, None]
    sand = images.smoothstep(0.15, 0.7, texels.occlusion + 0.2 * patches) * np.clip(texels.normal[:, 2], 0, 1)
    paint.overpaint(surface, DUST, sand * enamel * 0.35)
    worn = images.smoothstep(0.75, 0.9, np.sqrt(texels.edge) * 0.6 + flakes * 0.45 + patches * 0.45)
    paint.overpaint(surface, STEEL, worn * (texels.edge > 0.04) * enamel * 0.8)


def armoured(script: str, reflectivity: float = 0.17) -> Meta:
    """Start the .meta file of a model that is made of painted metal."""
    return Meta(script).material(specular=0.45, shininess=40, reflectivity=reflectivity)
