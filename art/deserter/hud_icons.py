"""White symbols that the HUD tints: the enemies, the bosses and the upgrades. And the three medals."""

from typing import Callable, Sequence

import numpy as np

from deserter.canvas import Canvas
from studio.figures import Spot, disc, folded, hoop, polar, polygon, rotated, star, stroke, union
from studio.images import Array, ramp

WHITE, INK = (255, 255, 255), (13, 18, 26)
METALS = {
    "bronze": ((0.1, (74, 34, 18)), (0.55, (184, 102, 54)), (0.95, (248, 186, 132))),
    "silver": ((0.1, (66, 78, 96)), (0.55, (176, 190, 204)), (0.95, (255, 255, 255))),
    "gold": ((0.1, (128, 66, 8)), (0.55, (248, 184, 44)), (0.95, (255, 250, 190))),
}


def mirrored(points: Array) -> Array:
    """Return the points at which a figure's right half appears on both sides."""
    return np.stack([np.abs(points[..., 0]), points[..., 1]], -1)


def without(figure: Array, *holes: Array) -> Array:
    """A figure with others cut out of it."""
    return np.maximum(figure, -union(*holes))


def box(points: Array, left: float, bottom: float, right: float, top: float) -> Array:
    """An upright rectangle."""
    return polygon(points, [(left, bottom), (right, bottom), (right, top), (left, top)])


def arc(centre: Spot, radius: float, start: float, end: float, count: int = 14) -> list[Spot]:
    """Return spots along a circle, between two bearings."""
    return [(centre[0] + x, centre[1] + y) for x,
            y in (polar(radius, a) for a in np.linspace(start, end, count))]


def arrow_head(points: Array, tip: Spot, degrees: float, size: float) -> Array:
    """A triangle that points along a bearing."""
    return polygon(rotated(points - tip, degrees), [(0, 0), (size * 0.7, -size), (-size * 0.7, -size)])


def bullet(points: Array, half: float, bottom: float, top: float) -> Array:
    """A round that points up."""
    shoulder = top - 2.2 * half
    return polygon(points, [(-half, bottom), (half, bottom), (half, shoulder), (half * 0.6, top - half),
                            (0, top),
                            (-half * 0.6, top - half), (-half, shoulder)])


def _crawler(p: Array) -> Array:
    m = mirrored(p)
    body = polygon(m, [(-0.1, 0.3), (0.3, 0.3), (0.46, 0.02), (0.3, -0.42), (-0.1, -0.42)])
    legs = union(stroke(m, [(0.4, -0.1), (0.78, 0.06), (0.9, -0.86)], [0.14, 0.2, 0.05]),
                 stroke(m, [(0.25, -0.4), (0.5, -0.45), (0.48, -0.88)], [0.12, 0.16, 0.05]))
    drone = union(hoop(p - (0, 0.68), 0.15, 0.12), stroke(m, [(0.2, 0.68), (0.42, 0.72)], 0.09))
    return union(without(body, stroke(m, [(0.07, -0.08), (0.27, 0.04)], 0.12)), legs, drone)


def _skimmer(p: Array) -> Array:
    def dart(centre: Spot, size: float) -> Array:
        outline = [(0, 0.6), (0.2, 0.1), (0.7, -0.5), (0.2, -0.32), (0, -0.52), (-0.01, 0)]
        return polygon(mirrored((p - centre) / size), outline) * size
    return union(dart((0, 0.42), 0.85), dart((-0.55, -0.48), 0.6), dart((0.55, -0.48), 0.6))


def _mortar(p: Array) -> Array:
    base = polygon(p, [(-0.9, -0.85), (0.45, -0.85), (0.25, -0.42), (-0.7, -0.42)])
    local = rotated(p - (-0.28, -0.42), 32)
    barrel = union(box(local, -0.24, 0, 0.24, 0.72), box(local, -0.31, 0.78, 0.31, 0.96))
    return union(base, without(barrel, base - 0.06), disc(p, 0.2, (0.58, 0.72)))


