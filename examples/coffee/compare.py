#!/usr/bin/python3
"""Counts the questions and errors of a dialog that uses Credence, and of one that uses the best raw threshold.

Both dialogs get the same values from the same words. Each acts on an order or asks about it, and an order that is acted
on is an error if any of its values is wrong, missing or extra. Credence's dialog asks unless every value is accepted.
The other dialog is helped by hindsight: it gets whichever raw score and threshold do best on the orders being judged.
"""

import gzip
import json
import math
import random
import subprocess
import tempfile
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any, NamedTuple

HERE = Path(__file__).parent
FOLDS = 10
RESAMPLINGS = 400
ALWAYS_ASK = -math.inf

Result = dict[str, Any]


@dataclass(frozen=True)
class Answer:
    """What a dialog must act on or ask about."""

    caller: str
    slots: str
    wrong: bool
    accepted: bool
    raw_scores: dict[str, float]


class Cost(NamedTuple):
    questions: int
    errors: int


@dataclass(frozen=True)
class Comparison:
    credence: Cost
    raw_as_safe: Cost  # The fewest questions with no more errors than Credence's.
    raw_as_brief: Cost  # The fewest errors with no more questions than Credence's.

    @property
    def questions_saved(self) -> int:
        return self.raw_as_safe.questions - self.credence.questions

    @property
    def errors_avoided(self) -> int:
        return self.raw_as_brief.errors - self.credence.errors


def read_log(path: Path) -> list[Result]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def credence(log: list[Result], *arguments: str | Path) -> str:
    lines = "".join(json.dumps(result) + "\n" for result in log)
    run = subprocess.run(["credence", *arguments], input=lines, capture_output=True, text=True)
    if run.returncode:
        raise SystemExit(run.stderr)
    return run.stdout


def decide(training: list[Result], new: list[Result], config: Path) -> list[Result]:
    """The new results with their decisions. Credence is not shown their right values."""
    unlabelled = [{key: value for key, value in result.items() if key != "reference"} for result in new]
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model"
        credence(training, "train", "-", "--config", config, "--output", model)
        lines = credence(unlabelled, "apply", "--config", config, "--model", model).splitlines()
    return [json.loads(line) | {"reference": result["reference"]} for line, result in zip(lines, new, strict=True)]


def cross_validate(log: list[Result], config: Path) -> list[Result]:
    """Decides each tenth of the log with a model that was trained on the rest."""
    decided = []
    for fold in range(FOLDS):
        training = [result for line, result in enumerate(log) if line % FOLDS != fold]
        decided += decide(training, log[fold::FOLDS], config)
    return decided


def raw_scores(result: Result, slot: Result) -> dict[str, float]:
    """Each score that a dialog could hold against a threshold, also as one that always asks about a near miss."""
    scores = {
        "slot": slot.get("confidence", ALWAYS_ASK),
        "result": result.get("confidence", result.get("features", {}).get("avg_logprob", ALWAYS_ASK)),
    }
    words = [word.get("confidence", 0) for word in result.get("words", [])]
    for name, span in ("the value's words", [words[i] for i in slot.get("words", [])]), ("all words", words):
        for combine in min, fmean, math.prod:
            scores[f"{combine.__name__} of {name}"] = combine(span) if span else ALWAYS_ASK
    exact = slot.get("features", {}).get("closeness", 1) == 1
    return scores | {f"{name}, exact": score if exact else ALWAYS_ASK for name, score in scores.items()}


def answer_of(result: Result, slots: list[Result], wrong: bool) -> Answer:
    """An answer with several values scores as its weakest one does."""
    scores = [raw_scores(result, slot) for slot in slots]
    return Answer(
        caller=result.get("caller") or result["session"],
        slots=" ".join(slot["name"] for slot in slots),
        wrong=wrong,
        accepted=all(slot["decision"] == "accept" for slot in slots),
        raw_scores={name: min(score[name] for score in scores) for name in scores[0]},
    )


def whole_answers(decided: list[Result]) -> list[Answer]:
    """Results with no value are left out, since any dialog must ask again."""
    return [
        answer_of(result, slots, {slot["name"]: slot["value"] for slot in slots} != result["reference"]["slots"])
        for result in decided
        if (slots := result.get("slots"))
    ]


def raw_costs(answers: list[Answer]) -> Iterator[Cost]:
    """The cost of each raw score's useful thresholds: those that just stop a wrong answer, and the lowest of all."""
    for name in answers[0].raw_scores:
        every = sorted(answer.raw_scores[name] for answer in answers)
        wrong = sorted(answer.raw_scores[name] for answer in answers if answer.wrong)
        for threshold in {ALWAYS_ASK, *wrong}:
            yield Cost(bisect_right(every, threshold), len(wrong) - bisect_right(wrong, threshold))


Rival = Callable[[list[Answer]], Iterator[Cost]]


def compare(answers: list[Answer], rival: Rival = raw_costs) -> Comparison:
    ours = Cost(sum(not a.accepted for a in answers), sum(a.accepted and a.wrong for a in answers))
    costs = list(rival(answers))
    return Comparison(
        credence=ours,
        raw_as_safe=min(cost for cost in costs if cost.errors <= ours.errors),
        raw_as_brief=min(
            (cost for cost in costs if cost.questions <= ours.questions), key=lambda cost: (cost.errors, cost.questions)
        ),
    )


def gains(answers: list[Answer], rival: Rival = raw_costs) -> tuple[str, str]:
    """The questions saved and the errors avoided. Their 95% intervals resample callers and choose the rival anew."""
    by_caller = defaultdict(list)
    for answer in answers:
        by_caller[answer.caller].append(answer)
    callers, chance = list(by_caller.values()), random.Random(0)
    draws = [
        compare([answer for caller in chance.choices(callers, k=len(callers)) for answer in caller], rival)
        for _ in range(RESAMPLINGS)
    ]

    def with_interval(gain: int, resampled: list[int]) -> str:
        low, *_, high = quantiles(resampled, n=40)
        return f"{gain} ({low:.0f} to {high:.0f})"

    found = compare(answers, rival)
    return (
        with_interval(found.questions_saved, [draw.questions_saved for draw in draws]),
        with_interval(found.errors_avoided, [draw.errors_avoided for draw in draws]),
    )


def main() -> None:
    orders = whole_answers(cross_validate(read_log(HERE / "orders.jsonl.gz"), HERE / "coffee.yaml"))
    found = compare(orders)
    rows = {
        "Never ask": Cost(0, sum(order.wrong for order in orders)),
        "Best raw threshold, asking no more often": found.raw_as_brief,
        "Best raw threshold, with no more errors": found.raw_as_safe,
        "Credence": found.credence,
    }
    print(f"{f'On {len(orders)} orders':42}{'Questions':>10}{'Wrong orders acted on':>24}")
    for dialog, cost in rows.items():
        print(f"{dialog:42}{cost.questions:10}{cost.errors:24}")
    saved, avoided = gains(orders)
    print(f"\nQuestions saved: {saved}. Or errors avoided: {avoided}. The ranges are 95% intervals.")


if __name__ == "__main__":
    main()
