"""The proving ground's sky box: dawn over snowy ranges, with mackerel cloud and vapour trails."""

import numpy as np

from deserter.sky_layers import degrees_from, elevation_of, faces_of, frame, gradient, sky_rays
from studio.images import Array, mix, normalised, ramp, rgb, smoothstep, solid_noise, write_jpeg

# It stands in the hangar's doorway. The light comes from higher up, or everything would be in shadow.
SUN = normalised((0.2, 0.135, -0.98))
HAZE = (232, 200, 196)
TOWARDS_SUN = ((0, (255, 208, 160)), (5, (255, 222, 150)), (12, (255, 208, 166)), (21, (238, 190, 192)),
               (34, (160, 176, 222)), (55, (100, 146, 214)), (90, (74, 118, 198)))
AWAY = ((0, HAZE), (6, (250, 198, 190)), (12, (240, 190, 202)), (21, (172, 182, 226)), (34, (116, 158, 220)),
        (55, (88, 134, 208)), (90, (74, 118, 198)))
CLOUD_NEAR = ((0, (232, 160, 168)), (0.5, (255, 200, 156)), (1, (255, 244, 196)))
CLOUD_FAR = ((0, (176, 160, 208)), (0.5, (250, 186, 192)), (1, (255, 224, 208)))
# Each range's height in degrees, its colours in shade and in light, and where its snow begins.
RANGES = ((8.5, (156, 160, 210), (224, 176, 190), 3.6), (4.2, (142, 152, 198), (190, 166, 190), 9))
# Where a trail starts and ends, as azimuth and elevation, and how far it bows.
TRAILS = (((128, 7), (152, 36), 0.1), ((-70, 8), (-112, 33), -0.12), ((-64, 8), (-101, 30), -0.12),
          ((30, 7), (-14, 30), 0.14))


def add_mackerel(sky: Array, rays: Array) -> None:
    """Paint drifts of small cloudlets on a high ceiling."""
    high = rays[:, 1] > 0.12
    ceiling = rays[high] / (rays[high, 1:2] + 0.2) * (1, 0, 1)
    ceiling[:, 2] += 0.45 * ceiling[:, 0]
    drifts = solid_noise(ceiling * (0.9, 1, 2.1), 21, 2)
    cloudlets, ahead = (solid_noise((ceiling + (0, 0, step)) * (11, 1, 17), 22, 2) for step in (0, -0.016))
    depth = 1.1 * drifts + 0.45 * cloudlets - 0.3
    lit = np.clip(0.72 + 0.8 * (cloudlets - ahead) - 0.4 * depth, 0, 1)
    colour = mix(ramp(lit, CLOUD_FAR), ramp(lit, CLOUD_NEAR),
                 smoothstep(100, 15, degrees_from(rays[high], SUN)))
    sky[high] = mix(sky[high], colour,
                    0.88 * smoothstep(0, 0.22, depth) * smoothstep(0.12, 0.26, rays[high, 1]))


def add_trails(sky: Array, rays: Array) -> None:
    """Paint vapour trails, which are sharp at the head and spread behind."""
    for start, end, bow in TRAILS:
        tail, head = frame(*start)[2], frame(*end)[2]
        side = normalised(np.cross(tail, head))
        near = np.flatnonzero((np.abs(rays @ side) < 0.09) & (rays @ normalised(tail + head) > 0.85))
        along = (rays[near] - tail) @ (head - tail) / np.sum((head - tail) ** 2)
        width = 0.002 + 0.009 * np.clip(1 - along, 0, 1) * (1 + 0.5 * solid_noise(rays[near] * 60, 4))
        aside = rays[near] @ side - 2 * bow * along * (1 - along)
        cover = np.exp(-(aside / width) ** 2) * smoothstep(0, 0.5, along) * smoothstep(1, 0.99, along)
        sky[near] = mix(sky[near], rgb(255, 244, 220), 0.9 * cover)


def add_ranges(sky: Array, rays: Array) -> None:
    """Paint mountains whose snow has caught the sun. They sink to a pass beneath it."""
    low = np.flatnonzero(rays[:, 1] < 0.2)
    around, elevation = normalised(rays[low] * (1, 0, 1)), elevation_of(rays[low])
    from_sun = degrees_from(around, normalised(SUN * (1, 0, 1)))
    along = np.cross(around, (0, 1, 0))
    sunward = np.where(along @ SUN > 0, 1, -1) * smoothstep(0, 12, np.minimum(from_sun, 180 - from_sun))

    def peaks(points: Array, seed: int) -> Array:
        return sum(
            (1 - 2 * np.abs(solid_noise(points * 5 * 2.2 ** i, seed + i))) * 0.42 ** i for i in range(4))

    for seed, (tallest, shade, light, snowline) in enumerate(RANGES):
        top = tallest * (0.5 + 0.3 * peaks(around, 7 * seed)) * (0.5 + 0.5 * smoothstep(5, 40, from_sun))
        # Spurs wander as they come down from the peaks.
        spurs = around + along * (0.011 * (top - elevation) * solid_noise(rays[low] * 26, 3, 2))[:, None]
        slope = (peaks(spurs, 7 * seed) - peaks(spurs + along * 0.006, 7 * seed)) * sunward
        lit = smoothstep(-0.02, 0.02, slope - 0.09 * np.cos(np.radians(from_sun)) * 0.6)
        snow = smoothstep(0, 0.3, elevation - snowline + 1.1 * solid_noise(rays[low] * (70, 30, 70), 9, 2))
        colour = mix(mix(rgb(*shade), rgb(*light), lit), mix(rgb(190, 192, 232), rgb(255, 226, 208), lit),
                     snow)
        colour = mix(colour, rgb(255, 214, 170), 0.75 * np.exp(-from_sun / 20))
        colour = mix(rgb(*HAZE), colour, smoothstep(-0.4, tallest * 0.5, elevation))
        sky[low] = mix(sky[low], colour, smoothstep(0, 0.12, top - elevation))


def main() -> None:
    """Write the six faces."""
    rays = sky_rays()
    elevation, from_sun = elevation_of(rays), degrees_from(rays, SUN)
    sky = mix(gradient(elevation, AWAY), gradient(elevation, TOWARDS_SUN), smoothstep(120, 20, from_sun))
    add_mackerel(sky, rays)
    add_trails(sky, rays)
    sky = mix(sky, rgb(255, 240, 176), np.exp(-(from_sun / 12) ** 1.3))
    sky = mix(sky, rgb(255, 255, 244), smoothstep(3.1, 2.6, from_sun))
    add_ranges(sky, rays)
    for side, face in faces_of(sky, HAZE).items():
        write_jpeg(f"games/deserter/data/textures/proving_sky_{side}.jpg", face, 88)


if __name__ == "__main__":
    main()
