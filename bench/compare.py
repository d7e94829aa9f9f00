"""Runs the engine and its peers in turn, checks that both did the work, and prints the best of each."""
import argparse
import json
import math
import os
import random
import shutil
import struct
import subprocess
import sys
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

ROUNDS = 5
SCENE_ROUNDS, SCENE_FRAMES = 3, 40


@dataclass
class Run:
    out: str
    cpu_ms: float
    peak_mib: float


@dataclass
class Row:
    ours: float
    peer: float
    unit: str
    peer_name: str


def run(command: list[str], **environment: str) -> Run:
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                               env={**os.environ, **environment})
    assert process.stdout
    out = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed:\n{out}")
    return Run(out, (usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)


def race(ours: list[str], peer: list[str], unit: str, peer_name: str, tolerance: float) -> Row:
    """Both sides print their time, and a figure of their work that must agree within a share."""
    times: list[list[float]] = [[], []]
    for _ in range(ROUNDS):
        results = [[float(word) for word in run(command).out.split()[-2:]] for command in (ours, peer)]
        if results[0][1] <= 0 or not math.isclose(results[0][1], results[1][1], rel_tol=tolerance):
            sys.exit(f"{ours[-1]}: the two sides did different work: {results[0][1]} and {results[1][1]}")
        for side, (time, _) in zip(times, results):
            side.append(time)
    return Row(min(times[0]), min(times[1]), unit, peer_name)


def write_png(path: Path, size: int, pixel: Callable[[float, float], tuple[float, ...]]) -> None:
    def chunk(tag: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + tag + data + struct.pack(">I", zlib.crc32(tag + data))

    rows = (b"\0" + bytes(round(255 * part) for x in range(size) for part in pixel(x / size, y / size))
            for y in range(size))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0))
                     + chunk(b"IDAT", zlib.compress(b"".join(rows))) + chunk(b"IEND", b""))


def write_textures(folder: Path) -> None:
    noise = random.Random(1)

    def chequer(colour: tuple[float, ...], squares: int) -> Callable[[float, float], tuple[float, ...]]:
        def pixel(u: float, v: float) -> tuple[float, ...]:
            shade = (1 if (int(u * squares) + int(v * squares)) % 2 else 0.82) * noise.uniform(0.9, 1)
            return (*(part * shade for part in colour), 1)
        return pixel

    (folder / "textures").mkdir(exist_ok=True)
    write_png(folder / "textures/ground.png", 256, chequer((0.78, 0.7, 0.58), 2))
    write_png(folder / "textures/sphere.png", 256, chequer((0.25, 0.5, 0.68), 8))
    write_png(folder / "textures/spark.png", 32,
              lambda u, v: (1, 1, 1, max(0.0, 1 - 2 * math.hypot(u - 0.5, v - 0.5))))
    shutil.copy(folder / "textures/spark.png", folder)


def check_drawn(result: Run, side: str) -> Run:
    objects, particles = next((line.split()[1:] for line in result.out.splitlines()
                               if line.startswith("drawn")), ["0", "0"])
    if int(objects) < 200 or not 1900 <= int(particles) <= 2100:
        sys.exit(f"scene: {side} drew {objects} objects and {particles} particles:\n{result.out}")
    return result


def race_scene(build: Path) -> dict[str, Row]:
    """A frame's time is the difference between a long run's and that of a run of one frame."""
    folder = build / "scene"
    shutil.copytree(Path(__file__).parent / "godot", folder, dirs_exist_ok=True)
    write_textures(folder)
    os.environ.update(XDG_CONFIG_HOME=str(folder), XDG_DATA_HOME=str(folder), ALSOFT_DRIVERS="null")

    def ours(frames: int, *screenshot: str) -> Run:
        command = [f"{build}/bin/bench-ours", "scene", str(folder), str(frames), *screenshot]
        return check_drawn(run(command), "ours")

    def godot(frames: int, *screenshot: str) -> Run:
        command = ["godot3-runner", "--path", str(folder), "--fixed-fps", "60", "--audio-driver", "Dummy"]
        return check_drawn(run(command, SCENE_FOLDER=str(folder), SCENE_FRAMES=str(frames),
                               SCENE_SCREENSHOT="".join(screenshot)), "Godot")

    def launch(game: str) -> float:
        return min(run([f"{build}/bin/{game}", "--seconds", "0"]).cpu_ms for _ in range(1 + SCENE_ROUNDS))

    ours(3, f"{folder}/ours.png")  # these also fill the shader cache
    godot(3, f"{folder}/peer.png")
    rounds = [[(side(1), side(1 + SCENE_FRAMES)) for side in (ours, godot)] for _ in range(SCENE_ROUNDS)]
    first, frame, memory = [], [], []
    for pairs in zip(*rounds):
        first.append(min(short.cpu_ms for short, _ in pairs))
        frame.append((min(long.cpu_ms for _, long in pairs) - first[-1]) / SCENE_FRAMES)
        memory.append(max(long.peak_mib for _, long in pairs))
    name = "Godot 3, GLES2"
    return {"scene": Row(frame[0], frame[1], "ms a frame", name),
            "scene_memory": Row(memory[0], memory[1], "MiB", name),
            "deserter_launch": Row(launch("deserter"), first[1], "ms", name),
            "flagcap_launch": Row(launch("flagcap"), first[1], "ms", name)}


def under_xvfb(build: Path) -> dict[str, Row]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
        os.environ.pop("WAYLAND_DISPLAY", None)
        try:
            return race_scene(build)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the figures here too")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    ours = f"{build}/bin/bench-ours"
    rows = {
        "particles": race([ours, "particles"], [f"{build}/bin/bench-irrlicht"],
                          "ns a particle", "Irrlicht", 0.03),
        "animation": race([ours, "animation"], [f"{build}/bin/bench-ogre"], "ns a joint", "Ogre", 0.01),
        "culling": race([ours, "culling"], [ours, "culling-with-cglm"], "ns a sphere", "a cglm loop", 0.001),
        **under_xvfb(build),
    }
    print(f"{'CPU time':<17}{'ours':>8}{'peer':>8}  {'':<15}{'ratio':>5}")
    for name, row in rows.items():
        ratio = row.peer / row.ours
        print(f"{name:<17}{row.ours:8.1f}{row.peer:8.1f}  {row.unit:<15}{ratio:5.1f}  {row.peer_name}")
    print(f"The scene's two pictures are in {build}/scene/.")
    if arguments.json:
        figures = {name: vars(row) for name, row in rows.items()}
        arguments.json.write_text(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    main()
