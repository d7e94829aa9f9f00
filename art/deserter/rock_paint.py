"""Paints sandstone: bedding, chiselled facets, joints, varnish, worn edges, occlusion and drifted sand."""

from dataclasses import dataclass

import numpy as np

from deserter.rock_form import Pile
from studio.images import Array, mix, normalised, ramp, rgb, smoothstep, solid_noise

STONE = ((0.0, (122, 52, 44)), (0.25, (164, 76, 52)), (0.5, (198, 108, 66)), (0.72, (220, 142, 90)),
         (1.0, (240, 196, 144)))
SAND = rgb(228, 186, 132)
WORN = rgb(246, 198, 146)
VARNISH = rgb(116, 58, 52)
CREVICE = np.array([0.50, 0.33, 0.38])
UP = np.array([0.0, 0.0, 1.0])
BEDS = 120
# Runs of beds share a tone, which gives cliffs the broad cream and red bands that read from afar.
FORMATIONS = (0, 0, -0.13, -0.13, 0.05, 0.3, 0.24, 0, -0.04, -0.15, -0.1, 0, 0.03, 0.1, 0.27, 0.1, -0.08)
LOWEST_LEVEL = -8.0


@dataclass
class Spots:
    """What is known about the points being painted. Lengths are in units of the rock's features."""

    at: Array
    normal: Array
    texel: Array
    block: Array
    scree: Array
    wall: Array  # 1 on steep faces, where the bedding shows.
    broad: Array  # Three noises: large, small, and streaked down the cliff.
    fine: Array
    runs: Array


def _project(pile: Pile, points: Array, normals: Array, reach: float) -> Array:
    """Slide points of the coarse mesh along its normals onto the true surface."""
    offset = np.zeros(len(points))
    for _ in range(5):
        offset = np.clip(offset - pile.distance(points + normals * offset[:, None], reach), -reach, reach)
    return points + normals * offset[:, None]


def _occlusion(pile: Pile, points: Array, normals: Array, unit: float) -> Array:
    """Return 0 in the open to 1 in a crevice. Far probes lean upwards, so overhangs shade what is below."""
    total = np.zeros(len(points))
    for reach, lean, weight in ((0.12, 0, 0.35), (0.3, 0.3, 0.4), (0.6, 0.8, 0.45), (1.3, 0.9, 0.4)):
        heading = normalised(normals + UP * lean)
        free = np.maximum((heading * normals).sum(1), 0.3) * reach * unit
        clear = pile.distance(points + heading * reach * unit, reach * unit)
        total += weight * np.clip(1 - clear / free, 0, 1.2)
    return np.clip(total, 0, 1)


