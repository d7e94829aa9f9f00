"""Layers for effects, and how they are mixed and saved.

A layer is a mono vector that peaks at 1. An effect is a function of a random generator, which mixes an
attack, a body and a tail; each take gets another generator, so no two takes are alike.
"""
import zlib
from typing import Callable, Sequence, Tuple, Union

import numpy as np

from sound import ogg
from sound.notes import hertz

RATE = 44100
# The encoder overshoots a little, so files keep this far below full scale.
PEAK = 0.8
# Every effect loses what a speaker cannot play, and the top that makes noise harsh.
LOWEST_HZ, HIGHEST_HZ = 28, 8500
SILENCE = 0.002
# A decay's time is how long it takes to fall to 1/e. After this many of them it is inaudible.
DECAYS_HEARD = 7

Wave = np.ndarray
Dice = np.random.Generator
Effect = Callable[[Dice], Wave]
# A wave and its gain, and perhaps its delay in seconds.
Layer = Union[Tuple[Wave, float], Tuple[Wave, float, float]]

# Partials as frequency ratios.
PLATE = (1, 1.59, 2.14, 2.65, 3.51, 4.22)
GLASS = (1, 2.32, 4.25)
CHIME = (1, 2, 3.01, 4.16)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def full(wave: Wave) -> Wave:
    """Scaled to peak at 1."""
    return wave / np.abs(wave).max()


def vary(dice: Dice, value: float, share: float = 0.1) -> float:
    """The value, give or take a share of it."""
    return value * dice.uniform(1 - share, 1 + share)


def strike(decay: float, attack: float = 0.002) -> Wave:
    """An envelope that rises smoothly and dies away."""
    time = clock(attack + decay * DECAYS_HEARD)
    return np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2 * np.exp(-time / decay)


def swell(seconds: float, crest: float) -> Wave:
    """An envelope that rises until the share `crest` of its length, and falls to nothing."""
    return np.sin(np.interp(clock(seconds) / seconds, (0, crest, 1), (0, np.pi / 2, np.pi))) ** 2


def band(wave: Wave, low_hz: float, high_hz: float) -> Wave:
    """Filters at 12 dB an octave on each side. The wave is taken as a loop, so a loop stays seamless."""
    turn = 1j * np.fft.rfftfreq(len(wave), 1 / RATE)
    low, high = turn / low_hz, turn / high_hz
    response = low ** 2 / (low ** 2 + 2 ** 0.5 * low + 1) / (high ** 2 + 2 ** 0.5 * high + 1)
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def noise(dice: Dice, envelope: Wave, low_hz: float, high_hz: float) -> Wave:
    """A band of noise."""
    return full(band(dice.standard_normal(len(envelope)), low_hz, high_hz) * envelope)


def glide(count: int, stops_hz: Sequence[float]) -> Wave:
    """Frequencies that pass through evenly spaced stops, evenly in pitch."""
    return np.exp(np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(stops_hz)), np.log(stops_hz)))


def whoosh(dice: Dice, envelope: Wave, stops_hz: Sequence[float], sharpness: float = 1.5) -> Wave:
    """Noise through a state-variable band-pass filter whose centre glides."""
    steps = 2 * np.sin(np.pi * glide(len(envelope), stops_hz) / RATE)
    source = band(dice.standard_normal(len(envelope)), LOWEST_HZ, 2 * max(stops_hz))
    low = middle = 0.0
    out = []
    for sample, step in zip(source.tolist(), steps.tolist()):
        low += step * middle
        middle += step * (sample - low - middle / sharpness)
        out.append(middle)
    return full(np.array(out) * envelope)


def tone(envelope: Wave, stops_hz: Sequence[float], harmonics: int = 1, flutter_hz: float = 0) -> Wave:
    """A gliding note, brighter with more harmonics, whose loudness may flutter."""
    phase = 2 * np.pi * np.cumsum(glide(len(envelope), stops_hz)) / RATE
    wave = sum(np.sin(n * phase) / n ** 1.4 for n in range(1, harmonics + 1))
    flutter = 0.7 + 0.3 * np.cos(2 * np.pi * flutter_hz * np.arange(len(envelope)) / RATE)
    return full(wave * envelope * flutter)


