"""Search on a synthetic directory, against Xapian.

The directory and Xapian's index are kept between runs, in $CREDENCE_DIRECTORIES if that is set. The listings' words are
drawn by Zipf's law. Of the 2,000 queries, 40% are a name in full, 25% lack its last word, 15% add a trade word, and 20%
have a word respelled or split. Both engines return the best five of the listings that hold any of the query's words,
and are timed by the thread's CPU clock. Xapian ranks by BM25, stores no text and returns only row numbers.
"""

import argparse
import os
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
from synthetic_directory import write_directory
from timing import BUILD, WORK, print_table, time_once

PROGRAMS = BUILD / "tests/benchmarks/search"
DIRECTORIES = Path(os.environ.get("CREDENCE_DIRECTORIES", WORK))

# Each query's microseconds, and the row of its first match: from 1, or 0 for none.
Answers = list[tuple[float, int]]


def once(path: Path, make: Callable[[], object]) -> None:
    done = path.with_name(path.name + ".done")
    if not done.exists():
        make()
        done.touch()


def output_for(input_file: Path, *command: str | Path) -> str:
    with input_file.open() as lines:
        environment = {**os.environ, "XAPIAN_FLUSH_THRESHOLD": "3000000"}
        return subprocess.run(command, stdin=lines, stdout=subprocess.PIPE, env=environment, check=True).stdout.decode()


def ask_program(folder: Path, *command: str | Path) -> Answers:
    lines = output_for(folder / "queries.txt", *command).splitlines()
    return [(float(taken), int(row)) for taken, row in map(str.split, lines)]


def share_right(folder: Path, answers: Answers) -> float:
    """Branches of a chain cannot be told apart by name, so the right name is the right answer."""
    rows = {row for _, row in answers}
    with (folder / "names.txt").open() as lines:
        names = {row: name.strip() for row, name in enumerate(lines, 1) if row in rows}
    meant = (folder / "meant.txt").read_text().splitlines()
    return statistics.mean(names.get(row) == name for (_, row), name in zip(answers, meant, strict=True))


def prepare(count: int) -> Path:
    folder = DIRECTORIES / f"directory-{count}"
    folder.mkdir(exist_ok=True)
    xapian = folder / "xapian"
    once(folder / "listings.csv", lambda: write_directory(folder, count))
    once(xapian, lambda: output_for(folder / "names.txt", PROGRAMS / "xapian_search", "build", xapian))
    return folder


def report_building(folder: Path, count: int) -> None:
    index = folder / "listings.index"
    built = time_once(["credence", "index", folder / "listings.csv", "--output", index])
    opened = time_once(["credence", "search", index, "the company"])
    print_table(
        f"The index of {count:,} synthetic listings",
        ["Build, CPU s", "Build, peak MB", "File, MB", "Start and one query, ms", "Start and one query, peak MB"],
        [
            [
                f"{figure:.1f}"
                for figure in (
                    built.cpu_seconds,
                    built.peak_mb,
                    index.stat().st_size / 2**20,
                    opened.cpu_seconds * 1000,
                    opened.peak_mb,
                )
            ]
        ],
    )


def query_rows(folder: Path, count: int) -> list[list[str]]:
    engines = {
        "Credence": ask_program(folder, PROGRAMS / "credence_search", folder / "listings.index"),
        "Xapian": ask_program(folder, PROGRAMS / "xapian_search", "query", folder / "xapian"),
    }
    return [
        [
            f"{count:,}",
            name,
            *(f"{time:,.1f}" for time in np.percentile([taken for taken, _ in answers], [50, 99])),
            f"{share_right(folder, answers):.1%}",
        ]
        for name, answers in engines.items()
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listings", type=int, nargs="*", default=[20_000, 500_000])
    parser.add_argument("--queries-only", action="store_true", help="use Credence's index from the last run")
    arguments = parser.parse_args()
    table = []
    for listings in arguments.listings:
        directory = prepare(listings)
        if not arguments.queries_only:
            report_building(directory, listings)
        table += query_rows(directory, listings)
    print_table("Queries", ["Listings", "Engine", "Median, µs", "99th percentile, µs", "First match right"], table)
