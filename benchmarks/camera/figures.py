"""Shares the seeds among processes, and prints what came of them."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.reporting import report
from benchmarks.starting import in_a_new_process

FIRST_SEED, COUNT = 4_000_000, 2_000  # lower seeds are for tuning
CLEAN, QUESTIONED, WRONG = "read with no question", "questioned", "accepted wrongly"
MOST_QUESTIONED = {"scan": 1, "fair": 3, "hard": None}  # percent
MILLISECONDS, MEGABYTES = 500, 300


class Trial(NamedTuple):
    seed: int
    grade: str
    device: str
    outcome: str
    why: str
    seconds: float


def run_camera(scratch: Path, seeds: range, processes: int) -> list[bool]:
    def run_share(share: int) -> tuple[list[Trial], float | None]:
        own = seeds[len(seeds) * share // processes : len(seeds) * (share + 1) // processes]
        return in_a_new_process(scratch / str(share), "benchmarks.camera.trials.run_trials", own)

    print(f"{len(seeds):,} generated pictures, from seed {seeds.start:,}.", flush=True)
    with ThreadPoolExecutor(processes) as threads:
        shares = list(threads.map(run_share, range(processes)))
    trials = [trial for share, _ in shares for trial in share]
    met = report_outcomes(trials) + _report_times(trials)
    if peaks := [peak for _, peak in shares if peak]:
        met.append(report("A reading process's peak memory", max(peaks), "MB", MEGABYTES))
    return met


def report_outcomes(trials: list[Trial]) -> list[bool]:
    met = []
    for grade, target in MOST_QUESTIONED.items():
        if not (own := [trial for trial in trials if trial.grade == grade]):
            continue
        counts = {each: sum(trial.outcome == each for trial in own) for each in (CLEAN, QUESTIONED, WRONG)}
        print(f"{grade.capitalize()}, {len(own)}: {', '.join(f'{n} {each}' for each, n in counts.items())}.")
        met.append(report("Accepted wrongly", counts[WRONG], "", 0))
        met.append(report("Questioned", 100 * counts[QUESTIONED] / len(own), "%", target))
        for trial in own:
            if trial.outcome == WRONG or (trial.outcome == QUESTIONED and target):
                print(f"    Seed {trial.seed}, {trial.outcome}: {trial.why}")
    return met


def _report_times(trials: list[Trial]) -> list[bool]:
    print("The processor's time for one picture, from its file to its doubts.")
    met = []
    for device in sorted({trial.device for trial in trials}, key=lambda name: ("dpi" in name, name)):
        own = {trial.seed: 1000 * trial.seconds for trial in trials if trial.device == device}
        slowest, over = max(own, key=own.__getitem__), sum(took > MILLISECONDS for took in own.values())
        more = f"worst {own[slowest]:.0f} ms (seed {slowest}); {over} of {len(own)} over {MILLISECONDS}"
        met.append(report(f"{device}, median", median(own.values()), "ms", MILLISECONDS, more))
    return met
