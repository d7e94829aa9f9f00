"""The meteor's rock: dark facets, split by cracks that glow from within."""

import numpy as np

from flagcap.canvas import Canvas
from studio import images
from studio.figures import disc, polar, polygon
from studio.images import ramp, smoothstep

ROCK = ((0, (20, 12, 34)), (0.5, (62, 44, 88)), (1, (116, 92, 140)))
HEAT = ((0, (110, 24, 190)), (0.5, (226, 96, 255)), (1, (255, 240, 255)))
PLATES = 17


def _meteorite() -> None:
    random = np.random.RandomState(3)
    canvas = Canvas(128)
    corners = [polar(random.uniform(0.68, 0.97), 33 * step + random.uniform(-9, 9)) for step in range(11)]
    outline = polygon(canvas.points, corners)
    # Plates are laid out on a ball, so that they crowd towards its edge.
    radius = disc(canvas.points, 0)
    spot = canvas.points * (1 + 0.45 * radius ** 3)[..., None]
    noises = np.dstack([images.solid_noise(np.dstack([spot * scale, 0 * radius]), seed)
                        for seed, scale in enumerate((5, 5, 1.4))])
    spot += 0.06 * noises[..., :2]
    middles = np.array([polar(1.25 * ((plate + 0.3) / PLATES) ** 0.5, 137.5 * plate)
                        for plate in range(PLATES)])
    middles += random.uniform(-0.17, 0.17, middles.shape)
    distances = np.linalg.norm(spot[..., None, :] - middles, axis=-1)
    nearest, second = np.moveaxis(np.sort(distances)[..., :2], -1, 0)
    crack = (second - nearest) / (1.25 - radius).clip(0.2)
    tone = random.uniform(-0.12, 0.12, PLATES)[distances.argmin(-1)] + canvas.relief(0.04 - crack, 0.2) - 0.1
    canvas.fill(outline, ramp(tone - 0.2 * radius, ROCK))
    heat = smoothstep(0.13, 0.01, crack) * np.clip(0.75 - 0.5 * radius + 0.9 * noises[..., 2], 0, 1)
    canvas.fill(outline, ramp(heat, HEAT), smoothstep(0.05, 0.45, heat))
    canvas.save("meteorite", behind=0.5)


if __name__ == "__main__":
    _meteorite()
