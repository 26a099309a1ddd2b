"""A simulated deployment: no model at first, callers' answers as the only labels, and half of the noes lost.

Each corpus is replayed as three periods through the real elements, with a training on the tapped logs after the first
and the second. The periods are its train, dev and test parts or, without a test part, thirds of its sessions.
"""

import json
import tempfile
from pathlib import Path
from typing import Any

from timing import CORPORA, ROOT, corpus, output_of, print_table

REPLAY = ROOT / "examples/first-model/replay_calls.py"
AUDIT = 0.1
SEEDS = 3


def periods(name: str, folder: Path) -> list[Path]:
    if (CORPORA / f"{name}.test.jsonl.gz").exists():
        return [corpus(f"{name}.{part}") for part in ("train", "dev", "test")]
    numbers: dict[str, int] = {}
    thirds = ["", "", ""]
    for part in ("train", "dev"):
        for line in corpus(f"{name}.{part}").read_text().splitlines(keepends=True):
            thirds[numbers.setdefault(json.loads(line)["session"], len(numbers)) % 3] += line
    paths = [folder / f"calls-{number}.jsonl" for number in range(3)]
    for path, third in zip(paths, thirds, strict=True):
        path.write_text(third)
    return paths


def deploy(name: str, max_error: float, seed: int) -> list[dict[str, Any]]:
    """What became of the slots in the two periods that had a model."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        config, model = folder / "ivr.yaml", folder / "ivr.model"
        config.write_text(f"accept: {{max-error: {max_error}}}\naudit: {AUDIT}\n")
        logs: list[Path] = []
        counts = []
        for calls in periods(name, folder):
            options: list[str | Path] = ["--config", config, "--seed", str(seed)]
            if logs:
                output_of("credence", "train", *logs, "--config", config, "--output", model)
                options += ["--model", model]
            logs.append(folder / f"tapped-{len(logs)}.jsonl")
            counts.append(json.loads(output_of(REPLAY, calls, "--log", logs[-1], *options)))
        return counts[1:]


def spread(shares: list[float]) -> str:
    return f"{sum(shares) / len(shares):.1%} ({min(shares):.1%} to {max(shares):.1%})" if shares else "-"


def main() -> None:
    rows = []
    for name in ("zip", "datetime"):
        for max_error in (0.02, 0.05):
            runs = [deploy(name, max_error, seed) for seed in range(SEEDS)]
            for number, counts in enumerate(zip(*runs, strict=True), 1):
                accepted = [count["accept"] / count["slots"] for count in counts]
                wrong = [count["accepted_wrong"] / count["accept"] for count in counts if count["accept"]]
                rows.append([name, f"{max_error:.0%}", number, counts[0]["slots"], spread(accepted), spread(wrong)])
    print_table(
        f"Each model on the calls that followed it: mean and range over {SEEDS} draws of the lost noes",
        ["Log", "Promised error", "Model", "Slots", "Accepted unasked", "Wrong among those"],
        rows,
    )


if __name__ == "__main__":
    main()