def _burrower(p: Array) -> Array:
    m = mirrored(p)
    rings = [box(p, -0.3 - 0.02 * i, -0.3 - 0.2 * i, 0.3 + 0.02 * i, -0.16 - 0.2 * i) for i in range(2)]
    drill = without(polygon(p, [(0, 0.95), (0.44, -0.09), (-0.44, -0.09)]),
                    *(stroke(p, [(-0.5, y), (0.5, y + 0.22)], 0.07) for y in (0.04, 0.36)))
    mound = polygon(m, [(-0.1, -0.58), (0.45, -0.58), (0.95, -0.88), (-0.1, -0.88)])
    return union(drill, *rings, mound, disc(m, 0.09, (0.66, -0.34)), disc(m, 0.06, (0.82, -0.06)))


def _sniper(p: Array) -> Array:
    head = polygon(p, [(-0.72, 0.3), (-0.6, 0.74), (0, 0.74), (0.16, 0.52), (0, 0.3)])
    legs = union(*(stroke(p, [(-0.32, 0.25), (-0.32 + 0.36 * side, -0.2), (-0.32 + 0.56 * side, -0.9)],
                          [0.12, 0.14, 0.05]) for side in (-1, 0, 1)))
    return union(without(head, disc(p, 0.11, (-0.24, 0.52))), legs, box(p, 0, 0.46, 0.95, 0.58),
                 box(p, 0.78, 0.4, 0.95, 0.64))


def _hauler(p: Array) -> Array:
    tank = stroke(p, [(-0.5, 0.1), (0.05, 0.1)], 0.88)
    drop = union(disc(p, 0.17, (-0.22, 0)), polygon(p, [(-0.22, 0.4), (-0.08, 0.09), (-0.36, 0.09)]))
    cab = without(polygon(p, [(0.54, -0.36), (0.54, 0.28), (0.8, 0.28), (0.96, -0.04), (0.96, -0.36)]),
                  box(p, 0.65, -0.02, 0.8, 0.16))
    wheels = union(*(hoop(p - (x, -0.58), 0.13, 0.13) for x in (-0.62, -0.14, 0.66)))
    return union(without(tank, drop), cab, wheels)


def _raider(p: Array) -> Array:
    wheels = union(hoop(p - (-0.5, -0.42), 0.33, 0.24), hoop(p - (0.68, -0.56), 0.23, 0.14))
    frame = polygon(p, [(-0.85, 0.2), (-0.3, 0.16), (0.25, 0.12), (0.62, 0), (0.2, -0.5), (0.02, -0.5),
                        (-0.2, 0)])
    rider = union(stroke(p, [(-0.2, 0.2), (0.06, 0.48), (0.36, 0.2)], [0.24, 0.26, 0.1]),
                  disc(p, 0.16, (0.28, 0.68)))
    flag = union(stroke(p, [(-0.5, 0.2), (-0.58, 0.92)], 0.07),
                 polygon(p, [(-0.58, 0.94), (-0.98, 0.74), (-0.55, 0.6)]))
    return union(wheels, frame, rider, flag, stroke(p, [(0.42, 0), (0.68, -0.56)], 0.1))


def _leaper(p: Array) -> Array:
    body = stroke(p, [(-0.48, -0.2), (-0.15, -0.02), (0.2, 0.14)], [0.34, 0.22, 0.46])
    head = polygon(p, [(0.26, 0.3), (0.26, 0.8), (0.52, 0.6), (0.98, 0.56), (0.6, 0.36), (0.9, 0.2),
                       (0.42, 0.12)])
    legs = union(stroke(p, [(0.25, 0), (0.52, -0.24), (0.92, -0.2)], [0.2, 0.13, 0.06]),
                 stroke(p, [(-0.46, -0.25), (-0.48, -0.6), (-0.9, -0.84)], [0.26, 0.14, 0.06]))
    tail = stroke(p, [(-0.55, -0.1), (-0.84, 0.1), (-0.8, 0.5)], [0.1, 0.1, 0.03])
    return union(body, without(head, disc(p, 0.055, (0.52, 0.48))), legs, tail)


