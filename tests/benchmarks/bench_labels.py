"""How often the checks on labels refuse honest sheets, and how often they catch spoiled ones.

The checks' limits were set on these same logs. In evi, the heard text stands for the name or postcode. Its callers give
each value three times in a row, so a shift there changes few labels, and is found late or not at all. An argument sets
the seed.
"""

import csv
import json
import random
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from typing import Any

from timing import CORPORA, WORK, corpus, print_table

Result = dict[str, Any]
Table = dict[str, list[str]]

LOG, SHEET, CONFIG = (WORK / f"labels.{extension}" for extension in ("jsonl", "csv", "yaml"))


def read(name: str) -> list[Result]:
    results = [json.loads(line) for line in corpus(name).read_text().splitlines()]
    for result in results:
        # Logs with neither slots nor transcripts: the whole text stands for a name or a postcode.
        if name.startswith("evi") and result.get("text"):
            heard = {"name": result["text"], "postcode": result["text"].replace(" ", "").replace("-", "")}
            result["slots"] = [{"name": n, "value": heard[n]} for n in result["reference"]["slots"] if n in heard]
    return results


def truth_of(results: list[Result]) -> Table:
    references = [result["reference"] for result in results]
    names = sorted({name for reference in references for name in reference.get("slots", {})})
    table = {f"right {name}": [cell(r.get("slots", {}).get(name)) for r in references] for name in names}
    if "text" in references[0]:
        table["transcript"] = [reference["text"] or "[silence]" for reference in references]
    return table


def cell(value: object) -> str:
    return "" if isinstance(value, list) else str(value or "none")


def refusal(results: list[Result], table: Table | None, order: list[int] | None = None) -> str:
    """What `evaluate` says if it refuses. Without a table, the log keeps its own references."""
    LOG.write_text("".join(json.dumps(r if table is None else r | {"reference": None}) + "\n" for r in results))
    command = ["credence", "evaluate", str(LOG), "--config", str(CONFIG)]
    if table is not None:
        rows = list(zip((result["id"] for result in results), *table.values(), strict=True))
        with SHEET.open("w", newline="") as file:
            csv.writer(file).writerows([["id", *table], *(rows[i] for i in order or range(len(rows)))])
        command += ["--references", str(SHEET)]
    done = subprocess.run(command, check=False, capture_output=True, text=True)
    return done.stderr if done.returncode else ""


def stretches(results: list[Result], draw: random.Random) -> Iterator[list[Result]]:
    for size in (30, 100, 300, 1000):
        for _ in range(5 if size < len(results) else 0):
            first = draw.randrange(len(results) - size)
            yield results[first : first + size]


def answered(results: list[Result]) -> list[Result]:
    """With callers' honest answers in place of the references."""
    log = []
    for result in results:
        truth = result["reference"]
        answer = {"slots": truth.get("slots")}
        if "text" in truth:
            answer["whole"] = result.get("text") == truth["text"]
        log += [result | {"reference": None}, {"id": result["id"], "reference": {"by": "caller"} | answer}]
    return log


def honest_refusals(results: list[Result], draw: random.Random) -> list[str]:
    def lowest_score(i: int) -> float:
        return min((word.get("confidence", 1) for word in results[i].get("words", [])), default=1)

    table = truth_of(results)
    last = list(table.values())[-1]
    keys: list[Callable[[int], Any]] = [float, lowest_score, last.__getitem__, lambda _: draw.random()]
    keys.append(lambda i: last[i] == results[i].get("text"))
    said = [refusal(results, None)]
    said += [refusal(results, table, sorted(range(len(results)), key=key)) for key in keys]
    for size in (40, 300, len(results)) if "text" in results[0]["reference"] else ():
        verdicts = {"whole": [str(result.get("text") == result["reference"]["text"]) for result in results]}
        for key in (verdicts["whole"].__getitem__, lowest_score, last.__getitem__):
            rows = range(min(size, len(results)))
            said += [refusal(results, verdicts, sorted(rows, key=key, reverse=down)) for down in (False, True)]
        said.append(refusal(results, verdicts, list(rows)))
    for some in stretches(results, draw):
        said += [refusal(some, truth_of(some), order) for order in (None, draw.sample(range(len(some)), len(some)))]
        said.append(refusal(answered(some), None))
    return [*said, refusal(answered(results), None)]


