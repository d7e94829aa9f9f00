"""Palette ramps, and the painting of an atlas from what the bake found out about each texel."""

from dataclasses import dataclass

import numpy as np

Colour = tuple[float, float, float]
SHADOW_TINT = (0.30, 0.24, 0.42)


def rgb(code: str) -> Colour:
    """Turn 'rrggbb' into a colour."""
    red, green, blue = bytes.fromhex(code.lstrip("#"))
    return red / 255, green / 255, blue / 255


@dataclass(frozen=True)
class Paint:
    """A ramp of three 'rrggbb' colours, and how a surface painted with it behaves."""

    dark: str
    middle: str
    light: str
    glow: float = 0.0
    reflection: float = 0.0
    edges: float = 1.0

    def ramp(self, shade: np.ndarray) -> np.ndarray:
        """Return the colours for shades from 0 (dark) to 1 (light)."""
        stops = np.array([rgb(self.dark), rgb(self.middle), rgb(self.light)])
        return np.stack([np.interp(shade, (0, 0.5, 1), channel) for channel in stops.T], axis=-1)


@dataclass
class Texels:
    """One row for each texel that a triangle covers. Change `paint`, `shade` or `edge` to add detail."""

    size: int
    row: np.ndarray  # Counted from the top of the image.
    column: np.ndarray
    position: np.ndarray
    normal: np.ndarray
    metres: np.ndarray  # The width of the texel on the model.
    owner: np.ndarray  # Index of the object in the list that was surveyed.
    paint: np.ndarray  # Index into `palette`.
    palette: list[Paint]
    shade: np.ndarray  # Place on the ramp, 0 to 1.
    occlusion: np.ndarray  # 0 in the open, 1 when buried.
    edge: np.ndarray  # 1 on a convex edge.

    def painted(self, *paints: Paint) -> np.ndarray:
        """Return which texels carry one of these paints."""
        return np.isin(self.paint, [index for index, paint in enumerate(self.palette) if paint in paints])

    def image(self, values: np.ndarray) -> np.ndarray:
        """Lay per-texel values out as an image, top row first, with the islands grown into their margins."""
        source = np.full((self.size, self.size), -1, dtype=np.int32)
        source[self.row, self.column] = np.arange(len(self.row))
        for _ in range(max(8, self.size // 64)):
            for shift, axis in ((1, 0), (-1, 0), (1, 1), (-1, 1)):
                source = np.where(source < 0, np.roll(source, shift, axis), source)
        return np.concatenate([values, values.mean(axis=0, keepdims=True)])[source]


@dataclass
class Surface:
    """The finished look of each texel. `normals` is a tangent-space normal map, as an image from 0 to 1."""

    texels: Texels
    colour: np.ndarray
    glow: np.ndarray
    reflection: np.ndarray
    normals: np.ndarray | None = None


def coat(texels: Texels, paint: Paint, where: np.ndarray, tint: Colour = SHADOW_TINT,
         occlusion: float = 0.8) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the colour, glow and reflection that one paint gives the chosen texels."""
    shade = texels.shade[where]
    colour = paint.ramp(shade)
    edge = (texels.edge[where] * paint.edges)[:, None]
    highlight = np.minimum(np.array(rgb(paint.light)) * 1.15 + 0.12, 1)
    colour += (highlight - colour) * np.clip(edge, 0, 1) * 0.8
    buried = texels.occlusion[where][:, None] * occlusion * (1 - paint.glow)
    colour *= 1 + (np.array(tint) - 1) * buried
    # What glows is lit by itself, so daylight on top of it would only wash the hue out.
    return colour * (1 - 0.65 * paint.glow), colour * paint.glow, paint.reflection * (1 - buried[:, 0])


def compose(texels: Texels, tint: Colour = SHADOW_TINT, occlusion: float = 0.8) -> Surface:
    """Paint every texel: its ramp's gradient, bright edges, and occlusion towards `tint`."""
    count = len(texels.row)
    surface = Surface(texels, np.zeros((count, 3)), np.zeros((count, 3)), np.zeros(count))
    for index, paint in enumerate(texels.palette):
        where = texels.paint == index
        surface.colour[where], surface.glow[where], surface.reflection[where] = coat(
            texels, paint, where, tint, occlusion)
    return surface


def overpaint(surface: Surface, paint: Paint, cover: np.ndarray) -> None:
    """Blend another paint over a surface; `cover` is its opacity for each texel."""
    where = cover > 0
    colour, glow, reflection = coat(surface.texels, paint, where)
    amount = cover[where].astype(float)
    surface.colour[where] += (colour - surface.colour[where]) * amount[:, None]
    surface.glow[where] += (glow - surface.glow[where]) * amount[:, None]
    surface.reflection[where] += (reflection - surface.reflection[where]) * amount
