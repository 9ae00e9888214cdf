"""Makes each seed's picture, has another process read it, and holds the answer against the truth."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import django

from benchmarks.camera.figures import CLEAN, QUESTIONED, WRONG, Trial
from benchmarks.camera.reading import Told, peak_megabytes, read_file
from benchmarks.pictures.making import make
from benchmarks.pictures.printed import print_piles
from scoring import Entry, Rules
from tests.camera.pictures import circles_of


def verdict(truth: Mapping[str, Any], told: Sequence[Told], rules: Rules) -> tuple[str, str]:
    """And why. Whatever has no doubt counts as accepted."""
    meant = set(circles_of(Entry.from_data(truth["entry"]), rules))
    for sheet in (each for each in told if not each.doubts):
        if sheet.number != truth["number"]:
            return WRONG, f"Taken for sheet {sheet.number}."
        if apart := meant ^ set(circles_of(sheet.entry or Entry(), rules)):
            places = sorted(f"{hand or 'foot'} {column} {value}" for hand, column, value in apart)
            return WRONG, f"Differs in: {', '.join(places)}."
        if truth["must_ask"]:
            return WRONG, "Nothing was asked."
    doubts = [doubt for sheet in told for doubt in sheet.doubts] if told else ["No sheet was found."]
    return (QUESTIONED, doubts[0]) if doubts else (CLEAN, "")


def run_trials(seeds: range) -> tuple[list[Trial], float | None]:
    """With the reading process's peak memory."""
    piles, trials = print_piles(), []
    with ProcessPoolExecutor(1, get_context("spawn"), django.setup) as reader:
        for seed in seeds:
            sample = make(seed, piles)
            truth = sample.truth
            told, seconds = reader.submit(read_file, truth["event"], truth["file"], sample.content).result()
            outcome, why = verdict(truth, told, piles[truth["event"]].event.rules)
            about = ", ".join(filter(None, (truth[key] for key in ("event", "device", "trap", "trouble"))))
            trials.append(Trial(seed, truth["class"], truth["device"], outcome, f"{about}. {why}", seconds))
        return trials, reader.submit(peak_megabytes).result()
