"""A value is unambiguous only if every other word is harmless, is another slot's, or was shown harmless in training."""

import random

import pytest
from harness import credence, lines, records


def applied(tmp_path, yaml, results, *arguments):
    config = tmp_path / "slots.yaml"
    config.write_text(yaml)
    return records(credence("apply", "--config", config, *arguments, stdin=lines(results)).stdout)


def ambiguous(result):
    return {slot["name"]: slot.get("ambiguous", False) for slot in result["slots"]}


ORDER = "slots: {count: {type: number}, drink: {type: phrases, values: [tea, juice]}, day: {type: date}}"


def test_another_slots_words_are_explained(tmp_path):
    texts = ["three juice for Friday please", "three juice for Friday at most", "three cakes"]
    plain, bounded, unknown = applied(tmp_path, ORDER, [{"text": text} for text in texts])
    assert ambiguous(plain) == {"count": False, "drink": False, "day": False}
    assert ambiguous(bounded) == {"count": True, "drink": True, "day": True}
    assert ambiguous(unknown) == {"count": True}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("four people at seven", ["4", "07:00?"]),
        ("four people at seven thirty", ["4", "07:30?"]),
        ("a table for four at seven", ["4", "07:00?"]),
        ("a party of four at seven pm", ["4", "19:00"]),
        ("four people on Friday at 7:30 pm", ["4", "friday", "19:30"]),
        ("Friday at seven", ["friday", "07:00?"]),
        ("four people at seven or eight", []),
    ],
)
def test_a_count_and_a_time_share_an_answer(text, values, tmp_path):
    yaml = "slots: {party: {type: number}, day: {type: date}, time: {type: time}}"
    [result] = applied(tmp_path, yaml, [{"text": text}])
    assert [slot["value"] + "?" * slot.get("ambiguous", False) for slot in result.get("slots", [])] == values


@pytest.mark.parametrize(("text", "is_ambiguous"), [("three juice", False), ("three juice or so", True)])
def test_a_check_knows_of_the_other_slots(text, is_ambiguous, tmp_path):
    turns = [{"session": "a", "text": text}, {"session": "a", "check": {"name": "drink", "value": "juice"}}]
    assert ambiguous(applied(tmp_path, ORDER, turns)[-1]) == {"drink": is_ambiguous}


def order_log(reference):
    """Synthetic. "Crates" never changes the count, "gross" always does, and few callers say "tubs"."""
    draw = random.Random(1)
    for turn in range(600):
        count = draw.randint(2, 40)
        word = "tubs" if turn < 3 else draw.choice(["", "", "crates", "gross", "under"])
        truth = count * 144 if word == "gross" else count + (draw.random() < 0.05)
        text = f"{count} {word}".strip()
        yield {"session": f"c{turn}", "text": text, "confidence": draw.random(), "reference": reference(text, truth)}


@pytest.mark.parametrize(
    ("reference", "harmless"),
    [(lambda text, truth: {"slots": {"count": truth}}, ["crates"]), (lambda text, truth: {"text": text}, [])],
    ids=["right values", "transcripts"],
)
def test_training_shows_a_word_to_be_harmless(reference, harmless, tmp_path):
    yaml = "slots: {count: {type: number}}"
    log, config, model = tmp_path / "log.jsonl", tmp_path / "train.yaml", tmp_path / "count.model"
    log.write_text(lines(order_log(reference)))
    config.write_text(yaml)
    credence("train", log, "--config", config, "--output", model)
    words = ["crates", "gross", "under", "tubs", "pallets"]
    results = applied(tmp_path, yaml, [{"text": f"7 {word}", "confidence": 0.9} for word in words], "--model", model)
    assert [word for word, result in zip(words, results, strict=True) if not ambiguous(result)["count"]] == harmless


@pytest.mark.parametrize(
    ("slot", "text", "value", "reason"),
    [
        ("type: digits, length: 5", "94110", "mango 94110", "invalid"),
        ("type: digits, length: 5", "94110", "94110-A", "invalid"),
        ("type: digits, length: 10", "4155550100", "14155550100", "invalid"),
        ("type: number", "forty", "over 40", "invalid"),
        ("type: number", "forty four", "forty for", "invalid"),
        ("type: yes-no", "yes", "yes tomorrow", "invalid"),
        ("type: date", "May 3rd 2027", "before 2027-05-03", "invalid"),
        ("type: date", "May 3rd 2027", "2027-05-03T00:00:00Z", "no-model"),
        ("type: datetime", "May 3rd 2027 at 2 pm", "2027-05-03T14:00:00.000Z", "no-model"),
        ("type: datetime", "May 3rd 2027 at 2 pm", "2027-05-03 14:00:00-0700", "no-model"),
        ("type: datetime", "May 3rd 2027 at 2 pm", "2027-05-03T14:00+02:00", "no-model"),
        ("type: time, locale: de", "vierzehn Uhr", "14:00:00", "no-model"),
    ],
)
def test_a_supplied_value_is_read_strictly(slot, text, value, reason, tmp_path):
    [result] = applied(
        tmp_path, f"slots: {{x: {{{slot}}}}}", [{"text": text, "slots": [{"name": "x", "value": value}]}]
    )
    assert result["slots"][0]["reason"] == reason
