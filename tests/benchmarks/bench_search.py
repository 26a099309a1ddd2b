"""Search on a synthetic directory, against Xapian and tantivy.

The directory and the rivals' indexes are kept between runs, in $CREDENCE_DIRECTORIES if that is set.
All three return the best five of the listings that hold any of the query's words.
The rivals rank by BM25, store no text and return only row numbers.
tantivy's Python binding scores every match: it does not use the block pruning that the Rust library offers.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import tantivy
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


def build_tantivy(folder: Path) -> None:
    """One thread with a large heap makes one segment, which is tantivy's fastest form to search."""
    schema = tantivy.SchemaBuilder()
    schema.add_text_field("name", index_option="freq")
    (folder / "tantivy").mkdir(exist_ok=True)
    writer = tantivy.Index(schema.build(), str(folder / "tantivy"), reuse=False).writer(3_900_000_000, 1)
    with (folder / "names.txt").open() as names:
        for name in names:
            document = tantivy.Document()
            document.add_text("name", name)
            writer.add_document(document)
    writer.commit()
    writer.wait_merging_threads()


def ask_tantivy(folder: Path) -> Answers:
    """Leaves out parsing the query, and takes off the time of a query that does nothing: the binding's cost."""
    index = tantivy.Index.open(str(folder / "tantivy"))
    searcher = index.searcher()
    if searcher.num_segments != 1:
        raise RuntimeError("tantivy's document numbers are row numbers only in a single segment")

    def ask(query: Any) -> tuple[float, int]:
        started = time.thread_time_ns()
        found = searcher.search(query, 5, count=False)
        taken = (time.thread_time_ns() - started) / 1000
        return taken, found.hits[0][1].doc + 1 if found.hits else 0

    queries = [index.parse_query(line, ["name"]) for line in (folder / "queries.txt").read_text().splitlines()]
    for query in queries:
        ask(query)
    binding = statistics.median(ask(tantivy.Query.empty_query())[0] for _ in range(1000))
    print(f"tantivy's binding costs {binding:.1f} µs a query, which is taken off.", file=sys.stderr)
    return [(taken - binding, row) for taken, row in map(ask, queries)]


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
    once(folder / "tantivy", lambda: build_tantivy(folder))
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


def report_queries(folder: Path, count: int) -> None:
    index = folder / "listings.index"
    engines = {
        "Credence": ask_program(folder, PROGRAMS / "credence_search", index),
        "tantivy, from Python": ask_tantivy(folder),
        "Xapian": ask_program(folder, PROGRAMS / "xapian_search", "query", folder / "xapian"),
    }
    times = {name: np.percentile([taken for taken, _ in answers], [50, 99]) for name, answers in engines.items()}
    print_table(
        f"Queries on {count:,} synthetic listings",
        ["Engine", "Median, µs", "99th percentile, µs", "Times Credence's", "First match right"],
        [
            [
                name,
                *(f"{taken:,.1f}" for taken in times[name]),
                " and ".join(f"{ratio:.1f}" for ratio in times[name] / times["Credence"]),
                f"{share_right(folder, answers):.1%}",
            ]
            for name, answers in engines.items()
        ],
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listings", type=int, nargs="*", default=[20_000, 500_000])
    parser.add_argument("--queries-only", action="store_true", help="use Credence's index from the last run")
    arguments = parser.parse_args()
    for listings in arguments.listings:
        directory = prepare(listings)
        if not arguments.queries_only:
            report_building(directory, listings)
        report_queries(directory, listings)
