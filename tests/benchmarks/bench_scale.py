"""Memory and CPU time on a month of tapped calls that is mostly unlabelled: bench_scale.py [RESULTS]

The log is synthetic. Its turns are the example ZIP and date results as `credence apply` decided them, dealt out to
calls of 2 to 10 turns, of which 200 run at once. 20,000 results get a label, whatever the size of the log. A million
results take 1 GB of disk for each of two copies, and the files are deleted afterwards.
"""

import json
import random
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from timing import WORK, Command, corpus, output_of, print_table, time_once

LABELS = 20_000
CALLS_AT_ONCE = 200
CONFIG = "accept: {max-error: 5%}\naudit: 0.02\nslots:\n  zip: {type: digits, length: 5, prompts: [ask_zip]}\n"


class Turn(NamedTuple):
    """A logged result without its opening brace, and its truth as a reference, a caller's answer and cells."""

    members: str
    reference: str
    answer: str
    cells: str


def prompted(split: str) -> str:
    results = [
        json.loads(line) | {"context": {"prompt": f"ask_{name}"}}
        for name in ("zip", "datetime")
        for line in corpus(f"{name}.{split}").read_text().splitlines()
    ]
    return "".join(json.dumps(result) + "\n" for result in results)


def decided_turns(folder: Path) -> list[Turn]:
    (folder / "ivr.yaml").write_text(CONFIG)
    for split in ("train", "dev"):
        (folder / split).write_text(prompted(split))
    config: Command = ["--config", folder / "ivr.yaml"]
    output_of("credence", "train", folder / "train", *config, "--output", folder / "deployed.model")
    turns = []
    apply: Command = ["credence", "apply", *config, "--model", folder / "deployed.model"]
    for line in (output_of(*apply, folder / "train") + output_of(*apply, folder / "dev")).splitlines():
        result = json.loads(line)
        truth = result.pop("reference")
        del result["id"], result["session"]
        verdicts = {slot["name"]: truth["slots"].get(slot["name"]) == slot["value"] for slot in result.get("slots", [])}
        values = ",".join(truth["slots"].get(name, "none") for name in ("zip", "datetime"))
        turns.append(
            Turn(
                json.dumps(result, separators=(",", ":"))[1:],
                json.dumps(truth),
                json.dumps({"by": "caller", "correct": verdicts}),
                f"{truth['text'] or '[silence]'},{values}",
            )
        )
    return turns


def places(results: int, chance: random.Random) -> Iterator[tuple[str, str]]:
    """Each result's id, and the members that place it in its call."""
    calls = [(0, 0, 0, 0)] * CALLS_AT_ONCE
    for position in range(results):
        line = chance.randrange(CALLS_AT_ONCE)
        number, caller, turn, length = calls[line]
        if turn == length:
            number, caller, turn, length = position, chance.randrange(results // 8), 0, chance.randint(2, 10)
        calls[line] = (number, caller, turn + 1, length)
        key = f"7c1e5a9d03b2f648-{position}"
        yield key, f'"id":"{key}","session":"call-{number}","caller":"h{caller:08x}","turn":{turn}'


def write_logs(folder: Path, results: int, *, with_own_references: bool) -> None:
    chance = random.Random(0)
    turns = decided_turns(folder)
    labelled = set(chance.sample(range(results), LABELS))
    with ExitStack() as stack:
        log, referenced, answers, sheet = (
            stack.enter_context((folder / name).open("w"))
            for name in ("calls.jsonl", "referenced.jsonl", "answers.jsonl", "sheet.csv")
        )
        sheet.write("id,transcript,zip,datetime\n")
        for position, (key, place) in enumerate(places(results, chance)):
            turn = chance.choice(turns)
            line = f"{{{place},{turn.members}\n"
            log.write(line)
            if position in labelled:
                answers.write(f'{{"id":"{key}","reference":{turn.answer}}}\n')
                sheet.write(f"{key},{turn.cells}\n")
                line = f'{{{place},"reference":{turn.reference},{turn.members}\n'
            if with_own_references:
                referenced.write(line)


def commands_in(folder: Path) -> dict[str, Command]:
    log, config, model = folder / "calls.jsonl", folder / "ivr.yaml", folder / "deployed.model"
    train: Command = ["credence", "train", "--config", config, "--output", folder / "new.model"]
    sheet: Command = ["--references", folder / "sheet.csv"]
    deployed: Command = [log, "--config", config, "--model", model]
    (folder / "retrain.yaml").write_text(CONFIG + "model: retrained.model\n")
    (folder / "retrained.model").write_bytes(model.read_bytes())
    return {
        "train, with a references sheet": [*train, log, *sheet],
        "train, with callers' answers in a later file": [*train, log, folder / "answers.jsonl"],
        "train, with references in the results": [*train, folder / "referenced.jsonl"],
        "train, from a pipe": ["sh", "-c", 'cat "$0" | "$@"', log, *train, "-", *sheet],
        "retrain": ["credence", "retrain", log, *sheet, "--config", folder / "retrain.yaml"],
        "evaluate, with its report": ["credence", "evaluate", *deployed, *sheet, "--report", folder / "report.html"],
        "sample": ["credence", "sample", *deployed, "--budget", "2000", "--output", folder / "sample.csv"],
        "explain": ["credence", "explain", *deployed, "--id", "7c1e5a9d03b2f648-7"],
    }


def main(results: int) -> None:
    runs_all = results <= 1_000_000
    with tempfile.TemporaryDirectory(dir=WORK) as name:
        write_logs(Path(name), results, with_own_references=runs_all)
        rows = []
        for title, command in list(commands_in(Path(name)).items())[: None if runs_all else 2]:
            timing = time_once(command)
            rows.append([title, f"{timing.cpu_seconds:.1f}", f"{timing.peak_mb:,.0f}"])
    print_table(f"{results:,} synthetic results, {LABELS:,} of them labelled", ["Run", "CPU seconds", "Peak MB"], rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
