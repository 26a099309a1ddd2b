"""What a user could do with Python's libraries instead: Platt scaling, isotonic regression, or LightGBM.

As a script, it trains LightGBM for a log's words and slots: rivals.py LOG
"""

import json
import math
import os
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
from evaluate_in_python import hits
from sklearn.feature_extraction import DictVectorizer
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

Result = dict[str, Any]
Fields = dict[str, Any]


@dataclass
class Items:
    """The words or the slots of a log. Each one's fields include `score` and `kind`."""

    fields: list[Fields]
    right: Any
    sessions: list[str]

    def column(self, name: str) -> Any:
        return np.array([item[name] for item in self.fields])


def read_log(path: Path) -> list[Result]:
    return [{"words": [], "slots": [], "alternatives": []} | json.loads(line) for line in path.open()]


def describe(result: Result, common: Counter[str]) -> Iterator[tuple[str, Fields, bool]]:
    """The level, fields and verdict of each word and slot."""
    words, others = result["words"], result["alternatives"]
    heard, scores = [word["word"] for word in words], [word["confidence"] for word in words]
    durations = [word.get("end", 0) - word.get("start", 0) for word in words]
    other_words = [set(other["text"].split()) for other in others]
    support = [sum(word in other for other in other_words) / max(len(others), 1) for word in heard]
    overall = result.get("context", {}) | {
        "result score": result.get("confidence", -1),
        "second score": others[0].get("confidence", -1) if others else -1,
        "alternatives": len(others),
        "turn": result.get("turn", -1),
        "length": len(words),
        "worst": min(scores, default=0),
        "average": sum(scores) / max(len(scores), 1),
    }
    for at, right in enumerate(hits(heard, result["reference"]["text"].split())):
        own = {"kind": "word", "score": scores[at], "support": support[at], "duration": durations[at]}
        own |= {"from start": at, "to end": len(words) - at, "size": len(heard[at]), "frequency": common[heard[at]]}
        own["duration a letter"] = durations[at] / max(len(heard[at]), 1)
        for near in range(max(at - 2, 0), min(at + 3, len(words))):
            own[f"score {near - at}"] = scores[near]
            if abs(near - at) < 2 and common[heard[near]] > 20:
                own[f"word {near - at}"] = heard[near]
        yield "words", overall | own, right
    for slot in result["slots"]:
        ranked = sorted(slot.get("words", []), key=scores.__getitem__)
        own = {"kind": slot["name"], "score": slot["confidence"], f"value of {slot['name']}": slot["value"]}
        own |= {"slots": len(result["slots"]), "covered": len(ranked) / max(len(words), 1), "heard": heard}
        own["joint"] = math.prod(scores[at] for at in ranked)
        if ranked:
            own["support"] = min(support[at] for at in ranked)
            own |= {"quickest": min(durations[at] for at in ranked), "slowest": max(durations[at] for at in ranked)}
        for rank, at in enumerate(ranked[:3]):
            own |= {f"weak score {rank}": scores[at], f"weak word {rank}": heard[at]}
        yield "slots", overall | own, result["reference"]["slots"].get(slot["name"]) == slot["value"]


def items_of(results: list[Result], training: list[Result]) -> dict[str, Items]:
    common = Counter(word["word"] for result in training for word in result["words"])
    levels: dict[str, Items] = {}
    for result in results:
        for level, fields, right in describe(result, common):
            items = levels.setdefault(level, Items([], [], []))
            items.fields.append(fields)
            items.right.append(right)
            items.sessions.append(result["session"])
    return {level: Items(items.fields, np.array(items.right), items.sessions) for level, items in levels.items()}


def one_curve(train: Items, test: Items, isotonic: bool) -> Any:
    """A curve for each kind of item, or the raw score for a kind that training lacks."""
    predicted = test.column("score").clip(0, 1)
    for kind in set(train.column("kind")) & set(test.column("kind")):
        seen, asked = train.column("kind") == kind, test.column("kind") == kind
        x, new = (
            np.log((score + 1e-4) / (1.0001 - score))
            for score in (train.column("score")[seen].clip(0, 1), predicted[asked])
        )
        y = train.right[seen]
        if y.all() or not y.any():
            predicted[asked] = (y.sum() + 1) / (len(y) + 2)
        elif isotonic:
            predicted[asked] = IsotonicRegression(y_min=0.001, y_max=0.999, out_of_bounds="clip").fit(x, y).predict(new)
        else:
            predicted[asked] = LogisticRegression(C=100).fit(x[:, None], y).predict_proba(new[:, None])[:, 1]
    return predicted


def boosted_trees(train: Items, test: Items | None) -> Any:
    """The mean of five models, each stopped early on the sessions that it was not given."""
    vectorizer = DictVectorizer(dtype=np.float32)
    data = lightgbm.Dataset(vectorizer.fit_transform(train.fields), train.right, params={"verbose": -1})
    options = {"objective": "binary", "num_leaves": 15, "learning_rate": 0.06, "lambda_l2": 5, "feature_fraction": 0.6}
    options |= {"num_threads": len(os.sched_getaffinity(0)), "verbose": -1}
    models = [
        lightgbm.train(
            options,
            data.subset(given),
            num_boost_round=1000,
            valid_sets=[data.subset(held)],
            callbacks=[lightgbm.early_stopping(30, verbose=False)],
        )
        for given, held in GroupKFold(min(5, len(set(train.sessions)))).split(train.right, groups=train.sessions)
    ]
    if test is None:
        return None
    table = vectorizer.transform(test.fields)
    return np.mean([model.predict(table) for model in models], axis=0)


if __name__ == "__main__":
    log = read_log(Path(sys.argv[1]))
    for level in items_of(log, log).values():
        boosted_trees(level, None)
