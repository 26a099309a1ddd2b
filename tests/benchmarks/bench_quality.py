"""How true the probabilities are beside the rivals', with many labels and with few, and what gets accepted.

The rivals are described in rivals.py. The thresholds' rule was chosen by simulation and out of fold, and not on the dev
parts. dstc2's log has no `caller`, although its 1,612 calls are from 138 people.
"""

import json
import random
from pathlib import Path
from typing import Any

import numpy as np
from evaluate_in_python import measure
from rival_features import Items, Result, items_of, read_log
from rivals import apply_trees, one_curve, train_trees
from timing import ROOT, WORK, corpus, has_corpus, judged_part, output_of, print_table

CORPORA = [name for name in ("dstc2", "zip", "datetime", "earnings") if has_corpus(name)]
MODEL = WORK / "quality.model"

# These logs have no slots, so Credence's types find them. The rivals are given the same slots with all their features.
EVI = """locale: en-GB
slots:
  postcode: {type: code, pattern: [A9 9AA, A99 9AA, AA9 9AA, AA99 9AA, A9A 9AA, AA9A 9AA], prompts: [ask_postcode]}
  dob: {type: date, whole: true, min: 1900, prompts: [ask_dob]}
"""
COFFEE = (ROOT / "examples/coffee/coffee.yaml").read_text()
TYPES = {"coffee-tiny": COFFEE, "coffee": COFFEE, "evi-en": EVI}


def saved(results: list[Result]) -> Path:
    log = WORK / "quality.jsonl"
    log.write_text("".join(json.dumps(result) + "\n" for result in results))
    return log


def applied(log: Path) -> list[Result]:
    return [json.loads(line) for line in output_of("credence", "apply", log, "--model", MODEL).splitlines()]


def credence_on(train: list[Result], judged: Path, *options: str | Path) -> dict[str, Any]:
    """The calibrated scores of the words and slots, to be judged by the same labels as the rivals'."""
    output_of("credence", "train", saved(train), "--output", MODEL, *options)
    results = applied(judged)
    return {
        level: np.array([item.get("calibrated", item.get("confidence")) for r in results for item in r.get(level, [])])
        for level in ("words", "slots")
    }


def with_found_slots(log: Path) -> list[Result]:
    """The log with the slots that the last model finds in it. A slot's raw score is its lowest word's."""
    results = read_log(log)
    for result, found in zip(results, applied(log), strict=True):
        scores = [word.setdefault("confidence", 1) for word in result["words"]]
        for slot in found.get("slots", []):
            features = slot.get("features", {}) | {"ambiguous": slot.get("ambiguous", False)}
            raw = min((scores[at] for at in slot.get("words", [])), default=0)
            own = {key: slot[key] for key in ("name", "value", "words") if key in slot}
            result["slots"].append(own | {"confidence": raw, "features": features})
    return results


def lead(ours: Any, theirs: Any, test: Items) -> str:
    """The difference in NCE, with a 95% interval from resampling whole sessions."""
    sessions = np.unique(test.sessions, return_inverse=True)[1]
    losses = [-np.log(np.clip(np.where(test.right, p, 1 - p), 1e-7, 1)) for p in (ours, theirs)]
    sums = np.array([np.bincount(sessions, x) for x in (losses[1] - losses[0], test.right, np.ones(len(ours)))])
    draws = np.random.default_rng(0).integers(sums.shape[1], size=(1000, sums.shape[1]))
    totals = np.column_stack([sums.sum(axis=1), sums[:, draws].sum(axis=2)])
    gain, right, count = totals[:, totals[1] < totals[2]]  # A draw with no wrong item has no NCE.
    found, *resampled = gain / -(right * np.log(right / count) + (count - right) * np.log1p(-right / count))
    low, high = np.percentile(resampled, [2.5, 97.5])
    return f"{found:+.3f} ({low:+.3f} to {high:+.3f})"


