"""Writes finished samples as Ogg Vorbis, into a game's or the engine's data/sounds."""
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
ENGINE = "engine"


def folder(owner: str) -> Path:
    """Where a game's sounds go, or the ENGINE's."""
    path = (ROOT / ENGINE if owner == ENGINE else ROOT / "games" / owner) / "data" / "sounds"
    path.mkdir(parents=True, exist_ok=True)
    return path


def write(owner: str, name: str, samples: np.ndarray, rate: int, quality: float = 3) -> None:
    """Encodes samples from -1 to 1: a vector for mono, or two columns for stereo."""
    peak = np.abs(samples).max()
    if peak >= 1:
        raise ValueError(f"{name} would clip: its peak is {peak:.2f}")
    path = folder(owner) / f"{name}.ogg"
    # A fixed serial number keeps the bytes the same between runs.
    subprocess.run(["oggenc", "--quiet", f"-q{quality}", "--serial", "1", "--raw", f"--raw-rate={rate}",
                    f"--raw-chan={samples.ndim}", "-o", str(path), "-"],
                   input=np.round(samples * 32767).astype("<i2").tobytes(), check=True)
    print(f"  {path.name}: {len(samples) / rate:.2f} s, {path.stat().st_size // 1024} KiB")
