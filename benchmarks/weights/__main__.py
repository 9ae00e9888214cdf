"""Fits tournament/camera/weights.npz to generated sheets. It needs PyTorch, which the program itself does not."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.starting import in_a_new_process
from benchmarks.weights.network import fitted

WEIGHTS = Path(__file__).parents[2] / "tournament" / "camera" / "weights.npz"


def _study(half: int) -> list[tuple[np.ndarray, ...]]:
    with TemporaryDirectory(prefix="bidwhist-weights-") as home:
        return in_a_new_process(Path(home), "benchmarks.weights.studying.study", slice(half, None, 2))


def fit(studied: list[tuple[np.ndarray, ...]]) -> None:
    pictures, figures, kinds = (np.concatenate(each) for each in zip(*studied, strict=True))
    np.savez_compressed(WEIGHTS, *fitted(pictures, figures, kinds).arrays())
    print(f"Fitted {WEIGHTS.name} to {len(kinds):,} circles of {len(studied):,} sheets.")


if __name__ == "__main__":
    os.environ.pop("DATABASE_URL", None)  # never a real event's database
    with ThreadPoolExecutor(2) as both:
        fit([sheet for half in both.map(_study, (0, 1)) for sheet in half])
