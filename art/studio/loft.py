"""Solids lofted through rings of points, for things too large for an atlas. `tiled` makes them a model."""

from dataclasses import dataclass, replace
from typing import Sequence

import numpy as np
from mathutils import Euler

from studio.images import Array, Colour, normalised

# A square with its corners cut off, from -1 to 1.
CHAMFERED = np.array([(1, -0.7), (1, 0.7), (0.7, 1), (-0.7, 1), (-1, 0.7), (-1, -0.7), (-0.7, -1), (0.7, -1)])
SQUARE = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)])


@dataclass
class Solid:
    """A closed skin over rings, each of which runs anticlockwise as seen from the next."""

    rings: Array
    colour: Array  # One, or one for each band between two rings.
    skin: str = ""  # Which of the model's skins it wears; "" is the first.
    hull: str = ""  # Solids with the same name share a collision hull. The rest join whichever fits best.
    lods: tuple[int, ...] = (0, 1)
    roundness: float = 0.25  # How far its normals lean from their faces' towards their neighbours'.
    window: Array = None  # Makes its one ring a panel, with these places on the picture at its corners.
    smooth: bool = False  # No edge shows, along it or round it: balls, billows.
    soft: bool = False  # Shots and enemies go through it.

    def placed(self, at: Sequence[float] = (0, 0, 0), turn: Sequence[float] = (0, 0, 0),
               scale: float = 1) -> "Solid":
        """Return it scaled, turned by Euler angles in degrees, and then moved."""
        return replace(self, rings=moved(self.rings, at, turn, scale))

    def mirrored(self) -> "Solid":
        """Return its twin on the other side of x = 0, which has a hull of its own."""
        rings = self.rings[:, ::-1] if self.window is None else self.rings[:, [1, 0, 3, 2]]
        return replace(self, rings=rings * (-1, 1, 1), hull=self.hull and f"{self.hull}'")

    def detail(self) -> "Solid":
        """Return it as something that only the finest level shows."""
        return replace(self, lods=(0, ))


def moved(points: Array, at: Sequence[float], turn: Sequence[float], scale: float = 1) -> Array:
    """Return points scaled, turned by Euler angles in degrees, and then moved."""
    return np.asarray(points) * scale @ np.array(Euler(np.radians(turn)).to_matrix()).T + at


def circle(sides: int) -> Array:
    """Return a regular polygon of radius 1, with a flat side at the bottom if it has four or eight."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.column_stack([np.cos(angles), np.sin(angles)])


def sweep(stations: Sequence[Sequence[float]], profile: Array, colour: Colour | Sequence[Colour],
          hull: str = "", skin: str = "", across: Sequence[float] = (1, 0, 0),
          straight: bool = False) -> Solid:
    """Carry a profile through stations of x, y, z, half width and half depth. Its width lies along `across`.

    `straight` keeps every ring square to the line between the ends, so that stations may step and turn back.
    """
    table = np.array(stations, float)
    path = table[:, :3]
    heading = np.gradient(path, axis=0)
    if straight:
        heading[:] = path[np.linalg.norm(path - path[0], axis=1).argmax()] - path[0]
    heading = normalised(heading)
    wide = normalised(across - heading * (heading @ across)[:, None])
    deep = np.cross(heading, wide)
    rings = (path[:, None] + profile[None, :, :1] * (wide * table[:, 3:4])[:, None] + profile[None, :, 1:] *
             (deep * table[:, 4:5])[:, None])
    return Solid(rings, np.array(colour), skin, hull, roundness=0.8 if len(profile) > 8 else 0.25)


def beam(start: Sequence[float], end: Sequence[float], width: float, depth: float, colour: Colour,
         hull: str = "", skin: str = "", profile: Array = SQUARE) -> Solid:
    """Return a straight bar with these half sizes."""
    way = normalised(np.subtract(end, start))
    across = (1, 0, 0) if abs(way[0]) < 0.8 else (0, 1, 0)
    return sweep([(*start, width, depth), (*end, width, depth)], profile, colour, hull, skin, across)


def panel(centre: Sequence[float], right: Sequence[float], up: Sequence[float], colour: Colour, skin: str,
          window: Array = (0, 0, 1, 1)) -> Solid:
    """Return a one-sided rectangle that reaches `right` and `up` from its centre: a sign, a lamp, a marking.

    It shows the left, top, right and bottom of its skin's picture that `window` gives, from 0 to 1.
    """
    corners = SQUARE[[3, 0, 1, 2]] @ np.array([right, up], float) + centre
    return Solid(corners[None], np.array(colour), skin,
                 window=np.array(window, float)[np.array([(0, 3), (2, 3), (2, 1), (0, 1)])])


def lathe(outline: Sequence[Sequence[float]], sides: int, colour: Colour | Sequence[Colour], hull: str = "",
          skin: str = "") -> Solid:
    """Turn an outline of radii and heights about z. It may turn back, to make a hollow."""
    rings = [np.column_stack([circle(sides) * radius, np.full(sides, z)]) for radius, z in outline]
    return Solid(np.array(rings), np.array(colour), skin, hull, roundness=0.6 if sides > 6 else 0.25)
