"""Pictures as files, each with its truth beside it."""

import json
from pathlib import Path

from benchmarks.pictures.making import make
from benchmarks.pictures.printed import print_piles


def write_pictures(folder: Path, seeds: range) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    piles = print_piles()
    for seed in seeds:
        sample = make(seed, piles)
        (folder / sample.truth["file"]).write_bytes(sample.content)
        (folder / f"{seed}.json").write_text(json.dumps(sample.truth) + "\n", encoding="utf-8")
