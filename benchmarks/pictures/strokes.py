"""The paths that a hand takes. A mark's are in radii from its circle's center, with y downward."""

from collections.abc import Callable
from math import cos, pi, radians, sin, sqrt
from random import Random

import numpy as np

Path = np.ndarray  # of points

# Each is a run of x and y, in tenths of the figure's height; a comma lifts the pen.
_FIGURES = {
    "0": "30 02 08 3a 68 62 20",
    "1": "30 35 3a",
    "2": "02 30 62 46 0a 0a 7a",
    "3": "01 40 62 25 25 66 59 0a",
    "4": "10 06 06 76,50 55 5a",
    "5": "60 10 10 05 05 54 68 3a 09",
    "6": "50 13 08 3a 68 45 07",
    "7": "00 60 60 45 2a",
    "8": "51 20 02 67 4a 09 16 61",
    "9": "61 20 03 35 61 61 5a",
    "-": "05 35 55",
}


def turned(path: Path, degrees: float) -> Path:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return path @ np.array([[c, s], [-s, c]])


def rounded(points: object, times: int = 2) -> Path:
    """Cuts the corners. A point given twice stays sharp."""
    path = np.asarray(points, float)
    for _ in range(times):
        cuts = np.stack([0.75 * path[:-1] + 0.25 * path[1:], 0.25 * path[:-1] + 0.75 * path[1:]], 1)
        path = np.vstack([path[:1], cuts.reshape(-1, 2), path[-1:]])
    return path


def _off(rng: Random, most: float) -> Path:
    return np.array([rng.uniform(-most, most), rng.uniform(-most, most)])


def _line(rng: Random, degrees: float, least: float, most: float) -> Path:
    ends = [(-rng.uniform(least, most), 0), (0, rng.uniform(-0.15, 0.15)), (rng.uniform(least, most), 0)]
    return turned(rounded(ends), degrees) + _off(rng, 0.16)


def _zigzag(rng: Random, reach: float, step: float, until: float = 1) -> Path:
    points, y, side = [], -0.92 * reach, 1
    while y < 0.95 * reach * until:
        points += [(side * sqrt(reach**2 - y**2) * rng.uniform(0.8, 1.12), y + rng.gauss(0, 0.03))] * 2
        y, side = y + step * rng.uniform(0.6, 1.4), -side
    return rounded(points, 1)


def fill(rng: Random, tip: float) -> list[Path]:
    """Nearly solid. `tip` is the pen's width."""
    reach = rng.uniform(0.8, 1.1)
    if rng.random() < 0.5:
        angles = np.arange(0, 2 * pi * reach / (0.62 * tip), 0.4)
        radii = np.linspace(reach, 0.05, len(angles)) + 0.05 * np.sin(angles * rng.uniform(0.6, 0.9))
        return [np.stack([np.cos(angles), 0.93 * np.sin(angles)], 1) * radii[:, None] + _off(rng, 0.12)]
    slant, center = rng.uniform(-70, -10), _off(rng, 0.12)
    return [
        turned(_zigzag(rng, reach, 0.62 * tip), slant + more) + center for more in (0, rng.uniform(10, 70))
    ]


def scribble(rng: Random, tip: float) -> list[Path]:
    """A hasty fill: paper shows through, and it may stop short or spill over."""
    path = _zigzag(rng, rng.uniform(0.7, 1.25), rng.uniform(0.1, 0.24), rng.choice((1, 1, 0.6, 0.3)))
    return [turned(path, rng.uniform(-80, 10)) + _off(rng, 0.2)]


def check(rng: Random, tip: float) -> list[Path]:
    foot = np.array([-0.15, 0.5]) + _off(rng, 0.22)
    start = foot + turned(np.array([rng.uniform(0.5, 1.0), 0]), rng.uniform(-145, -110))
    tail = turned(np.array([rng.uniform(1.4, 2.6), 0]), rng.uniform(-68, -45))
    return [rounded([start, foot, foot, foot + tail / 2 + _off(rng, 0.12), foot + tail])]


