"""Makes pictures smaller. The engine tells a picture's format by its content, so each keeps its name."""
import io
from dataclasses import dataclass, replace
from fnmatch import fnmatch

import numpy as np
from PIL import Image


@dataclass(frozen=True)
class Coarseness:
    """The steps in which a JPEG holds the fine detail of brightness and of colour, and its largest size."""
    brightness: int
    colour: int
    longest_side: int = 1024


# By a picture's name without its ending; the first that fits counts. None keeps every pixel as it is.
COARSENESS: list[tuple[str, Coarseness | None]] = [
    ("ground_*_stones", None),  # its colours number the stones
    ("sky_*", Coarseness(7, 8)),  # magnified, and smooth
    ("sand*", Coarseness(6, 8)),  # the grain is faint, and fills half the picture
    ("ground_*", Coarseness(7, 10)),
    ("*_glow", Coarseness(8, 8)),  # small, and mostly black, on which any tint shows
    ("gun_*", Coarseness(13, 18)),  # right before the eye
    ("rock_arch_normal", Coarseness(21, 21, 768)),  # routes go through it
    ("rock_*_normal", Coarseness(27, 27, 768)),
    ("drone_normal", None),  # it is a mirror, in which the least ripple shows
    ("*_reflection", Coarseness(24, 24)),  # a faint sheen
    ("rock_*", Coarseness(18, 22)),
    ("*_hull_colour", Coarseness(15, 20, 768)),  # these four have several texels to a pixel
    ("crawler_*", Coarseness(15, 20, 768)),
    ("*_blue_*", Coarseness(19, 25, 768)),
    ("*_orange_*", Coarseness(19, 25, 768)),
    ("*", Coarseness(16, 22)),
]
# A picture is left as it is unless this much is saved.
LEAST_SAVING_BYTES = 2500
CLEAR_COLOURS = 16


def _steps(finest: int) -> list[int]:
    """The usual tables drop detail that is too fine to see at a texel a pixel, but textures are magnified. So
    these are flat, except that broad shapes, which would show as blocks, are held more exactly."""
    return [max(2, round(finest * min(1.0, 0.35 + 0.2 * (u + v)))) for v in range(8) for u in range(8)]


def _as_jpeg(image: Image.Image, coarseness: Coarseness) -> bytes:
    out = io.BytesIO()
    grey = image.mode == "L"
    tables = [_steps(coarseness.brightness)] + ([] if grey else [_steps(coarseness.colour)])
    image = image.convert("L" if grey else "RGB")
    image.thumbnail((coarseness.longest_side, coarseness.longest_side), Image.Resampling.HAMMING)
    image.save(out, "JPEG", qtables=tables, subsampling=0, progressive=True)
    return out.getvalue()


def _with_palette(image: Image.Image) -> bytes:
    """Filtering blends the colours of clear texels into their neighbours, so those get entries too."""
    pixels = np.asarray(image)
    shown = image.quantize(256 - CLEAR_COLOURS, Image.Quantize.LIBIMAGEQUANT)
    palette = np.zeros((256, 4), np.uint8)
    indices = np.array(shown)
    palette[indices] = np.asarray(shown.convert("RGBA"))
    clear = palette[indices, 3] == 0
    if clear.any():
        hidden = Image.fromarray(pixels[clear][None, :, :3]).quantize(CLEAR_COLOURS)
        indices[clear] = np.asarray(hidden)[0] + (256 - CLEAR_COLOURS)
        palette[indices[clear], :3] = np.asarray(hidden.convert("RGB"))[0]
    result = Image.fromarray(indices, "P")
    result.putpalette(palette[:, :3].tobytes())
    out = io.BytesIO()
    result.save(out, "PNG", optimize=True, transparency=palette[:, 3].tobytes())
    return out.getvalue()


def shrink_picture(name: str, original: bytes, draft: bool = False) -> bytes:
    image = Image.open(io.BytesIO(original))
    coarseness = next(coarseness for pattern, coarseness in COARSENESS if fnmatch(name, pattern))
    if image.format != "PNG" or coarseness is None or len(original) < LEAST_SAVING_BYTES:
        return original
    if draft:
        coarseness = replace(coarseness, longest_side=min(coarseness.longest_side, max(image.size)) // 2)
    rgba = image.convert("RGBA")
    opaque = np.asarray(rgba)[..., 3].min() == 255
    smaller = _as_jpeg(image, coarseness) if opaque else _with_palette(rgba)
    return smaller if len(smaller) + LEAST_SAVING_BYTES <= len(original) else original