def nce_rows(name: str, first: int | None = None) -> list[list[str]]:
    part = judged_part(name)
    log, judged = corpus(f"{name}.train"), corpus(f"{name}.{part}")
    train, new = read_log(log)[:first], read_log(judged)
    config = WORK / "quality.yaml"
    config.write_text(TYPES.get(name, "{}"))
    # The papers' method may find other slots than the default one does, so it is left out where the types find them.
    paper = {} if name in TYPES else credence_on(train, judged, "--method", "maxent-dc")
    ours = credence_on(train, judged, "--config", config)
    if name in TYPES:
        train, new = with_found_slots(log), with_found_slots(judged)
    known, fresh = items_of(train, train), items_of(new, train)
    title = f"{name}, {first} results," if first else name
    trees = apply_trees(train_trees(title, known), fresh)
    rows = []
    for level, test in fresh.items():
        curves = [one_curve(known[level], test, isotonic) for isotonic in (False, True)]
        raw = [None] * 3 if name.startswith("evi") else [test.column("score"), *curves]
        sides = [*raw, paper.get(level), trees[level], ours[level]]
        figures = ["" if scores is None else f"{measure(scores, test.right)['nce']:.3f}" for scores in sides]
        rows.append([f"{title} {level}", part, *figures, lead(ours[level], trees[level], test)])
    return rows


def little_data_rows(name: str) -> list[list[str]]:
    whole, dev = read_log(corpus(f"{name}.train")), corpus(f"{name}.dev")
    fresh = items_of(read_log(dev), [])
    losses: dict[str, list[list[float]]] = {level: [] for level in fresh}
    for seed in range(10):
        train = random.Random(seed).sample(whole, 100)
        ours = credence_on(train, dev)
        for level, items in items_of(train, train).items():
            test = fresh[level]
            rivals = [measure(x, test.right)["nnll"] for x in (test.column("score"), one_curve(items, test, False))]
            losses[level].append([*rivals, measure(ours[level], test.right)["nnll"]])
    return [[f"{name} {level}", *(f"{x:.3f}" for x in np.mean(draws, axis=0))] for level, draws in losses.items()]


def acceptance_rows(name: str) -> list[list[str]]:
    output_of("credence", "train", corpus(f"{name}.train"), "--output", MODEL)
    config = WORK / "quality.yaml"
    cells: dict[str, list[str]] = {}
    for rate in (0.02, 0.05):
        config.write_text(f"model: {MODEL}\naccept: {{max-error: {rate}}}")
        evaluation = output_of("credence", "evaluate", corpus(f"{name}.dev"), "--config", config, "--json")
        groups = json.loads(evaluation)
        slots = groups.get("slots", {})
        for slot, figures in (slots | ({"all": groups["all_slots"]} if len(slots) > 1 else {})).items():
            accepted = figures["decisions"]["accept"]
            cell = f"{accepted['share']:.1%}, {accepted['error']:.1%} wrong" if accepted["count"] else "none"
            if slot == "all":
                right = figures["raw"]["count"] * (1 - figures["raw"]["error_rate"])
                cell += f"; {accepted['count'] * (1 - (accepted['error'] or 0)) / right:.1%} of the right ones"
            cells.setdefault(slot, []).append(cell)
    return [[name if name == slot else f"{name} {slot}", *row] for slot, row in cells.items()]


def main() -> None:
    rows = [row for name in filter(has_corpus, (*TYPES, *CORPORA)) for row in nce_rows(name)]
    header = ["NCE", "Part", "Raw", "Platt", "Isotonic", "`maxent-dc`", "LightGBM", "Credence", "Lead over LightGBM"]
    print_table("Quality", header, rows + nce_rows(CORPORA[0], 300))
    rows = [row for name in CORPORA for row in little_data_rows(name)]
    print_table("100 training results, mean of ten draws", ["NNLL", "Raw", "Platt", "`auto`"], rows)
    rows = [row for name in CORPORA for row in acceptance_rows(name)]
    print_table("Slots accepted on dev", ["Slot", "`max-error: 2%`", "`max-error: 5%`"], rows)


if __name__ == "__main__":
    main()
