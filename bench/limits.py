"""Makes files over each limit, and at two sizes below it, and times the programs on them in 2 GiB."""
import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path
from typing import Any, Callable

from compare import Run, write_png

MIB = 1 << 20
LAYER = "[layer a]\ntexture = glow.png\n"
PLAY = ["--no-render", "--seconds", "0"]
MAP = Path(__file__).parent.parent / "games/flagcap/data/maps/courtyard.map"
Command = list[str]


def run_capped(command: Command, expected_status: int) -> Run:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (2048 * MIB, 2048 * MIB))

    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                               preexec_fn=cap)
    assert process.stdout
    out = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != expected_status:
        sys.exit(f"{' '.join(command)} did not exit with {expected_status}:\n{out}")
    return Run(out, (usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)


def text(name: str, start: str, line: str, count: int) -> str:
    with open(name, "w") as file:
        file.write(start)
        file.writelines(line.format(i) for i in range(count))
    return name


def gltf(name: str, triangles: int, instances: int = 1, joints: int = 0) -> str:
    with open(f"{name}.bin", "wb") as file:
        file.writelines(struct.pack("<9f", i, 0, 0, i + 1, 0, 0, i, 1, 0) for i in range(triangles))
    size = 36 * triangles
    nodes: list[dict[str, int]] = [{"mesh": 0} for _ in range(instances)] + [{} for _ in range(joints)]
    model: dict[str, Any] = {
        "asset": {"version": "2.0"}, "nodes": nodes, "scenes": [{"nodes": list(range(len(nodes)))}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3 * triangles, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": size}],
        "buffers": [{"uri": f"{name}.bin", "byteLength": size}]}
    if joints:
        nodes[0]["skin"] = 0
        model["skins"] = [{"joints": list(range(instances, len(nodes)))}]
        model["accessors"] += [{"componentType": kind, "count": 3 * triangles, "type": "VEC4"}
                               for kind in (5123, 5126)]
        model["meshes"][0]["primitives"][0]["attributes"].update(JOINTS_0=1, WEIGHTS_0=2)
    Path(name).write_text(json.dumps(model))
    return name


def obj(triangles: int) -> str:
    with open("strip.obj", "w") as file:
        file.writelines(f"v {i // 2 / 100:.4f} {i % 2}.0000 0.0000\n" for i in range(triangles + 3))
        file.writelines(f"f {i + 1} {i + 2} {i + 4} {i + 3}\n" for i in range(0, triangles, 2))
    return "strip.obj"


def sparse(name: str, size: int) -> str:
    with open(name, "wb") as file:
        file.truncate(size)
    return name


def textured(side: int, claimed_side: int = 0) -> str:
    write_png(Path("map.png"), side, lambda u, v: (u, v, u * v * side % 1, 1))
    if claimed_side:
        png = Path("map.png").read_bytes()
        header = b"IHDR" + struct.pack(">II", claimed_side, claimed_side) + png[24:29]
        Path("map.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    Path("map.mtl").write_text("newmtl a\nmap_Kd map.png\n")
    return text("map.obj", "mtllib map.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n",
                "f 1/1 2/1 3/1\n", 1)


def replay(seconds: int) -> str:
    run_capped(["flagcap", "--no-render", "--play", "--autopilot", "--seed", "1", "--set", "team_size=5",
                "--seconds", str(5 + seconds), "--record", "match.replay"], 0)
    return "match.replay"


def swollen_replay() -> str:
    header = b"FRMS" + struct.pack("<III", 1, 8 * MIB, zlib.crc32(b"\0"))
    chunks = (header + struct.pack("<I", zlib.crc32(header)) + b"\0") * 65
    real = Path(replay(1)).read_bytes()
    Path("match.replay").write_bytes(real[:16] + chunks + real[16:])
    return "match.replay"


def settings(lines: int) -> Command:
    return ["deserter", "--print-config", "--config", text("settings.txt", "", "hud = on # {:05}\n", lines)]


def script(lines: int) -> Command:
    return ["flagcap", *PLAY, "--script", text("script.txt", "", "{:05} wheel 1.0\n", lines)]


def flagcap_map(lines: int) -> Command:
    return ["flagcap", *PLAY, "--set", "map=" + text("./a.map", MAP.read_text(), "# comment {:05}\n", lines)]


def viewed(name: str) -> Command:
    return ["ochre-view", "--info", name]


def effect(lines: int) -> Command:
    return viewed(text("a.effect", LAYER + "burst = 1\n", "gravity = {:04}e-9\n", lines))


OVER: dict[str, Callable[[], Command]] = {
    "settings, 1 MiB": lambda: settings(66000),
    "script, 1 MiB": lambda: script(66000),
    "map, 1 MiB": lambda: flagcap_map(66000),
    "effect, 1 MiB": lambda: effect(66000),
    "effect, particles": lambda: viewed(text("a.effect", LAYER, "burst = 600000\n", 2)),
    "model, 256 MiB": lambda: viewed(sparse("a.glb", 256 * MIB + 1)),
    "glTF, triangles": lambda: viewed(gltf("a.gltf", 5_000_001)),
    "glTF, instances": lambda: viewed(gltf("a.gltf", 5001, instances=1000)),
    "OBJ, triangles": lambda: viewed(obj(5_000_001)),
    "glTF, joints": lambda: viewed(gltf("a.gltf", 1, joints=257)),
    "image, side": lambda: viewed(textured(1, 8193)),
    "replay, 512 MiB": lambda: ["flagcap", *PLAY, "--replay", swollen_replay()],
}
GROWING: dict[str, Callable[[int], Command]] = {
    "settings": lambda times: settings(5000 * times),
    "script": lambda times: script(5000 * times),
    "map": lambda times: flagcap_map(5000 * times),
    "effect": lambda times: effect(5000 * times),
    "glTF": lambda times: viewed(gltf("a.gltf", 50000 * times)),
    "OBJ": lambda times: viewed(obj(20000 * times)),
    "image": lambda times: viewed(textured(round(512 * times ** 0.5))),
    "replay": lambda times: ["flagcap", "--verify", "--replay", replay(20 * times)],
}


def main() -> None:
    os.environ["PATH"] = f"{Path(sys.argv[1]).resolve()}:{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
        for name, make in OVER.items():
            command = make()
            start = time.monotonic()
            out = run_capped(command, 1).out.strip()
            print(f"{name:<18}{time.monotonic() - start:5.2f} s  {out}")
            if "limit" not in out:
                sys.exit(f"{name}: the refusal does not name the limit")
        for name, make_times in GROWING.items():
            usual, large = (run_capped(make_times(times), 0) for times in (1, 10))
            print(f"{name:<10}ten times the size: {usual.cpu_ms:.0f} to {large.cpu_ms:.0f} ms, "
                  f"{usual.peak_mib:.0f} to {large.peak_mib:.0f} MiB")


if __name__ == "__main__":
    main()
