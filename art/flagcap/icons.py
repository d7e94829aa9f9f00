"""The icons of the four spells and of their variants."""

from typing import Sequence

import numpy as np

from flagcap.canvas import Canvas
from studio import images
from studio.figures import disc, folded, hoop, polar, polygon, rotated, star, stroke, union
from studio.images import Array, Colour, ramp, smoothstep

SIZE, VARIANT_SIZE = 128, 112
FIRE = ((255, 96, 18), (255, 190, 44), (255, 250, 200))
WHITE = (255, 255, 255)


def _backdrop(dark: Colour, bright: Colour, focus: tuple[float, float], seed: int,
              size: int = SIZE) -> Canvas:
    """Start an icon with brush streaks that radiate from its focus."""
    canvas = Canvas(size)
    offset = canvas.points - focus
    radius = disc(offset, 0)
    streaks = images.solid_noise(np.dstack([images.normalised(offset) * 6, radius]), seed, 2)
    canvas.wash(np.ones_like(radius),
                ramp(1.05 - radius * 0.75 + 0.12 * streaks * radius, ((0, dark), (1, bright))))
    return canvas


def _finish(canvas: Canvas, name: str) -> None:
    canvas.wash(smoothstep(0.8, 1.02, disc(canvas.points, 0)) * 0.65, (10, 6, 16))
    canvas.clip(disc(canvas.points, 0.985))
    canvas.save(name)


def _comet(points: Array, radius: float, tongues: Sequence[tuple[float, float]]) -> Array:
    """A ball at the origin with wavy tongues of flame, each an (offset, length), that trail upwards."""
    along = np.linspace(0, 1, 12)
    return union(disc(points, radius), *(
        stroke(points, [(radius * offset * (1 + 0.25 * t) + 0.06 * t * np.sin(t * 7 + offset * 4), length * t)
                        for t in along], list(2 * radius * (1 - abs(offset)) * (1 - along) ** 0.9))
        for offset, length in tongues))


def _sparks(canvas: Canvas, spots: Sequence[tuple[float, float, float]], colour: Colour) -> None:
    for x, y, size in spots:
        canvas.glow(disc(canvas.points, 0, (x, y)), colour, size * 1.8, 0.6)
        canvas.fill(star(canvas.points - (x, y), size, size * 0.3, 4), colour)


def _fireball() -> None:
    canvas = _backdrop((40, 6, 10), (176, 34, 14), (0.2, 0.2), 1)
    flight = rotated(canvas.points - (0.24, 0.22), -132)
    tongues = ((0, 1.25), (-0.58, 0.95), (0.6, 1.02))
    outer = _comet(flight, 0.47, tongues)
    canvas.glow(outer, (255, 80, 10), 0.3, 0.7)
    canvas.fill(outer - 0.03, (90, 10, 8), 0.8)
    for scale, near, far in ((1, (255, 110, 20), (226, 48, 14)), (0.76, (255, 190, 44), (255, 128, 22)),
                             (0.5, (255, 250, 190), (255, 214, 80))):
        canvas.fill(_comet((flight + (0, 0.14 * (1 - scale))) / scale, 0.47, tongues) * scale,
                    ramp(flight[..., 1] / scale, ((-0.2, near), (0.9, far))))
    canvas.glow(disc(flight, 0.1, (0, -0.1)), WHITE, 0.15)
    _sparks(canvas, ((-0.5, 0.42, 0.09), (0.4, -0.58, 0.08), (-0.2, 0.66, 0.05)), (255, 210, 90))
    _finish(canvas, "icon_fireball")


