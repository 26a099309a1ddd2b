#!/usr/bin/python3
"""The command and the pipeline against jq, the tap's cost, start-up, and the delay through asrcalibrate.

With --soak, also the long runs: a million results from eight processes into one log, and ten million through a
thousand streams.
"""

import itertools
import json
import os
import sys
import tempfile
import time
from pathlib import Path

from timing import BUILD, ROOT, WORK, Command, corpus, has_corpus, output_of, print_table, race


def trained(log: Path, *options: str) -> Path:
    model = WORK / "-".join([log.stem, *options, "pipeline.model"])
    output_of("credence", "train", log, "--output", model, *options)
    return model


def pipeline(log: Path, model: Path, tap: Path | None = None) -> Command:
    tapping = ["asrtap", f"location={tap}", "!"] if tap else []
    calibrating = ["filesrc", f"location={log}", "!", "asrparse", "!", "asrcalibrate", f"model={model}", "!"]
    return ["gst-launch-1.0", "-q", *calibrating, *tapping, "asrenc", "!", "fdsink"]


def resized(log: Path, lines: int) -> Path:
    original = log.read_bytes().splitlines(keepends=True)
    copy = WORK / f"{log.stem}.{lines}.jsonl"
    copy.write_bytes(b"".join(original[i % len(original)] for i in range(lines)))
    return copy


def throughput(name: str, log: Path, model: Path) -> list[object]:
    results = log.read_bytes().count(b"\n")
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        commands: dict[str, Command] = {
            "jq": ["jq", "-c", ".", log],
            "apply": ["credence", "apply", log, "--model", model],
            "pipeline": pipeline(log, model),
            "tapped": pipeline(log, model, Path(folder) / "tap.jsonl"),
        }
        ms = {
            name: timing.seconds * 1000 for name, timing in race(commands, rounds=3 if results > 50_000 else 9).items()
        }
    against_jq = [f"{ms[side]:.1f} ({ms['jq'] / ms[side]:.1f}x)" for side in ("apply", "pipeline")]
    tapped = f"{ms['tapped']:.1f} ({ms['tapped'] / ms['pipeline'] - 1:+.0%})"
    return [name, f"{results:,}", f"{ms['jq']:.1f}", *against_jq, tapped]


def shapes(log: Path) -> dict[str, Path]:
    """Logs of 100,000 words each, cut from this log's into results of other shapes."""
    results = [json.loads(line) for line in log.read_text().splitlines()]
    words = itertools.cycle([word for result in results for word in result.get("words", [])])
    slot = next(result["slots"][0] for result in results if result.get("slots"))

    def shaped(number: int, length: int, slots: int) -> str:
        heard = list(itertools.islice(words, length))
        result = {"id": number, "text": " ".join(word["word"] for word in heard), "confidence": 0.5, "words": heard}
        return json.dumps(result | {"slots": [slot | {"words": [i]} for i in range(slots)]}) + "\n"

    sizes = {"One word": (1, 1), "Dictation, 100 words": (100, 0), "An hour in one": (10_000, 0), "50 slots": (50, 50)}
    logs = {name: WORK / f"shape-{length}.jsonl" for name, (length, _) in sizes.items()}
    for name, (length, slots) in sizes.items():
        logs[name].write_text("".join(shaped(number, length, slots) for number in range(100_000 // length)))
    return logs


def start_up(log: Path, model: Path) -> None:
    one = resized(log, 1)
    timings = race(
        {
            "`filesrc ! fdsink`": ["gst-launch-1.0", "-q", "filesrc", f"location={one}", "!", "fdsink"],
            "The pipeline": pipeline(one, model),
            "`credence apply`": ["credence", "apply", one, "--model", model],
        },
        rounds=15,
    )
    rows = [[name, f"{timing.seconds * 1000:.1f}", f"{timing.peak_mb:.0f}"] for name, timing in timings.items()]
    print_table("From start to exit, with one result", ["", "ms", "Peak MB"], rows)


def delays(name: str, log: Path, model: Path) -> list[list[str]]:
    program = BUILD / "tests/benchmarks/elements/element-delay"
    elements = (["identity"], ["asrcalibrate", f"model={model}"])
    return [[name, f"`{element[0]}`", *output_of(program, log, *element).split()] for element in elements]


def long_run(title: str, *command: str | Path) -> None:
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        started = time.perf_counter()
        counts = json.loads(output_of(*command, folder))
        counts["seconds"] = round(time.perf_counter() - started)
    print_table(title, ["", "Count"], list(counts.items()))


def main() -> None:
    logs = {name: corpus(f"{name}.train") for name in ("dstc2", "zip", "datetime") if has_corpus(name)}
    cases = [(name, log, trained(log)) for name, log in logs.items()]
    name, log, model = cases[0]
    rows = [throughput(*case) for case in [*cases, (f"{name}, repeated", resized(log, 100_000), model)]]
    rows += [throughput(shape, shaped, model) for shape, shaped in shapes(log).items()]
    header = ["Log", "Results", "`jq -c .`", "`credence apply`", "Pipeline", "Pipeline with `asrtap`"]
    print_table("Milliseconds on one core, start-up included", header, rows)
    large: dict[str, Command] = {"apply": ["credence", "apply", resized(log, 500_000), "--model", model]}
    by_cores = {cores: race(large, 3, cores)["apply"] for cores in (1, len(os.sched_getaffinity(0)))}
    rows = [[cores, f"{timing.seconds:.2f}", f"{timing.peak_mb:.0f}"] for cores, timing in by_cores.items()]
    print_table("`apply` on 500,000 results", ["Cores", "Seconds", "Peak MB"], rows)
    start_up(log, model)
    rows_of_delays = [row for case in cases for row in delays(*case)]
    print_table("An event's delay in microseconds", ["Log", "Element", "Median", "99th percentile"], rows_of_delays)

    if "--soak" in sys.argv:
        long_run("Eight processes, one log", ROOT / "tests/programs/shared_tap.py", "1000000")
        other = trained(log, "--method", "maxent-dc")
        long_run("A thousand streams", BUILD / "tests/programs/soak", "1000", "10000000", log, model, other)


if __name__ == "__main__":
    main()
