"""Fits collision hulls to scenery of any shape: a ship, an arch, or a cavern seen from within.

The open air round a model is filled with balls that touch it. Its pieces are then joined, a pair at a time,
always choosing the pair whose common hull dents those balls least. Of all the hulls made on the way, a few
are kept that hold much of the surface with small dents.
"""

import heapq
from dataclasses import dataclass
from typing import Iterator, Sequence

import numpy as np
from mathutils.bvhtree import BVHTree

from studio import convex, meta
from studio.images import Array, normalised
from studio.loft import Solid

# Shots go by rods and cables that are thinner, by posts that are narrower, and by clutter that is smaller.
THINNEST_M, NARROWEST_M, SMALLEST_M = 1.5, 2, 17
PRICE = 0.7  # The surface that each further hull must gain, as a multiple of the root of the whole.
BALLS, LARGEST_BALL_M, MOST_NORMALS, FEW_PLANES = 2500, 14, 100, 12
PASSAGE_WEIGHT = 6  # A dent in a passage counts so many times over.

# Lines through rows of x, y, z and a radius, where vehicles and enemies must find room.
Passages = Sequence[Sequence[Sequence[float]]]


@dataclass
class Piece:
    """Part of the surface, and how far it reaches in each of the fitting's directions."""

    faces: list[Array]
    area: float
    reach: Array
    dent: float
    halves: tuple["Piece", ...] = ()


def _twice_area(face: Array) -> Array:
    return np.cross(face - face[0], np.roll(face, -1, 0) - face[0]).sum(0)


def _breadth(piece: Piece) -> float:
    """Return the middle one of its three sizes."""
    points = np.vstack(piece.faces)
    axes = np.linalg.eigh(np.cov(points.T))[1]
    return float(np.median(np.ptp(points @ axes, axis=0)))


def _bands(solid: Solid) -> Iterator[list[Array]]:
    """Yield its faces, a band at a time."""
    rings = solid.rings
    if solid.window is not None:
        yield [rings[0]]
        return
    for index, (low, high) in enumerate(zip(rings, rings[1:])):
        if max(np.linalg.norm(np.ptp(ring, axis=0)) for ring in (low, high)) < THINNEST_M:
            continue
        faces = list(np.stack([low, np.roll(low, -1, 0), np.roll(high, -1, 0), high], 1))
        yield faces + [low[::-1]] * (index == 0) + [high] * (index == len(rings) - 2)


