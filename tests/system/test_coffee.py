"""The comparison that the README's figures rest on."""

import random
import sys

from harness import ROOT

sys.path.append(str(ROOT / "examples/coffee"))
import compare  # noqa: E402


def test_the_rival_is_the_best_of_all_thresholds():
    draw = random.Random(1)
    levels = [compare.ALWAYS_ASK, 0.1, 0.4, 0.6, 0.9]
    for _ in range(200):
        answers = [
            compare.Answer("", "", draw.random() < 0.3, draw.random() < 0.5, scores)
            for scores in ({"a": draw.choice(levels), "b": draw.choice(levels[1:])} for _ in range(12))
        ]
        taken = [[a for a in answers if a.raw_scores[key] >= least] for key in "ab" for least in [*levels[1:], 2]]
        costs = [(12 - len(some), sum(answer.wrong for answer in some)) for some in taken]
        found = compare.compare(answers)
        assert found.raw_as_safe.questions == min(asked for asked, errors in costs if errors <= found.credence.errors)
        assert found.raw_as_brief.errors == min(errors for asked, errors in costs if asked <= found.credence.questions)


def test_credence_saves_questions_on_the_coffee_orders():
    log = compare.read_log(compare.HERE / "orders.jsonl.gz")
    orders = compare.whole_answers(compare.cross_validate(log, compare.HERE / "coffee.yaml"))
    found = compare.compare(orders)
    assert found.questions_saved >= 79  # The low end of the README's interval.
    assert found.credence.errors <= 0.05 * (len(orders) - found.credence.questions)
