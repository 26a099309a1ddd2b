"""Questions saved and errors avoided against the best raw threshold. examples/coffee/compare.py has the method.

The first row is the README's. Its log, limit, folds and rival were fixed before it was first run. Two stronger rivals
were added afterwards: one has Credence's rule for ambiguous values, and one has a threshold for each slot.
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from timing import CORPORA, ROOT, WORK, has_corpus, judged_part, print_table

sys.path.append(str(ROOT / "examples/coffee"))
from compare import (  # noqa: E402
    ALWAYS_ASK,
    Answer,
    Cost,
    Result,
    Rival,
    answer_of,
    compare,
    cross_validate,
    decide,
    gains,
    raw_costs,
    read_log,
    whole_answers,
)

COFFEE = (ROOT / "examples/coffee/coffee.yaml").read_text()
SHUFFLES = 10


def config_of(text: str) -> Path:
    path = WORK / "questions.yaml"
    path.write_text(text)
    return path


def part(name: str, which: str) -> list[Result]:
    return read_log(CORPORA / f"{name}.{which}.jsonl.gz")


def single_values(decided: list[Result]) -> list[Answer]:
    """For a dialog that asks about each value alone. This is the error that `max-error` bounds."""
    return [
        answer_of(result, [slot], result["reference"]["slots"].get(slot["name"]) != slot["value"])
        for result in decided
        for slot in result.get("slots", [])
    ]


def with_ambiguity_rule(decided: list[Result]) -> list[Answer]:
    """Lets the raw threshold, too, always ask about an answer that Credence marks as ambiguous."""
    answers = []
    for result in decided:
        for answer in whole_answers([result]):
            marked = any(slot.get("ambiguous") for slot in result["slots"])
            ruled = {f"{name}, ruled": ALWAYS_ASK if marked else score for name, score in answer.raw_scores.items()}
            answers.append(replace(answer, raw_scores=answer.raw_scores | ruled))
    return answers


def threshold_for_each_slot(values: list[Answer]) -> Iterator[Cost]:
    """The fewest questions for each count of errors, if every slot has a raw score and a threshold of its own."""
    fewest = np.zeros(1, dtype=int)
    for slot in {value.slots for value in values}:
        own = {cost.errors: cost.questions for cost in sorted(raw_costs([v for v in values if v.slots == slot]))[::-1]}
        joined = np.full(len(fewest) + max(own), len(values))
        for errors, questions in own.items():
            span = slice(errors, errors + len(fewest))
            joined[span] = np.minimum(joined[span], fewest + questions)
        fewest = joined
    return (Cost(int(questions), errors) for errors, questions in enumerate(fewest))


def row(title: str, answers: list[Answer], rival: Rival = raw_costs) -> list[object]:
    ours = compare(answers).credence
    return [title, f"{len(answers):,}", f"{ours.questions:,}", ours.errors, *gains(answers, rival)]


def value_rows(name: str, decided: list[Result]) -> list[list[object]]:
    values = single_values(decided)
    rows = [row(f"{name} values", values)]
    if len({value.slots for value in values}) > 1:
        rows.append(row(f"{name} values, a threshold for each slot", values, threshold_for_each_slot))
    return rows


def coffee_rows(name: str, log: list[Result]) -> list[list[object]]:
    decided = cross_validate(log, config_of(COFFEE))
    rows = [
        row(f"{name} orders", whole_answers(decided)),
        row(f"{name} orders, rival with the ambiguity rule", with_ambiguity_rule(decided)),
        *value_rows(name, decided),
    ]
    for limit in "2%", "10%":
        config = config_of(COFFEE.replace("max-error: 5%", f"max-error: {limit}"))
        rows.append(row(f"{name} orders, `max-error: {limit}`", whole_answers(cross_validate(log, config))))
    return rows


def print_other_folds(log: list[Result]) -> None:
    """The intervals hold the trained models fixed. This shows how much other folds, and so other models, matter."""
    rows = []
    for seed in range(SHUFFLES):
        found = compare(whole_answers(cross_validate(random.Random(seed).sample(log, len(log)), config_of(COFFEE))))
        rows.append([seed, *found.credence, found.questions_saved, found.errors_avoided])
    print_table("coffee-tiny in other folds", ["Seed", "Questions", "Errors", "Saved", "Avoided"], rows)


def print_without_scores() -> None:
    """evi has no raw score to set a threshold on. Its callers repeat each value, so only first attempts are used."""
    rows = []
    for slot, config in ("postcode", "uk-postcode"), ("dob", "birth-date"):
        text = (ROOT / f"configs/{config}.yaml").read_text().replace("accept: {max-error: 2%}", "")
        train, dev = (
            [result for result in part("evi-en", which) if result["context"] == {"prompt": f"ask_{slot}", "attempt": 1}]
            for which in ("train", "dev")
        )
        answers = whole_answers(decide(train, dev, config_of(text + "\naccept: {max-error: 5%}")))
        rows.append([slot, len(answers), sum(answer.wrong for answer in answers), *compare(answers).credence])
    print_table("evi-en, which has no scores", ["Slot", "Answers", "Wrong", "Questions", "Errors"], rows)


def main() -> None:
    orders = read_log(ROOT / "examples/coffee/orders.jsonl.gz")
    rows = coffee_rows("coffee-tiny", orders)
    if has_corpus("coffee"):
        rows += coffee_rows("coffee", part("coffee", "train") + part("coffee", "dev"))
    for name in filter(has_corpus, ("dstc2", "zip", "datetime")):
        judged = judged_part(name)
        decided = decide(part(name, "train"), part(name, judged), config_of("accept: {max-error: 5%}"))
        rows += value_rows(f"{name} {judged}", decided)
    header = ["Log", "Answers", "Questions", "Errors", "Questions saved", "Or errors avoided"]
    print_table("Against the best raw threshold, at `max-error: 5%`", header, rows)
    print_other_folds(orders)
    if has_corpus("evi-en"):
        print_without_scores()


if __name__ == "__main__":
    main()
