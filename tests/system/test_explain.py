"""`credence explain`."""

import copy
import re

import pytest
from harness import EXAMPLES, credence, example_log, lines, records

DEV = EXAMPLES / "logs/zip.dev.jsonl.gz"
ZIP = "{type: digits, length: 5}"


@pytest.fixture
def explain(tmp_path, zip_model):
    def explained(results, wanted, *options, slot=ZIP, settings="accept: 0.9", model=zip_model, status=0):
        """The explanation, on one line."""
        (tmp_path / "calls.jsonl").write_text(lines(results))
        (tmp_path / "ivr.yaml").write_text(f"model: {model}\n{settings}\nslots: {{zip: {slot}}}\n")
        done = credence(
            "explain", "calls.jsonl", "--id", wanted, "--config", "ivr.yaml", *options, cwd=tmp_path, status=status
        )
        return " ".join((done.stdout + done.stderr).split())

    return explained


@pytest.fixture(scope="module")
def applied(zip_model):
    return records(credence("apply", DEV, "--model", zip_model).stdout)


@pytest.fixture
def clear(applied):
    """The result with the highest probability, as its recognizer gave it."""
    best = max((result for result in applied if result["slots"]), key=lambda result: result["slots"][0]["calibrated"])
    return next(result for result in example_log("zip.dev") if result["id"] == best["id"]) | {"id": "x"}


def test_it_agrees_with_apply_and_its_shifts_add_up(tmp_path, zip_model):
    config = tmp_path / "ivr.yaml"
    config.write_text(f"model: {zip_model}\naccept: {{max-error: 5%}}\naudit: 0.2\n")
    results = records(credence("apply", DEV, "--config", config).stdout)
    kinds = {(bool(result["slots"]), result["decision"], result.get("reason")): result for result in results}
    assert len(kinds) >= 5
    for (has_slot, decision, reason), result in kinds.items():
        text = credence("explain", DEV, "--id", result["id"], "--config", config).stdout
        assert text.splitlines()[0].endswith(f": {decision} ({reason})" if reason else f": {decision}")
        assert result["text"] in text
        item = result["slots"][0] if has_slot else result
        if "calibrated" not in item:
            continue
        *steps, total = map(float, re.findall(r"^    [A-Z].*  ([-+]?\d\.\d{4})$", text, re.MULTILINE))
        assert total == item["calibrated"] == pytest.approx(sum(steps), abs=0.001)
        assert "Lowered" not in text
        if has_slot and decision != "reject":
            assert f"accept threshold, {item['threshold']:.4f}, which is certified for 5% error" in " ".join(
                text.split()
            )


def test_it_finds_the_evidence_that_matters_and_names_what_is_missing(tmp_path, explain, clear):
    calls = example_log("zip.train")
    for number, result in enumerate(calls):
        is_right = result["slots"] and result["slots"][0]["value"] == result["reference"]["slots"].get("zip")
        result["features"] = {"snr": (20 if is_right else 5) + number % 7}
        result["context"] = {"line": ("mobile", "fixed")[number % 2]}
        result["recognizer"] = "sphinx"
    (tmp_path / "train.jsonl").write_text(lines(calls))
    model = tmp_path / "snr.model"
    credence("train", tmp_path / "train.jsonl", "--output", model)

    def changed(**members):
        usual = {"features": {"snr": 22}, "context": {"line": "fixed"}, "recognizer": "sphinx"}
        return explain([clear | usual | members], "x", model=model)

    assert re.search(r'Before any evidence \S+ The feature "snr", 5 -0\.[1-9]', changed(features={"snr": 5}))
    assert 'there is no "snr" in the result\'s features' in changed(features={})
    assert '"snr" in the result\'s features is not a number' in changed(features={"snr": "22"})
    assert '"line" in the context has a value that training never had, "voip"' in changed(context={"line": "voip"})
    assert 'its recognizer is "other", and the model was trained on "sphinx"' in changed(recognizer="other")


def test_it_gives_the_exact_cause_of_each_reason(explain, clear):
    def with_slot(**members):
        return [clear | {"slots": [clear["slots"][0] | members]}]

    untimed = [{"word": word["word"], "confidence": word["confidence"]} for word in clear["words"]]
    text = explain([clear | {"words": untimed}], "x")
    assert "(missing-scores)" in text
    assert "lacks the word times" in text
    assert "lacks the word scores" not in text
    assert "lacks the slot score" in explain(with_slot(confidence=None), "x")
    assert "its type, digits, cannot read the value" in explain(with_slot(value="banana"), "x")
    assert "neither the caller's words nor an alternative" in explain(with_slot(value="13579"), "x")
    assert "without labels for a slot of this name" in explain(with_slot(name="code"), "x")
    hedge = [{"word": word, "confidence": 0.9, "start": 9, "end": 9.5} for word in ("or", "whatever")]
    hedged = clear | {"words": clear["words"] + hedge, "text": clear["text"] + " or whatever"}
    assert 'the caller also said "or whatever"' in explain([hedged], "x")
    assert "drawn for an audit" in explain([clear], "x", settings="accept: 0.9\naudit: 1")
    assert "could not certify one for 0.01% error" in explain([clear], "x", settings="accept: {max-error: 0.01%}")
    assert "which the configuration sets" in explain([clear], "x")
    no = {"id": "first", "reference": {"by": "caller", "correct": {"zip": False}}}
    assert "has refused this value" in explain([clear | {"id": "first"}, no, clear], "x")
    assert 'expects "zip" (type digits)' in explain([{"id": "x", "text": "an agent please"}], "x")
    assert "prompt again" in explain([{"id": "x", "text": ""}], "x")
    check = {"id": "c", "session": clear["session"], "check": {"name": "zip", "value": "13579"}}
    assert "none of the call's recent turns says the value" in explain([clear, check], "c")


def test_it_says_what_the_guard_saw(explain, clear):
    calls = example_log("zip.dev")
    for result in calls:
        for word in result["words"]:
            word["confidence"] = 0.99
    text = explain([*calls, clear], "x")
    assert "(unfamiliar)" in text
    assert re.search(r"in the calls before it, the word scores were unlike the training log's: .*0\.99", text)


def test_it_tells_when_the_log_says_otherwise(explain, clear):
    assert "The log says confirm (no-model)" in explain([clear | {"decision": "confirm", "reason": "no-model"}], "x")
    assert "The log says" not in explain([clear], "x")


def test_it_masks_a_secret(explain, clear):
    text = explain([clear | {"context": {"prompt": "ask_zip"}}], "x", slot="{sensitive: true, prompts: [ask_zip]}")
    assert "* * * * *" in text
    assert not re.search(rf"{clear['slots'][0]['value']}|\b({clear['text'].replace(' ', '|')})\b", text)


def test_a_log_cannot_steer_the_terminal(explain, clear):
    hostile = copy.deepcopy(clear) | {"text": "\x1b[2J", "context": {"prompt": "\x1b[2J"}}
    hostile["words"][0]["word"] = hostile["slots"][0]["name"] = "\x1b[2J"
    assert "\x1b" not in explain([hostile], "x")


def test_the_id_must_fit_one_result(explain, clear):
    assert 'the log\'s first id is "x"' in explain([clear], "y", status=1)
    twins = [clear | {"session": "a"}, clear | {"session": "b"}]
    assert "choose one with --session" in explain(twins, "x", status=1)
    assert "on line 2" in explain(twins, "x", "--session", "b")
