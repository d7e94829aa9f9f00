"""The logo: leaning stencil letters that mirror a desert horizon, under a sun in a wormhole's ring."""

import numpy as np

from deserter.canvas import Canvas
from deserter.hud_icons import INK, box, without
from studio.figures import disc, polygon, rotated, stroke, union
from studio.images import Array, ramp

TEAL = (84, 237, 224)
LETTER_HEIGHT, LETTER_WIDTH, LETTER_PITCH, LEAN, BASELINE = 0.29, 0.72, 0.8, 0.2, -0.4
CHROME = ((0, (255, 214, 110)), (0.2, (255, 160, 46)), (0.44, (176, 62, 30)), (0.46, (255, 255, 250)),
          (0.72, (255, 240, 208)), (1, (150, 226, 222)))
SUN = ((-0.12, (214, 64, 44)), (0.12, (255, 140, 40)), (0.42, (255, 222, 120)))


def _letter(p: Array, name: str) -> Array:
    """In a box that is LETTER_WIDTH by 1."""
    w = LETTER_WIDTH
    if name == "D":
        return without(polygon(p, [(0, 0), (w - 0.2, 0), (w, 0.2), (w, 0.8), (w - 0.2, 1), (-0.12, 1),
                                   (0, 0.8)]),
                       polygon(p, [(0.24, 0.21), (0.42, 0.21), (0.48, 0.27), (0.48, 0.73), (0.42, 0.79),
                                   (0.24, 0.79)]))
    if name == "E":
        return polygon(p, [(0, 0), (w - 0.08, 0), (w, 0.21), (0.24, 0.21), (0.24, 0.4), (0.54, 0.4),
                           (0.61, 0.6),
                           (0.24, 0.6), (0.24, 0.79), (w - 0.08, 0.79), (w, 1), (0.14, 1), (0, 0.86)])
    if name == "S":
        half = [(0, 0), (w - 0.16, 0), (w, 0.16), (w, 0.47), (w - 0.13, 0.6), (0.24, 0.6), (0.24, 0.79),
                (w - 0.08, 0.79)]
        return polygon(p, half + [(w - x, 1 - y) for x, y in half])
    if name == "R":
        return without(polygon(p, [(0, 0), (0.24, 0), (0.24, 0.36), (0.32, 0.36), (0.5, 0), (w + 0.04, 0),
                                   (0.56, 0.39),
                                   (w, 0.53), (w, 0.84), (w - 0.16, 1), (0, 1)]),
                       box(p, 0.24, 0.57, 0.48, 0.79))
    return polygon(p, [(0.24, 0), (0.48, 0), (0.48, 0.79), (w - 0.04, 0.79), (w + 0.03, 1), (-0.03, 1),
                       (-0.03, 0.79),
                       (0.24, 0.79)])


def _sunset(canvas: Canvas) -> None:
    p = canvas.points
    x, y = p[..., 0], p[..., 1]
    centre, horizon = (0.02, 0.06), -0.115
    tilted = rotated(p - centre, -11)
    ring = np.abs(np.hypot(tilted[..., 0] / 0.74, tilted[..., 1] / 0.17) - 1)
    band = ring * 0.12 - 0.011 * (1 - 2.2 * tilted[..., 1])
    canvas.fill(np.maximum(band, horizon - y), TEAL)
    gaps = union(*(np.abs(y - level) - width for level,
                   width in ((0.29, 0.002), (0.24, 0.003), (0.19, 0.005))))
    sun = np.maximum(disc(p, 0.35, centre), horizon - y)
    canvas.fill(sun - 0.012, INK)
    canvas.fill(without(sun, gaps), ramp(y, SUN))

    dune = y - (horizon + 0.11 * np.exp(-((x - 0.1) / 0.3) ** 2))
    mesa = polygon(p, [(-0.36, -0.12), (-0.3, 0), (-0.29, 0.13), (-0.22, 0.135), (-0.21, 0.05), (-0.17, 0.05),
                       (-0.16, -0.01), (-0.1, -0.12)])
    at = rotated(p - (0.1, -0.008), -5) * 0.8
    tank = union(stroke(at, [(-0.075, 0.018), (0.075, 0.018)], 0.04),
                 polygon(at, [(-0.1, 0.03), (0.105, 0.03), (0.07, 0.056), (-0.09, 0.056)]),
                 polygon(at, [(-0.055, 0.05), (0.04, 0.05), (0.022, 0.09), (-0.042, 0.09)]),
                 stroke(at, [(0, 0.07), (0.13, 0.1)], 0.013),
                 stroke(at, [(-0.04, 0.08), (-0.065, 0.15)], 0.004))
    canvas.fill(np.maximum(union(dune, mesa, tank), sun - 0.012), INK)


def main() -> None:
    """Write it."""
    canvas = Canvas(1024, rows=448)
    _sunset(canvas)
    up = (canvas.points[..., 1] - BASELINE) / LETTER_HEIGHT
    along = (canvas.points[..., 0] + 0.93) / LETTER_HEIGHT - LEAN * up
    word = np.ones(up.shape)
    for index, name in enumerate("DESERTER"):
        local = np.stack([along - LETTER_PITCH * index, up], -1)
        near = np.abs(local - (0.35, 0.5)).max(-1) < 0.6
        word[near] = np.minimum(word[near], _letter(local[near], name) * LETTER_HEIGHT)
    canvas.fill(np.roll(word, (20, 10), (0, 1)) - 0.012, (16, 110, 116))
    canvas.fill(word - 0.012, INK)
    shade = (0.6 + 0.75 * canvas.relief(word, 0.012))[..., None]
    canvas.fill(word, np.clip(ramp(up + 0.05 * np.sin(along * 2.3), CHROME) * shade, 0, 1))
    canvas.save("logo")


if __name__ == "__main__":
    main()
