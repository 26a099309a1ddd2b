"""How often `code`, `spelling`, `phrases` and `search` offer the right value for what real people said.

$CREDENCE_CORPORA must hold the evi-en, an4 and coffee logs, evi-en.names.csv and coffee.yaml. docs/benchmarks.md says
where they come from.

An order is right only if every slot is. A third of evi's spelled names are cut off, so the answer alone cannot show
which was meant. In their calls, each follows two spoken attempts and no refusal, so a dialog that asks for the spelling
only after a refusal will gain less.
"""

import argparse
import gzip
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from timing import BUILD, CORPORA, ROOT, print_table

CONFIGS = ROOT / "configs"

Result = dict[str, Any]


def credence(*arguments: str | Path, stdin: str = "") -> str:
    command = [BUILD / "tools/credence", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def answers(log: Path, prompt: str, *options: str | Path) -> list[Result]:
    with gzip.open(log, "rt") as lines:
        calls = [line for line in lines if prompt in json.loads(line)["context"]["prompt"]]
    return [json.loads(line) for line in credence("apply", *options, stdin="".join(calls)).splitlines()]


def values(result: Result) -> dict[str, str]:
    return {slot["name"]: slot["value"] for slot in result.get("slots", [])}


def row(title: str, results: list[Result]) -> list[str]:
    right = [result for result in results if values(result) == result["reference"]["slots"]]
    slots = [slot for result in right for slot in result["slots"]]
    offered = sum(bool(values(result)) for result in results)
    ambiguous = sum("ambiguous" in slot for slot in slots)
    shares = [offered / len(results), len(right) / len(results), ambiguous / len(slots)]
    return [title, str(len(results)), *(f"{share:.1%}" for share in shares)]


def spelled_words(log: Path) -> list[Result]:
    """The spelled answers whose text holds the transcript's letters and no others."""
    heard = []
    for result in answers(log, "spell", "--config", CONFIGS / "spelled-name.yaml"):
        letters = result["reference"]["text"].upper().split()
        if letters == [character for character in result["text"].upper() if character.isalnum()]:
            heard.append(result | {"reference": {"slots": {"name": "".join(letters)}}})
    return heard


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="dev")
    corpora, split = CORPORA, parser.parse_args().split
    if not (corpora / "coffee.yaml").exists():
        print("Skipped: $CREDENCE_CORPORA does not hold the corpora of real answers.")
        return
    evi = corpora / f"evi-en.{split}.jsonl.gz"
    rows = [row("Postcodes", answers(evi, "ask_postcode", "--config", CONFIGS / "uk-postcode.yaml"))]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        credence("index", corpora / "evi-en.names.csv", "--output", folder / "names.index")
        (folder / "names.yaml").write_text("slots: {name: {type: search, index: names.index}}")
        for title, prompt in ("Spoken names", "ask_name"), ("Spelled names, each alone", "spell_name"):
            rows.append(row(title, answers(evi, prompt, "--config", folder / "names.yaml")))
        in_calls = answers(evi, "_name", "--config", folder / "names.yaml")
        spelled = [result for result in in_calls if result["context"]["prompt"] == "spell_name"]
        rows.append(row("Spelled names, in their calls", spelled))
        rows.append(row("Spelled words", spelled_words(corpora / f"an4.{split}.jsonl.gz")))
        for corpus in "coffee", "coffee-tiny":
            log, config = corpora / f"{corpus}.{split}.jsonl.gz", corpora / "coffee.yaml"
            rows.append(row(f"{corpus}, no model", answers(log, "", "--config", config)))
            credence("train", corpora / f"{corpus}.train.jsonl.gz", "--config", config, "--output", folder / "model")
            rows.append(row(f"{corpus}, trained", answers(log, "", "--config", config, "--model", folder / "model")))
    headings = ["Answers", "Count", "Offered", "Right", "Ambiguous slots in the right answers"]
    print_table(f"Real answers ({split})", headings, rows)


if __name__ == "__main__":
    main()