def _strider(p: Array) -> Array:
    m = mirrored(p)
    shield = polygon(m, [(-0.1, 0.58), (0.46, 0.64), (0.42, 0.14), (0, -0.26), (-0.1, -0.2)])
    legs = stroke(m, [(0.3, 0), (0.62, -0.3), (0.42, -0.88), (0.68, -0.9)], [0.16, 0.16, 0.09, 0.08])
    return union(without(shield, stroke(m, [(0, 0.12), (0.28, 0.36)], 0.09)), without(legs, shield - 0.06),
                 hoop(p - (0, 0.8), 0.11, 0.1))


def _wasp(p: Array) -> Array:
    m = mirrored(p)
    tail = without(stroke(p, [(0, -0.2), (0, -0.4), (0, -0.95)], [0.4, 0.46, 0.02]),
                   *(box(p, -0.4, y, 0.4, y + 0.08) for y in (-0.3, -0.54)))
    wings = union(stroke(m, [(0.24, 0.28), (0.78, 0.66)], [0.06, 0.34]),
                  stroke(m, [(0.26, 0.12), (0.72, 0.02)], [0.05, 0.24]))
    return union(tail, wings, disc(p, 0.18, (0, 0.2)), disc(p, 0.15, (0, 0.54)),
                 stroke(m, [(0.06, 0.64), (0.22, 0.92)], 0.06))


def _rammer(p: Array) -> Array:
    axles = ((-0.55, -0.46), (0.28, -0.46))
    body = polygon(p, [(-0.92, -0.36), (-0.92, 0.26), (-0.1, 0.42), (0.3, 0.34), (0.55, 0), (0.55, -0.36)])
    plough = polygon(p, [(0.62, 0.14), (0.76, -0.3), (1, -0.72), (0.62, -0.66)])
    spikes = union(*(polygon(p, [(x - 0.14, 0.25), (x - 0.16, 0.72), (x + 0.16, 0.3)]) for x in (-0.6, -0.26,
                                                                                                 0.08)))
    return union(without(body, stroke(p, [(0.1, 0.16), (0.34, 0.06)], 0.1),
                         *(disc(p, 0.35, a) for a in axles)),
                 plough, spikes, *(hoop(p - axle, 0.19, 0.18) for axle in axles))


def _scorpion(p: Array) -> Array:
    m = mirrored(p)
    body = stroke(p, [(0, -0.28), (0, 0.12)], [0.5, 0.36])
    claw = without(disc(m, 0.3, (0.6, -0.6)), polygon(m, [(0.62, -0.52), (0.3, -1), (0.7, -1)]))
    legs = union(*(stroke(m, [(0.15, y), (0.5, y + 0.16), (0.76, y + 0.04)],
                          [0.1, 0.09, 0.04]) for y in (-0.12, 0.1)))
    tail = union(*(disc(p, 0.14, spot) for spot in arc((0.2, 0.52), 0.3, -140, 40, 5)),
                 polygon(p, [(0.48, 0.8), (0.76, 0.46), (0.36, 0.62)]))
    return union(without(body, disc(m, 0.06, (0.1, -0.32))), claw, legs, tail,
                 stroke(m, [(0.15, -0.3), (0.55, -0.34)], 0.13))


def _wyrm(p: Array) -> Array:
    spots = arc((-0.1, -0.3), 0.66, -112, 8, 5)
    body = union(*(disc(p, 0.14 + 0.015 * i, spot) for i, spot in enumerate(spots)))
    spines = union(*(polygon(rotated(p - (-0.1, -0.3), a), [(-0.12, 0.78), (-0.1, 1.06), (0.1, 0.78)])
                     for a in (-52, -22, 8)))
    head = polygon(p, [(0.16, 0.2), (0.26, 0.62), (0.62, 0.56), (0.98, 0.16), (0.56, 0.2), (0.76, -0.24),
                       (0.36, -0.06)])
    return union(body, spines, without(head, disc(p, 0.07, (0.5, 0.4))),
                 stroke(p, [(-0.92, -0.8), (0.9, -0.8)], 0.12))


