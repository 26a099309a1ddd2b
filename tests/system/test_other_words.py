"""Beside a slot without a type, a word that nobody foresaw is no ground for accepting."""

import random

import pytest
from harness import credence, lines, records

NOW = {"now": "2027-04-08T09:15"}
# A slot, an answer of the kind that training has, and its value.
USUAL = [
    ("date", "Monday please", "2027-04-12"),
    ("quantity", "three", 3),
    ("house_number", "it's 4521", 4521),
    ("monthly_income", "$6,500", 6500),
    ("city", "Denver", "Denver"),
    ("origin", "from Boston", "Boston"),
    ("name", "Miller", "Miller"),
    ("food", "a thai restaurant", "thai"),
    ("price", "cheap", "cheap"),
]


def turn(text, **slots):
    return {"text": text, "context": NOW, "slots": [{"name": name, "value": value} for name, value in slots.items()]}


def synthetic_log(turns, repeats=60):
    draw = random.Random(1)
    log = []
    for number, result in enumerate(turns * repeats):
        verdicts = {slot["name"]: slot["value"] if draw.random() < 0.98 else "other" for slot in result["slots"]}
        log.append(result | {"id": number, "session": number, "reference": {"slots": verdicts}})
    return log


def trained(folder, log):
    config = folder / "ivr.yaml"
    config.write_text("model: ivr.model\naccept: 0.6\nconfirm: 0.1\n")
    credence("train", "-", "--config", config, "--output", folder / "ivr.model", stdin=lines(log))
    return config


def usual_log():
    turns = [turn(text, **{name: value}) for name, text, value in USUAL]
    return synthetic_log([*turns, turn("cheap thai", food="thai", price="cheap")])


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("usual"), usual_log())


def outcomes(config, text, name, value):
    """The slot's reason or decision, in a result and in a check."""
    log = [turn(text, **{name: value}), turn(text), {"check": {"name": name, "value": value}, "context": NOW}]
    supplied, _, checked = records(credence("apply", "--config", config, stdin=lines(log)).stdout)
    return [result["slots"][0].get("reason", result["slots"][0]["decision"]) for result in (supplied, checked)]


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("I paid it on Monday", "date", "2027-04-12"),
        ("I have three pills left", "quantity", 3),
        ("the alarm code is 4521", "house_number", 4521),
        ("I make $6,500 a year", "monthly_income", 6500),
        ("I moved from Denver to Austin", "city", "Denver"),
        ("west palm beach", "city", "Palm Beach"),
        ("It's under Miller", "name", "Under"),
        ("thai gives me hives", "food", "thai"),
        ("Thai. Just kidding.", "food", "thai"),
        ("bloß kein thai", "food", "thai"),
    ],
)
def test_an_unknown_word_makes_the_value_ambiguous(config, text, name, value):
    assert outcomes(config, text, name, value) == ["ambiguous", "ambiguous"]


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("I'd like to book it for Monday, thank you very much", "date", "2027-04-12"),
        ("my house number is 4521", "house_number", 4521),
        ("my monthly income is sixty five hundred dollars", "monthly_income", 6500),
        ("I want to fly from Boston to San Jose", "origin", "Boston"),
        ("no, my name is Miller", "name", "Miller"),
        ("um, can you find me some thai food for two people", "food", "thai"),
        ("a cheap thai restaurant", "food", "thai"),
    ],
)
def test_harmless_named_and_learned_words_leave_it_standing(config, text, name, value):
    assert outcomes(config, text, name, value) == ["accept", "accept"]


def test_the_explanation_names_the_word(config, tmp_path):
    (tmp_path / "log.jsonl").write_text(lines([turn("thai upsets me", food="thai") | {"id": "t1"}]))
    assert '"upsets"' in credence("explain", tmp_path / "log.jsonl", "--id", "t1", "--config", config).stdout


@pytest.mark.parametrize(
    ("answers", "as_checks", "expected"),
    [
        (5, False, ["ambiguous", "ambiguous"]),
        (40, False, ["accept", "ambiguous"]),
        (40, True, ["ambiguous", "accept"]),
    ],
)
def test_the_probability_decides_where_training_had_many_unknown_words(tmp_path, answers, as_checks, expected):
    talk = [turn(f"thai {'z' * (number + 3)}", food="thai") for number in range(answers)]
    log = [
        result | {"id": f"talk-{result['id']}"} | ({"checked": "earlier"} if as_checks else {})
        for result in synthetic_log(talk, 1)
    ]
    assert outcomes(trained(tmp_path, usual_log() + log), "thai sounds yummy", "food", "thai") == expected
