"""Each region's picture in the list of levels: flat layers under a graded sky. The left end shows most."""

import numpy as np

from deserter.canvas import Canvas
from deserter.hud_icons import arc
from studio.figures import disc, polygon, stroke, union
from studio.images import Array, Colour, ramp

WIDTH, HEIGHT = 860, 116


def _begin(sky: tuple[Colour, Colour]) -> tuple[Canvas, Array]:
    """Return a painted sky, and its points with x from 0 to 7.4 and y from 0 to 1."""
    canvas = Canvas(WIDTH, rows=HEIGHT)
    scale = WIDTH / HEIGHT / 2
    canvas.pixel *= scale
    points = canvas.points * scale + (scale, 0.5)
    canvas.wash(np.ones(points.shape[:2]), ramp(points[..., 1], ((0.3, sky[0]), (1, sky[1]))))
    return canvas, points


def _sand(canvas: Canvas, p: Array, colours: tuple[Colour, ...]) -> None:
    for layer, colour in enumerate(colours):
        crest = 0.4 - 0.11 * layer + 0.05 * np.sin(p[..., 0] * (3.1 + layer) + 2.2 * layer)
        canvas.fill(p[..., 1] - crest, colour)


def _butte(p: Array, x: float, width: float, top: float) -> Array:
    outline = [(-0.8, 0), (-0.5, 0.55), (-0.44, 0.96), (-0.1, 1), (0.2, 0.97), (0.24, 0.8), (0.44, 0.78),
               (0.5, 0.5), (0.85, 0)]
    return polygon(p, [(x + width * across, top * up) for across, up in outline])


def _repeated(p: Array, period: float) -> Array:
    return np.stack([p[..., 0] % period, p[..., 1]], -1)


def _dunes() -> None:
    canvas, p = _begin(((206, 238, 226), (44, 164, 182)))
    canvas.fill(disc(p, 0.2, (0.98, 0.78)), (226, 244, 236), 0.7)
    again = _repeated(p, 2.1)
    canvas.fill(union(_butte(again, 1.05, 0.3, 0.6), _butte(again, 1.7, 0.4, 0.7)), (230, 170, 140))
    canvas.fill(stroke(again, [(0.2, 0.2), *arc((0.44, 0.5), 0.24, -90, 90), (0.7, 0.2)], 0.15),
                (206, 104, 62))
    _sand(canvas, p, ((244, 208, 160), (228, 180, 128), (204, 148, 102)))
    canvas.save("panorama_dunes")


def _canyon() -> None:
    canvas, p = _begin(((255, 186, 84), (132, 58, 112)))
    canvas.fill(disc(p, 0.19, (0.62, 0.52)), (255, 238, 176))
    again = _repeated(p, 1.9)
    canvas.fill(union(_butte(again, 0.92, 0.34, 0.62), _butte(again, 1.5, 0.4, 0.72)), (190, 88, 84))
    canvas.fill(union(_butte(again, 0.22, 0.36, 0.9), _butte(again, 1.2, 0.3, 0.84)), (104, 42, 60))
    _sand(canvas, p, ((196, 100, 70), (142, 66, 62), (92, 42, 56)))
    canvas.save("panorama_canyon")


def _wrecks() -> None:
    canvas, p = _begin(((54, 98, 132), (10, 16, 44)))
    random = np.random.RandomState(3)
    canvas.fill(union(*(disc(_repeated(p, 2.3), 0.006, (x * 2.3, 0.5 + y / 2)) for x,
                        y in random.rand(22, 2))), (220, 232, 255))
    canvas.fill(disc(p, 0.15, (0.9, 0.74)), (206, 224, 240))
    again = _repeated(p, 2.1)
    ribs = union(*(stroke(again, arc((0.42 + 0.15 * i, 0.3), 0.42 - 0.06 * i, -95, -5),
                          0.045) for i in range(4)))
    hulk = polygon(again, [(0.95, 0.3), (1.2, 0.62), (1.3, 0.6), (1.36, 0.76), (1.44, 0.72), (1.44, 0.56),
                           (1.9, 0.3)])
    canvas.fill(union(ribs, hulk), (10, 16, 30))
    _sand(canvas, p, ((56, 80, 116), (38, 56, 90), (24, 36, 64)))
    canvas.save("panorama_wrecks")


if __name__ == "__main__":
    _dunes()
    _canyon()
    _wrecks()