def _warden(p: Array) -> Array:
    around = folded(rotated(p, 45), 4)
    eye = np.maximum(disc(p, 0.62, (0, -0.32)), disc(p, 0.62, (0, 0.32)))
    return union(without(hoop(p, 0.76, 0.14), disc(around, 0.27, (0, 0.8))),
                 hoop(around - (0, 0.8), 0.14, 0.13),
                 without(eye, hoop(p, 0.17, 0.11)))


def _rival(p: Array) -> Array:
    m = mirrored(p)
    body = polygon(m, [(-0.01, 0.98), (0.13, 0.4), (0.2, -0.5), (-0.01, -0.72)])
    wing = polygon(m, [(0.1, -0.1), (0.56, -0.04), (0.94, 0.5), (0.8, -0.3), (0.1, -0.6)])
    canard = polygon(m, [(0.05, 0.6), (0.38, 0.3), (0.05, 0.34)])
    return union(without(body, stroke(p, [(0, 0.1), (0, 0.36)], 0.1)), wing, canard,
                 stroke(m, [(0.36, -0.5), (0.36, -0.95)], [0.16, 0.03]))


def _duel(p: Array) -> Array:
    return union(_rival(p / 0.72) * 0.72, hoop(p, 0.92, 0.1))


def _twin(p: Array) -> Array:
    beside = mirrored(p) - (0.36, 0)
    return without(bullet(beside, 0.25, -0.85, 0.9), box(p, -1, -0.62, 1, -0.53))


def _seeker(p: Array) -> Array:
    target = p - (0.38, 0.38)
    return union(hoop(target, 0.36, 0.12), disc(target, 0.12), box(folded(target, 4), -0.06, 0.3, 0.06, 0.58),
                 stroke(p, arc((0.1, -0.72), 0.85, -96, -32), list(np.linspace(0.04, 0.2, 14))),
                 arrow_head(p, (-0.04, 0.2), 58, 0.36))


def _piercer(p: Array) -> Array:
    local = rotated(p, 45)
    spike = union(box(local, -0.08, -1.1, 0.08, 0.6), arrow_head(local, (0, 1.2), 0, 0.5))
    plates = union(box(local, -0.6, -0.5, 0.6, -0.28), box(local, -0.6, 0.06, 0.6, 0.28))
    return union(spike, without(plates, spike - 0.09))


def _burst(p: Array) -> Array:
    return union(without(star(p, 0.98, 0.48, 8), disc(p, 0.32)), disc(p, 0.18))


def _overdrive(p: Array) -> Array:
    return union(*(polygon(p - (x, 0), [(-0.3, 0.7), (0, 0.7), (0.42, 0), (0, -0.7), (-0.3, -0.7), (0.12, 0)])
                   for x in (-0.58, -0.04, 0.5)))


def _capacitor(p: Array) -> Array:
    bolt = polygon(p, [(0.16, 0.58), (-0.3, -0.16), (-0.03, -0.16), (-0.16, -0.74), (0.3, 0.02),
                       (0.03, 0.02)])
    return without(union(box(p, -0.52, -0.9, 0.52, 0.72), box(p, -0.22, 0.7, 0.22, 0.92)), bolt)


def _stasis(p: Array) -> Array:
    m = np.abs(p)
    glass = stroke(m, [(0.5, 0.76), (0.44, 0.44), (0.12, 0.06), (0.12, 0)], 0.12)
    return union(glass, box(m, -0.1, 0.74, 0.68, 0.92),
                 polygon(p, [(0, -0.26), (0.34, -0.66), (-0.34, -0.66)]),
                 polygon(p, [(0, 0.14), (0.22, 0.42), (-0.22, 0.42)]))


def _riposte(p: Array) -> Array:
    path = [(0.5, -0.5), *arc((-0.25, -0.04), 0.46, 180, 360), (0.4, 0.42)]
    return union(stroke(p, path, 0.2), arrow_head(p, (0.92, 0.42), 90, 0.56), disc(p, 0.22, (0.66, -0.5)))


