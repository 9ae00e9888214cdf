"""What else is in a photo: the table, what lies on it, and a thumb."""

from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.pictures.paper import Paper
from benchmarks.pictures.pose import Pose
from benchmarks.pictures.strokes import turned

SKINS = ((92, 58, 42), (124, 80, 56), (160, 110, 78), (200, 150, 118), (232, 190, 165))
_COLORS = {
    "wood": (150, 100, 58),
    "white cloth": (242, 240, 235),
    "green felt": (35, 105, 65),
    "checked cloth": (190, 45, 45),
    "gray plastic": (170, 170, 165),
}
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_DIAMOND = np.array([(0, -1.3), (1, 0), (0, 1.3), (-1, 0)])


def corners(points: np.ndarray) -> list[float]:
    return points.ravel().tolist()


def lay_table(pose: Pose, rng: Random) -> Image.Image:
    """At half the frame's size, as it lies beyond the focus."""
    kind, size = pose.photo.table, (pose.frame[0] // 2, pose.frame[1] // 2)
    noise = np.random.default_rng(rng.getrandbits(32))
    cells, depth = ((150, 7), 0.16) if kind == "wood" else ((12, 16), 0.03)
    shade = rng.uniform(0.6, 1.1) if kind == "wood" else 1
    colors = (shade + depth * noise.standard_normal((*cells, 1))) * _COLORS[kind]
    table = Image.fromarray(colors.clip(0, 255).astype(np.uint8)).resize(size, Image.BILINEAR)
    draw, scale = ImageDraw.Draw(table), pose.scale / 2
    if kind == "checked cloth":
        turn, side = rng.uniform(0, 90), max(size) / rng.uniform(10, 22)
        for x, y in ((x, y) for x in range(-14, 15) for y in range(-14, 15) if (x + y) % 2):
            draw.polygon(
                corners(turned((_SQUARE / 2 + (x, y)) * side, turn) + np.array(size) / 2), (235, 230, 225)
            )
    for _ in range(pose.photo.clutter):
        at, turn = np.array([rng.uniform(0, size[0]), rng.uniform(0, size[1])]), rng.uniform(0, 360)
        for shape, color in rng.choices((_card, _card_back, _other_paper, _pen), (5, 2, 2, 1))[0](rng):
            draw.polygon(corners(turned(shape, turn) * scale + at), color)
    return table.resize(pose.frame, Image.BILINEAR)


Shapes = list[tuple[np.ndarray, tuple[int, int, int]]]


def _card(rng: Random) -> Shapes:
    color = rng.choice(((190, 25, 35), (20, 20, 20)))
    pips = rng.sample([(x, y) for x in (-40, 0, 40) for y in (-75, -25, 25, 75)], rng.randint(1, 9))
    return [
        (_SQUARE * (92, 128), (110, 110, 110)),
        (_SQUARE * (90, 126), (248, 246, 240)),
        *((_DIAMOND * 15 + pip, color) for pip in pips),
        *((_SQUARE * (6, 11) + corner, color) for corner in ((-74, -104), (74, 104))),
    ]


def _card_back(rng: Random) -> Shapes:
    color = rng.choice(((160, 30, 40), (30, 50, 130)))
    lattice = [
        (_DIAMOND * 7 + (x, y), (235, 235, 235)) for x in range(-60, 61, 24) for y in range(-96, 97, 24)
    ]
    return [(_SQUARE * (90, 126), (248, 246, 240)), (_SQUARE * (78, 114), color), *lattice]


def _other_paper(rng: Random) -> Shapes:
    words = [
        (_SQUARE * (rng.uniform(12, 27), 3) + (x, y), (70, 70, 70))
        for y in range(-330, 331, 30)
        for x in range(-240, 241, 60)
    ]
    return [(_SQUARE * (306, 396), rng.choice(((250, 250, 248), (250, 240, 160)))), *words]


def _pen(rng: Random) -> Shapes:
    return [(_SQUARE * (200, 11), rng.choice(((25, 25, 30), (30, 60, 160), (235, 185, 40))))]


@dataclass(frozen=True)
class Thumb:
    """In points on the paper."""

    tip: np.ndarray  # the center of its rounded end
    outward: np.ndarray
    radius: float

    def covers(self, points: np.ndarray, margin: float = 0) -> np.ndarray:
        along = np.maximum(0, (points - self.tip) @ self.outward)
        return np.hypot(*(points - self.tip - np.outer(along, self.outward)).T) < self.radius + margin

    def outline(self, part: float) -> np.ndarray:
        end = np.array([turned(self.outward, degrees) for degrees in range(90, 271, 15)]) * self.radius * part
        return self.tip + np.vstack([end, end[::-1] * 1.15 + self.outward * 330])


def place_thumb(paper: Paper, where: str, rng: Random) -> Thumb:
    """Unless it is to be on the circles, it leaves them and the note box in view."""
    spots, note = np.array(list(paper.pile.spots.values())), paper.pile.form.foot["note"]
    circles = paper.place(spots[:, :2])
    box = paper.place([(x, y) for x in np.linspace(note.x, note.right, 12) for y in (note.y, note.bottom)])
    while True:
        axis, side = rng.randrange(2), rng.randrange(2)
        outward, radius = np.eye(2)[axis] * (2 * side - 1), rng.uniform(23, 31)
        edge = paper.size * (
            rng.choice((0.06, 0.94)) + rng.uniform(-0.03, 0.03) if where == "corner" else rng.random()
        )
        edge[axis] = side * paper.size[axis]
        reach = rng.uniform(70, 190) if where == "circles" else rng.uniform(30, 100)
        thumb = Thumb(edge - outward * (reach - radius), turned(outward, rng.uniform(-30, 30)), radius)
        if where == "circles":
            if thumb.covers(circles).any():
                return thumb
        elif not (thumb.covers(circles, 1.7 * spots[0, 2] + 4).any() or thumb.covers(box, 4).any()):
            return thumb


def draw_thumb(scene: Image.Image, pose: Pose, thumb: Thumb, rng: Random) -> None:
    skin, shapes = np.array(rng.choice(SKINS)), []
    shapes.append((thumb.outline(1.08) + rng.uniform(-4, 4), (0, 0, 0, 70)))
    for part in np.linspace(1, 0.3, 7):
        shapes.append((thumb.outline(part), (*(skin * (1.1 - 0.35 * part**3)).clip(0, 255).astype(int), 255)))
    nail = np.array([turned(thumb.outward, degrees) for degrees in range(0, 360, 20)]) * thumb.radius * 0.62
    nail += np.outer(nail @ thumb.outward, thumb.outward) * 0.3
    shapes.append((nail + thumb.tip, (*(0.55 * skin + (108, 88, 82)).astype(int), 255)))
    whole = pose.project(shapes[0][0])
    corner = whole.min(0).astype(int) - 12
    layer = Image.new("RGBA", tuple(whole.max(0).astype(int) + 12 - corner))
    for shape, color in shapes:
        ImageDraw.Draw(layer).polygon(corners(pose.project(shape) - corner), tuple(map(int, color)))
    layer = layer.filter(ImageFilter.BoxBlur(pose.scale))
    scene.paste(layer, tuple(corner.tolist()), layer)
