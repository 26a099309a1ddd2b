"""`credence evaluate` against numpy and sclite, and the time to label very long records."""

import json
import math
import random
import sys
from pathlib import Path

from timing import WORK, Command, Timing, corpus, output_of, print_table, race

RIVAL = Path(__file__).with_name("evaluate_in_python.py")
WORDS_AN_HOUR = 10_000


def saved(name: str, text: str) -> Path:
    (WORK / name).write_text(text)
    return WORK / name


def cost(timing: Timing) -> list[str]:
    return [f"{timing.seconds * 1000:,.0f}", f"{timing.peak_mb:.0f}"]


def contenders(source: Path, copies: int, model: Path) -> tuple[int, dict[str, Command]]:
    log, bare, table, ctm, stm = [], [], ["id,transcript,zip\n"], [], []
    for copy in range(copies):
        for result in map(json.loads, source.read_text().splitlines()):
            key = result["id"] = f"{copy}-{result['id']}"
            log.append(json.dumps(result) + "\n")
            truth = result.pop("reference")
            bare.append(json.dumps(result) + "\n")
            table.append(f"{key},{truth['text'] or '[silence]'},{truth['slots'].get('zip', 'none')}\n")
            stm.append(f"{key} A caller 0.0 99.0 {truth['text']}\n")
            for word in result["words"]:
                ctm.append(f"{key} A {word['start']} 0.01 {word['word']} {min(word['confidence'], 1)}\n")
    parts = {"jsonl": log, "bare.jsonl": bare, "csv": table, "ctm": ctm, "stm": stm}
    files = {kind: saved(f"evaluate.{kind}", "".join(lines)) for kind, lines in parts.items()}
    applied = saved("evaluate.applied.jsonl", output_of("credence", "apply", files["jsonl"], "--model", model))
    evaluate: Command = ["credence", "evaluate", "--model", model, "--json"]
    return len(log), {
        "credence evaluate": [*evaluate, files["jsonl"]],
        "with --references (CSV)": [*evaluate, files["bare.jsonl"], "--references", files["csv"]],
        "with --report": [*evaluate, files["jsonl"], "--report", WORK / "evaluate.html"],
        "json and numpy": [sys.executable, RIVAL, applied],
        "sclite": ["sctk", "sclite", "-r", files["stm"], "stm", "-h", files["ctm"], "ctm", "-o", "sum", "stdout"],
    }


def check_agreement(ours: Command, theirs: Command) -> None:
    found = json.loads(output_of(*ours))
    for level, scores in json.loads(output_of(*theirs)).items():
        for score, figures in scores.items():
            for metric, figure in figures.items():
                if not math.isclose(found[level][score][metric], figure, abs_tol=1e-6):
                    sys.exit(f"{level} {score} {metric} is {found[level][score][metric]}, but numpy has {figure}")


def race_evaluation() -> None:
    model = WORK / "evaluate.model"
    output_of("credence", "train", corpus("zip.train"), "--output", model)
    rows = []
    for copies in (1, 10):
        results, commands = contenders(corpus("zip.dev"), copies, model)
        check_agreement(commands["credence evaluate"], commands["json and numpy"])
        timings = race(commands, rounds=3)
        for name, timing in timings.items():
            ratio = timing.seconds / timings["credence evaluate"].seconds
            rows.append([f"{results:,}", name, *cost(timing), f"{ratio:.1f}"])
    print_table("Evaluating the ZIP log on one core", ["Results", "Program", "ms", "Peak MB", "Times as long"], rows)


def time_long_records() -> None:
    chance = random.Random(0)
    vocabulary = [f"word{chr(97 + rank % 26)}{'x' * (rank // 26)}" for rank in range(2000)]
    frequencies = [1 / rank for rank in range(1, len(vocabulary) + 1)]
    config = saved("evaluate.yaml", "{}")
    commands: dict[str, Command] = {}
    for hours in (1, 10):
        said = chance.choices(vocabulary, frequencies, k=hours * WORDS_AN_HOUR)
        kept = [word for word in said if chance.random() > 0.03]
        heard = [chance.choice(vocabulary) if chance.random() < 0.12 else word for word in kept]
        record = {"words": [{"word": word, "confidence": 0.9} for word in heard], "reference": {"text": " ".join(said)}}
        log = saved(f"evaluate.{hours}h.jsonl", json.dumps(record))
        commands[f"{len(said):,}"] = ["credence", "evaluate", log, "--config", config]
    rows = [[words, *cost(timing)] for words, timing in race(commands, rounds=2).items()]
    print_table("Labelling one synthetic record with 15% errors", ["Words", "ms", "Peak MB"], rows)


if __name__ == "__main__":
    race_evaluation()
    time_long_records()