def cross(rng: Random, tip: float) -> list[Path]:
    size = rng.uniform(0.75, 1.3)
    return [_line(rng, slant + rng.uniform(-14, 14), 0.85 * size, 1.15 * size) for slant in (48, -48)]


def slash(rng: Random, tip: float) -> list[Path]:
    return [_line(rng, rng.uniform(-70, -35), 0.9, 1.6)]


def _loop(rng: Random, radius: float, off: float) -> list[Path]:
    angles = np.linspace(0, 2 * pi * rng.uniform(0.87, 1.3), 40)
    radii = radius * (1 + np.linspace(-1, 1, 40) * rng.uniform(-0.1, 0.1))
    oval = np.stack([np.cos(angles), np.sin(angles)], 1) * radii[:, None]
    stretch = rng.uniform(1, 1.12)
    oval = turned(oval, rng.uniform(0, 360)) * (stretch, 1 / stretch)
    return [turned(oval, rng.uniform(-60, 30)) + _off(rng, off)]


def ring(rng: Random, tip: float) -> list[Path]:
    return _loop(rng, rng.uniform(1.18, 1.5), 0.16)


def small_ring(rng: Random, tip: float) -> list[Path]:
    """Around the circle's letter."""
    return _loop(rng, rng.uniform(0.58, 0.82), 0.12)


Style = Callable[[Random, float], list[Path]]
STYLES: dict[Style, int] = {fill: 30, scribble: 20, check: 15, cross: 16, ring: 11, small_ring: 3, slash: 5}


def cross_out(rng: Random, over: Style) -> list[Path]:
    """Wider than the circle, and never a cross over what is already much like one."""
    way = rng.choice(
        ("scrawl", "lines") if over in (cross, slash, check) else ("cross", "cross", "scrawl", "lines")
    )
    if way == "cross":
        return [_line(rng, slant + rng.uniform(-10, 10), 1.45, 2.0) for slant in (45, -45)]
    if way == "lines":
        return [_line(rng, rng.uniform(-15, 8), 1.45, 1.85) + np.array([0, y]) for y in (-0.25, 0.25)]
    return [turned(_zigzag(rng, rng.uniform(1.5, 1.8), rng.uniform(0.2, 0.35)), rng.uniform(-80, 0))]


def dot(rng: Random) -> list[Path]:
    """Where a pen rested."""
    return [_line(rng, rng.uniform(0, 180), 0.03, 0.12) + _off(rng, 0.45)]


def figures(rng: Random, text: str) -> list[Path]:
    """One high, around their middle."""
    paths = []
    for place, figure in enumerate(text):
        for run in _FIGURES[figure].split(","):
            moved = {
                pair: np.array([int(pair[0], 16), int(pair[1], 16)]) + _off(rng, 0.6) for pair in run.split()
            }
            path = rounded([moved[pair] for pair in run.split()]) / 10
            paths.append(path + np.array([0.8 * place - 0.4 * len(text), -0.5]))
    return [path - path[:, 1:] * (0.15, 0) for path in paths]


def longhand(rng: Random, length: float) -> list[Path]:
    """Words that say nothing, from the origin along a baseline. A capital is one high."""
    paths, x = [], 0.0
    while x < length - 0.5:
        points = [(x, 0.0)]
        for letter in range(rng.randint(3, 7)):
            high = rng.choice((0.3, 0.35, 0.4, 0.45, 0.85, -0.4)) if letter else 1.1
            wide, loop = rng.uniform(0.22, 0.4), rng.uniform(-0.05, 0.22)
            lean = x + wide / 2 + 0.3 * high
            points += [(lean + loop, -high), (lean - loop, -high), (x + wide / 2, 0.05), (x + wide, 0)]
            if (x := x + wide) > length:
                break
        paths.append(rounded(points))
        x += 0.4
    return paths
