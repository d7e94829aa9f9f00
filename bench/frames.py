"""Measures a frame in every region, stage and map: its cost on `low`, and its draw calls on `high`."""
import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

REGIONS = {"dunes": 3, "canyon": 7, "wrecks": 11}  # a level of each
STAGES = ["proving", "pipeline", "salt", "gorge", "mine", "hulks", "tower"]
MAPS = ["courtyard", "cloister", "ramparts", "harbour", "downs", "caldera", "school", "practice_yard"]
HIGH_SHADOW_TEXELS = 4096 * 4096


def scene_of(place: str) -> tuple[str, list[str]]:
    """The game that has a place, and the settings that choose it."""
    if place in STAGES:
        return "deserter", ["mode=getaway", f"stage={place}"]
    return ("deserter", [f"level={REGIONS[place]}"]) if place in REGIONS else ("flagcap", [f"map={place}"])


def measure(folder: Path, place: str, seconds: float, size: str, *settings: str) -> dict[str, Any]:
    game, scene = scene_of(place)
    with tempfile.TemporaryDirectory() as home:
        command = [str(folder / game), "--headless", "--benchmark", "--seconds", str(seconds), "--size", size,
                   "--report", "-", *(f"--set={setting}" for setting in (*scene, *settings))]
        out = subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                             env={**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}).stdout
    figures: dict[str, Any] = json.loads(out)["render"]
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/frames", description=__doc__)
    parser.add_argument("places", nargs="*", metavar="PLACE", help="regions, stages and maps; all by default")
    parser.add_argument("--bin", type=Path, metavar="FOLDER", help="where the games are")
    parser.add_argument("--seconds", type=float, default=20, metavar="S", help="of play in each run")
    arguments = parser.parse_args()
    print(f"{'':<14}{'low, blits':>24}{'high, draw calls':>20}{'near shadow map':>18}")
    print(f"{'':<14}{'full':>8}{'half':>8}{'a blit':>8}{'mean':>12}{'most':>8}{'copied':>18}")
    for place in arguments.places or [*REGIONS, *STAGES, *MAPS]:
        measure(arguments.bin, place, 0.1, "1280x720", "preset=low")  # fills the shader cache
        full, half = (measure(arguments.bin, place, arguments.seconds, "1280x720", "preset=low",
                              f"render_scale={scale}") for scale in (1, 0.5))
        # The calls do not depend on the picture's size.
        crowd = ["team_size=5"] if scene_of(place)[0] == "flagcap" else []
        high = measure(arguments.bin, place, arguments.seconds, "256x144", "preset=high", *crowd)
        print(f"{place:<14}{full['blits']:8.1f}{half['blits']:8.1f}{full['blit_ms']:5.1f} ms"
              f"{high['mean_draw_calls']:12.0f}{high['most_draw_calls']:8}"
              f"{high['mean_shadow_texels_copied'] / HIGH_SHADOW_TEXELS:18.0%}", flush=True)


if __name__ == "__main__":
    main()
