"""Flagcap's colours: the two teams' liveries and the few materials that the ruins are made of."""

from dataclasses import dataclass

from studio.paint import Paint


@dataclass(frozen=True)
class Region(Paint):
    """A paint with a name, so that one piece of a model can be found and decorated on its own."""

    name: str = ""


def region(paint: Paint, name: str) -> Region:
    """Return a paint that looks the same but is told apart by its name."""
    return Region(paint.dark, paint.middle, paint.light, paint.glow, paint.reflection, paint.edges, name)


GOLD = Paint("8a5418", "dba03a", "ffe490")
IRON = Paint("1e1c26", "403c48", "76707c")
LEATHER = Paint("38200f", "6e4224", "a8703e", edges=0.6)
WOOD = Paint("3e2816", "77532f", "ab8350", edges=0.6)
CREAM = Paint("dcae74", "ffe8b4", "fffae0", edges=0.4)
VOID = Paint("05040a", "08060f", "0e0b18", edges=0)
STONE = Paint("5e554e", "a29682", "dad0b4", edges=0.75)
MOSS = Paint("384c2c", "667c3c", "9ca858", edges=0.2)


@dataclass(frozen=True)
class Team:
    """A livery. Blue is dark with pale trim and orange is bright with dark trim, so they differ in grey."""

    name: str
    cloth: Paint
    lining: Paint
    trim: Paint
    accent: Paint
    armour: Paint
    emblem: Paint
    glow: Paint


BLUE = Team("blue",
            cloth=Paint("111a5e", "1d3cb0", "3672ea", edges=0.3),
            lining=Paint("141c54", "22388c", "3458b8", edges=0.2),
            trim=Paint("8c7440", "dcc070", "fff0b4"),
            accent=Paint("14689c", "30aee0", "9ce8fa", edges=0.4),
            armour=Paint("283468", "6078b8", "c0d4f8"),
            emblem=Paint("8cb4e4", "cce6fc", "ffffff", edges=0),
            glow=Paint("20a0ff", "70e4ff", "e8ffff", glow=0.9))
ORANGE = Team("orange",
              cloth=Paint("d8440c", "fc7a16", "ffac3c", edges=0.4),
              lining=Paint("70200e", "b04418", "e07028", edges=0.2),
              trim=Paint("380c10", "681816", "a03420", edges=0.5),
              accent=CREAM,
              armour=Paint("d88424", "ffc850", "fff4b8"),
              emblem=Paint("f0d09c", "fff2cc", "ffffff", edges=0),
              glow=Paint("ff6410", "ffc038", "fffcd0", glow=0.9))
TEAMS = (BLUE, ORANGE)
