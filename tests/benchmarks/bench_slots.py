"""The built-in slot types: their speed, their agreement with the logs' slots, and how well found slots calibrate."""

import json
import math
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from timing import CORPORA, ROOT, WORK, Command, corpus, has_corpus, output_of, print_table, race

sys.path.append(str(ROOT / "tests/system"))
from log_spelling import in_iso  # noqa: E402

Result = dict[str, Any]

TYPES = {
    "digits": ("zip", "{type: digits, length: 5}"),
    "number": ("zip", "{type: number}"),
    "date": ("datetime", "{type: date}"),
    "time": ("datetime", "{type: time}"),
    "datetime": ("datetime", "{type: datetime}"),
    "yes-no": ("datetime", "{type: yes-no}"),
    "phrases": ("datetime", "{type: phrases, values: {weekend: [saturday, sunday], spring: [march, april, may]}}"),
}

PARSEDATETIME = """
import json, sys, parsedatetime
calendar = parsedatetime.Calendar(version=parsedatetime.VERSION_CONTEXT_STYLE)
for line in open(sys.argv[1]):
    print(calendar.parse(json.loads(line)["text"]))
"""


def parsed(text: str) -> list[Result]:
    return [json.loads(line) for line in text.splitlines()]


def saved(name: str, results: Iterable[Result]) -> Path:
    path = WORK / f"slots-{name}.jsonl"
    path.write_text("".join(json.dumps(result, separators=(",", ":")) + "\n" for result in results))
    return path


def stripped(result: Result) -> Result:
    """Without slots, and labelled by its transcript alone."""
    kept = {key: value for key, value in result.items() if key != "slots"}
    return {**kept, "reference": {"text": result["reference"]["text"]}}


def finding(slot: str, log: Path) -> Command:
    config = WORK / f"slots-{zlib.crc32(slot.encode())}.yaml"
    config.write_text(f"slots: {{x: {slot}}}")
    return ["credence", "apply", log, "--config", config]


def print_speed(logs: dict[str, list[Result]]) -> None:
    count = 100_000
    calls = {name: saved(name, (stripped(log[i % len(log)]) for i in range(count))) for name, log in logs.items()}
    long_words = 1_000_000
    monologues = {}
    for name, log in logs.items():
        words = [word for result in log for word in result["text"].split()]
        monologues[name] = saved(f"{name}-long", [{"text": " ".join(words[i % len(words)] for i in range(long_words))}])
    rows = []
    for kind, (name, slot) in TYPES.items():
        commands = {
            "typed": finding(slot, calls[name]),
            "untyped": finding("{}", calls[name]),
            "long": finding(slot, monologues[name]),
        }
        typed, untyped, long = (timing.cpu_seconds for timing in race(commands, rounds=3).values())
        per_result = (f"{seconds / count * 1e6:.2f}" for seconds in (typed - untyped, typed))
        rows.append([kind, name, *per_result, f"{long / long_words * 1e9:.0f}"])
    header = ["Type", "Log", "Finding, us a result", "All of `apply`, us", "One result of a million words, ns a word"]
    print_table("Speed of each type, alternatives included", header, rows)

    small = saved("small", map(stripped, logs["datetime"]))
    rivals: dict[str, Command] = {
        "`credence apply`, with the alternatives": finding(TYPES["datetime"][1], small),
        "`jq -c .`, which only copies": ["jq", "-c", ".", small],
        "parsedatetime, on the first hypothesis": [sys.executable, "-c", PARSEDATETIME, small],
    }
    timings = race(rivals, rounds=3)
    title = f"Finding dates and times in {len(logs['datetime']):,} results, start-up included"
    print_table(title, ["Program", "ms"], [[name, f"{timing.seconds * 1e3:.1f}"] for name, timing in timings.items()])


def typed_shapes() -> Iterator[tuple[str, list[Result], Path]]:
    """A title, results that do not repeat, and their configuration. The later ones need $CREDENCE_CORPORA."""

    def results(name: str, prompt: str = "") -> list[Result]:
        both = [result for split in ("train", "dev") for result in parsed(corpus(f"{name}.{split}").read_text())]
        return [result for result in both if prompt in result.get("context", {}).get("prompt", "")]

    def config(name: str, slots: str) -> Path:
        path = WORK / f"slots-{name}.yaml"
        path.write_text(f"slots: {slots}")
        return path

    configs = ROOT / "configs"
    moments = list(map(stripped, results("datetime")))
    yield "ZIP codes", list(map(stripped, results("zip"))), configs / "zip.yaml"
    yield "Dates and times", moments, configs / "datetime.yaml"
    several = "{day: {type: date}, hour: {type: time}, count: {type: number}, answer: {type: yes-no}}"
    yield "Four types at once", moments, config("several", several)
    if has_corpus("evi-en"):
        yield "Birth dates", results("evi-en", "ask_dob"), configs / "birth-date.yaml"
        yield "UK postcodes", results("evi-en", "ask_postcode"), configs / "uk-postcode.yaml"
    if has_corpus("coffee"):
        yield "Six `phrases` slots", results("coffee"), CORPORA / "coffee.yaml"


