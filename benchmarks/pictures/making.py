"""From a seed to a picture's file and the truth about it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

import numpy as np

from benchmarks.pictures import conditions
from benchmarks.pictures.conditions import CAMERAS, CLASSES, SMALLEST_CIRCLE
from benchmarks.pictures.filling import MUST_ASK, Filling
from benchmarks.pictures.paper import Paper
from benchmarks.pictures.pose import Pose
from benchmarks.pictures.printed import Pile, choose_kind
from benchmarks.pictures.spoiling import SCENES, photograph, scan
from benchmarks.pictures.surroundings import place_thumb

SUFFIXES = {"JPEG": "jpg", "PNG": "png", "PDF": "pdf", "TIFF": "tif"}
HARD_SCANS = 0.3  # of the sheets with a trap and no other trouble


@dataclass(frozen=True)
class Sample:
    content: bytes
    truth: dict[str, Any]  # fit for JSON


def make(seed: int, piles: Mapping[str, Pile], filling: type[Filling] = Filling) -> Sample:
    rng, grade = Random(seed), CLASSES[seed % len(CLASSES)]
    pile = piles[choose_kind(rng)]
    trap, trouble = conditions.choose_hardship(rng) if grade == "hard" else ("", "")
    index, other = rng.sample(range(len(pile.numbers)), 2)
    paper = Paper(pile, index, conditions.choose_printer(rng), filling(pile, rng, trap))
    hidden = []
    if grade == "scan" or (grade == "hard" and not trouble and rng.random() < HARD_SCANS):
        in_pencil = any(writer.pen.name == "pencil" for writer in paper.filling.writers)
        taken = conditions.choose_scanner(rng, in_pencil=in_pencil)
        content, suffix, scale = scan(paper, taken, rng), SUFFIXES[taken.file], taken.dpi / 72
    else:
        pose = _pose(paper, trouble, rng)
        taken, suffix = pose.photo, "jpg"
        scale = pose.scale * CAMERAS[taken.device][0] / pose.frame[0]
        thumb = place_thumb(paper, taken.thumb, rng) if taken.thumb else None
        beneath = Paper(pile, other, paper.printer, Filling(pile, rng)) if trouble == "pile" else None
        content = photograph(paper, pose, thumb, beneath, rng)
        centers = _centers(paper)
        pixels = pose.project(centers)
        unseen = ((pixels < 0) | (pixels > pose.frame)).any(1) | (thumb.covers(centers) if thumb else False)
        hidden = [list(circle) for circle, is_hidden in zip(pile.spots, unseen, strict=True) if is_hidden]
    truth = {
        "seed": seed,
        "file": f"{seed}.{suffix}",
        "class": grade,
        "event": pile.event.slug,
        "form": pile.form.key,
        "number": pile.numbers[index],
        "entry": paper.filling.entry.as_data(),
        "trap": trap,
        "trouble": trouble,
        "must_ask": trap in MUST_ASK,
        "circles": [[*circle, state] for circle, state in paper.filling.states.items()],
        "hidden": hidden,
        "writers": [str(writer) for writer in paper.filling.writers],
        "printer": asdict(paper.printer),
        "device": taken.device,
        "pixels_a_point": round(scale, 2),
        "conditions": asdict(taken),
    }
    return Sample(content, truth)


def _centers(paper: Paper) -> np.ndarray:
    return paper.place([spot[:2] for spot in paper.pile.spots.values()])


def _pose(paper: Paper, trouble: str, rng: Random) -> Pose:
    """Whoever holds a sheet of small circles brings it close enough to read."""
    device = conditions.choose_device(rng)
    across = 2 * min(spot.r for spot in paper.pile.spots.values()) * paper.printer.shrink
    while True:
        photo = conditions.choose_photo(rng, device)
        pose = Pose(photo, paper.size, SCENES[device], rng)
        if across * pose.least_scale(_centers(paper)) >= SMALLEST_CIRCLE:
            break
    return (
        Pose(conditions.with_trouble(photo, trouble, rng), paper.size, pose.frame, rng) if trouble else pose
    )
