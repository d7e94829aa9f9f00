"""Measures, on `low`, the way to play with an empty shader cache; then memory, and any compiling in play."""
import argparse
import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from compare import Run, run
from frames import MAPS, REGIONS, STAGES, scene_of

TO_PLAY = ["--play", "--seed=1", "--blits", "--skip=5", "--seconds=5"]  # --blits warms up as a window does


def play(folder: Path, home: str, place: str, *flags: str) -> tuple[Run, dict[str, Any]]:
    game, scene = scene_of(place)
    report = Path(home) / "report.json"
    result = run([str(folder / game), "--headless", "--set=preset=low",
                  *(f"--set={setting}" for setting in scene), f"--report={report}", *flags],
                 XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, MESA_SHADER_CACHE_DIR=home)
    return result, json.loads(report.read_text())["render"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/start", description=__doc__)
    parser.add_argument("places", nargs="*", metavar="PLACE", help="regions, stages and maps; all by default")
    parser.add_argument("--bin", type=Path, metavar="FOLDER", help="where the games are")
    parser.add_argument("--seconds", type=float, default=20, metavar="S", help="of play in each place")
    arguments = parser.parse_args()
    print(f"{'':<14}{'CPU to reach play, s':>22}{'pipelines':>20}{'peak, MiB':>16}")
    print(f"{'':<14}{'empty cache':>14}{'warm':>8}{'before':>11}{'in play':>9}{'empty':>9}{'warm':>7}")
    late = 0
    for place in arguments.places or [*REGIONS, *STAGES, *MAPS]:
        with tempfile.TemporaryDirectory() as home:
            (cold, _), (warm, _) = (play(arguments.bin, home, place, *TO_PLAY) for _ in range(2))
            busy, render = play(arguments.bin, home, place, "--benchmark", f"--seconds={arguments.seconds}")
        late += render["late_pipelines"]
        print(f"{place:<14}{cold.cpu_ms / 1000:14.1f}{warm.cpu_ms / 1000:8.1f}"
              f"{render['pipelines'] - render['late_pipelines']:11}{render['late_pipelines']:9}"
              f"{cold.peak_mib:9.0f}{busy.peak_mib:7.0f}", flush=True)
    if late:
        sys.exit("Something was compiled in play.")


if __name__ == "__main__":
    main()
