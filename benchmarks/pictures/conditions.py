"""How a sheet was printed and pictured. These ranges define the three classes; docs/speed.md states them."""

from dataclasses import dataclass, replace
from random import Random

from benchmarks.pictures.filling import TRAPS

# By a seed's last digit.
CLASSES = ("scan", "fair", "fair", "scan", "fair", "hard", "fair", "scan", "fair", "hard")
CAMERAS = {"720p": (1280, 720), "1080p": (1920, 1080), "12 MP": (4032, 3024)}
TROUBLES = ("heavy blur", "tiny", "glare", "cut off", "thumb on circles", "dark", "steep", "crumpled", "pile")
TABLES = ("wood", "wood", "white cloth", "green felt", "checked cloth", "gray plastic")
SMALLEST_CIRCLE = 11  # pixels across, in a fair photo


@dataclass(frozen=True)
class Printer:
    shrink: float
    centered: bool
    toner: float  # 1 is black
    streaks: float  # how much of the toner is missing in the worst band


@dataclass(frozen=True)
class Scanner:
    dpi: int
    mode: str  # "gray", "color" or "black and white"
    file: str
    quarter_turns: int
    skew: float
    gamma: float
    threshold: int
    crease: bool
    quality: int

    @property
    def device(self) -> str:
        return f"{self.dpi} dpi"


@dataclass(frozen=True)
class Photo:
    device: str
    turn: float
    tilt: float
    span: float  # of the largest size at which the whole sheet would be in the frame
    bend: str  # "", "fold", "two folds" or "curl"
    bend_degrees: float
    barrel: float
    table: str
    clutter: int
    thumb: str  # "", "edge", "corner" or "circles"
    shadow: str  # "", "soft" or "hard"
    shadow_depth: float
    exposure: float  # of white paper, where 1 is the sensor's white
    noise: float  # in gray levels
    defocus: float  # a Gaussian's sigma, in points on the paper
    motion: float  # the smear's length, likewise
    quality: int
    trouble: str = ""


def _between(rng: Random, least: float, most: float) -> float:
    return round(rng.uniform(least, most), 3)


def choose_printer(rng: Random) -> Printer:
    is_low = rng.random() < 0.15
    return Printer(
        shrink=_between(rng, 0.85, 0.97) if rng.random() < 0.35 else 1,
        centered=rng.random() < 0.7,
        toner=_between(rng, 0.55, 0.8) if is_low else _between(rng, 0.86, 0.96),
        streaks=_between(rng, 0.1, 0.35) if is_low else 0,
    )


def choose_scanner(rng: Random, *, in_pencil: bool) -> Scanner:
    """In black and white, pencil needs the darker setting, or thin marks are not in the file at all."""
    mode = rng.choices(("gray", "color", "black and white"), (50, 25, 25))[0]
    return Scanner(
        dpi=rng.choices((150, 200, 300), (40, 42, 18))[0],
        mode=mode,
        file=rng.choice(("PNG", "PDF", "TIFF") if mode == "black and white" else ("JPEG", "PDF")),
        quarter_turns=rng.randrange(4),
        skew=round(rng.triangular(-3, 3), 2),
        gamma=_between(rng, 0.85, 1.4),
        threshold=rng.randint(150, 185) + 25 * in_pencil,
        crease=rng.random() < 0.2,
        quality=rng.randint(55, 90),
    )


def choose_device(rng: Random) -> str:
    return rng.choices(list(CAMERAS), (45, 37, 18))[0]


def choose_photo(rng: Random, device: str) -> Photo:
    """A fair one."""
    is_dim, is_squared = rng.random() < 0.25, rng.random() < 0.6
    return Photo(
        device=device,
        turn=round(
            rng.choice((0, 0, 90, 180, 270)) + rng.gauss(0, 6) if is_squared else rng.uniform(0, 360), 1
        ),
        tilt=_between(rng, 0, 25),
        span=_between(rng, 0.72, 0.98),
        bend=rng.choices(("", "fold", "two folds", "curl"), (45, 22, 8, 25))[0],
        bend_degrees=_between(rng, 4, 20) * rng.choice((1, -1)),
        barrel=_between(rng, -0.01, 0.03),
        table=rng.choice(TABLES),
        clutter=rng.choice((0, 2, 6, 14)),
        thumb=rng.choices(("", "edge", "corner"), (60, 27, 13))[0],
        shadow=rng.choices(("", "soft", "hard"), (45, 33, 22))[0],
        shadow_depth=_between(rng, 0.2, 0.55),
        exposure=_between(rng, 0.35, 0.6) if is_dim else _between(rng, 0.7, 1.1),
        noise=_between(rng, 4, 8) if is_dim else _between(rng, 1, 4),
        defocus=round(rng.triangular(0.2, 1.1, 0.4), 2),
        motion=_between(rng, 1, 3) if rng.random() < 0.25 else 0,
        quality=rng.randint(55, 92),
    )


def choose_hardship(rng: Random) -> tuple[str, str]:
    """A trap on the sheet, a trouble with the photo, or both."""
    share = rng.random()
    return rng.choice(TRAPS) if share < 0.7 else "", rng.choice(TROUBLES) if share > 0.55 else ""


def with_trouble(photo: Photo, trouble: str, rng: Random) -> Photo:
    changes: dict[str, dict] = {
        "heavy blur": rng.choice(({"defocus": _between(rng, 1.4, 3.2)}, {"motion": _between(rng, 4, 12)})),
        "tiny": {"span": _between(rng, 0.25, 0.55)},
        "cut off": {"span": _between(rng, 1.08, 1.45)},
        "thumb on circles": {"thumb": "circles"},
        "dark": {"exposure": _between(rng, 0.12, 0.3), "noise": _between(rng, 6, 12)},
        "steep": {"tilt": _between(rng, 30, 50)},
        "crumpled": {"bend": "two folds", "bend_degrees": _between(rng, 25, 55)},
    }
    return replace(photo, trouble=trouble, **changes.get(trouble, {}))
