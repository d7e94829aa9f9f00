"""The pictures that repeat over the Directorate's works, all pale for vertex colours to paint."""

import numpy as np

from studio.images import (Array, filtered_noise, frequencies, mix, rgb, smoothstep, tileable_noise,
                           write_jpeg)

SIZE = 512
FOLDER = "games/deserter/data/models"


def _runs(seed: int) -> Array:
    """Return streaks that run down the picture."""
    across, down = frequencies(SIZE, SIZE)
    return filtered_noise(np.exp(-(across / 50) ** 2 - (down / 3) ** 2), seed).real


def _plates(wide: int, tall: int, seed: int) -> tuple[Array, Array, Array]:
    """Return each pixel's place in its plate, across and down, and that plate's luck."""
    y, x = np.mgrid[:SIZE, :SIZE]
    luck = np.random.RandomState(seed).uniform(size=(SIZE // tall, SIZE // wide))
    return x % wide, y % tall, luck[y // tall, x // wide]


def concrete() -> Array:
    """Return cast panels, with tie holes and stains that run from the joints."""
    x, y, luck = _plates(128, 128, 2)
    tone = 0.88 + 0.09 * luck + 0.02 * tileable_noise(SIZE, 4, 120, 1, 1.0)
    tone -= 0.1 * smoothstep(0.2, 1.6, _runs(3)) * np.exp(-y / 60)
    tone *= 1 - 0.3 * smoothstep(3.4, 2, np.hypot(x % 64 - 33, y % 64 - 33))
    edge = np.minimum(x, y)
    tone *= np.select([edge < 3, edge < 5], [0.62, 1.07], 1)
    return mix(rgb(60, 60, 84), rgb(255, 253, 248), tone)


def sheet() -> Array:
    """Return ribbed sheets, lapped and a little worn."""
    x, y, luck = _plates(128, 256, 5)
    rib = x % 32
    tone = 0.88 + 0.1 * luck - 0.05 * y / 256 + 0.008 * _runs(6)
    tone *= np.select([y < 4, y < 7, rib < 3, rib < 6], [0.66, 1.06, 1.06, 0.84], 1)
    worn = smoothstep(1.2, 2.2, 0.6 * tileable_noise(SIZE, 5, 80, 7, 1.1) + 0.4 * _runs(8) + np.exp(-y / 30))
    return mix(mix(rgb(40, 44, 70), rgb(255, 255, 255), tone), rgb(186, 150, 120), 0.5 * worn)


def stripes() -> Array:
    """Return one pale and one dark diagonal."""
    y, x = np.mgrid[:128, :128]
    dark = smoothstep(-0.06, 0.06, np.sin((x + y) * np.pi / 64))
    return mix(rgb(250, 250, 250), rgb(78, 80, 130), dark) * (1 + 0.02 * tileable_noise(128, 3, 30, 9))[...,
                                                                                                        None]


if __name__ == "__main__":
    for picture in (concrete, sheet, stripes):
        write_jpeg(f"{FOLDER}/works_{picture.__name__}.jpg", picture(), 84)
