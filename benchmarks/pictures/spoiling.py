"""A sheet of paper as a scanner's file or a camera's."""

from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.pictures import light
from benchmarks.pictures.conditions import CAMERAS, Scanner
from benchmarks.pictures.paper import Paper, crease
from benchmarks.pictures.pose import Pose
from benchmarks.pictures.surroundings import Thumb, corners, draw_thumb, lay_table

OVERSAMPLING = 1.15
# A phone's lens resolves about half of what its sensor counts, so its scene is drawn at half the size.
SCENES = CAMERAS | {"12 MP": (2016, 1512)}


def scan(paper: Paper, scanner: Scanner, rng: Random) -> bytes:
    scale = scanner.dpi / 72
    page = paper.picture(scale, "RGB" if scanner.mode == "color" else "L", rng)
    if scanner.crease:
        crease(page, paper.size * [(rng.uniform(0.47, 0.53), end) for end in (0, 1)], scale, rng)
    shift = (rng.uniform(-3, 3) * scale, rng.uniform(-3, 3) * scale)
    lid = rng.choice(("white", "white", "lightgray", "black"))
    page = page.rotate(scanner.skew, Image.BILINEAR, translate=shift, fillcolor=lid)
    page = page.rotate(90 * scanner.quarter_turns, expand=True)
    page = light.add_noise(light.expose(page, rng.uniform(0.94, 1.04), scanner.gamma), rng.uniform(1, 3), rng)
    if scanner.mode == "black and white":
        page = page.point([255 * (gray > scanner.threshold) for gray in range(256)], "1")
        options = {"compression": "group4"} if scanner.file == "TIFF" else {}
    else:
        options = {"quality": scanner.quality}
    dates = {"creationDate": None, "modDate": None} if scanner.file == "PDF" else {}
    return _saved(page, scanner.file, dpi=(scanner.dpi, scanner.dpi), **options, **dates)


def photograph(paper: Paper, pose: Pose, thumb: Thumb | None, beneath: Paper | None, rng: Random) -> bytes:
    photo, scale = pose.photo, max(1.0, pose.scale * OVERSAMPLING)
    scene = lay_table(pose, rng)
    if beneath:
        _lay_beneath(scene, beneath, pose, scale, rng)
    page = paper.picture(scale, "RGB", rng)
    for ends in pose.creases:
        crease(page, ends, scale, rng)
    if photo.bend:
        page = light.shade_bends(page, pose, rng)
    _lay(scene, page, pose, scale)
    if thumb:
        draw_thumb(scene, pose, thumb, rng)
    scene = light.blur(light.light(scene, pose, rng), pose, rng)
    scene = light.expose(scene, photo.exposure, rng.uniform(0.8, 1.25), rng.uniform(0, 30) * photo.exposure)
    if photo.device == "720p" and rng.random() < 0.4:  # a webcam's own sharpening, with its halos
        scene = scene.filter(ImageFilter.UnsharpMask(1.5, 70, 0))
    scene = light.add_noise(scene, photo.noise, rng).resize(CAMERAS[photo.device], Image.BILINEAR)
    return _saved(scene, "JPEG", quality=photo.quality)


def _lay(scene: Image.Image, page: Image.Image, pose: Pose, scale: float) -> None:
    outline, mask = pose.project(pose.outline), Image.new("L", scene.size)
    ImageDraw.Draw(scene, "RGBA").polygon(corners(outline + 2 * pose.scale), (0, 0, 0, 60))
    ImageDraw.Draw(mask).polygon(corners(pose.project(pose.outline.clip(1.5, pose.paper - 1.5))), 255)
    scene.paste(pose.warp(page, scale), None, mask)


def _lay_beneath(scene: Image.Image, beneath: Paper, pose: Pose, scale: float, rng: Random) -> None:
    """Another table's sheet, which sticks out from under this one."""
    under = Image.new("RGBA", scene.size)
    _lay(under, beneath.picture(scale, "RGB", rng).convert("RGBA"), pose, scale)
    shift = np.array([rng.uniform(-130, 130), rng.uniform(-130, 130)]) * pose.scale
    under = under.rotate(rng.uniform(-8, 8), Image.BILINEAR, translate=shift.tolist())
    scene.paste(under, None, under)


def _saved(picture: Image.Image, kind: str, **options: object) -> bytes:
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