def slip_found(results: list[Result]) -> str:
    middle = len(results) // 2
    table = {name: [*cells[:middle], *cells[middle + 1 :], ""] for name, cells in truth_of(results).items()}
    found = re.search(r"line (\d+): .*shifted", refusal(results, table))
    return f"{int(found[1]) - 2 - middle:+d}" if found else "missed"


def spoiled(results: list[Result], change: Callable[[list[str]], list[str]]) -> str:
    """The second half of each column is changed."""
    middle = len(results) // 2
    table = {name: cells[:middle] + change(cells[middle:]) for name, cells in truth_of(results).items()}
    return "refused" if refusal(results, table) else "missed"


def copy_found(results: list[Result], first: int) -> str:
    """The sheet holds what was heard from the row `first` on."""
    applied = subprocess.run(
        ["credence", "apply", "-", "--config", str(CONFIG)],
        input="".join(json.dumps(result) + "\n" for result in results),
        check=True,
        capture_output=True,
        text=True,
    )
    table = truth_of(results)
    for row, line in list(enumerate(applied.stdout.splitlines()))[first:]:
        heard = json.loads(line)
        values = {f"right {slot['name']}": slot["value"] for slot in reversed(heard.get("slots", []))}
        for name, cells in table.items():
            cells[row] = heard.get("text") or "[silence]" if name == "transcript" else cell(values.get(name))
    return "refused" if "repeats what" in refusal(results, table) else "missed"


def inversion_found(results: list[Result]) -> str:
    """Of verdicts on the whole text. The honest ones must pass."""
    if "text" not in results[0]["reference"]:
        return "-"
    right = [result.get("text") == result["reference"]["text"] for result in results]
    honest, inverted = (refusal(results, {"whole": [str(r == truth) for r in right]}) for truth in (True, False))
    return "honest refused" if honest else "refused" if "inverted" in inverted else "missed"


def verdict_shift_found(results: list[Result]) -> str:
    if "text" not in results[0]["reference"]:
        return "-"
    right = [str(result.get("text") == result["reference"]["text"]) for result in results]
    return "refused" if "shifted" in refusal(results, {"whole": right[1:] + right[:1]}) else "missed"


def spoiled_verdicts(results: list[Result], change: Callable[[list[str]], list[str]]) -> str:
    """The second half of 850 verdicts on the whole text is changed."""
    if "text" not in results[0]["reference"] or len(results) < 850:
        return "-"
    right = [str(result.get("text") == result["reference"]["text"]) for result in results[:850]]
    return "refused" if refusal(results[:850], {"whole": right[:425] + change(right[425:])}) else "missed"


def main(seed: int) -> None:
    rows = []
    for path in sorted([*CORPORA.glob("*.train.jsonl.gz"), *CORPORA.glob("*.dev.jsonl.gz")]):
        name = path.name.removesuffix(".jsonl.gz")
        own_config = CORPORA / f"{re.split('[.-]', name)[0]}.yaml"
        CONFIG.write_text(own_config.read_text() if own_config.exists() else "")
        results = read(name)
        said = honest_refusals(results, random.Random(seed))
        print(*filter(None, said), sep="", end="")
        copies = [copy_found(results, first) for first in (0, len(results) // 2, 40)]
        rows.append(
            [name, f"{sum(map(bool, said))} of {len(said)}", slip_found(results), *copies, inversion_found(results)]
        )
        rows[-1] += [spoiled(results, lambda cells: cells[10:] + cells[:10]), spoiled(results, sorted)]
        rows[-1] += [verdict_shift_found(results), spoiled_verdicts(results, lambda cells: [*cells[1:], ""])]
        rows[-1].append(spoiled_verdicts(results, lambda cells: [str(c == "False") for c in cells[:200]] + cells[200:]))
    header = ["Log", "Honest refused", "Slip placed, rows off", "Never corrected", "Half corrected"]
    header += ["40 rows corrected", "Inverted", "Half 10 rows off", "Half sorted alone", "Verdicts shifted"]
    header += ["A verdict deleted", "200 inverted"]
    print_table("Checks on labels", header, rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
