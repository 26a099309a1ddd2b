"""`credence train` beside LightGBM on one core, and how it grows with the log.

Credence's time is the whole command's. LightGBM's is only the time inside the library, on tables that are ready: it
leaves out starting Python, reading the log, building the features and searching for settings.
"""

import json
import time
from pathlib import Path

from rival_features import items_of, read_log
from rivals import train_trees
from timing import WORK, Command, corpus, has_corpus, print_table, race


def repeated(log: Path, times: int) -> Path:
    """Copies of a log, as other callers'."""
    larger = WORK / f"{log.stem}-times-{times}.jsonl"
    with larger.open("w") as out:
        for copy in range(times):
            for result in map(json.loads, log.open()):
                print(json.dumps(result | {key: f"{copy}/{result[key]}" for key in ("id", "session")}), file=out)
    return larger


def train(log: Path, *options: str) -> Command:
    return ["credence", "train", log, "--output", WORK / "training.model", *options]


def beside_lightgbm(name: str) -> list[str]:
    log = corpus(f"{name}.train")
    ours = race({"ours": train(log)}, 3)["ours"].cpu_seconds
    results = read_log(log)
    stages = train_trees(name, items_of(results, results)).values()
    started = time.process_time()
    for stage in stages:
        stage.trees.learn_untuned()
    theirs = sum(stage.cpu_seconds for stage in stages), time.process_time() - started
    return [name, f"{ours:.2f}", *(f"{seconds:.2f} ({seconds / ours:.1f}x)" for seconds in theirs)]


def main() -> None:
    names = [name for name in ("dstc2", "zip", "datetime", "earnings") if has_corpus(name)]
    header = ["Log", "`credence train`", "LightGBM, tuned", "LightGBM, one default model"]
    print_table("Training, in CPU seconds", header, [beside_lightgbm(name) for name in names])

    log = corpus(f"{names[0]}.train")
    jobs = {
        "`train`": train(log),
        "`train`, ten times the log": train(repeated(log, 10)),
        "`train --method maxent-dc`": train(log, "--method", "maxent-dc"),
        "`train --method maxent-buckets`": train(log, "--method", "maxent-buckets"),
        "`ablate`": ["credence", "ablate", str(log)],
    }
    costs = [[job, f"{timing.seconds:.1f}", f"{timing.peak_mb:.0f}"] for job, timing in race(jobs, 1).items()]
    print_table(f"Training on {names[0]}, one core", ["Job", "Seconds", "Peak MB"], costs)


if __name__ == "__main__":
    main()
