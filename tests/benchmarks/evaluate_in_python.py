"""The rival of bench_evaluation.py: the same metrics with json and numpy, from a log that is already calibrated."""

import json
import sys
from collections import defaultdict
from typing import Any

import numpy as np


def hits(heard: list[str], said: list[str]) -> list[bool]:
    if heard == said:
        return [True] * len(heard)
    costs = [list(range(0, 3 * len(said) + 1, 3))]
    for word in heard:
        above = costs[-1]
        costs.append(row := [above[0] + 3])
        for other, diagonal, up in zip(said, above, above[1:], strict=False):
            row.append(diagonal if word == other else min(diagonal + 4, up + 3, row[-1] + 3))
    found = [False] * len(heard)
    i, j = len(heard), len(said)
    while i and j:
        found[i - 1] = heard[i - 1] == said[j - 1]
        paired = found[i - 1] or costs[i][j] == costs[i - 1][j - 1] + 4
        inserted = not paired and costs[i][j] == costs[i - 1][j] + 3
        i, j = i - (paired or inserted), j - (not inserted)
    return found


def measure(scores: Any, right: Any) -> dict[str, float]:
    scores = np.minimum(scores, 1)
    loss = -np.log(np.clip(np.where(right, scores, 1 - scores), 1e-7, 1 - 1e-7)).mean()
    share = right.mean()
    order = np.argsort(scores)
    ends = np.append(np.diff(scores[order]) > 0, True)
    missed = np.append(0, np.cumsum(right[order])[ends] / right.sum())
    stopped = np.append(0, np.cumsum(1 - right[order])[ends] / (1 - right).sum())
    tenths = np.clip(scores * 10, 0, 9).astype(int)
    return {
        "mse": np.square(scores - right).mean(),
        "nnll": loss,
        "eer": np.interp(1, missed + stopped, missed),
        "nce": 1 + loss / (share * np.log(share) + (1 - share) * np.log1p(-share)),
        "ece": np.abs(np.bincount(tenths, weights=scores - right)).sum() / len(right),
    }


def main(path: str) -> None:
    rows = defaultdict(list)
    with open(path, encoding="utf-8") as log:
        for result in map(json.loads, log):
            words, truth = result["words"], result["reference"]
            heard, said = [word["word"] for word in words], truth["text"].split()
            for word, hit in zip(words, hits(heard, said), strict=True):
                rows["words"].append((word["confidence"], word["calibrated"], hit))
            for slot in result["slots"]:
                hit = truth["slots"].get(slot["name"]) == slot["value"]
                rows["all_slots"].append((slot["confidence"], slot["calibrated"], hit))
            if "calibrated" in result:
                rows["results"].append((result["confidence"], result["calibrated"], heard == said))
    figures = {}
    for level, items in rows.items():
        raw, calibrated, right = np.array(items).T
        figures[level] = {"raw": measure(raw, right), "calibrated": measure(calibrated, right)}
    print(json.dumps(figures))


if __name__ == "__main__":
    main(sys.argv[1])
