"""Plays scores: MIDI through FluidSynth and the Fluid General MIDI sound font.

Each part is rendered alone and brought to a measured level, since the font's instruments differ widely.
"""
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import List, Sequence

import numpy as np

from sound import ogg
from sound.score import Metre, Note

FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
# Music is most of the bytes, so it gets a lower rate and Vorbis quality than the effects.
RATE, QUALITY = 32000, 1.5
# The program of the drum kit, which has a MIDI channel of its own.
KIT = -1
TAIL_SECONDS = 3.5
# Players are not machines: notes come up to this late, and this much harder or softer.
LATE_MS, VELOCITY_SPREAD = 9, 6
# The loudness of a part whose level is 0 dB, as the RMS of its louder moments.
LEAD_RMS = 0.075
CEILING, LOWEST_HZ, HIGHEST_HZ = 0.85, 35, 9000


@dataclass(frozen=True)
class Part:
    """What one instrument plays."""

    program: int  # General MIDI's, from 0, or KIT
    notes: List[Note]
    level_db: float
    pan: float = 0  # from -1, left, to 1
    reverb: float = 0.5


def _delta(ticks: int) -> bytes:
    """MIDI's variable-length number."""
    groups = [ticks & 127]
    while ticks := ticks >> 7:
        groups.append(ticks & 127 | 128)
    return bytes(reversed(groups))


def midi(part: Part, metre: Metre, seconds: float) -> bytes:
    """A standard MIDI file with one track, whose ticks are milliseconds."""
    dice = np.random.default_rng(len(part.notes))
    channel = 9 if part.program == KIT else 0
    events = [(0, bytes((0xC0 | channel, max(part.program, 0)))),
              (0, bytes((0xB0 | channel, 10, round(64 + 63 * part.pan)))),
              (0, bytes((0xB0 | channel, 91, round(127 * part.reverb))))]
    for note in part.notes:
        start = round(1000 * metre.seconds(note.start)) + int(dice.integers(1, LATE_MS))
        velocity = note.velocity + int(dice.integers(-VELOCITY_SPREAD, VELOCITY_SPREAD))
        events += [(start, bytes((0x90 | channel, note.key, velocity))),
                   (round(1000 * metre.seconds(note.start + note.length)),
                    bytes((0x80 | channel, note.key, 0)))]
    events.append((round(1000 * seconds), b"\xff\x2f\x00"))
    track, now = b"", 0
    for at, message in sorted(events, key=lambda event: event[0]):
        track += _delta(at - now) + message
        now = at
    # At MIDI's default tempo a quarter note lasts 500 ms.
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def _render(part: Part, metre: Metre, seconds: float) -> np.ndarray:
    with tempfile.TemporaryDirectory() as folder:
        score, out = Path(folder, "part.mid"), Path(folder, "part.raw")
        score.write_bytes(midi(part, metre, seconds))
        subprocess.run(["fluidsynth", "-niq", "-F", str(out), "-T", "raw", "-O", "float", "-r", str(RATE),
                        "-C0", "-o", "synth.dynamic-sample-loading=1", "-o", "synth.reverb.room-size=0.65",
                        "-o", "synth.reverb.damp=0.4", "-o", "synth.reverb.level=0.7", FONT, str(score)],
                       check=True, capture_output=True)
        samples = np.fromfile(out, "<f4").reshape(-1, 2)[:round(seconds * RATE)].astype(float)
    window = RATE // 4
    powers = (samples[:len(samples) // window * window] ** 2).reshape(-1, 2 * window).mean(axis=1)
    loudness = powers[powers > powers.max() / 10].mean() ** 0.5
    return samples * LEAD_RMS * 10 ** (part.level_db / 20) / loudness


def _play(parts: Sequence[Part], metre: Metre, bars: int) -> np.ndarray:
    seconds = metre.seconds(bars * metre.eighths_a_bar) + TAIL_SECONDS
    return np.sum([_render(part, metre, seconds) for part in parts], axis=0)


def _master(samples: np.ndarray) -> np.ndarray:
    """Takes off the rumble and the fizz, and rounds the peaks."""
    hz = np.fft.rfftfreq(len(samples), 1 / RATE)[:, None]
    response = hz ** 2 / np.sqrt(hz ** 4 + LOWEST_HZ ** 4) / np.sqrt(1 + (hz / HIGHEST_HZ) ** 4)
    filtered = np.fft.irfft(np.fft.rfft(samples, axis=0) * response, len(samples), axis=0)
    return CEILING * np.tanh(filtered / CEILING)


def save_loop(game: str, name: str, metre: Metre, bars: int, parts: Sequence[Part]) -> None:
    """Writes a loop. What rings on after its last bar is laid under its first."""
    samples = _play(parts, metre, bars)
    count = round(metre.seconds(bars * metre.eighths_a_bar) * RATE)
    samples[:len(samples) - count] += samples[count:]
    ogg.write(game, name, _master(samples[:count]), RATE, QUALITY)


def save_phrase(game: str, name: str, metre: Metre, bars: int, parts: Sequence[Part]) -> None:
    """Writes a phrase that is played once."""
    samples = _master(_play(parts, metre, bars))[:-RATE]
    fade = np.minimum(np.arange(len(samples))[::-1] / RATE, 1)
    ogg.write(game, name, samples * fade[:, None], RATE, QUALITY)
