"""The picture that repeats over the wrecks: rusty riveted plates, pale for vertex colours to paint."""

import numpy as np

from studio.images import (blur, filtered_noise, frequencies, mix, normal_map, rgb, shrink, slopes,
                           smoothstep, tileable_noise, write_jpeg)

CANVAS = 1024
METRES = 20.0
# The height of each course of plates, and where its joints are, in pixels.
COURSES = ((192, (0, 384, 640)), (128, (160, 480, 864)), (256, (64, 320, 768)), (96, (0, 224, 448, 704)),
           (208, (128, 560, 816)), (144, (32, 400, 672)))
FOLDER = "games/deserter/data/models"


def main() -> None:
    """Write the colour and the normal map."""
    random = np.random.RandomState(7)
    tone, height, to_seam, bare = np.zeros((4, CANVAS, CANVAS))
    top = 0
    for tall, joints in COURSES:
        for left, right in zip(joints, (*joints[1:], joints[0] + CANVAS)):
            y, x = np.mgrid[:tall, :right - left] + 0.5
            inside = np.minimum(np.minimum(x, right - left - x), np.minimum(y, tall - y))
            rivets = np.hypot(x % 32 - 16, np.minimum(y, tall - y) - 17)
            relief = smoothstep(0, 8, inside) * random.uniform(0.8, 1.3) + 0.6 * smoothstep(7, 3, rivets)
            shade = random.uniform(0.74, 1.0) - 0.1 * y / tall + np.zeros_like(x)
            if random.uniform() < 0.17:
                slots = smoothstep(36, 40, inside) * smoothstep(8, 5, np.abs(x % 28 - 14))
                relief, shade = relief - slots, shade * (1 - 0.65 * slots)
            plate = np.ix_(np.arange(top, top + tall), np.arange(left, right) % CANVAS)
            tone[plate], height[plate], to_seam[plate] = shade, relief, inside
            bare[plate] = random.uniform(-0.6, 0.6) + 0.9 * np.exp(-y / 50)
        top += tall

    u, v = frequencies(CANVAS, CANVAS)
    runs = filtered_noise(np.exp(-(u / 60) ** 2 - (v / 5) ** 2), 3).real
    blotches = tileable_noise(CANVAS, 3, 70, 4, 1.25)
    rust = smoothstep(0.9, 1.5, 0.6 * blotches + 0.4 * runs + bare + 0.7 * np.exp(-to_seam / 12))
    across, down = slopes(blur(height, 1), 1)
    colour = mix(rgb(236, 236, 232) * (tone + 0.015 * runs)[..., None], rgb(172, 108, 72), 0.7 * rust)
    colour *= ((0.35 + 0.65 * smoothstep(1, 5, to_seam)) * (1 + 1.6 * down + 0.6 * across))[..., None]
    write_jpeg(f"{FOLDER}/plating.jpg", shrink(colour, 2), 88)
    dents = 0.25 * tileable_noise(CANVAS, 4, 12, 5) - 0.1 * rust
    write_jpeg(f"{FOLDER}/plating_normal.jpg",
               normal_map(shrink(height + dents, 2) * 0.06, 2 * METRES / CANVAS), 85)


if __name__ == "__main__":
    main()