def thump(from_hz: float, to_hz: float, decay: float) -> Wave:
    """A drum's falling note, saturated so that small speakers have overtones to play."""
    envelope = strike(decay)
    pitch = to_hz + (from_hz - to_hz) * np.exp(-np.arange(len(envelope)) / RATE / (decay / 2))
    return full(np.tanh(2.2 * np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * envelope))


def ring(base_hz: float, partials: Sequence[float], decay: float) -> Wave:
    """Something struck, whose higher partials are weaker and die sooner."""
    return mix(*((tone(strike(decay / ratio ** 0.7), [base_hz * ratio]), 1 / ratio) for ratio in partials))


def grit(dice: Dice, envelope: Wave, grains_a_second: float, low_hz: float, high_hz: float) -> Wave:
    """Scattered grains: falling sand, debris or crackling fire."""
    count = len(envelope)
    clicks = (dice.random(count) < grains_a_second / RATE) * dice.uniform(0.3, 1, count)
    return noise(dice, np.convolve(clicks, strike(0.003, 0.0005))[:count] * envelope, low_hz, high_hz)


def chimes(names: str, apart: float, decay: float) -> Wave:
    """Bells, one after another."""
    return mix(*((ring(hertz(name), CHIME, decay), 1, i * apart) for i, name in enumerate(names.split())))


def horns(names: str, apart: float, last_seconds: float) -> Wave:
    """A call of two slightly detuned horns, which hold its last note."""
    calls = names.split()
    lengths = [apart * 1.5] * (len(calls) - 1) + [last_seconds]
    return mix(*((tone(swell(length, 0.035 / length), [hertz(name) * detune], 7), gain, i * apart)
                 for i, (name, length) in enumerate(zip(calls, lengths))
                 for detune, gain in ((1, 1), (1.004, 0.4))))


def mix(*layers: Layer) -> Wave:
    """The sum of the layers."""
    placed = [np.pad(layer[0] * layer[1], (round(sum(layer[2:]) * RATE), 0)) for layer in layers]
    total = np.zeros(max(len(wave) for wave in placed))
    for wave in placed:
        total[:len(wave)] += wave
    return full(total)


def room(dice: Dice, wave: Wave, decay: float, share: float) -> Wave:
    """Adds a dark reverberation."""
    response = noise(dice, strike(decay, 0.03), 150, 2600)
    count = len(wave) + len(response)
    size = 1 << count.bit_length()
    wet = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:count]
    return mix((wave, 1), (full(wet), share, 0.015))


def _dice(name: str) -> Dice:
    return np.random.default_rng(zlib.crc32(name.encode()))


def save(owner: str, effect: Effect, takes: int = 1) -> None:
    """Writes NAME.ogg, or NAME_1.ogg and so on, where NAME is the function's."""
    for take in range(1, takes + 1):
        name = effect.__name__ if takes == 1 else f"{effect.__name__}_{take}"
        wave = full(band(np.pad(effect(_dice(name)), (0, RATE // 4)), LOWEST_HZ, HIGHEST_HZ))
        wave = wave[:np.flatnonzero(np.abs(wave) > SILENCE)[-1]]
        fade = np.minimum(np.arange(len(wave))[::-1] / (0.02 * RATE), 1)
        ogg.write(owner, name, wave * fade * PEAK, RATE)


def save_loop(owner: str, effect: Effect) -> None:
    """Writes an effect whose layers all repeat a whole number of times in its length."""
    wave = band(effect(_dice(effect.__name__)), LOWEST_HZ, HIGHEST_HZ)
    ogg.write(owner, effect.__name__, full(wave) * PEAK, RATE)
