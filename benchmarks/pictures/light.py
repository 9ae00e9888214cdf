"""From the scene to the sensor: light and shadow, the lens, and noise."""

from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from benchmarks.pictures.pose import Pose
from benchmarks.pictures.strokes import turned
from benchmarks.pictures.surroundings import corners

COARSE = 6  # pixels of the frame to one of the light's
TILE = 509
LAMPS = ((1, 1, 1), (1, 0.95, 0.84), (1, 0.9, 0.74), (0.92, 0.97, 1), (0.95, 1, 0.93))


def shade_bends(paper: Image.Image, pose: Pose, rng: Random) -> Image.Image:
    """A part that faces away from the lamp is darker."""
    grid = np.stack(np.meshgrid(*(np.linspace(0, side, 120) for side in pose.paper)), 2).reshape(-1, 2)
    slope = pose.height(grid + turned(np.array([1, 0]), rng.uniform(0, 360))) - pose.height(grid)
    shade = (255 * (1 - 0.5 * (slope.max() - slope))).clip(100, 255).astype(np.uint8).reshape(120, 120)
    return ImageChops.multiply(
        paper, Image.fromarray(shade).resize(paper.size, Image.BILINEAR).convert("RGB")
    )


def light(scene: Image.Image, pose: Pose, rng: Random) -> Image.Image:
    photo, size = pose.photo, (scene.width // COARSE, scene.height // COARSE)
    x, y = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in size))
    field = (
        1 + rng.uniform(-0.12, 0.12) * x + rng.uniform(-0.12, 0.12) * y - rng.uniform(0, 0.12) * (x**2 + y**2)
    )
    spot = (
        pose.project(pose.paper * np.array([[rng.uniform(0.15, 0.85), rng.uniform(0.15, 0.85)]]))[0] / COARSE
    )
    if photo.shadow:
        field *= 1 - photo.shadow_depth * _shadow(size, spot, pose, rng)
    lamp = (field / field.max())[..., None] * np.array(rng.choice(LAMPS), np.float32)
    lamp = Image.fromarray((255 * lamp).astype(np.uint8)).resize(scene.size, Image.BILINEAR)
    scene = ImageChops.multiply(scene, lamp)
    if photo.trouble == "glare":
        reach = np.array([rng.uniform(50, 170), rng.uniform(50, 170)]) * pose.scale / COARSE
        away = ((np.stack(np.meshgrid(*map(np.arange, size)), 2) - spot) / reach) ** 2
        glare = (255 * rng.uniform(0.9, 1.6) * np.exp(-away.sum(2))).clip(0, 255).astype(np.uint8)
        scene.paste("white", None, Image.fromarray(glare).resize(scene.size, Image.BILINEAR))
    return scene


def _shadow(size: tuple[int, int], spot: np.ndarray, pose: Pose, rng: Random) -> np.ndarray:
    """Of a body, a phone or an arm, with its edge through `spot`."""
    scale, shadow = pose.scale / COARSE, Image.new("L", size)
    half = rng.choice((2000, rng.uniform(90, 200), rng.uniform(35, 80)))
    shape = np.array(
        [(0, -half), (2000, -1.5 * half), (2000, 1.5 * half), (0, half), (-0.2 * min(half, 200), 0)]
    )
    ImageDraw.Draw(shadow).polygon(corners(turned(shape, rng.uniform(0, 360)) * scale + spot), 255)
    softness = rng.uniform(15, 60) if pose.photo.shadow == "soft" else rng.uniform(1.5, 4)
    return np.asarray(shadow.filter(ImageFilter.GaussianBlur(softness * scale)), np.float32) / 255


def blur(scene: Image.Image, pose: Pose, rng: Random) -> Image.Image:
    smear = turned(np.array([pose.photo.motion * pose.scale, 0]), rng.uniform(0, 180))
    while np.abs(smear).max() > 1:  # each pass doubles the copies that are laid over each other
        smear = smear / 2
        scene = Image.blend(scene, ImageChops.offset(scene, *np.round(smear).astype(int).tolist()), 0.5)
    return scene.filter(ImageFilter.GaussianBlur(pose.photo.defocus * pose.scale))


def expose(scene: Image.Image, white: float, gamma: float, black: float = 0) -> Image.Image:
    grays = black + (255 * white - black) * np.linspace(0, 1, 256) ** gamma
    return scene.point(grays.clip(0, 255).round().astype(int).tolist() * len(scene.getbands()))


def add_noise(scene: Image.Image, sigma: float, rng: Random) -> Image.Image:
    tile = Image.fromarray((128.5 + sigma * _grain()).clip(0, 255).astype(np.uint8)).convert(scene.mode)
    noise, left, top = Image.new(scene.mode, scene.size), -rng.randrange(TILE), -rng.randrange(TILE)
    for x in range(left, scene.width, TILE):
        for y in range(top, scene.height, TILE):
            noise.paste(tile, (x, y))
    return ImageChops.add(scene, noise, offset=-128)


@cache
def _grain() -> np.ndarray:
    """Mostly of brightness, and shared a little between neighbors, as after a camera's own processing."""
    noise = np.random.default_rng(0)
    grain = noise.standard_normal((TILE, TILE, 1)) + 0.5 * noise.standard_normal((TILE, TILE, 3))
    grain += 0.4 * (np.roll(grain, 1, 0) + np.roll(grain, 1, 1))
    return (grain / grain.mean(2).std()).astype(np.float32)