def _deflector(p: Array) -> Array:
    shield = polygon(p, [(0, 0.92), (0.76, 0.64), (0.68, -0.26), (0, -0.95), (-0.68, -0.26), (-0.76, 0.64)])
    return union(without(shield, shield + 0.13), np.maximum(shield + 0.25, p[..., 0]))


def _salvage(p: Array) -> Array:
    face = p - (0, -0.12)
    return union(hoop(face, 0.7, 0.16), box(folded(face, 4), -0.1, -0.1, 0.1, 0.42),
                 box(p, -0.24, 0.76, 0.24, 0.94),
                 box(p, -0.08, 0.6, 0.08, 0.8))


def _lock(p: Array) -> Array:
    return union(without(box(p, -0.6, -0.85, 0.6, 0.1), stroke(p, [(0, -0.25), (0, -0.52)], [0.24, 0.12])),
                 stroke(p, [(-0.36, 0.1), *arc((0, 0.42), 0.36, -90, 90), (0.36, 0.1)], 0.18))


def _endless(p: Array) -> Array:
    turns = np.linspace(0, 1, 24)
    arm = [polar(0.14 + 0.76 * t, 230 * t) for t in turns]
    return union(*(stroke(rotated(p, 120 * i), arm,
                          list(0.03 + 0.17 * np.sin(np.pi * turns))) for i in range(3)))


SYMBOLS: Sequence[Callable[[Array], Array]] = (
    _crawler, _skimmer, _mortar, _burrower, _sniper, _hauler, _scorpion, _wyrm, _warden, _twin, _seeker,
    _piercer, _burst, _overdrive, _capacitor, _stasis, _riposte, _deflector, _salvage, _lock, _endless,
    _rival, _duel, _raider, _leaper, _strider, _wasp, _rammer)


def _medal(name: str, rank: int) -> None:
    """Each rank has a shape of its own: a disc, a hexagon with short wings, a sunburst with long ones."""
    canvas = Canvas(256)
    p, m = canvas.points, mirrored(canvas.points)

    def cast(figure: Array, bevel: float, shade: float = 0) -> None:
        canvas.fill(figure - 0.025, INK)
        canvas.fill(figure, ramp(canvas.relief(figure, bevel) + shade + 0.14 * p[..., 1], METALS[name]))

    for feather in reversed(range((0, 2, 4)[rank])):
        top, reach = 0.36 - 0.19 * feather, (0, 0.86, 0.97)[rank] - 0.08 * feather
        cast(polygon(m, [(0.2, top - 0.14), (reach, top + 0.1), (reach - 0.07, top - 0.1),
                         (0.2, top - 0.34)]), 0.05)
    rim = (disc(p, 0.62), star(p, 0.68, 0.68, 3), star(p, 0.76, 0.6, 12))[rank]
    cast(rim, 0.08)
    face = star(p, 0.52, 0.52, 3) if rank == 1 else disc(p, 0.48)
    canvas.fill(face, ramp(p[..., 1], ((-0.5, (10, 30, 40)), (0.5, (22, 92, 100)))))
    if rank == 2:
        cast(star(p, 0.44, 0.19, 5), 0.16, 0.1)
    for i in range((1, 2, 0)[rank]):
        y = 0.12 * rank - 0.24 * i
        cast(polygon(p - (0, y), [(0, 0.2), (0.3, 0), (0.3, -0.17), (0, 0.03), (-0.3, -0.17), (-0.3, 0)]),
             0.05, 0.1)
    canvas.save(f"medal_{name}")


def main() -> None:
    """Write them all."""
    for symbol in SYMBOLS:
        canvas = Canvas(128)
        canvas.fill(symbol(canvas.points * 1.04), WHITE)
        canvas.save(f"icon{symbol.__name__}", 1)
    for rank, name in enumerate(METALS):
        _medal(name, rank)


if __name__ == "__main__":
    main()
