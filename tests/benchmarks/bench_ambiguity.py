"""What the harmless-word rule costs, and how many birth dates are read rightly.

Every answer counts, silent ones too. The date grammar was developed on evi's train parts, and the dev figure was
checked after each of three rounds of changes.
"""

import json
import sys
from pathlib import Path
from typing import Any

from timing import CORPORA, ROOT, WORK, corpus, has_corpus, output_of, print_table

sys.path.append(str(ROOT / "tests/system"))
from log_spelling import in_iso  # noqa: E402

Result = dict[str, Any]


def without_slots(name: str) -> Path:
    results = map(json.loads, corpus(name).read_text().splitlines())
    path = WORK / f"ambiguity-{name}.jsonl"
    path.write_text("".join(json.dumps(result | {"slots": []}) + "\n" for result in results))
    return path


def applied(log: Path, *arguments: str | Path) -> list[Result]:
    return [json.loads(line) for line in output_of("credence", "apply", log, *arguments).splitlines()]


def ambiguous_share(name: str, results: list[Result]) -> str:
    """Of the right slots."""
    marks = [
        slot.get("ambiguous", False)
        for result in results
        for slot in result.get("slots", [])
        if (truth := result["reference"]["slots"].get(slot["name"]))
        and slot["value"] == (in_iso(truth) if name == "datetime" else truth)
    ]
    return f"{sum(marks) / len(marks):.1%} of {len(marks):,}"


def print_ambiguity() -> None:
    rows = []
    for name in filter(has_corpus, ("zip", "datetime", "coffee")):
        config = CORPORA / "coffee.yaml" if name == "coffee" else ROOT / f"configs/{name}.yaml"
        model, dev = WORK / f"ambiguity-{name}.model", without_slots(f"{name}.dev")
        output_of("credence", "train", without_slots(f"{name}.train"), "--config", config, "--output", model)
        runs = (applied(dev, "--config", config), applied(dev, "--config", config, "--model", model))
        rows.append([name, *(ambiguous_share(name, results) for results in runs)])
    print_table("Right slots that are marked ambiguous, on dev", ["Log", "With no model", "After training"], rows)


def print_birth_dates() -> None:
    rows = []
    for name, locale in (("evi-en", "en-GB"), ("evi-pl", "pl-PL")):
        if not has_corpus(name):
            continue
        config = WORK / "birth-date.yaml"
        config.write_text((ROOT / "configs/birth-date.yaml").read_text().replace("en-GB", locale))
        results = [r for r in applied(corpus(f"{name}.dev"), "--config", config) if "dob" in r["reference"]["slots"]]
        right = [r for r in results if any(s["value"] == r["reference"]["slots"]["dob"] for s in r.get("slots", []))]
        rows.append([name, f"{len(results):,}", f"{len(right) / len(results):.1%}", ambiguous_share(name, right)])
    print_table("Birth dates, on dev", ["Log", "Answers", "Right value offered", "Of those, ambiguous"], rows)


if __name__ == "__main__":
    print_ambiguity()
    print_birth_dates()
