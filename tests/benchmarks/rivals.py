"""What a user could do with Python's libraries instead: Platt scaling, isotonic regression, or LightGBM.

LightGBM works as Credence does. It learns the words first, and its slots see those words' out-of-fold probabilities.
Each level is the mean of five models, each stopped early on sessions that it was not given.

Its settings are searched for each log and level, on the training part alone: of 16 candidates, the one with the lowest
held-out loss wins. The winners are kept in lightgbm_settings.json. Delete an entry to search for it again.
"""

import itertools
import json
import random
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import lightgbm
import numpy as np
from rival_features import Fields, Items
from sklearn.feature_extraction import DictVectorizer
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

SETTINGS = Path(__file__).with_name("lightgbm_settings.json")
FIXED = {"objective": "binary", "num_threads": 1, "verbose": -1, "force_row_wise": True, "min_data_in_leaf": 5}
CHOICES: dict[str, list[float]] = {
    "num_leaves": [4, 8, 16, 32, 64],
    "min_data_in_leaf": [5, 10, 20, 50],
    "feature_fraction": [0.15, 0.3, 0.6],
    "bagging_fraction": [0.7, 1],
    "lambda_l2": [1, 5, 25],
    "extra_trees": [False, True],
}
CANDIDATES = 16
# The search judges a candidate on as many of the five folds as it takes to hold out this many items.
ENOUGH_HELD_OUT = 4000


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


class Trees:
    """LightGBM for one level of one log."""

    def __init__(self, items: Items) -> None:
        self.vectorizer = DictVectorizer(dtype=np.float32)
        self.table, self.right = self.vectorizer.fit_transform(items.fields), items.right
        self.folds = list(GroupKFold(min(5, len(set(items.sessions)))).split(items.right, groups=items.sessions))

    def learn(self, settings: Fields, folds: int | None = None, rate: float = 0.05) -> list[Any]:
        data = lightgbm.Dataset(self.table, self.right, params=FIXED)
        return [
            lightgbm.train(
                FIXED | {"learning_rate": rate, "bagging_freq": 1} | settings,
                data.subset(given),
                num_boost_round=3000,
                valid_sets=[data.subset(held)],
                callbacks=[lightgbm.early_stopping(round(2 / rate), verbose=False)],
            )
            for given, held in self.folds[:folds]
        ]

    def learn_untuned(self) -> None:
        """One model with LightGBM's own defaults: the least that anyone would wait for."""
        lightgbm.train(
            {"objective": "binary", "num_threads": 1, "verbose": -1}, lightgbm.Dataset(self.table, self.right)
        )

    def search(self) -> Fields:
        grid = [dict(zip(CHOICES, values, strict=True)) for values in itertools.product(*CHOICES.values())]
        folds = 1 + ENOUGH_HELD_OUT * len(self.folds) // len(self.right)

        def loss(tried: Fields) -> float:
            """Larger steps than the final ones keep the search short."""
            return sum(model.best_score["valid_0"]["binary_logloss"] for model in self.learn(tried, folds, rate=0.15))

        return min(random.Random(0).sample(grid, CANDIDATES), key=loss)

    def settings(self, name: str) -> Fields:
        known: dict[str, Fields] = json.loads(SETTINGS.read_text())
        if name not in known:
            known[name] = self.search()
            lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(known.items()))
            SETTINGS.write_text(f"{{\n{lines}\n}}\n")
        return known[name]

    def out_of_fold(self, models: list[Any]) -> Any:
        scores = np.zeros(len(self.right))
        for model, (_, held) in zip(models, self.folds, strict=True):
            scores[held] = model.predict(self.table[held], num_threads=1)
        return scores

    def predict(self, models: list[Any], items: Items) -> Any:
        table = self.vectorizer.transform(items.fields)
        return np.mean([model.predict(table, num_threads=1) for model in models], axis=0)


@dataclass
class Stage:
    trees: Trees
    models: list[Any]
    cpu_seconds: float  # Inside LightGBM, on a table that is ready.


def with_word_probabilities(slots: Items, probabilities: Any) -> Items:
    fields = []
    for own, words in zip(slots.fields, slots.words, strict=True):
        lowest = {f"weak probability {rank}": value for rank, value in enumerate(sorted(probabilities[words])[:3])}
        fields.append(own | lowest | {"joint probability": probabilities[words].prod()})
    return replace(slots, fields=fields)


def train_trees(name: str, levels: dict[str, Items]) -> dict[str, Stage]:
    stages: dict[str, Stage] = {}
    for level, items in levels.items():
        if words := stages.get("words"):
            items = with_word_probabilities(items, words.trees.out_of_fold(words.models))
        trees = Trees(items)
        settings = trees.settings(f"{name} {level}")
        started = time.process_time()
        models = trees.learn(settings)
        stages[level] = Stage(trees, models, time.process_time() - started)
    return stages


def apply_trees(stages: dict[str, Stage], levels: dict[str, Items]) -> dict[str, Any]:
    scores: dict[str, Any] = {}
    for level, items in levels.items():
        if "words" in scores:
            items = with_word_probabilities(items, scores["words"])
        scores[level] = stages[level].trees.predict(stages[level].models, items)
    return scores
