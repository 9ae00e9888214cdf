"""Fits tournament/camera/weights.npz to generated sheets. It needs `pip install scikit-learn`."""

import os
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.neural_network import MLPClassifier

from benchmarks.starting import in_a_new_process

SEEDS = range(60_000, 64_000)  # the benchmark's start at 1,000,000
WEIGHTS = Path(__file__).parents[2] / "tournament" / "camera" / "weights.npz"


def _study(seeds: range) -> list[tuple[np.ndarray, np.ndarray]]:
    with TemporaryDirectory(prefix="bidwhist-weights-") as home:
        return in_a_new_process(Path(home), "benchmarks.weights.studying.study", seeds)


def fit(studied: list[tuple[np.ndarray, np.ndarray]]) -> None:
    figures, kinds = (np.concatenate(each) for each in zip(*studied, strict=True))
    middle, spread = figures.mean(axis=0), figures.std(axis=0) + 1e-3
    figures = (figures - middle) / spread
    network = MLPClassifier((96, 48), alpha=0.02, batch_size=256, max_iter=7, warm_start=True, random_state=0)
    for rate in (1e-3, 4e-4, 1e-4, 2e-5):
        with warnings.catch_warnings(action="ignore"):  # that it stopped at max_iter
            network.set_params(learning_rate_init=rate).fit(figures, kinds)
    weights, biases = network.coefs_, network.intercepts_
    weights[0] = weights[0] / spread[:, None]
    biases[0] = biases[0] - middle @ weights[0]
    np.savez_compressed(
        WEIGHTS, *(np.vstack(each, dtype=np.float32) for each in zip(weights, biases, strict=True))
    )
    print(f"Fitted {WEIGHTS.name} to {len(kinds):,} circles of {len(studied):,} sheets.")


if __name__ == "__main__":
    os.environ.pop("DATABASE_URL", None)  # never a real event's database
    with ThreadPoolExecutor(2) as both:
        fit([sheet for half in both.map(_study, (SEEDS[::2], SEEDS[1::2])) for sheet in half])
