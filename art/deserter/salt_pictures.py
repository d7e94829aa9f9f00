"""The salt flats' repeating pictures: the crust's polygons, brine, layered salt and old planks."""

import numpy as np

from studio.images import (Array, blur, filtered_noise, frequencies, mix, normal_map, ramp, rgb, shrink,
                           slopes, smoothstep, tileable_noise, write_jpeg)

DATA = "games/deserter/data"
METRES = 32  # salt.look's ground_m


def polygons(size: int, count: int, seed: int) -> tuple[Array, Array]:
    """Return how far each pixel is from the edge of its polygon, in polygons, and that polygon's luck."""
    random = np.random.RandomState(seed)
    sites, luck = random.uniform(0.12, 0.88, (count, count, 2)), random.uniform(size=(count, count))
    wobble = np.array([tileable_noise(size, 12, 90, seed + i) for i in (1, 2)])
    y, x = np.mgrid[:size, :size] * count / size + 0.012 * wobble
    first, second, lucks = np.full((3, size, size), 9.0)
    for down, across in np.ndindex(3, 3):
        row, column = np.floor(y).astype(int) + down - 1, np.floor(x).astype(int) + across - 1
        site = sites[row % count, column % count]
        distance = np.hypot(row + site[..., 0] - y, column + site[..., 1] - x)
        lucks = np.where(distance < first, luck[row % count, column % count], lucks)
        first, second = np.minimum(first, distance), np.minimum(second, np.maximum(first, distance))
    return (second - first) / 2, lucks


def crust() -> None:
    """White polygons, whose raised rims have cracked down the middle. A few hold a film of brine."""
    edge, luck = polygons(1024, 7, 1)
    fine, _ = polygons(1024, 26, 5)
    grain = tileable_noise(1024, 40, 260, 9, 0.7)
    rim = smoothstep(0.085, 0.03, edge + 0.006 * grain)
    crack = smoothstep(0.024, 0.01, edge + 0.003 * grain)
    colour = ramp(luck, ((0, (222, 226, 228)), (0.5, (236, 234, 230)), (1, (240, 234, 220))))
    colour = mix(colour, rgb(176, 222, 222), (luck < 0.13) * smoothstep(0.09, 0.22, edge + 0.01 * grain))
    colour = mix(colour, rgb(192, 196, 208), 0.4 * smoothstep(0.05, 0.01, fine) + 0.5 * np.exp(-edge / 0.09))
    colour = mix(mix(colour, rgb(255, 255, 255), rim), rgb(126, 146, 168), crack)
    height = blur(0.1 * rim - 0.08 * crack + 0.003 * grain, 1.2)
    colour *= 1 + np.clip(0.14 * slopes(height, METRES / 1024)[0], -0.12, 0.04)[..., None]
    write_jpeg(f"{DATA}/textures/salt_crust.jpg", colour, 80)
    write_jpeg(f"{DATA}/textures/salt_crust_normal.jpg", normal_map(shrink(height, 2) * 0.6, METRES / 512),
               78)
    write_jpeg(f"{DATA}/models/salt_plate.jpg", shrink(colour, 2), 84)


def brine() -> None:
    """Turquoise, with a net of light."""
    edge, _ = polygons(512, 12, 11)
    colour = ramp(tileable_noise(512, 2, 10, 14), ((-2, (40, 206, 208)), (2, (96, 236, 222))))
    write_jpeg(f"{DATA}/textures/salt_brine.jpg", mix(colour, rgb(200, 255, 244), 0.5 * np.exp(-edge / 0.04)),
               80)
    write_jpeg(f"{DATA}/models/salt_brine.jpg",
               shrink(mix(colour, rgb(236, 255, 250), np.exp(-edge / 0.06)), 2), 80)


def layers() -> None:
    """Years of salt, with the dust of a storm between some."""
    across, down = frequencies(512, 512)
    beds = filtered_noise(np.exp(-(across / 1.6) ** 2 - (down / 20) ** 2), 20).real
    edge, luck = polygons(512, 18, 21)
    colour = ramp(beds + 0.7 * luck, ((-1.5, (214, 184, 140)), (-1, (232, 216, 188)), (-0.8, (246, 244, 240)),
                                      (1.3, (255, 255, 255)), (1.5, (206, 226, 232))))
    write_jpeg(f"{DATA}/models/salt_layers.jpg", mix(colour, rgb(196, 204, 220), 0.4 * np.exp(-edge / 0.03)),
               80)


def planks() -> None:
    """Pale strakes, whose paint is peeling."""
    y, x = np.mgrid[:256, :256]
    across, down = frequencies(256, 256)
    grain = filtered_noise(np.exp(-(across / 5) ** 2 - (down / 60) ** 2), 30).real
    tone = 0.95 + 0.02 * grain - 0.14 * (y % 32) / 32
    tone *= np.where((y % 32 < 3) | ((x + y // 32 * 88) % 256 < 2), 0.6, 1)
    peeled = smoothstep(1.1, 1.3, 0.6 * grain + 0.7 * tileable_noise(256, 3, 30, 31))
    colour = mix(mix(rgb(50, 50, 70), rgb(255, 255, 255), tone), rgb(190, 160, 130), 0.7 * peeled)
    write_jpeg(f"{DATA}/models/salt_planks.jpg", colour, 82)


if __name__ == "__main__":
    crust()
    brine()
    layers()
    planks()