def _bedding(level: Array, seed: int, softness: float) -> list[Array]:
    """Return the tone of the bed at each level, how its face leans, and the parting line under it."""
    random = np.random.RandomState(seed)
    thickness = np.tile([0.75, 0.2, 0.45, 0.9, 0.16, 0.34], BEDS // 6) * random.uniform(0.6, 1.4, BEDS)
    tones = np.where(thickness < 0.24, random.uniform(0.0, 0.2, BEDS), random.uniform(-0.1, 0.08, BEDS))
    tones += np.resize(FORMATIONS, BEDS)
    levels = np.arange(LOWEST_LEVEL, LOWEST_LEVEL + thickness.sum(), softness / 4)
    bed = np.searchsorted(LOWEST_LEVEL + np.cumsum(thickness), levels)
    ledges = np.diff(bed, prepend=0) * (random.uniform(size=BEDS) < 0.45)[bed]
    # Filtering the column to the size of a texel keeps the lines free of stair steps.
    bell = np.exp(-np.linspace(-2.5, 2.5, 21) ** 2)
    parting = np.convolve(ledges, bell, "same")
    lip = np.roll(np.convolve(parting, bell / bell.sum(), "same"), -6) * 1.4
    tone, slant = (np.convolve(values[bed], bell / bell.sum(), "same")
                   for values in (tones, random.normal(0, 0.16, BEDS)))
    return [np.interp(level, levels, column) for column in (tone, lip - parting + slant, parting)]


def _facets(points: Array, seed: int, softness: Array) -> tuple[Array, Array, Array]:
    """Return a random vector for each Voronoi cell, the distance to its wall and the way to that wall."""
    period = 16
    random = np.random.RandomState(seed)
    sites = random.uniform(-0.33, 0.33, (period ** 3, 3)).astype(np.float32)
    vectors = random.uniform(-1, 1, (period ** 3, 3))
    cells = np.floor(points).astype(np.int32)[:, None] + np.array(list(np.ndindex(2, 2, 2)), np.int32)
    keys = cells % period @ np.array([1, period, period ** 2], np.int32)
    offsets = cells.astype(np.float32) + sites[keys] - points[:, None].astype(np.float32)
    squares = (offsets * offsets).sum(-1)
    first, second = np.argsort(squares, axis=1, kind="stable")[:, :2].T
    rows = np.arange(len(points))
    between = offsets[rows, second] - offsets[rows, first]
    wall = (squares[rows, second] - squares[rows, first]) / (2 * np.linalg.norm(between, axis=1))
    own, neighbour = vectors[keys[rows, first]], vectors[keys[rows, second]]
    return mix(own, neighbour, smoothstep(softness, -softness, wall)), wall, normalised(between)


def carve(spots: Spots, seed: int) -> tuple[Array, Array, Array]:
    """Return the change of tone, the tilt of the normal and the darkness of cracks that erosion leaves."""
    at, texel, bedrock = spots.at, spots.texel, 1 - spots.scree
    wobble = np.column_stack([spots.fine, spots.broad, spots.fine]) * 0.05
    plates = at * (0.62, 0.62, 0.42) + wobble + spots.block[:, None] * 0.37
    plate, to_joint, across = _facets(plates, seed, texel * 0.7)
    flake, to_rim, outward = _facets(at * (1.5, 1.5, 2.4) + wobble, seed + 1, texel * 2)
    tone = 0.04 * plate[:, 2] + 0.02 * flake[:, 2]
    tilt = 0.22 * plate + 0.11 * flake

    level = at[:, 2] + 0.16 * spots.broad + 0.03 * spots.fine + 0.04 * plate[:, 2] + 0.03 * at[:, 0]
    bed_tone, lean, parting = _bedding(level, seed, 0.8 * float(np.median(texel)))
    laminae = solid_noise(np.column_stack([at[:, :2] * 0.7, level * 9]), 6)
    ledged = spots.wall * smoothstep(-0.5, 0.25, solid_noise(at * (0.45, 0.45, 1.7), 3))
    tone += spots.wall * (0.9 * bed_tone + 0.035 * laminae) + ledged * (0.1 * lean - 0.08 * parting)
    tilt += UP * (0.75 * lean * ledged)[:, None]

    # Only some of the upright walls between plates open: cracks all over look fake.
    opened = bedrock * smoothstep(-0.05, 0.4, solid_noise(at * (0.6, 0.6, 0.35), 4))
    opened *= smoothstep(0.75, 0.45, np.abs(across[:, 2]))
    shoulder = opened * np.exp(-(to_joint / (texel * 2.0)) ** 2)
    tone += 0.09 * shoulder
    tilt += across * (0.75 * shoulder)[:, None]

    honeycomb = spots.wall * bedrock * smoothstep(0.05, 0.6, solid_noise(at * (0.4, 0.4, 0.8), 7))
    hollow = honeycomb * smoothstep(0, texel * 1.5, to_rim) * smoothstep(0.36, 0.0, to_rim)
    tone -= 0.16 * hollow * outward[:, 2] + 0.07 * honeycomb * smoothstep(0, 0.2, to_rim)
    tilt -= outward * (0.6 * hollow)[:, None]

    tone += (0.04 * spots.runs - 0.08) * spots.scree
    tilt += np.cross(spots.normal, UP) * (0.2 * spots.runs * spots.scree)[:, None]
    return tone, tilt, opened * np.exp(-(to_joint / (texel * 0.75)) ** 2)


def paint_rock(pile: Pile, coarse: Array, coarse_normals: Array, texel: Array,
               unit: float) -> tuple[Array, Array]:
    """Return the colour and true normal for points of the coarse mesh, whose texels are `texel` metres wide.

    `unit` is the size in metres of the rock's features, such as a thick bed.
    """
    step = float(np.median(texel))
    points = _project(pile, coarse, coarse_normals, max(0.45 * unit, 6 * step))
    normals, _ = pile.shape_at(points, step * 0.8)
    _, bulge = pile.shape_at(points, max(step * 2.2, pile.rounding * 1.2))
    occlusion = _occlusion(pile, points, normals, unit)
    block = pile.measure(points, unit)[1]
    traits = [(max(b.corners[:, 2].min(), 0), b.corners[:, 2].max(), b.tone, b.scree) for b in pile.blocks]
    low, high, own_tone, scree = np.array(traits)[block].T
    rise = np.clip((points[:, 2] - low) / (high - low), 0, 1)
    at, upward = points / unit, normals[:, 2]
    spots = Spots(at, normals, texel / unit, block, scree,
                  wall=smoothstep(0.95, 0.7, np.abs(upward)) * (1 - 0.4 * scree),
                  broad=solid_noise(at * 0.4, pile.seed), fine=solid_noise(at * (1.3, 1.3, 2.2), 2, 2),
                  runs=solid_noise(at * (2.6, 2.6, 0.16), 5, 2))
    tone, tilt, crack = carve(spots, pile.seed)

    colour = ramp(0.42 + own_tone + tone + 0.17 * rise + 0.04 * spots.broad + 0.09 * upward, STONE)
    tall_cliff = spots.wall * (1 - scree) * smoothstep(1.0, 3.0, (high - low) / unit)
    stained = smoothstep(0.1, 0.7, spots.runs + 0.5 * spots.broad) * smoothstep(0.25, 1.0, rise)
    colour = mix(colour, VARNISH, 0.4 * stained * tall_cliff)
    wear = np.clip(0.27 + 0.6 * upward + 0.35 * spots.fine, 0.08, 0.8)
    colour = mix(colour, WORN, smoothstep(0.035, 0.17, bulge) * wear)

    drift = smoothstep(0.8, 0.9, upward + 0.11 * spots.fine + 0.1 * occlusion - 0.5 * np.maximum(bulge, 0))
    dust = smoothstep(1.0, -0.3, at[:, 2] - 0.35 * spots.broad - scree * (0.7 + 0.25 * spots.runs))
    colour = mix(colour, SAND * (1 + 0.025 * spots.fine[:, None]), np.maximum(0.88 * drift, 0.62 * dust))
    dark = np.maximum(occlusion * (1 - 0.45 * drift), 0.75 * crack * (1 - drift))
    return mix(colour, colour * CREVICE, dark), normalised(normals + tilt * (1 - 0.85 * drift)[:, None])
