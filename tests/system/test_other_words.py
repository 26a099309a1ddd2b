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
        ("142 Maple Street", "city", "Maple Street"),
        ("three and three more", "quantity", 3),
        ("It's under Miller", "name", "Under"),
        ("thai gives me hives", "food", "thai"),
        ("Thai. Just kidding.", "food", "thai"),
        pytest.param("from Boston" + " please" * 200, "origin", "Boston", id="long"),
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
    ("answers", "score", "expected"), [(5, 0.9, "ambiguous"), (40, 0.9, "accept"), (40, None, "ambiguous")]
)
def test_only_a_scored_value_may_have_unknown_words_as_many_in_training_had(tmp_path, answers, score, expected):
    def scored(text):
        return {"text": text, "slots": [{"name": "food", "value": "thai", "confidence": score}]}

    talk = [scored(f"thai {'z' * (number + 3)}") for number in range(answers)]
    config = trained(tmp_path, synthetic_log(talk + [scored("thai")] * 500, 1))
    [slot] = records(credence("apply", "--config", config, stdin=lines([scored("thai sounds yummy")])).stdout)[0][
        "slots"
    ]
    assert slot.get("reason", slot["decision"]) == expected


def test_some_unheard_values_in_training_do_not_let_any_value_go_unheard(tmp_path):
    days = [turn(f"June {day}", date=f"2027-06-{day}") for day in range(10, 30)]
    unheard = [turn(f"at the end of term {'x' * day}", date=f"2027-07-{day}") for day in range(10, 14)]
    answers = [turn("yes", autopay="yes"), turn("no", autopay="no"), turn("sign me up", autopay="yes")]
    vague = [turn(f"{'y' * size} then", autopay="yes") for size in range(3, 9)]
    config = trained(tmp_path, synthetic_log(days + unheard + answers * 4 + vague, 12))
    assert outcomes(config, "June 12", "date", "2027-06-12") == ["accept", "accept"]
    assert outcomes(config, "sign me up", "autopay", "yes")[0] == "accept"
    for name, value in (("date", "banana"), ("date", "2027-09-23"), ("date", "2027-07-10"), ("autopay", "yes")):
        assert set(outcomes(config, "no", name, value)) <= {"not-heard", "ambiguous"}


def test_values_that_are_never_spelled_are_left_to_the_probability(tmp_path):
    config = trained(tmp_path, synthetic_log([turn("that one", item=f"sku-{n}") for n in range(400)], 1))
    assert outcomes(config, "that one", "item", "sku-777") == ["accept", "not-heard"]
    assert "any may go unheard" in credence("inspect", tmp_path / "ivr.model").stdout


@pytest.mark.parametrize(("score", "expected"), [(0.9, "accept"), (None, "not-heard")])
def test_masking_hides_which_values_go_unheard_so_only_their_own_scores_can_vouch(tmp_path, score, expected):
    def marked(text, value):
        return {"text": text, "sensitive": True, "slots": [{"name": "food", "value": value, "confidence": score}]}

    config = trained(tmp_path, synthetic_log([marked("any", "dontcare"), *[marked("thai", "thai")] * 4]))
    [slot] = records(credence("apply", "--config", config, stdin=lines([marked("any", "dontcare")])).stdout)[0]["slots"]
    assert slot.get("reason", slot["decision"]) == expected
