"""Deserter's own sprites, white so that the game can tint them."""

import numpy as np

from studio.images import Array, shrink, smoothstep, write_png

OVERSAMPLING = 4


def threat(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint four arcs with teeth that point inwards, with a darker outline to show against the sand."""
    reach, aside = np.hypot(x, y), np.abs((np.arctan2(y, x) + np.pi / 4) % (np.pi / 2) - np.pi / 4)
    arcs = np.maximum(np.abs(reach - 0.86) - 0.048, (aside - 0.52) * reach)
    teeth = np.maximum(reach - 0.86, (aside * reach - (reach - 0.66) * 0.55) * 0.86)
    outside = np.minimum(arcs, teeth)
    return 0.6 + 0.4 * (outside < 0.02), (outside < 0.01) + 0.6 * ((outside >= 0.01) & (outside < 0.05))


def beam(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a line that is the same all along, so that its pieces join."""
    return np.ones_like(y), 0.6 * smoothstep(0.45, 0.25, np.abs(x)) + 0.4 * smoothstep(0.95, 0.2, np.abs(x))


def shaft(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a cone that widens and fades from the bottom up."""
    along = (y + 1) / 2
    return np.ones_like(x), smoothstep(1.0, 0.55, np.abs(x) / (0.07 + 0.9 * along)) * (1 - along) ** 1.3


def vortex(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint wisps of several widths that wind inwards, and thin out towards the rim."""
    reach, angle = np.hypot(x, y), np.arctan2(y, x)
    wound = angle + 2.4 * np.log(reach + 0.08)
    random = np.random.RandomState(4)
    wisps = sum(np.sin(arms * wound + random.uniform(0, 7) + 1.3 * np.sin(2 * angle + 9 * reach + arms))
                / arms ** 0.45 for arms in (2, 3, 5, 8, 13))
    return np.ones_like(x), smoothstep(-0.7 + 1.1 * reach, 1.1, wisps) * smoothstep(1.0, 0.7, reach)


def backlight(x: Array, y: Array) -> tuple[Array, Array]:
    """Paint a glow that is still strong where the edge of a machine in front of it would be."""
    return np.ones_like(x), smoothstep(1.0, 0.2, np.hypot(x, y))


def main() -> None:
    """Write every sprite."""
    for painter, columns, rows in ((threat, 96, 96), (beam, 16, 2), (shaft, 64, 64), (vortex, 160, 160),
                                   (backlight, 32, 32)):
        x, y = np.meshgrid(*((np.arange(count * OVERSAMPLING) + 0.5) / (count * OVERSAMPLING) * 2 - 1
                             for count in (columns, rows)))
        grey, alpha = (shrink(np.clip(layer, 0, 1), OVERSAMPLING) for layer in painter(x, -y))
        write_png(f"games/deserter/data/textures/{painter.__name__}.png",
                  np.dstack([grey, grey, grey, alpha]))


if __name__ == "__main__":
    main()
