"""Which files travel together, and which are fetched before a game asks for them.

A game asks for whatever it needs, so nothing here can break it. A poor choice costs only time and bytes."""
import re
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

# Files with these endings are fetched as they are needed. All others are there before the program starts.
LARGE_ENDINGS = (".glb", ".png", ".jpg", ".ogg")

# A stage's own files begin with its name.
STAGES = "|".join(path.stem for path in Path(__file__).parents[2].glob("games/*/data/stages/*.stage"))

# A file travels with those for which the first of these that fits gives the same name.
GROUPS = [
    (r"sounds/(music_\w+)\.ogg", r"\1"),
    (r"sounds/.*\.ogg", "sounds"),
    (r"textures/(\w*sky\w*)_[pn][xyz]\.\w+", r"\1"),
    (rf"textures/((?:{STAGES})_\w+?)(_normal)?\.\w+", r"\1"),
    (rf"models/({STAGES})_\w+\.glb", r"\1"),
    (r"textures/(ground_\w+?)(_stones)?\.png", r"\1"),
    (r"textures/(sand|riverbed)(_normal)?\.\w+", r"\1"),
    (r"textures/.*\.(png|jpg)", "textures"),
    (r"models/(scorpion|warden|wyrm|debris|crawler|sniper|bridge)_\w+\.(glb|png)", r"\1"),
    (r"models/(\w+?)(_blue|_orange|_reflection|_normal)?\.(glb|png|jpg)", r"\1"),
    (r"/program\.\w+", "program"),
    (r".*\.(ttf|otf)", "fonts"),
    (r".*\.(glb|png|jpg|ogg)", "others"),
    (r".*", "text"),
]

# The groups that the title needs on a first visit. All are asked for while the program compiles.
TITLE = {
    "deserter": """textures shell debris crawler mortar skimmer drone gun tank_hull wormhole sky_noon sand
        ribcage cactus scrub wreck_bow wreck_hand plating""",
    "flagcap": """textures mage thief golem lantern staff knife boulder rampart flag wall_? orrery low_wall
        pillar arch statue tree_? cherry bush brazier banner crates flag_stand spawn_pad cliff parapet
        stairs kerb crag_a grass stones bridge vent landing fallen_column ground_grass ground_dirt
        ground_paving ground_flowers ground_mosaic ground_water ground_mist""",
}

# The models that the title first shows with pictures of half the size. The game must read them again.
DRAFTED = {"deserter": "rock_*", "flagcap": ""}

# What the games share, but this one never reads.
UNREAD: dict[str, set[str]] = {"deserter": {"Berenika-Bold.ttf"}, "flagcap": set()}


def is_large(path: PurePosixPath) -> bool:
    return path.suffix in LARGE_ENDINGS


def group_of(path: PurePosixPath) -> str:
    name = f"{path.parent.name}/{path.name}"
    return next(match.expand(group) for pattern, group in GROUPS if (match := re.fullmatch(pattern, name)))


def is_for_title(game: str, group: str) -> bool:
    return any(fnmatch(group, pattern) for pattern in TITLE[game].split())


def is_drafted(game: str, group: str) -> bool:
    return any(fnmatch(group, pattern) for pattern in DRAFTED[game].split())
