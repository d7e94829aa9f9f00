"""White marks that the game tints and lays on the ground, or hangs over heads."""

from typing import Callable

import numpy as np

from flagcap.canvas import Canvas
from studio.figures import disc, hoop, polar, polygon, star, stroke, union
from studio.images import Array, smoothstep

WHITE, INK = (255, 255, 255), (16, 12, 20)


def _outlined(name: str, size: int, draw: Callable[[Array], Array], outline: float, ink: float = 0.6) -> None:
    """A dark edge keeps a mark readable on any ground, whatever its tint."""
    canvas = Canvas(size)
    figure = draw(canvas.points)
    canvas.fill(figure - outline, INK, ink)
    canvas.fill(figure, WHITE)
    canvas.save(name)


def _closed_eye(points: Array) -> Array:
    lid = [np.add((0, 0.75), polar(0.95, angle)) for angle in np.linspace(125, 235, 14)]
    lashes = [stroke(points, [tuple(np.add((0, 0.75), polar(reach, angle))) for reach in (0.95, 1.3)], 0.15)
              for angle in (145, 168, 192, 215)]
    return union(stroke(points, [tuple(point) for point in lid], 0.19), *lashes)


def _crescent() -> None:
    """The front of a wave that travels up the picture."""
    canvas = Canvas(128)
    across = canvas.points[..., 0]
    behind = -disc(canvas.points, 1.5, (0, -1.1))
    taper = smoothstep(0.98, 0.45, np.abs(across))
    wake = smoothstep(0.75, 0, behind) ** 2 * (0.52 + 0.1 * np.sin(across * 31) * np.sin(across * 13 + 1))
    # A dark wake shows on snow, as the bright crest does on grass.
    canvas.fill(-behind, (120, 120, 120), taper * wake * 1.5)
    canvas.fill(-behind, WHITE, taper * smoothstep(0.2, 0.1, behind / (taper + 0.01)))
    canvas.save("mark_crescent", behind=1)


def _spiral() -> None:
    """Arms that wind into a dark eye."""
    canvas = Canvas(192)
    radius = disc(canvas.points, 0)
    bearing = np.arctan2(canvas.points[..., 0], canvas.points[..., 1])
    arms = (bearing / np.pi * 2.5 + 3.2 * np.sqrt(radius)) % 1
    rim = smoothstep(0.98, 0.8, radius)
    canvas.wash(rim * (0.9 - 0.45 * radius), INK)
    canvas.wash(rim * smoothstep(0.08, 0.5, radius) * smoothstep(1, 0.95, arms) * arms ** 3, WHITE)
    canvas.save("mark_spiral")


def _tooth() -> None:
    """The mark of a foe's spell, which is never tinted. Red alone would be lost in grey."""
    canvas = Canvas(64)
    figure = polygon(canvas.points, [(0, 0.74), (0.7, -0.66), (0, -0.42), (-0.7, -0.66)])
    canvas.fill(figure - 0.2, INK, 0.95)
    canvas.fill(figure - 0.05, (255, 56, 40))
    canvas.fill(figure + 0.13, (255, 232, 220))
    canvas.save("mark_tooth")


def _ray() -> None:
    """Light that runs up the picture, and is stretched to any length."""
    canvas = Canvas(64)
    across, along = np.abs(canvas.points[..., 0]), np.abs(canvas.points[..., 1])
    canvas.fill(across - 1, WHITE, smoothstep(0.98, 0.15, across) * smoothstep(0.99, 0.9, along))
    canvas.save("mark_ray", behind=1)


def _disc() -> None:
    canvas = Canvas(128)
    canvas.fill(disc(canvas.points, 0.97), WHITE, 0.45 + 0.55 * smoothstep(0.7, 0.97, disc(canvas.points, 0)))
    canvas.save("mark_disc", behind=1)


if __name__ == "__main__":
    _outlined("mark_ring", 128, lambda points: hoop(points, 0.86, 0.11), 0.04)
    _outlined("mark_arrow", 64,
              lambda points: polygon(points, [(0, 0.75), (0.8, -0.6), (0, -0.2), (-0.8, -0.6)]), 0.12)
    _outlined("mark_dash", 32, lambda points: stroke(points, [(0, -0.6), (0, 0.6)], 0.36), 0.14)
    # These tell whose a spell is, even in grey and at half scale, so their edges are heavy.
    _tooth()
    _outlined("mark_stroke", 32, lambda points: stroke(points, [(0, -0.52), (0, 0.52)], 0.5), 0.16, 0.85)
    _outlined("mark_cord", 16, lambda points: stroke(points, [(-2, 0), (2, 0)], 0.9), 0.4, 0.85)
    _outlined("mark_hoop", 64, lambda points: hoop(points, 0.76, 0.19), 0.1, 0.9)
    _outlined("mark_bead", 32, lambda points: disc(points, 0.62), 0.28, 0.9)
    _outlined("mark_star", 64, lambda points: star(points, 0.8, 0.36, 5), 0.1)
    _outlined("icon_hidden", 64, _closed_eye, 0.1)
    _crescent()
    _spiral()
    _ray()
    _disc()