class _Fitting:
    """A model's faces, and the air round them."""

    def __init__(self, faces: Sequence[Array], depth: float, passages: Passages) -> None:
        self.depth, self.dice = depth, np.random.RandomState(0)
        ends = np.cumsum([len(face) for face in faces])
        self.tree = BVHTree.FromPolygons(
            np.vstack(faces).tolist(), [list(range(end - len(face), end)) for face, end in zip(faces, ends)])
        size = np.linalg.norm(np.ptp(np.vstack(faces), axis=0))
        self.tolerance, self.worst_dent = np.clip(0.012 * size, 0.6, 1.5), np.clip(0.04 * size, 3, 10)
        vectors = np.array([_twice_area(face) for face in faces])
        areas = np.linalg.norm(vectors, axis=1)
        chosen = self.dice.choice(len(faces), 2 * BALLS, p=areas ** 0.7 / (areas ** 0.7).sum())
        balls = [ball for index in chosen for ball in self._ball_on(faces[index])][:BALLS]
        self.balls = np.array(balls + [ball for line in passages for ball in self._balls_along(line)])
        self.weights = np.where(np.arange(len(self.balls)) < len(balls), 1, PASSAGE_WEIGHT)
        # A long wall needs a plane of its own, or its hull would stand far out from one end.
        own = normalised(vectors[np.argsort(-areas, kind="stable")]).round(3)
        own = own[np.sort(np.unique(own, axis=0, return_index=True)[1])][:MOST_NORMALS]
        self.normals = np.vstack([convex.directions(120), own[own.any(1)]]).astype(np.float32)
        self.ball_reach = (self.balls[:, :3] @ self.normals.T).astype(np.float32)
        self.ball_box = self.ball_reach[:, :len(convex.AXES)].T.copy()

    def _room_from(self, point: Array, way: Array) -> float:
        """Return how far a ray goes, or 0 if it starts inside a solid."""
        place, facing, _, distance = self.tree.ray_cast(point, way)
        return np.inf if place is None else 0 if np.dot(facing, way) > 0 else distance

    def _ball_on(self, face: Array) -> Iterator[Array]:
        normal = normalised(_twice_area(face))
        point = self.dice.dirichlet(np.full(len(face), 0.6)) @ face
        way = normalised(normal + 0.9 * normalised(self.dice.normal(size=3)))
        wanted = self.tolerance * (LARGEST_BALL_M / self.tolerance) ** self.dice.uniform(0.2, 1.3)
        centre = point + way * min(wanted, self._room_from(point + normal * 0.1, way) / 2)
        place, facing, _, radius = self.tree.find_nearest(centre)
        if (centre[2] > -self.depth and radius > self.tolerance / 2 and np.dot(facing, centre - place) > 0
                and self._room_from(centre, -way) > 0 and self._room_from(centre, way) > 0):
            yield np.append(centre, min(radius, LARGEST_BALL_M))

    def _balls_along(self, line: Sequence[Sequence[float]]) -> Iterator[Array]:
        for start, end in zip(line, line[1:]):
            for ball in np.linspace(start, end, int(np.linalg.norm(np.subtract(end, start)) / 4) + 2):
                yield np.append(ball[:3], min(ball[3], self.tree.find_nearest(ball[:3])[3]))

    def shows(self, face: Array) -> bool:
        """Return whether some of a face is in the open."""
        normal = normalised(_twice_area(face))
        probes = np.vstack([face.mean(0), face[:4] * 0.8 + face.mean(0) * 0.2]) + normal * 0.1
        return bool(normal.any()) and any(
            probe[2] > -self.depth and self._room_from(probe, normal) > 0 for probe in probes)

    def dent(self, reach: Array) -> float:
        """Return how far a hull stands out into the air."""
        radii = self.balls[:, 3]
        near = np.flatnonzero((self.ball_box - reach[:len(convex.AXES), None]).max(0) < radii)
        dents = radii[near] - (self.ball_reach[near] - reach).max(1, initial=0)
        return float((dents * self.weights[near]).max(initial=0))

    def piece(self, faces: list[Array]) -> Piece:
        """Return the faces as one piece."""
        reach = (np.vstack(faces) @ self.normals.T).max(0).astype(np.float32)
        area = sum(float(np.linalg.norm(_twice_area(face))) for face in faces) / 2
        return Piece(faces, area, reach, self.dent(reach))

    def pieces(self, bands: list[list[Array]]) -> Iterator[Piece]:
        """Yield a solid whole if it is convex enough, and otherwise its bands, or their faces."""
        whole = self.piece([face for band in bands for face in band])
        if whole.dent <= self.tolerance or len(whole.faces) == 1:
            yield whole
        else:
            for part in bands if len(bands) > 1 else [[face] for face in bands[0]]:
                yield from self.pieces([part])

    def joined(self, pieces: list[Piece]) -> list[Piece]:
        """Return what is left when no two neighbours can be joined without the worst of dents."""
        boxes, areas = np.full((2 * len(pieces), len(convex.AXES)), -np.inf), np.zeros(2 * len(pieces))
        pairs: list[tuple[float, float, bool, int, int]] = []

        def enter(index: int) -> None:
            piece = pieces[index]
            box = piece.reach[:len(convex.AXES)]
            gaps = -np.minimum(boxes + np.roll(box, 3), np.roll(boxes, 3, 1) + box).min(1)
            for other in np.flatnonzero(gaps < 2 * self.tolerance):
                least = max(piece.dent, pieces[other].dent, self.tolerance / 2)
                heapq.heappush(pairs, (least, -piece.area - areas[other], False, index, other))
            boxes[index], areas[index] = box, piece.area

        for index in range(len(pieces)):
            enter(index)
        while pairs:
            dent, order, measured, first, second = heapq.heappop(pairs)
            if areas[first] == 0 or areas[second] == 0:
                continue
            reach = np.maximum(pieces[first].reach, pieces[second].reach)
            if not measured:
                heapq.heappush(pairs, (max(self.dent(reach), dent), order, True, first, second))
                continue
            if dent > self.worst_dent:
                break
            halves = pieces[first], pieces[second]
            pieces.append(Piece(halves[0].faces + halves[1].faces, -order, reach, dent, halves))
            boxes[[first, second]], areas[[first, second]] = -np.inf, 0
            enter(len(pieces) - 1)
        return [pieces[index] for index in np.flatnonzero(areas)]

    def best(self, pieces: Sequence[Piece], price: float) -> tuple[float, list[Piece]]:
        """Return the best choice among pieces and their halves if each hull has a price, and its worth."""
        total, chosen = 0.0, []
        for piece in pieces:
            worth = piece.area * (1 - piece.dent / self.worst_dent) - price
            apart = self.best(piece.halves if piece.area > price else (), price)
            total += max(worth, apart[0])
            chosen += [piece] if worth > apart[0] else apart[1]
        return total, chosen

    def planes(self, piece: Piece) -> Array:
        """Return a piece's hull, in numbers that are short to write."""
        points = np.vstack(piece.faces)
        own = normalised(np.array([_twice_area(face) for face in piece.faces]))
        cuts = np.vstack([own, -own, self.normals])
        cuts = cuts[cuts.any(1)]
        normals = convex.enclosing(points, FEW_PLANES, max(self.tolerance, piece.dent) / 2, cuts)[:, :3]
        # So few planes may dent the air more than was allowed for.
        while len(normals) < meta.MAX_PLANES:
            gaps = (self.balls[:, :3] @ normals.T - (points @ normals.T).max(0)).max(1, initial=0)
            dents = (self.balls[:, 3] - gaps) * self.weights
            ball = self.balls[dents.argmax(), :3]
            clear = cuts @ ball - (points @ cuts.T).max(0)
            if dents.max() < piece.dent + self.tolerance or clear.max() < gaps[dents.argmax()] + 0.1:
                break
            normals = np.vstack([normals, cuts[clear.argmax()]])
        normals = normals.round(2)
        return np.column_stack([normals, np.ceil((points @ normals.T).max(0) * 10 + 0.5) / 10])


def fitted(solids: Sequence[Solid], depth: float, passages: Passages) -> list[Array]:
    """Return the planes of each hull, for what lies less than `depth` below the origin."""
    shapes = [bands for solid in solids if (bands := list(_bands(solid)))]
    faces = [face for bands in shapes for band in bands for face in band]
    if not faces or np.linalg.norm(np.ptp(np.vstack(faces), axis=0)) < SMALLEST_M:
        return []
    fitting = _Fitting(faces, depth, passages)
    pieces: list[Piece] = []
    for bands in shapes:
        shown = [some for band in bands if (some := [face for face in band if fitting.shows(face)])]
        pieces += fitting.pieces(shown) if shown else ()
    price = PRICE * sum(piece.area for piece in pieces) ** 0.5
    pieces = fitting.joined(pieces)
    while len(chosen := fitting.best(pieces, price)[1]) > meta.MAX_HULLS:
        price *= 1.05
    return [fitting.planes(piece) for piece in chosen if _breadth(piece) > NARROWEST_M]
