"""How often search is right, and how well its confidence knows.

It needs two files in $CREDENCE_CORPORA. listings.csv has id, name and category. listing-queries.csv has query and id:
other names that people use for the listings. Decoding the synthetic calls takes a quarter of an hour, so they are kept
between runs, in $CREDENCE_DIRECTORIES if that is set.

The search's settings were chosen on one half of the listings. The calls are flite's speech with noise, decoded by
pocketsphinx under a trigram model of the names that it can pronounce. Training has calls for one half of the listings,
and is judged on calls for the other. Half of the callers who get a wrong match try again.
"""

import functools
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import CORPORA, ROOT, WORK, output_of, print_table

sys.path.append(str(ROOT / "examples/directory"))
from speak import Line, Result, as_lines, is_held_out, read_rows, write_config  # noqa: E402

FOLDER = Path(os.environ.get("CREDENCE_DIRECTORIES", WORK)) / "spoken"
CALLS = {"train": 2500, "test": 2200}


def results_of(log: Path) -> list[Result]:
    return [json.loads(line) for line in log.read_bytes().splitlines()]


def kept(log: Path, make: Callable[[], list[Result]]) -> Path:
    if not log.exists():
        log.write_bytes(as_lines(make()))
    return log


def report_first_matches(queries: Path) -> None:
    rows = read_rows(queries)
    text = "".join(row["query"] + "\n" for row in rows).encode()
    table = []
    for title, options in {
        "Word Tf-Idf cosine": ["--plain", "--category-weight", "0"],
        "With the category, as in the paper": ["--plain"],
        "With guesses, without the category": ["--category-weight", "0"],
        "Default": [],
    }.items():
        command = ["credence", "search", str(FOLDER / "listings.index"), "--top", "1", *options]
        answers = subprocess.run(command, input=text, capture_output=True, check=True).stdout.splitlines()
        halves: list[list[bool]] = [[], []]
        for row, answer in zip(rows, answers, strict=True):
            halves[is_held_out(row["id"])].append(any(m["id"] == row["id"] for m in json.loads(answer)["matches"]))
        table.append([title, *(f"{statistics.mean(part):.1%}" for part in [*halves, halves[0] + halves[1]])])
    print_table(f"First match right, of {len(rows):,} queries", ["Search", "Tuning half", "Other half", "All"], table)


def report_confidence(train: Path, test: Path, config: Path) -> None:
    def row(title: str, figures: dict[str, Any]) -> list[str]:
        errors = [f"{figures[name]:.1%}" for name in ("classification_error", "eer")]
        return [title, *errors, f"{figures['nce']:.3f}", f"{figures['ece']:.3f}"]

    slots = {}
    for method in ("maxent-buckets", "auto"):
        model = FOLDER / f"{method}.model"
        output_of("credence", "train", train, "--config", config, "--method", method, "--output", model)
        report = output_of("credence", "evaluate", test, "--config", config, "--model", model, "--json")
        slots[method] = json.loads(report)["slots"]["business"]
    raw = slots["auto"]["raw"]

    # The search's score, judged as a raw score: a slot with no type keeps the confidence that it comes with.
    found = [json.loads(line) for line in output_of("credence", "apply", test, "--config", config).splitlines()]
    for slot in (slot for result in found for slot in result.get("slots", [])):
        slot["confidence"] = slot["score"]
    (FOLDER / "scored.jsonl").write_bytes(as_lines(found))
    scored = json.loads(
        output_of("credence", "evaluate", FOLDER / "scored.jsonl", "--config", config, "--model", model, "--json")
    )

    print_table(
        f"Confidence in {raw['count']:,} first matches of held-out synthetic calls",
        ["Score", "Classification error", "EER", "NCE", "ECE"],
        [
            ["Always accept", f"{raw['error_rate']:.1%}", "", "", ""],
            row("The recognizer's, raw", raw),
            row("The search's, raw", scored["slots"]["business"]["raw"]),
            *(row(f"`{method}`", slot["calibrated"]) for method, slot in slots.items()),
        ],
    )
    command = ["credence", "ablate", str(train), "--config", str(config), "--method", "maxent-buckets"]
    ablation = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=True).stdout
    print(f"\n### Removing each feature\n\n```text\n{ablation}```")


def main(listings: Path, queries: Path) -> None:
    FOLDER.mkdir(exist_ok=True)
    config = write_config(listings, FOLDER)
    report_first_matches(queries)
    line = functools.cache(lambda: Line(listings, queries, FOLDER))

    def log(part: str) -> Path:
        first = kept(FOLDER / f"first.{part}.jsonl", lambda: line().first_turns(part, CALLS[part]))
        return kept(FOLDER / f"calls.{part}.jsonl", lambda: line().with_second_turns(results_of(first), config))

    report_confidence(log("train"), log("test"), config)


if __name__ == "__main__":
    if (CORPORA / "listings.csv").exists():
        main(CORPORA / "listings.csv", CORPORA / "listing-queries.csv")
    else:
        print(f"Skipped: {CORPORA} has no listings.csv.")
