"""Packs a game's files into downloads that are named after their content, and lists those in its index."""
import hashlib
import re
from concurrent.futures import Executor
from pathlib import Path, PurePosixPath
from typing import Any

from . import plan
from .models import pictures_mentioned, shrink_model
from .parts import Part, compress
from .pictures import shrink_picture

# Where each file is in the program's file system, and where it is here.
Files = dict[PurePosixPath, Path]


def content_name(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(content).digest() for content in contents)).hexdigest()[:16]


def _parts_of(source: Path, draft: bool) -> list[Part]:
    content = source.read_bytes()
    try:
        if source.suffix == ".glb":
            return shrink_model(content, draft)
        return [Part(shrink_picture(source.stem, content) if source.suffix == ".png" else content)]
    except (ValueError, OSError) as error:
        raise ValueError(f"{source}: {error}") from error


def _pack(files: Files, cache: Path, draft: bool = False) -> Path:
    """Leaves a download in the cache, unless these files have been packed by this very code before."""
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")) if path.stem != "plan"]
    names = [str(path).encode() for path in files]
    packed = cache / content_name(bytes(draft), *code, *names, *map(Path.read_bytes, files.values()))
    if not packed.exists():
        unfinished = packed.with_suffix(".new")
        parts = {str(path): _parts_of(source, draft) for path, source in files.items()}
        unfinished.write_bytes(compress(parts))
        unfinished.rename(packed)
    return packed


def _mentioned(path: PurePosixPath, files: Files) -> list[PurePosixPath]:
    """The pictures that are read with a model."""
    if path.suffix != ".glb":
        return []
    names = pictures_mentioned(files[path].read_bytes())
    if meta := files.get(path.with_suffix(".meta")):
        names += re.findall(r"^\w+_map\s*=\s*(\S+)", meta.read_text(), re.MULTILINE)
    for name in names:
        if path.parent / name not in files:
            raise ValueError(f"{files[path]}: mentions {name}, which is not beside it")
    return [path.parent / name for name in names]


def pack_game(game: str, files: Files, cache: Path, workers: Executor) -> list[tuple[dict[str, Any], Path]]:
    """Each download's entry in the index, and its file in the cache. They are in the order of fetching."""
    groups: dict[str, Files] = {}
    serves: dict[str, set[str]] = {}
    for path in sorted(files):
        groups.setdefault(plan.group_of(path), {})[path] = files[path]
        for needed in [path, *_mentioned(path, files)] if plan.is_large(path) else []:
            serves.setdefault(plan.group_of(needed), set()).add(str(path))
    jobs = {group: workers.submit(_pack, members, cache) for group, members in groups.items()}
    drafted = {path: files[path] for path in sorted(files)
               if path.suffix == ".glb" and plan.is_drafted(game, plan.group_of(path))}
    if drafted:
        jobs["drafts"] = workers.submit(_pack, drafted, cache, True)
        serves["drafts"] = set(map(str, drafted))
    downloads = []
    for group, job in jobs.items():
        content = job.result().read_bytes()
        when = "start" if group not in serves else "title" if plan.is_for_title(game, group) else "asked"
        when = "draft" if group == "drafts" else when
        downloads.append(({"name": f"{group}.{content_name(content)}.bin", "size": len(content), "when": when,
                           "serves": sorted(serves.get(group, []))}, job.result()))
    return sorted(downloads, key=lambda download: (download[0]["when"] != "start", -download[0]["size"]))
