"""The steps that Flagcap's models share: two-sided cloth, the bake, painted trim and the export."""

import math
from collections import Counter
from dataclasses import replace
from typing import Callable, Mapping, Sequence

import bpy
import numpy as np
from mathutils import Vector

from studio import atlas, bake, export, figures, mesh, paint, shapes
from studio.images import Array
from studio.meta import Meta
from studio.paint import Paint, Surface
from studio.part import Part, Point

GAME = "flagcap"
COARSE_DENSITY = 0.75


def oval(wide: float, deep: float, z: float, sides: int, y: float = 0) -> list[Vector]:
    """Return an anticlockwise ring whose first point is at the front."""
    angles = [math.tau * index / sides for index in range(sides)]
    return [Vector((wide * math.sin(angle), y - deep * math.cos(angle), z)) for angle in angles]


def sheet(rows: Sequence[Sequence[Point]], face: Paint) -> Part:
    """Return a smooth one-sided grid; rows that run left to right, listed upwards, face the viewer."""
    return shapes.loft(rows, face, closed=False).creased(180)


def lined(front: Part, lining: Paint, gap: float = 0.012) -> list[Part]:
    """Return a sheet and its back. Without a rim, the back costs no more than the front."""
    points = [vertex.co - vertex.normal * gap for vertex in front.to_bmesh().verts]
    return [front, replace(front, points=points).flipped().repainted(lining)]


def gem(radius: float, length: float, glow: Paint, sides: int = 4) -> Part:
    """Return a faceted crystal about the origin, along z."""
    return shapes.lathe([(0, -length / 2), (radius, 0), (0, length / 2)], sides, glow).creased(0)


def baked(groups: Mapping[str, Sequence[Part]], size: int, reach: float = 0.4, edge_width: float = 0.03,
          samples: int = 4) -> tuple[list[bpy.types.Object], paint.Texels]:
    """Make an object of each named group of parts, and survey them all into one atlas."""
    things = [mesh.assemble(name, parts) for name, parts in groups.items()]
    atlas.unwrap(things, size, [COARSE_DENSITY if name.endswith("_LOD1") else 1.0 for name in groups], 2.5)
    return things, bake.survey(things, size, reach, edge_width, samples)


def inside(surface: Surface, distance: Array) -> Array:
    """Return how much of each texel a figure covers."""
    return np.clip(0.5 - distance / (surface.texels.metres * 1.2), 0, 1)


def stamp(surface: Surface, where: Array, distance: Array, colour: Paint, outline: float = 0) -> None:
    """Paint a figure on some texels, inside a darkened outline if that has a width."""
    if outline:
        surface.colour *= 1 - 0.45 * (inside(surface, distance - outline) * where)[:, None]
    paint.overpaint(surface, colour, inside(surface, distance) * where)


def border_distance(texels: paint.Texels, things: Sequence[bpy.types.Object], piece: Paint,
                    keep: Callable[[Vector], bool] = lambda middle: True) -> Array:
    """Return how far each texel of one paint is from the edges around that paint; 1 for all others."""
    distance = np.ones(len(texels.row))
    for owner, thing in enumerate(things):
        data = thing.data
        paints = mesh.attribute(thing, "paint", len(data.polygons), 0)
        uses = Counter(edge for face, number in zip(data.polygons, paints)
                       if mesh.PALETTE[int(number)] == piece for edge in face.edge_keys)
        where = texels.painted(piece) & (texels.owner == owner)
        points, nearest = texels.position[where], distance[where]
        for ends in ([data.vertices[end].co for end in edge] for edge, count in uses.items() if count == 1):
            if keep((ends[0] + ends[1]) / 2):
                nearest = np.minimum(nearest, figures.stroke(points, ends))
        distance[where] = nearest
    return distance


def hem(surface: Surface, things: Sequence[bpy.types.Object], piece: Paint, width: float, colour: Paint,
        keep: Callable[[Vector], bool] = lambda middle: True, piping: Paint | None = None) -> None:
    """Paint a band along the border of one paint, and optionally a thin line further in."""
    distance = border_distance(surface.texels, things, piece, keep)
    where = surface.texels.painted(piece)
    stamp(surface, where, distance - width, colour, 0.008)
    if piping:
        stamp(surface, where, np.abs(distance - width * 1.5) - width * 0.14, piping)


def brighten(surface: Surface, amount: float) -> None:
    """Let a model glow a little in its own colours, which keeps a team's hue from going muddy in shade."""
    surface.glow = np.maximum(surface.glow, surface.colour * amount)
    surface.colour *= 1 - amount / 2


def finish(name: str, things: Sequence[bpy.types.Object], surface: Surface, meta: Meta) -> None:
    """Export a model, with a glow map in proportion to its atlas."""
    export.model(GAME, name, things, surface, meta, glow_size=min(256, surface.texels.size // 2))