def print_pipelines() -> None:
    rows = []
    for title, results, config in typed_shapes():
        log, one, model = saved("shape", results), saved("one", results[:1]), WORK / "slots-shape.model"
        output_of("credence", "train", log, "--config", config, "--output", model)
        commands: dict[str, Command] = {}
        for source in (log, one):
            elements = f"filesrc location={source} ! asrparse ! asrcalibrate config={config} model={model} ! asrenc"
            commands[f"jq {source}"] = ["jq", "-c", ".", source]
            commands[f"pipeline {source}"] = ["gst-launch-1.0", "-q", *elements.split(), "!", "fdsink"]
        jq, ours, jq_start, our_start = (timing.cpu_seconds * 1e3 for timing in race(commands, rounds=9).values())
        ratios = (jq / ours, (jq - jq_start) / (ours - our_start))
        rows.append([title, f"{len(results):,}", f"{jq:.1f}", f"{ours:.1f}", *(f"{ratio:.1f}x" for ratio in ratios)])
    header = ["Slots", "Results", "`jq -c .`, CPU ms", "Pipeline, CPU ms", "Ratio", "Without either's start-up"]
    print_table("Typed slots in a pipeline, with a model", header, rows)


def nce(right: Sequence[bool], probabilities: Sequence[float]) -> str:
    constant = [sum(right) / len(right)] * len(right)
    return f"{1 - log_loss(right, probabilities) / log_loss(right, constant):.3f}"


def found_slots(log: list[Result], *arguments: str | Path) -> list[Result]:
    """The slot that each stripped result gives, if any, with whether it is `right` and its `lowest` raw word score."""
    slots: list[Result] = []
    results = parsed(output_of("credence", "apply", saved("stripped", map(stripped, log)), *arguments))
    for result, logged in zip(results, log, strict=True):
        if not result.get("slots"):
            slots.append({})
            continue
        slot = result["slots"][0]
        words = [result["words"][at] for at in slot.get("words", range(len(result["words"])))]
        slot["lowest"] = min((word["confidence"] for word in words), default=0)
        slot["right"] = slot["value"] == in_iso(logged["reference"]["slots"][slot["name"]])
        slots.append(slot)
    return slots


def is_first(slot: Result) -> bool:
    return bool(slot) and slot["features"]["rank"] == 0


def platt(train: list[Result], dev: list[Result]) -> list[float]:
    """The better of Platt scaling on the score and on its logit, judged on the training log."""

    def inputs(slots: list[Result], as_logit: bool) -> list[list[float]]:
        scores = (min(max(slot["lowest"], 1e-4), 1 - 1e-4) for slot in slots)
        return [[math.log(score / (1 - score)) if as_logit else score] for score in scores]

    right = [slot["right"] for slot in train]
    fits = {as_logit: LogisticRegression(C=1e6).fit(inputs(train, as_logit), right) for as_logit in (False, True)}
    best = min(fits, key=lambda as_logit: log_loss(right, fits[as_logit].predict_proba(inputs(train, as_logit))))
    return list(fits[best].predict_proba(inputs(dev, best))[:, 1])


def print_quality(name: str, train: list[Result], dev: list[Result]) -> None:
    config, model = ROOT / f"configs/{name}.yaml", WORK / f"slots-{name}.model"
    output_of("credence", "train", saved("stripped", map(stripped, train)), "--config", config, "--output", model)
    train_slots = found_slots(train, "--config", config)
    dev_slots = found_slots(dev, "--config", config, "--model", model)

    ours = [slot["value"] if is_first(slot) else None for slot in dev_slots]
    theirs = [in_iso(result["slots"][0]["value"]) if result["slots"] else None for result in dev]
    same = [a for a, b in zip(ours, theirs, strict=True) if a == b]
    offered = [slot["right"] for slot in dev_slots if slot and not is_first(slot)]
    rows = [
        ["Logged slots found with the same value", f"{sum(map(bool, same)) / sum(map(bool, theirs)):.2%}"],
        ["Results that agree, on having no slot too", f"{len(same) / len(dev):.2%}"],
        ["Values offered from an alternative that are right", f"{sum(offered)} of {len(offered)}"],
    ]
    for group, belongs in (("of the first hypothesis", is_first), ("with those offered", bool)):
        slots = list(filter(belongs, dev_slots))
        right = [slot["right"] for slot in slots]
        rival = platt(list(filter(belongs, train_slots)), slots)
        rows.append([f"NCE, slots {group}: Credence", nce(right, [slot["calibrated"] for slot in slots])])
        rows.append([f"NCE, slots {group}: Platt scaling of the lowest word score", nce(right, rival)])
    print_table(f"{name}: {len(dev):,} dev results, with no slots in the input", ["Measure", "Figure"], rows)


def main() -> None:
    dev = {name: parsed(corpus(f"{name}.dev").read_text()) for name in ("zip", "datetime")}
    for name, log in dev.items():
        print_quality(name, parsed(corpus(f"{name}.train").read_text()), log)
    print_speed(dev)
    print_pipelines()


if __name__ == "__main__":
    main()
