"""Pictures as numpy arrays: tileable noise, a few painting operators and a deterministic PNG writer.

An image is a float array of shape (rows, columns) or (rows, columns, channels), top row first, with
values from 0 to 1 in gamma space.
"""

import struct
import zlib
from pathlib import Path
from typing import Any, Sequence, Union

import numpy as np
from PIL import Image

Array = Any
Colour = Sequence[float]

REPOSITORY = Path(__file__).resolve().parents[2]
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PNG_COLOUR_TYPES = {1: 0, 2: 4, 3: 2, 4: 6}
PNG_PAETH_FILTER = 4


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _paeth_residuals(pixels: Array) -> Array:
    padded = np.pad(pixels.astype(np.int16), ((1, 0), (1, 0), (0, 0)))
    left, above, corner = padded[1:, :-1], padded[:-1, 1:], padded[:-1, :-1]
    to_left, to_above, to_corner = (np.abs(left + above - corner - near) for near in (left, above, corner))
    guess = np.where((to_left <= to_above) & (to_left <= to_corner), left,
                     np.where(to_above <= to_corner, above, corner))
    return (padded[1:, 1:] - guess).astype(np.uint8)


def encode_png(image: Array) -> bytes:
    """Return an 8-bit PNG of an image with one to four channels (floats, or uint8 taken as they are)."""
    pixels = image if image.dtype == np.uint8 else np.rint(np.clip(image, 0, 1) * 255).astype(np.uint8)
    pixels = np.atleast_3d(pixels)
    rows, columns, channels = pixels.shape
    filters = np.full((rows, 1), PNG_PAETH_FILTER, np.uint8)
    lines = np.hstack([filters, _paeth_residuals(pixels).reshape(rows, -1)])
    header = struct.pack(">IIBBBBB", columns, rows, 8, PNG_COLOUR_TYPES[channels], 0, 0, 0)
    body = zlib.compress(lines.tobytes(), 9)
    return PNG_SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", body) + _chunk(b"IEND", b"")


def write_png(path: Union[str, Path], image: Array) -> None:
    """Write an image, making its folder. A relative path starts at the root of the repository."""
    target = REPOSITORY / path
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(encode_png(image))


def write_jpeg(path: Union[str, Path], image: Array, quality: int) -> None:
    """Write a colour image that is too large to keep exactly. Its colours keep their full resolution."""
    pixels = np.rint(np.clip(image, 0, 1) * 255).astype(np.uint8)
    Image.fromarray(pixels).save(REPOSITORY / path, quality=quality, subsampling=0, optimize=True)


def rgb(red: float, green: float, blue: float) -> Array:
    """Return a colour given in 0..255."""
    return np.array([red, green, blue]) / 255


