"""Flagcap's own flat figures, as signed distances: the teams' devices, and runes."""

import math

import numpy as np

from studio.figures import disc, folded, polygon, star, stroke, union
from studio.images import Array


def emblem(team: str, points: Array, radius: float) -> Array:
    """A team's device: blue's crystal in a crescent, as on its staff, or orange's sun."""
    unit = points / radius
    if team == "blue":
        moon = np.maximum(disc(unit, 0.95), -disc(unit, 0.74, (0, 0.34)))
        return union(moon, polygon(unit, [(0, -0.26), (0.36, 0.36), (0, 1.2), (-0.36, 0.36)])) * radius
    return union(disc(unit, 0.4), np.maximum(star(unit, 1.08, 0.58, 8), -disc(unit, 0.52))) * radius


def rune(points: Array, seed: int) -> Array:
    """The centre lines of a made-up letter that is 2 tall."""
    random = np.random.RandomState(seed)
    side = random.choice((-0.55, 0.55))
    stem = random.choice((0, -side))
    twigs = (((stem, 1), (side, 0.5), (stem, 0)), ((stem, 0), (side, -1)), ((-side, 0.5), (side, -0.3)),
             ((-side, 0.9), (0, 0.2), (side, 0.9)), ((stem, -1), (side, -0.4)), ((stem, 1), (side, 0.4)))
    chosen = random.choice(len(twigs), 2, replace=False)
    return union(stroke(points, [(stem, -1), (stem, 1)]), *(stroke(points, twigs[index]) for index in chosen))


def rune_ring(points: Array, radius: float, height: float, count: int) -> Array:
    """The centre lines of letters that stand around a circle."""
    place = np.rint(np.arctan2(points[..., 0], points[..., 1]) / math.tau * count) % count
    local = (folded(points, count) - (0, radius)) / (height / 2)
    distance = np.zeros(place.shape)
    for index in range(count):
        distance[place == index] = rune(local[place == index], index) * height / 2
    return distance