def _wave() -> None:
    source = (-0.62, -0.3)
    canvas = _backdrop((8, 34, 26), (72, 150, 96), (-0.2, -0.1), 2)
    for radius, width in ((1.24, 0.28), (0.85, 0.21), (0.5, 0.15)):
        sweep = np.linspace(-1, 1, 25)
        arc = stroke(canvas.points - source, [polar(radius, 64 + 47 * t) for t in sweep],
                     list(width * (1 - sweep ** 2)))
        canvas.glow(arc, (160, 240, 170), 0.16, 0.55)
        canvas.fill(arc - 0.025, (16, 66, 44), 0.8)
        canvas.fill(arc, ramp((disc(canvas.points, radius, source)) / width,
                              ((-0.5, (120, 206, 140)), (-0.05, (204, 250, 204)), (0.2, WHITE))))
    _sparks(canvas, ((-0.54, -0.26, 0.24), (-0.5, 0.52, 0.07), (0.05, -0.72, 0.06)), (240, 255, 236))
    _finish(canvas, "icon_wave")


def _dash() -> None:
    canvas = _backdrop((4, 22, 52), (14, 124, 176), (0.2, 0), 3)
    points = canvas.points - (0.22, 0)
    corners = [polar(0.62, 60 * index) for index in range(6)]
    for y, length in ((0.4, 0.95), (0.14, 1.15), (-0.14, 1.08), (-0.4, 0.9)):
        canvas.fill(stroke(points, [(-0.3, y), (-length, y)], (0.17, 0.01)), (130, 232, 255), 0.9)
    shield = polygon(points, corners)
    canvas.glow(shield, (70, 230, 255), 0.28, 0.8)
    canvas.fill(shield - 0.035, (6, 44, 84))
    canvas.fill(shield, ramp(canvas.relief(shield, 0.5), ((0.1, (30, 150, 210)), (0.9, (230, 255, 255)))))
    canvas.fill(shield + 0.1, ramp(points[..., 1], ((-0.5, (10, 110, 180)), (0.5, (50, 210, 240)))))
    glint = np.abs(np.abs(rotated(points, 40)[..., 0] + 0.2) - 0.1) - 0.055
    canvas.fill(np.maximum(shield + 0.1, glint), WHITE, 0.3)
    arrow = polygon(points,
                    [(-0.26, 0.33), (0.02, 0.33), (0.36, 0), (0.02, -0.33), (-0.26, -0.33), (0.04, 0)])
    canvas.fill(arrow - 0.03, (8, 80, 140), 0.8)
    canvas.fill(arrow, WHITE)
    _sparks(canvas, ((0.56, 0.44, 0.17),), WHITE)
    _finish(canvas, "icon_dash")


def _meteor() -> None:
    canvas = _backdrop((18, 6, 40), (104, 36, 170), (-0.1, -0.2), 4)
    floor = (canvas.points - (-0.08, -0.46)) * (1, 2.3)
    for arm in range(3):
        turns = np.linspace(0, 1, 24)
        swirl = stroke(floor, [polar(0.2 + 0.68 * t, arm * 120 + 260 * t) for t in turns],
                       list(0.17 * np.sin(turns * np.pi)))
        canvas.glow(swirl, (190, 90, 255), 0.2, 0.5)
        canvas.fill(swirl, (216, 164, 255))
    fall = rotated(canvas.points - (-0.1, -0.06), 32)
    tongues = ((0, 1.15), (-0.6, 0.85), (0.6, 0.92))
    canvas.glow(_comet(fall, 0.42, tongues), (220, 90, 255), 0.25, 0.7)
    canvas.fill(_comet(fall, 0.43, tongues),
                ramp(fall[..., 1], ((-0.3, (255, 220, 255)), (0.7, (176, 70, 250)))))
    canvas.fill(_comet(fall / 0.78, 0.43, tongues), (250, 200, 255))
    outline = [polar(0.33 + 0.03 * np.sin(index * 2.7), index * 51.4) for index in range(7)]
    rock = polygon(fall, outline)
    canvas.fill(rock, ramp(canvas.relief(rock, 0.3), ((0.2, (26, 10, 48)), (0.9, (104, 66, 150)))))
    cracks = union(stroke(fall, [(0, -0.32), (0.04, -0.08), (-0.14, 0.1)], (0.07, 0.045, 0.01)),
                   stroke(fall, [(0.04, -0.08), (0.22, 0.06)], (0.045, 0.01)))
    canvas.fill(cracks, (255, 170, 255))
    _sparks(canvas, ((-0.56, 0.42, 0.09), (0.66, 0.08, 0.07)), (240, 210, 255))
    _finish(canvas, "icon_meteor")


