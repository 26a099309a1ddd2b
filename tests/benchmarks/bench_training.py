"""`credence train` beside LightGBM on the same cores, and how it grows with the log."""

import json
import os
import sys
from pathlib import Path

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


def main() -> None:
    names = [name for name in ("dstc2", "zip", "datetime", "earnings") if has_corpus(name)]
    rows = []
    for name, cores in [(names[0], len(os.sched_getaffinity(0))), *((name, 1) for name in names)]:
        log = corpus(f"{name}.train")
        rival = [sys.executable, str(Path(__file__).with_name("rivals.py")), str(log)]
        ours, theirs = race({"ours": train(log), "theirs": rival}, 2, cores).values()
        ratio = f"{theirs.seconds / ours.seconds:.1f}x"
        rows.append([name, cores, f"{ours.seconds:.2f}", f"{theirs.seconds:.2f}", ratio])
    print_table("Training, in seconds", ["Log", "Cores", "`credence train`", "LightGBM", "Ratio"], rows)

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