def smoothstep(start: Array, end: Array, value: Array) -> Array:
    """Ease from 0 at `start` to 1 at `end`; `end` may be the smaller one."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def mix(under: Array, over: Array, amount: Array) -> Array:
    """Lay the colour or picture `over` on `under` through the one-channel mask `amount`."""
    return under + (over - under) * np.asarray(amount)[..., None]


def ramp(value: Array, stops: Sequence[tuple[float, Colour]]) -> Array:
    """Map values through a gradient of ascending (position, colour in 0..255) stops."""
    positions = [position for position, _ in stops]
    channels = np.array([colour for _, colour in stops]).T / 255
    return np.stack([np.interp(value, positions, channel) for channel in channels], axis=-1)


def normalised(vectors: Array) -> Array:
    """Scale the vectors along the last axis to unit length."""
    vectors = np.asarray(vectors, float)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def frequencies(rows: int, columns: int) -> tuple[Array, Array]:
    """Return the cycles per image, across and down, of each cell of a 2D Fourier transform."""
    return np.fft.fftfreq(columns, 1 / columns)[None, :], np.fft.fftfreq(rows, 1 / rows)[:, None]


def filtered_noise(spectrum: Array, seed: int) -> Array:
    """Return tileable complex noise with the given amplitude spectrum; both parts have deviation 1."""
    phases = np.random.RandomState(seed).uniform(0, 2 * np.pi, spectrum.shape)
    field = np.fft.ifft2(spectrum * np.exp(1j * phases))
    return field / np.sqrt(np.mean(np.abs(field) ** 2) / 2)


def tileable_noise(size: int, low: float, high: float, seed: int, falloff: float = 1.5) -> Array:
    """Return square noise of mean 0 and deviation 1 holding `low` to `high` cycles per image."""
    cycles = np.maximum(np.hypot(*frequencies(size, size)), 1e-6)
    band = smoothstep(low * 0.6, low, cycles) * smoothstep(high * 1.4, high, cycles)
    return filtered_noise(band * cycles ** -falloff, seed).real


def solid_noise(points: Array, seed: int, octaves: int = 1) -> Array:
    """Return smooth value noise, roughly -1..1, at 3D points, with one feature per unit."""
    period = 32
    lattice = np.random.RandomState(seed).uniform(-1, 1, (period,) * 3)
    total = np.zeros(points.shape[:-1])
    for octave in range(octaves):
        scaled = points * 2.03 ** octave + 7.31 * octave
        cell = np.floor(scaled).astype(int)
        u, v, w = np.moveaxis(smoothstep(0, 1, scaled - cell), -1, 0)
        x, y, z = np.moveaxis(cell, -1, 0)
        for i, j, k in np.ndindex(2, 2, 2):
            weight = (u if i else 1 - u) * (v if j else 1 - v) * (w if k else 1 - w)
            total += 0.5 ** octave * weight * lattice[(x + i) % period, (y + j) % period, (z + k) % period]
    return total


def blur(image: Array, pixels: float) -> Array:
    """Return a Gaussian blur that wraps around the edges."""
    rows, columns = image.shape[:2]
    across, down = frequencies(rows, columns)
    squared = (down / rows) ** 2 + (across[:, :columns // 2 + 1] / columns) ** 2
    kernel = np.exp(-2 * (np.pi * pixels) ** 2 * squared).reshape(squared.shape + (1,) * (image.ndim - 2))
    return np.fft.irfft2(np.fft.rfft2(image, axes=(0, 1)) * kernel, (rows, columns), axes=(0, 1))


def sample(image: Array, column: Array, row: Array) -> Array:
    """Read an image bilinearly between its pixels, wrapping around the edges."""
    rows, columns = image.shape[:2]
    left, top = np.floor(column).astype(int), np.floor(row).astype(int)
    u, v = column - left, row - top
    if image.ndim == 3:
        u, v = u[..., None], v[..., None]
    right, bottom = (left + 1) % columns, (top + 1) % rows
    left, top = left % columns, top % rows
    return ((image[top, left] * (1 - u) + image[top, right] * u) * (1 - v)
            + (image[bottom, left] * (1 - u) + image[bottom, right] * u) * v)


def shrink(image: Array, factor: int) -> Array:
    """Average blocks of `factor` by `factor` pixels."""
    rows, columns = image.shape[:2]
    return image.reshape((rows // factor, factor, columns // factor, factor) + image.shape[2:]).mean((1, 3))


def slopes(height: Array, pixel_size: float) -> tuple[Array, Array]:
    """Return the rise of a tileable height field across and down the image."""
    return ((np.roll(height, -1, 1) - np.roll(height, 1, 1)) / (2 * pixel_size),
            (np.roll(height, -1, 0) - np.roll(height, 1, 0)) / (2 * pixel_size))


def normal_map(height: Array, pixel_size: float) -> Array:
    """Return the glTF normal map (red is right, green is up the image) of a tileable height field."""
    across, down = slopes(height, pixel_size)
    return normalised(np.stack([-across, down, np.ones_like(height)], axis=-1)) * 0.5 + 0.5