def _flame(canvas: Canvas, flight: Array, radius: float, tongues: Sequence[tuple[float, float]],
           coats: Sequence[Colour]) -> None:
    """A comet in coats of colour, from the outermost in."""
    outer = _comet(flight, radius, tongues)
    canvas.glow(outer, coats[0], 0.2, 0.6)
    canvas.fill(outer - 0.025, (40, 8, 20), 0.7)
    for index, colour in enumerate(coats):
        scale = 1 - 0.26 * index
        canvas.fill(_comet(flight / scale, radius, tongues) * scale, colour)


def _lance() -> None:
    canvas = _backdrop((40, 6, 10), (190, 70, 12), (0.3, 0.3), 5, VARIANT_SIZE)
    along = rotated(canvas.points, 45)
    blade = polygon(along, [(0, 0.95), (0.25, 0.3), (0.09, 0.36), (0.06, -0.6), (0, -1), (-0.06, -0.6),
                            (-0.09, 0.36), (-0.25, 0.3)])
    canvas.glow(blade, (255, 150, 20), 0.32, 0.9)
    for height, radius in ((0, 0.36), (-0.36, 0.25)):
        canvas.fill(hoop((along - (0, height)) * (1, 3), radius, 0.1), (255, 200, 70))
    canvas.fill(blade - 0.03, (120, 30, 6), 0.8)
    canvas.fill(blade, ramp(blade, ((-0.07, WHITE), (0, (255, 206, 70)))))
    _sparks(canvas, ((-0.45, 0.5, 0.1), (0.55, -0.4, 0.12)), (255, 230, 140))
    _finish(canvas, "icon_lance")


def _scatter() -> None:
    canvas = _backdrop((40, 6, 10), (176, 34, 14), (-0.3, -0.3), 6, VARIANT_SIZE)
    for bearing in (10, 80, 45):
        flight = rotated(canvas.points - np.add((-0.6, -0.6), polar(1.2 if bearing == 45 else 1.08, bearing)),
                         bearing + 180)
        _flame(canvas, flight, 0.24, ((0, 0.95), (-0.5, 0.5), (0.5, 0.55)), FIRE)
    _finish(canvas, "icon_scatter")


def _gust(canvas: Canvas, figure: Array) -> None:
    canvas.glow(figure, (160, 240, 170), 0.16, 0.55)
    canvas.fill(figure - 0.025, (16, 66, 44), 0.8)
    canvas.fill(figure, ramp(figure, ((-0.07, WHITE), (0, (170, 240, 180)))))


def _nova() -> None:
    canvas = _backdrop((8, 34, 26), (72, 150, 96), (0, 0), 7, VARIANT_SIZE)
    sweep = np.linspace(-1, 1, 15)
    for radius, width, turn in ((0.7, 0.2, 0), (0.42, 0.14, 45)):
        _gust(canvas, stroke(folded(rotated(canvas.points, turn), 4), [polar(radius, 41 * t) for t in sweep],
                             list(width * (1 - sweep ** 2))))
    _sparks(canvas, ((0, 0, 0.28),), WHITE)
    _finish(canvas, "icon_nova")


def _undertow() -> None:
    canvas = _backdrop((4, 30, 32), (40, 140, 116), (-0.3, -0.3), 8, VARIANT_SIZE)
    along = rotated(canvas.points, 45)
    for height, half in ((0.72, 0.5), (0.3, 0.4), (-0.08, 0.3)):
        _gust(canvas, stroke(along, [(-half, height), (0, height - half * 0.8), (half, height)],
                             (0.03, 0.1 + half / 4, 0.03)))
    _sparks(canvas, ((-0.46, -0.46, 0.24),), WHITE)
    _finish(canvas, "icon_undertow")


