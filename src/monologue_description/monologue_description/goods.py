"""Fruit, bottles, cans and packets: the form of each, and the picture that is wrapped round it.

In a picture, x runs across a face and y from the head to the foot, both from 0 to 1.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Form:
    """A standing one has its head at +z, and a lying one at +x. It is scaled to a good's size."""

    sections: tuple[tuple[float, float, float], ...]
    """How far each is from the head, how wide and how thick, from 0 to 1."""
    standing: bool = False
    squareness: float = 2.0
    """The exponent of the sections, which are superellipses."""
    bend: float = 0.0
    """How far the ends are to the side, in half widths."""

    @property
    def faces(self) -> int:
        """How often the picture goes round."""
        return 3 if self.standing else 2


@dataclass(frozen=True)
class Patch:
    colour: str
    y: tuple[float, float]
    x: tuple[float, float] = (0.0, 1.0)
    oval: bool = False


@dataclass(frozen=True)
class Words:
    colour: str
    text: str
    y: tuple[float, float]
    x: tuple[float, float] = (0.08, 0.92)
    lengthwise: bool = False


@dataclass(frozen=True)
class Specks:
    colour: str
    number: int
    size: tuple[float, float]
    """Across and along, in metres."""
    y: tuple[float, float] = (0.0, 1.0)


Mark = Patch | Words | Specks


@dataclass(frozen=True)
class Good:
    form: Form
    size: tuple[float, float, float]
    mass: float
    colour: str
    marks: tuple[Mark, ...]


def _round(*sections: tuple[float, float]) -> tuple[tuple[float, float, float], ...]:
    return tuple((along, width, width) for along, width in sections)


# fmt: off
_APPLE = Form(_round((.1, 0), (.06, .16), (.01, .33), (0, .5), (.05, .7), (.17, .9), (.36, 1),
                     (.6, .95), (.82, .76), (.96, .54), (1, .35), (1, 0)), standing=True)
_CAN = Form(_round((.02, 0), (.02, .72), (0, .76), (0, .83), (.02, .84), (.09, 1), (.5, 1),
                   (.95, 1), (1, .85), (1, 0)), standing=True)
_BERRY = Form(_round((0, 0), (.02, .4), (.08, .75), (.2, .96), (.33, 1), (.5, .92), (.7, .7),
                     (.88, .42), (.97, .2), (1, 0)))
_BANANA = Form(_round((0, 0), (0, .25), (.08, .28), (.15, .66), (.25, .9), (.4, 1), (.5, 1),
                      (.6, 1), (.75, .92), (.88, .7), (.96, .36), (1, .2), (1, 0)), bend=1.5)
_BOTTLE = Form(((0, 0, 0), (0, .46, .62), (.12, .46, .62), (.18, .5, .66), (.28, .78, .88),
                (.4, .98, 1), (.5, 1, 1), (.95, 1, 1), (1, .88, .88), (1, 0, 0)), squareness=2.8)
_SQUEEZER = Form(((0, 0, 0), (0, .12, .16), (.11, .26, .36), (.14, .54, .7), (.24, .58, .74),
                  (.32, .92, .95), (.42, 1, 1), (.95, 1, 1), (1, .88, .88), (1, 0, 0)),
                 squareness=2.8)
_PACKET = Form(((0, 0, 0), (0, 1, .06), (.07, 1, .1), (.15, .96, .55), (.3, .93, .9),
                (.5, .92, 1), (.7, .93, .9), (.85, .96, .55), (.93, 1, .1), (1, 1, .06),
                (1, 0, 0)), squareness=2.6)
_BRICK = Form(_round((0, 0), (0, .86), (.04, 1), (.5, 1), (.96, 1), (1, .86), (1, 0)), squareness=7)
# fmt: on


def _can(colour: str, *marks: Mark, size: tuple[float, float] = (0.062, 0.115)) -> Good:
    lid = Patch("#c9ccd1", (0, 0.19)), Patch("#7d8188", (0.115, 0.135)), Patch("#555", (0, 0.04))
    foot = Patch("#c9ccd1", (0.81, 1))
    return Good(_CAN, (size[0], *size), 0.2, colour, (*marks, *lid, foot))


def _bottle(colour: str, cap: str, *marks: Mark, form: Form = _BOTTLE) -> Good:
    return Good(form, (0.125, 0.048, 0.036), 0.15, colour, (Patch(cap, (0, 0.18)), *marks))


def _chips(colour: str, ink: str, flavour: str, *marks: Mark) -> Good:
    crisps = [
        Patch(paint, (y, y + 0.13), (x, x + 0.3), oval=True)
        for paint, x, y in (("#e0a030", 0.2, 0.55), ("#f7d060", 0.46, 0.54), ("#f2c14e", 0.33, 0.6))
    ]
    words = Words(ink, flavour, (0.27, 0.38)), Words(ink, "CHIPS", (0.39, 0.52))
    return Good(_PACKET, (0.13, 0.095, 0.036), 0.05, colour, (*words, *crisps, *marks))


