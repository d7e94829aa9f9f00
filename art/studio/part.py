"""A painted piece of a model. Every method returns a changed copy, so calls chain."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import Callable, Iterable, Sequence

import bmesh
from mathutils import Euler, Matrix, Vector

from studio.paint import Paint

Point = Sequence[float]
Weights = dict[str, float]
FaceTest = Callable[[Vector, Vector], bool]  # Given a face's centre and normal.
OTHER_SIDE = {".L": ".R", ".R": ".L", "_l": "_r", "_r": "_l"}


def turn(x: float = 0, y: float = 0, z: float = 0) -> Matrix:
    """Return the rotation by these degrees about x, then y, then z."""
    return Euler([math.radians(angle) for angle in (x, y, z)]).to_matrix().to_4x4()


def frame(start: Point, end: Point, up: Point = (0, 0, 1)) -> Matrix:
    """Return the placement at `start` whose z points to `end` and whose y leans towards `up`."""
    along = (Vector(end) - Vector(start)).normalized()
    side = Vector(up).cross(along)
    side = side.normalized() if side.length > 1e-5 else along.orthogonal().normalized()
    return Matrix.Translation(start) @ Matrix((side, along.cross(side), along)).transposed().to_4x4()


@dataclass(frozen=True)
class Part:
    """Polygons with a paint each. Weights and shades, if any, are per vertex: set them after cutting."""

    points: list[Vector]
    faces: list[tuple[int, ...]]
    paints: list[Paint]
    crease: float = 40.0
    density: float = 1.0
    weights: list[Weights] = field(default_factory=list)
    shades: list[float] = field(default_factory=list)

    def warped(self, function: Callable[[Vector], Point]) -> Part:
        """Send every vertex through a function."""
        return replace(self, points=[Vector(function(point.copy())) for point in self.points])

    def placed(self, matrix: Matrix) -> Part:
        """Apply a matrix, keeping the faces outward if it mirrors."""
        faces = [face[::-1] for face in self.faces] if matrix.is_negative else self.faces
        return replace(self, points=[matrix @ point for point in self.points], faces=faces)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Part:
        """Translate."""
        return self.placed(Matrix.Translation((x, y, z)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Part:
        """Rotate about the origin, in degrees."""
        return self.placed(turn(x, y, z))

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> Part:
        """Scale about the origin."""
        return self.placed(Matrix.Diagonal((x, y, z, 1)))

    def mirrored(self) -> Part:
        """Mirror in x. Bones that end in .L and .R, or _l and _r, change sides."""
        weights = [{bone[:-2] + OTHER_SIDE.get(bone[-2:], bone[-2:]): share for bone, share in vertex.items()}
                   for vertex in self.weights]
        return replace(self.scaled(x=-1), weights=weights)

    def creased(self, degrees: float) -> Part:
        """Shade edges sharper than this as hard: 0 is faceted, 180 all smooth."""
        return replace(self, crease=degrees)

    def dense(self, density: float) -> Part:
        """Multiply the texels per metre that this part gets in the atlas."""
        return replace(self, density=self.density * density)

    def bound(self, bone: str) -> Part:
        """Attach rigidly to a bone."""
        return self.weighted(lambda _: {bone: 1.0})

    def weighted(self, function: Callable[[Vector], Weights]) -> Part:
        """Give each vertex bone weights by its position. The largest four are kept and normalised."""
        return replace(self, weights=[function(point) for point in self.points])

    def shaded(self, function: Callable[[Vector], float]) -> Part:
        """Give each vertex its place on the ramp, instead of the default gradient from bottom to top."""
        return replace(self, shades=[function(point) for point in self.points])

    def repainted(self, paint: Paint, test: FaceTest = lambda centre, normal: True) -> Part:
        """Change the paint of the faces that pass a test."""
        hits = self._hits(test)
        return replace(self, paints=[paint if hit else old for old, hit in zip(self.paints, hits)])

    def without(self, test: FaceTest) -> Part:
        """Drop faces that can never be seen."""
        kept = [index for index, hit in enumerate(self._hits(test)) if not hit]
        return replace(self, faces=[self.faces[i] for i in kept], paints=[self.paints[i] for i in kept])

    def bevelled(self, width: float, segments: int = 1, sharper_than: float = 30) -> Part:
        """Chamfer the edges that are sharper than so many degrees."""
        mesh = self.to_bmesh()
        edges = [edge for edge in mesh.edges if edge.calc_face_angle(0) > math.radians(sharper_than)]
        bmesh.ops.bevel(mesh, geom=edges, offset=width, segments=segments, profile=0.5, affect="EDGES",
                        clamp_overlap=True, material=-1)
        return self._rebuilt(mesh, self.paints)

    def inset(self, test: FaceTest, border: float, depth: float = 0, paint: Paint | None = None) -> Part:
        """Inset the region of faces that pass a test, raise it by `depth` (or sink it) and repaint it."""
        mesh = self.to_bmesh()
        faces = [face for face, hit in zip(mesh.faces, self._hits(test)) if hit]
        bmesh.ops.inset_region(mesh, faces=faces, thickness=border, depth=depth, use_even_offset=True,
                               use_boundary=True)
        if paint:
            for face in faces:
                face.material_index = len(self.paints)
        return self._rebuilt(mesh, self.paints + ([paint] if paint else []))

    def thickened(self, thickness: float, rim: Paint | None = None, back: Paint | None = None) -> Part:
        """Close an open sheet by adding a back, `thickness` behind it, and a rim."""
        mesh = self.to_bmesh()
        count = len(self.points)
        points = self.points + [vertex.co - vertex.normal * thickness for vertex in mesh.verts]
        faces = self.faces + [tuple(index + count for index in face[::-1]) for face in self.faces]
        paints = self.paints + [back or paint for paint in self.paints]
        for loop in (loop for face in mesh.faces for loop in face.loops if loop.edge.is_boundary):
            first, second = loop.vert.index, loop.link_loop_next.vert.index
            faces.append((second, first, first + count, second + count))
            paints.append(rim or self.paints[loop.face.material_index])
        return replace(self, points=points, faces=faces, paints=paints, weights=self.weights * 2,
                       shades=self.shades * 2)

    def outward(self) -> Part:
        """Make all faces of a closed shape point outwards."""
        mesh = self.to_bmesh()
        bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces[:])
        return replace(self, faces=[tuple(vertex.index for vertex in face.verts) for face in mesh.faces])

    def flipped(self) -> Part:
        """Turn every face over."""
        return replace(self, faces=[face[::-1] for face in self.faces])

    def to_bmesh(self) -> bmesh.types.BMesh:
        """Return the polygons as a BMesh whose material indices index `paints`."""
        mesh = bmesh.new()
        vertices = [mesh.verts.new(point) for point in self.points]
        for index, face in enumerate(self.faces):
            mesh.faces.new([vertices[corner] for corner in face]).material_index = index
        mesh.verts.index_update()
        mesh.normal_update()
        return mesh

    def _hits(self, test: FaceTest) -> list[bool]:
        mesh = self.to_bmesh()
        return [test(face.calc_center_median(), face.normal.copy()) for face in mesh.faces]

    def _rebuilt(self, mesh: bmesh.types.BMesh, paints: list[Paint]) -> Part:
        return replace(from_bmesh(mesh, paints), crease=self.crease, density=self.density)


def from_bmesh(mesh: bmesh.types.BMesh, paints: Sequence[Paint]) -> Part:
    """Make a part of a BMesh whose material indices index `paints`."""
    # Some BMesh operators order their output by memory address, so the order is made canonical here.
    vertices = sorted(mesh.verts, key=lambda vertex: tuple(round(value, 4) for value in vertex.co))
    number = {vertex: index for index, vertex in enumerate(vertices)}
    faces = []
    for face in mesh.faces:
        corners = [number[vertex] for vertex in face.verts]
        first = corners.index(min(corners))
        faces.append((tuple(corners[first:] + corners[:first]), face.material_index))
    faces.sort()
    return Part([vertex.co.copy() for vertex in vertices], [corners for corners, _ in faces],
                [paints[index] for _, index in faces])


def both_sides(parts: Iterable[Part]) -> list[Part]:
    """Return the parts and their mirror images."""
    return [side for part in parts for side in (part, part.mirrored())]
