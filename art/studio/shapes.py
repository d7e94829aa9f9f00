"""The shapes that parts start from."""

import math
from typing import Sequence

import bmesh
from mathutils import Vector

from studio.paint import Paint
from studio.part import Part, Point, frame, from_bmesh

Paints = Paint | Sequence[Paint]  # One paint, or one for each band between two rings.


def loft(rings: Sequence[Sequence[Point]], paint: Paints, closed: bool = True, caps: bool = True) -> Part:
    """Skin rings of equally many points; a ring of one point is a tip.

    Closed and capped lofts face outwards by themselves. Others face outwards if the rings run anticlockwise
    as seen from the last one. With `closed` off the rings are open rows and the result is a sheet.
    """
    bands = [paint] * (len(rings) - 1) if isinstance(paint, Paint) else list(paint)
    width = max(len(ring) for ring in rings)
    points: list[Vector] = []
    rows = []
    for ring in rings:
        rows.append([len(points) + index % len(ring) for index in range(width)])
        points += [Vector(point) for point in ring]
    faces: list[tuple[int, ...]] = []
    paints = []
    for lower, upper, band in zip(rows[:-1], rows[1:], bands, strict=True):
        for index in range(width if closed else width - 1):
            after = (index + 1) % width
            faces.append(tuple(dict.fromkeys((lower[index], lower[after], upper[after], upper[index]))))
            paints.append(band)
    if not (closed and caps):
        return Part(points, faces, paints)
    for row, band in ((rows[0][::-1], bands[0]), (rows[-1], bands[-1])):
        if len(set(row)) > 2:
            faces.append(tuple(row))
            paints.append(band)
    return Part(points, faces, paints).outward()


def circle(radius: float, sides: int, z: float = 0) -> list[Vector]:
    """Return a ring about the z axis with a flat side towards -y, or a tip if the radius is 0."""
    angles = [math.tau * (index + 0.5) / sides - math.pi / 2 for index in range(sides if radius else 1)]
    return [Vector((radius * math.cos(angle), radius * math.sin(angle), z)) for angle in angles]


def lathe(profile: Sequence[tuple[float, float]], sides: int, paint: Paints, caps: bool = True) -> Part:
    """Spin (radius, z) pairs about the z axis. Without caps, list them upwards to face outwards."""
    return loft([circle(radius, sides, z) for radius, z in profile], paint, caps=caps).creased(65)


def ball(radius: float, sides: int, paint: Paint) -> Part:
    """Return a sphere about the origin."""
    bands = max(2, sides // 2)
    angles = [math.pi * band / bands for band in range(bands + 1)]
    profile = [(round(math.sin(angle), 6) * radius, -math.cos(angle) * radius) for angle in angles]
    return lathe(profile, sides, paint).creased(180)


def tube(path: Sequence[Point], radii: float | Sequence[float], sides: int, paint: Paints,
         caps: bool = True) -> Part:
    """Sweep a circle along a path, without twisting. A radius of 0 is a tip."""
    points = [Vector(point) for point in path]
    sizes = [radii] * len(points) if isinstance(radii, (int, float)) else radii
    up = Vector((0, 0, 1))
    rings = []
    for index, (point, radius) in enumerate(zip(points, sizes, strict=True)):
        before, after = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
        placement = frame(point, point + (point - before).normalized() + (after - point).normalized(), up)
        up = placement.col[1].xyz
        rings.append([placement @ corner for corner in circle(radius, sides)])
    return loft(rings, paint, caps=caps).creased(75)


def box(size: Point, paint: Paint, top: tuple[float, float] = (1, 1)) -> Part:
    """Return a box about the origin, whose top is scaled in x and y by `top`."""
    x, y, z = (side / 2 for side in size)
    corners = ((-x, -y), (x, -y), (x, y), (-x, y))
    return loft([[(a, b, -z) for a, b in corners], [(a * top[0], b * top[1], z) for a, b in corners]], paint)


def prism(outline: Sequence[Point], height: float, paint: Paint) -> Part:
    """Extrude an (x, y) outline, which may be concave, evenly about z = 0."""
    return loft([[(x, y, z) for x, y in outline] for z in (-height / 2, height / 2)], paint)


def hull(points: Sequence[Point], paint: Paint, symmetric: bool = False) -> Part:
    """Return the convex hull of some points and, if `symmetric`, of their mirror images in x."""
    cloud = [tuple(point) for point in points]
    if symmetric:
        cloud += [(-x, y, z) for x, y, z in cloud if x]
    mesh = bmesh.new()
    bmesh.ops.convex_hull(mesh, input=[mesh.verts.new(point) for point in cloud])
    bmesh.ops.delete(mesh, geom=[vertex for vertex in mesh.verts if not vertex.link_faces], context="VERTS")
    mesh.normal_update()
    bmesh.ops.dissolve_limit(mesh, angle_limit=0.002, verts=mesh.verts[:], edges=mesh.edges[:])
    return from_bmesh(mesh, [paint]).outward()