def _glass(canvas: Canvas, figure: Array, height: Array) -> None:
    canvas.glow(figure, (70, 230, 255), 0.24, 0.8)
    canvas.fill(figure - 0.035, (6, 44, 84))
    canvas.fill(figure, ramp(canvas.relief(figure, 0.5), ((0.1, (30, 150, 210)), (0.9, (230, 255, 255)))))
    canvas.fill(figure + 0.09, ramp(height, ((-0.5, (10, 110, 180)), (0.5, (50, 210, 240)))))


def _ram() -> None:
    canvas = _backdrop((4, 22, 52), (14, 124, 176), (0.4, 0), 9, VARIANT_SIZE)
    points = canvas.points
    burst = star(rotated(points - (0.5, 0), 12), 0.52, 0.22, 8)
    canvas.glow(burst, (255, 220, 120), 0.2, 0.7)
    canvas.fill(burst, (255, 244, 190))
    for y, length in ((0.36, 0.85), (0, 0.98), (-0.36, 0.85)):
        canvas.fill(stroke(points, [(-0.3, y), (-length, y)], (0.17, 0.01)), (130, 232, 255), 0.9)
    _glass(canvas, polygon(points, [(0.56, 0), (-0.48, 0.6), (-0.22, 0), (-0.48, -0.6)]), points[..., 1])
    _finish(canvas, "icon_ram")


def _bulwark() -> None:
    canvas = _backdrop((4, 22, 52), (14, 124, 176), (0, 0), 10, VARIANT_SIZE)
    points = canvas.points
    half = np.stack([np.abs(points[..., 0]), points[..., 1]], -1)
    shield = polygon(half, [(-1, 0.5), (0, 0.72), (0.56, 0.52), (0.56, -0.05), (0.38, -0.46), (0, -0.78),
                            (-1, 0)])
    _glass(canvas, shield, points[..., 1])
    canvas.fill(np.maximum(shield + 0.09, points[..., 0]), WHITE, 0.2)
    _sparks(canvas, ((0, 0.04, 0.38),), WHITE)
    _finish(canvas, "icon_bulwark")


def _small_comet() -> None:
    canvas = _backdrop((18, 6, 40), (104, 36, 170), (-0.3, -0.35), 11, VARIANT_SIZE)
    canvas.fill(hoop((canvas.points - (-0.28, -0.55)) * (1, 2.6), 0.42, 0.1), (216, 164, 255))
    _flame(canvas, rotated(canvas.points - (-0.24, -0.32), 36), 0.27, ((0, 1.45), (-0.55, 0.9), (0.55, 1)),
           ((200, 84, 255), (246, 190, 255), WHITE))
    _sparks(canvas, ((-0.5, 0.35, 0.12), (0.55, -0.2, 0.1), (-0.12, 0.66, 0.06)), (240, 210, 255))
    _finish(canvas, "icon_comet")


def _maelstrom() -> None:
    canvas = _backdrop((18, 6, 40), (104, 36, 170), (0, 0), 12, VARIANT_SIZE)
    turns = np.linspace(0, 1, 24)
    for arm in range(4):
        swirl = stroke(canvas.points, [polar(0.14 + 0.76 * t, arm * 90 + 230 * t) for t in turns],
                       list(0.17 * np.sin(turns * np.pi)))
        canvas.glow(swirl, (190, 90, 255), 0.14, 0.5)
        canvas.fill(swirl, ramp(disc(canvas.points, 0), ((0.2, WHITE), (0.8, (200, 130, 255)))))
    canvas.fill(disc(canvas.points, 0.21), (255, 220, 255))
    canvas.fill(disc(canvas.points, 0.16), (20, 6, 40))
    _finish(canvas, "icon_maelstrom")


if __name__ == "__main__":
    for painter in (_fireball, _wave, _dash, _meteor, _lance, _scatter, _nova, _undertow, _ram, _bulwark,
                    _small_comet, _maelstrom):
        painter()
