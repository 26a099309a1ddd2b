"""What masking costs the tap and a model, and how soon `credence watch` notices a change.

The alarms' limits were chosen on the train and dev parts, so only the rows of test parts are held out.
"""

import json
import math
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from timing import CORPORA, WORK, Timing, corpus, has_corpus, output_of, print_table, race, time_once

Record = dict[str, Any]

FOLDER = WORK / "live"
LOG = FOLDER / "calls.jsonl"

# The slots of dstc2, and secrets that it never asks for.
ORDINARY: Record = {name: {} for name in ("area", "food", "name", "pricerange", "this")}
CARD = {"card": {"type": "digits", "length": 16, "prompts": ["ask_card"], "sensitive": True}}
MAIDEN = {"maiden": {"prompts": ["ask_maiden"], "sensitive": True}}


def results_of(name: str) -> list[Record]:
    return [json.loads(line) for line in corpus(name).read_text().splitlines()]


def held_out(name: str) -> str:
    return f"{name}.test" if (CORPORA / f"{name}.test.jsonl.gz").exists() else f"{name}.dev"


def saved(name: str, results: Iterable[Record]) -> Path:
    with (FOLDER / name).open("w") as file:
        file.writelines(json.dumps(result, separators=(",", ":")) + "\n" for result in results)
    return FOLDER / name


def trained(name: str, log: Path, *options: str | Path) -> Path:
    output_of("credence", "train", log, "--output", FOLDER / f"{name}.model", *options)
    return FOLDER / f"{name}.model"


def pipeline(source: Path, *stages: str) -> list[str]:
    return " ! ".join([f"gst-launch-1.0 -q filesrc location={source}", "asrparse", *stages, "asrenc", "fdsink"]).split()


def zip_config(sensitive: bool) -> Path:
    config = FOLDER / ("masked.yaml" if sensitive else "clear.yaml")
    config.write_text(json.dumps({"slots": {"zip": {"type": "digits", "length": 5, "sensitive": sensitive}}}))
    return config


def live_traffic(name: str, count: int) -> Path:
    results = [{key: value for key, value in result.items() if key != "reference"} for result in results_of(name)]
    return saved("traffic.jsonl", ({**results[i % len(results)], "id": f"r{i}"} for i in range(count)))


def tap_cost(model: Path, count: int = 100_000) -> None:
    cases = {"zip, none masked": zip_config(False), "zip, all masked": zip_config(True)}
    source = live_traffic("zip.dev", count)
    rows = []
    for title, config in cases.items():
        calibrate = f"asrcalibrate model={model} config={config}"
        bare: list[Timing] = []
        tapping: list[Timing] = []
        for _ in range(5):
            LOG.unlink(missing_ok=True)
            bare.append(time_once(pipeline(source, calibrate)))
            tapping.append(time_once(pipeline(source, calibrate, f"asrtap location={LOG}")))
        without, with_tap = (min(run.cpu_seconds for run in runs) * 1e6 / count for runs in (bare, tapping))
        rows.append([title, f"{without:.2f}", f"{with_tap:.2f}", f"{with_tap / without - 1:.0%}"])
    header = ["Traffic", "Without", "With the tap", "Added"]
    print_table("The tap, in CPU microseconds for one result, its thread included", header, rows)


def masking() -> None:
    rows = []
    codes = {slot["value"] for result in results_of("zip.train") for slot in result.get("slots", [])}
    for sensitive in (False, True):
        config = zip_config(sensitive)
        LOG.unlink(missing_ok=True)
        output_of(*pipeline(corpus("zip.train"), f"asrcalibrate config={config}", f"asrtap location={LOG}"))
        files = ["--config", str(config), "--model", str(trained(config.stem, LOG, "--config", config))]
        figures = json.loads(output_of("credence", "evaluate", corpus(held_out("zip")), *files, "--json"))
        found = codes & set(LOG.read_text().split('"'))
        rows.append([config.stem, len(found), f"{figures['slots']['zip']['calibrated']['nce']:.3f}"])
    print_table("Masking", ["Tapped zip log", "ZIP codes in it", f"Slot NCE on {held_out('zip')}"], rows)