GOODS = {
    "apple": Good(
        _APPLE,
        (0.066, 0.066, 0.06),
        0.13,
        "#c4161c",
        (
            Specks("#d9482b", 50, (0.0012, 0.02)),
            Specks("#e8a050", 40, (0.0006, 0.0006)),
            Patch("#c98a30", (0, 0.08)),
            Patch("#3d2810", (0, 0.035)),
        ),
    ),
    "banana": Good(
        _BANANA,
        (0.13, 0.048, 0.03),
        0.1,
        "#f7d530",
        (
            Patch("#dcb520", (0, 1), (0.28, 0.32)),
            Patch("#dcb520", (0, 1), (0.68, 0.72)),
            Specks("#8a6420", 14, (0.001, 0.002)),
            Patch("#8c9a2c", (0, 0.12)),
            Patch("#3d2810", (0, 0.04)),
            Patch("#3d2810", (0.94, 1)),
        ),
    ),
    "strawberry": Good(
        _BERRY,
        (0.064, 0.052, 0.044),
        0.04,
        "#e01b2c",
        (
            Specks("#f8e08a", 80, (0.0016, 0.0024), (0.3, 0.95)),
            Patch("#2f8a2a", (0, 0.22)),
            *(Patch("#2f8a2a", (0.1, 0.37), (x / 4, x / 4 + 0.19), oval=True) for x in range(4)),
        ),
    ),
    "ketchup bottle": _bottle(
        "#b3140f",
        "#f4f4f0",
        Patch("#f7f3e4", (0.42, 0.8), (0.22, 0.78)),
        Words("#1a1a1a", "KETCHUP", (0.45, 0.55), (0.24, 0.76)),
        Patch("#d8231b", (0.6, 0.75), (0.35, 0.65), oval=True),
        Patch("#2f8a2a", (0.58, 0.62), (0.43, 0.57), oval=True),
    ),
    "mustard bottle": _bottle(
        "#f2c40f",
        "#e8b400",
        Patch("#c8201c", (0.42, 0.82), (0.3, 0.7)),
        Words("#fff", "MUSTARD", (0.43, 0.81), (0.35, 0.65), lengthwise=True),
        form=_SQUEEZER,
    ),
    "water bottle": _bottle(
        "#b5dcf0",
        "#1650c8",
        *(Patch("#8fc0dc", (y, y + 0.012)) for y in (0.33, 0.37, 0.76, 0.8, 0.84)),
        Patch("#1a66d0", (0.43, 0.72)),
        Words("#fff", "WATER", (0.5, 0.64), (0.2, 0.8)),
    ),
    "tea": _bottle(
        "#8a4a14",
        "#2c7a2c",
        Patch("#cfe29a", (0.42, 0.8)),
        Words("#1d4d1d", "TEA", (0.45, 0.62), (0.24, 0.76)),
        Patch("#2c7a2c", (0.65, 0.76), (0.34, 0.66), oval=True),
    ),
    "coke": _can("#d0101c", Words("#fff", "Coke", (0.28, 0.76), (0.2, 0.8), lengthwise=True)),
    "pepsi": _can(
        "#1240b0",
        Patch("#fff", (0.28, 0.53), (0.14, 0.86), oval=True),
        Patch("#dc1c28", (0.29, 0.4), (0.22, 0.78), oval=True),
        Patch("#1c5cd8", (0.43, 0.52), (0.24, 0.76), oval=True),
        Words("#fff", "pepsi", (0.56, 0.72)),
    ),
    "7up": _can(
        "#0c8a3c",
        Words("#fff", "7up", (0.32, 0.62)),
        Patch("#dc1c28", (0.62, 0.73), (0.35, 0.65), oval=True),
    ),
    "lime soda": _can(
        "#a8dc30",
        Words("#14501c", "LIME", (0.28, 0.44)),
        Patch("#2c8c24", (0.48, 0.74), (0.14, 0.86), oval=True),
        Patch("#e4f8a8", (0.51, 0.71), (0.22, 0.78), oval=True),
    ),
    "grapefruit soda": _can(
        "#f8a8b0",
        Words("#801838", "GRAPE\nFRUIT", (0.26, 0.48)),
        Patch("#fce8b0", (0.5, 0.76), (0.14, 0.86), oval=True),
        Patch("#f04858", (0.53, 0.73), (0.22, 0.78), oval=True),
    ),
    "orange soda": _can(
        "#fa8410",
        Words("#14288c", "ORANGE", (0.3, 0.46)),
        Patch("#fff0c0", (0.5, 0.76), (0.14, 0.86), oval=True),
        Patch("#ffa820", (0.52, 0.74), (0.2, 0.8), oval=True),
    ),
    "redbull": _can(
        "#c4c8d0",
        Patch("#1c2c90", (0.19, 0.5), (0, 0.5)),
        Patch("#1c2c90", (0.5, 0.81), (0.5, 1)),
        Patch("#f8d020", (0.5, 0.64), (0.28, 0.72), oval=True),
        Words("#dc1030", "Red Bull", (0.36, 0.5), (0.02, 0.98)),
        size=(0.052, 0.125),
    ),
    "jalapeno chips": _chips(
        "#1c7a2c", "#fff", "JALAPENO", Patch("#8cd038", (0.74, 0.79), (0.25, 0.75), oval=True)
    ),
    "multigrain chips": _chips("#1c50b4", "#fff", "MULTIGRAIN"),
    "rice chips": _chips("#f0ead8", "#b42818", "RICE"),
    "energy bar": Good(
        _PACKET,
        (0.115, 0.042, 0.022),
        0.05,
        "#3c2014",
        (
            Patch("#e87818", (0.12, 0.2)),
            Patch("#e87818", (0.8, 0.88)),
            Words("#fff", "ENERGY\nBAR", (0.23, 0.77), (0.2, 0.8), lengthwise=True),
        ),
    ),
    "sponge": Good(
        _BRICK,
        (0.1, 0.065, 0.032),
        0.02,
        "#f4d83c",
        (
            Specks("#c8a41c", 260, (0.0024, 0.0024)),
            Patch("#1f6b3a", (0, 1), (0, 0.09)),
            Patch("#1f6b3a", (0, 1), (0.91, 1)),
        ),
    ),
}
