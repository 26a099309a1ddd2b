"""One result through the C API, features included, against rivals that only run a model on ready features.

Needs numpy, onnx, onnxruntime and lightgbm. Every side is called from the same native loop, on one core.
"""

import json
import os
from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np
from capi.native import LightGbm, Network, OnnxRuntime, Pass, credence_arrays, credence_messages, set_inputs
from timing import WORK, corpus, has_corpus, output_of, print_table

Record = dict[str, Any]

# For the trees, and for a dense network that is much smaller than the model's.
FEATURES = 48
TREES, LEAVES = 400, 15
RESULTS = 1000
ROUNDS = 15


def microseconds(passes: Mapping[str, Pass], results: int) -> dict[str, float]:
    """Runs the passes in turn, round after round, and keeps each one's fastest."""
    rounds = [{name: one_pass() for name, one_pass in passes.items()} for _ in range(ROUNDS)]
    return {name: min(seconds[name] for seconds in rounds) * 1e6 / results for name in passes}


def batches_of(result: Record, stages: Mapping[str, int]) -> list[tuple[str, int]]:
    """The stages that score this result, each with its number of items."""
    items = {"words": len(result.get("words", [])), "slots": len(result.get("slots", [])), "whole": 1}
    return [(stage, count) for stage, count in items.items() if count and stage in stages and result["text"]]


def resized(result: Record, count: int) -> Record:
    words = [{**result["words"][i % len(result["words"])], "start": i / 2, "end": i / 2 + 0.4} for i in range(count)]
    return {"id": result["id"], "text": " ".join(word["word"] for word in words), "confidence": 0.5, "words": words}


def main() -> None:
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    features = np.random.default_rng(0).normal(size=(10_000, FEATURES)).astype(np.float32)
    onnx, trees = OnnxRuntime(), LightGbm(features, TREES, LEAVES)
    rows = []
    for name in filter(has_corpus, ("dstc2", "zip")):
        model = WORK / f"capi-{name}.model"
        output_of("credence", "train", corpus(f"{name}.train"), "--output", model)
        stages = json.loads(output_of("credence", "inspect", model, "--json"))["stages"]
        units = {stage: size["hidden_units"] + 1 for stage, size in stages.items() if size}
        log = [json.loads(line) for line in corpus(f"{name}.dev").read_text().splitlines()]
        log = [{key: value for key, value in result.items() if key != "reference"} for result in log]
        inputs = {f"{name} dev": log[:: max(1, len(log) // RESULTS)]}
        if name == "zip":
            spoken = [result for result in log if result.get("words")]
            inputs["one word"] = [resized(result, 1) for result in spoken]
            inputs["dictation, 100 words"] = [resized(result, 100) for result in spoken[:50]]
            inputs["an hour, 7,200 words"] = [resized(spoken[0], 7200)]
        for title, results in inputs.items():
            batches = [batch for result in results for batch in batches_of(result, units)]
            messages = [json.dumps(result).encode() for result in results]
            counts = Counter(stage for stage, items in batches for _ in range(items))
            totals = set_inputs(model, messages)
            same = {s: Network(stages[s]["inputs"], round(totals[s] / n), units[s]) for s, n in counts.items()}
            passes = {
                "arrays": credence_arrays(model, messages),
                "json": credence_messages(model, messages),
                "same": onnx.run(same, batches),
                "small": onnx.run({stage: Network(FEATURES, FEATURES, units[stage]) for stage in same}, batches),
                "trees": trees.rows(sum(items for _, items in batches)),
            }
            took = microseconds(passes, len(results))
            rivals = [
                f"{took[rival]:.1f} ({took[rival] / took['arrays']:.1f}x)" for rival in ("same", "small", "trees")
            ]
            rows.append([title, f"{took['arrays']:.2f}", *rivals, f"{took['json']:.2f}"])
    header = [
        "Input",
        "Arrays",
        "ONNX Runtime, same size",
        f"The same, {FEATURES} dense inputs",
        "LightGBM",
        "JSON in and out",
    ]
    print_table("The C API, in CPU microseconds for one result", header, rows)


if __name__ == "__main__":
    main()
