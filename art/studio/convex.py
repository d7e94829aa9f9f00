"""Convex solids as planes, and the fitting of a few collision hulls around many of them.

A plane is a row of four numbers: its outward unit normal and its distance from the origin.
"""

from itertools import combinations
from typing import Sequence

import numpy as np

from studio.images import Array, normalised

AXES = np.vstack([np.eye(3), -np.eye(3)])


def corners(planes: Array) -> Array:
    """Return the vertices of the solid inside all the planes."""
    triples = planes[np.array(list(combinations(range(len(planes)), 3)))]
    triples = triples[np.abs(np.linalg.det(triples[..., :3])) > 1e-5]
    points = np.linalg.solve(triples[..., :3], triples[..., 3:])[..., 0]
    return np.unique(points[(points @ planes[:, :3].T <= planes[:, 3] + 1e-6).all(1)].round(4), axis=0)


def directions(count: int) -> Array:
    """Return the axes, and `count` directions spread evenly over the sphere."""
    z = (np.arange(count) + 0.5) / count * 2 - 1
    angle = np.arange(count) * np.pi * (3 - 5 ** 0.5)
    radius = np.sqrt(1 - z * z)
    return np.vstack([AXES, np.column_stack([radius * np.cos(angle), radius * np.sin(angle), z])])


def enclosing(points: Array, most: int, slack: float, cuts: Array = None) -> Array:
    """Return at most `most` planes around the points, by cutting off a box's worst corner over and over.

    `cuts` are the normals to choose from.
    """
    normals = normalised(directions(1500)) if cuts is None else np.vstack([AXES, cuts])
    candidates = np.column_stack([normals, (points @ normals.T).max(0)])
    planes = candidates[:len(AXES)]
    while len(planes) < most:
        excess = (corners(planes) @ normals.T).max(0) - candidates[:, 3]
        if excess.max() < slack:
            break
        planes = np.vstack([planes, candidates[excess.argmax()]])
    return planes


def grouped(clouds: Sequence[Array], air: Array, most: int, tolerance: int) -> list[Array]:
    """Merge point clouds into at most `most`, whose hulls swallow as few points of `air` as possible.

    Merging goes on beyond that while it swallows no more than `tolerance` further points.
    """
    normals = directions(60)
    air_reach = air @ normals.T

    def swallowed(cloud: Array) -> int:
        reach = (cloud @ normals.T).max(0)
        boxed = air_reach[(air_reach[:, :len(AXES)] <= reach[:len(AXES)]).all(1)]
        return int((boxed <= reach).all(1).sum())

    groups = dict(enumerate(clouds))
    own = {key: swallowed(cloud) for key, cloud in groups.items()}
    joint: dict[tuple[int, int], int] = {}
    while len(groups) > 1:
        for first, second in combinations(groups, 2):
            if (first, second) not in joint:
                joint[first, second] = swallowed(np.vstack([groups[first], groups[second]]))
        cost, pair = min((joint[a, b] - own[a] - own[b], (a, b)) for a, b in combinations(groups, 2))
        if len(groups) <= most and cost > tolerance:
            break
        merged = max(groups) + 1
        groups[merged], own[merged] = np.vstack([groups.pop(key) for key in pair]), joint[pair]
    return list(groups.values())
