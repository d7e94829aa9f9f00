"""The .meta file beside a model. Points and planes are given in Blender's axes and written in glTF's."""

from pathlib import Path
from typing import Iterable, Mapping, Sequence

from mathutils import Vector

from studio import scene, shapes
from studio.paint import Paint
from studio.part import Point

MAX_HULLS = 48
FEW_HULLS = 16  # Enough for what is nearly convex.
MAX_PLANES = 24


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 4) + 0.0:.4f}".rstrip("0").rstrip(".") for value in values)


def _gltf(point: Point) -> tuple[float, float, float]:
    return point[0], point[2], -point[1]


class Meta:
    """The sections of one .meta file. Every method returns the object, so calls chain."""

    def __init__(self, script: str) -> None:
        """Start a file that names `script`, which is the caller's __file__, as its source."""
        self._source = Path(script).resolve().relative_to(scene.ROOT).as_posix()
        self._sections: dict[str, list[str]] = {}
        self.reflective = False
        self.material()

    def material(self, specular: float = 0, shininess: float = 1, reflectivity: float = 0) -> "Meta":
        """Describe the material, which is matt otherwise. A reflective one is exported with a map."""
        lines = [f"specular = {_numbers([specular] * 3)}"]
        if specular:
            lines.append(f"shininess = {_numbers([shininess])}")
        if reflectivity:
            lines.append(f"reflectivity = {_numbers([reflectivity])}")
        self.reflective = reflectivity > 0
        self._sections["material *"] = lines
        return self

    def clip(self, name: str, seconds: float, loop: bool, tags: Mapping[str, float] | None = None) -> "Meta":
        """Describe a clip and the times of its events."""
        self._sections[f"clip {name}"] = [
            f"seconds = {_numbers([seconds])}", f"loop = {'on' if loop else 'off'}",
            *(f"tag.{tag} = {_numbers([time])}" for tag, time in (tags or {}).items())]
        return self

    def point(self, name: str, point: Point) -> "Meta":
        """Name a point."""
        self._sections.setdefault("points", []).append(f"{name} = {_numbers(_gltf(point))}")
        return self

    def planes(self, planes: Sequence[tuple[Point, float]]) -> "Meta":
        """Add a collision hull from its outward unit normals and their distances."""
        number = 1 + sum(section.startswith("hull ") for section in self._sections)
        if number > MAX_HULLS or len(planes) > MAX_PLANES:
            raise ValueError(f"hull {number} with {len(planes)} planes is beyond the engine's limits")
        self._sections[f"hull {number}"] = [
            f"plane = {_numbers((*_gltf(normal), distance))}" for normal, distance in planes]
        return self

    def hull(self, points: Sequence[Point]) -> "Meta":
        """Add the convex hull of a few points as a collision hull."""
        solid = shapes.hull(points, Paint("000000", "000000", "000000")).to_bmesh()
        return self.planes([(face.normal.copy(), max(face.normal.dot(Vector(point)) for point in points))
                            for face in solid.faces])

    def text(self, reflection_map: str | None = None) -> str:
        """Return the file's contents."""
        lines = [f"# Written by {self._source}"]
        for section, entries in self._sections.items():
            lines += [f"[{section}]", *entries]
            if reflection_map and section == "material *":
                lines.append(f"reflection_map = {reflection_map}")
        return "\n".join(lines) + "\n"