def other_questions() -> None:
    """A log that holds no secret, under configurations that have one elsewhere in the dialog."""
    rows = []
    values = sorted({slot["value"] for result in results_of("dstc2.train") for slot in result.get("slots", [])})
    settings: dict[str, Record] = {
        "none": {"slots": ORDINARY},
        "a card": {"slots": ORDINARY | CARD},
        "a card and a name": {"slots": ORDINARY | CARD | MAIDEN},
        "both, with the values in `harmless-words`": {"slots": ORDINARY | CARD | MAIDEN, "harmless-words": values},
    }
    for title, setting in settings.items():
        config = FOLDER / "secrets.yaml"
        config.write_text(json.dumps(setting))
        LOG.unlink(missing_ok=True)
        output_of(*pipeline(corpus("dstc2.train"), f"asrcalibrate config={config}", f"asrtap location={LOG}"))
        logged = [json.loads(line) for line in LOG.read_text().splitlines()]
        files = ["--config", str(config), "--model", str(trained("secrets", LOG, "--config", config))]
        figures = json.loads(output_of("credence", "evaluate", corpus("dstc2.dev"), *files, "--json"))
        readable = sum("masked" not in line for line in logged) / len(logged)
        rows.append([title, f"{readable:.0%}", f"{figures['all_slots']['calibrated']['nce']:.3f}"])
    print_table(
        "Masking beside other questions", ["Sensitive slots", "Readable results", "Slot NCE on dstc2.dev"], rows
    )


def first_alarm(model: Path, results: Iterable[Record]) -> int | None:
    command = ["credence", "watch", str(saved("watched.jsonl", results)), "--model", str(model), "--once", "--json"]
    done = subprocess.run(command, capture_output=True, check=False)
    assert done.returncode in (0, 3), done.stderr
    return int(json.loads(done.stdout.splitlines()[0])["result"]) if done.returncode else None


def alarms(models: dict[str, Path], unchanged: int = 500) -> None:
    changes: list[Callable[[float], float | None]] = [lambda _: 1.0, math.sqrt, lambda _: None]
    rows = []
    for name, model in models.items():
        false_alarm = first_alarm(model, results_of(held_out(name)))
        row = [held_out(name), "none" if false_alarm is None else f"at {false_alarm}"]
        for change in changes:
            results = results_of(held_out(name))
            for result in results[unchanged:]:
                for item in [result, *result.get("words", []), *result.get("slots", [])]:
                    item["confidence"] = change(item["confidence"]) if "confidence" in item else None
            at = first_alarm(model, results)
            row.append("never" if at is None else str(at - unchanged))
        rows.append(row)
    header = ["Log", "Unchanged", "Scores become 1.0", "Their square roots", "Missing"]
    print_table("Results between a change and the first alarm", header, rows)


def watch_speed(model: Path) -> None:
    rows = []
    for count in (20_000, 200_000):
        LOG.write_text(output_of("credence", "apply", live_traffic("zip.dev", count), "--model", model))
        took = race({"watch": ["credence", "watch", LOG, "--model", model, "--once"], "jq": ["jq", "empty", LOG]}, 2)
        watch, jq = (took[name].cpu_seconds * 1e6 / count for name in ("watch", "jq"))
        rows.append([f"{count:,}", f"{watch:.2f}", f"{jq:.1f} ({jq / watch:.1f}x)", f"{took['watch'].peak_mb:.0f}"])
    header = ["Results", "`watch --once`", "`jq empty`, parsing only", "Peak MB of `watch`"]
    print_table("Watching, in CPU microseconds for one result", header, rows)


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    models = {name: trained(name, corpus(f"{name}.train")) for name in ("zip", "datetime", "dstc2") if has_corpus(name)}
    tap_cost(models["zip"])
    masking()
    if has_corpus("dstc2"):
        other_questions()
    alarms(models)
    watch_speed(models["zip"])
    shutil.rmtree(FOLDER)


if __name__ == "__main__":
    main()
