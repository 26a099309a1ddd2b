"""A model learns the same from a masked log as from a clear one, and nothing that masking would hide."""

import json
import random

import pytest
from harness import credence, lines, records

PIN = "slots:\n  pin: {type: digits, length: 4, prompts: [ask_pin], sensitive: true}\n"
OK = "  ok: {type: yes-no, prompts: [confirm]}\n"
MAIDEN = "  maiden: {prompts: [ask_maiden], sensitive: true}\n"


def train(folder, config, results, tap_config=None):
    """On a log that was tapped under `tap_config`, or else on the results themselves."""
    if tap_config:
        (folder / "tap.yaml").write_text(tap_config)
        credence("apply", "--config", "tap.yaml", "--log", "calls.jsonl", stdin=lines(results), cwd=folder)
    else:
        (folder / "calls.jsonl").write_text(lines(results))
    (folder / "ivr.yaml").write_text(config)
    return credence("train", "calls.jsonl", "--config", "ivr.yaml", "--output", "ivr.model", cwd=folder)


def scored(folder, results):
    files = ["--config", "ivr.yaml", "--model", "ivr.model"]
    return records(credence("apply", *files, stdin=lines(results), cwd=folder).stdout)


def answers(count, right_share, context, seed=1):
    """Pairs of a result that was heard as "yes", and whether it is right."""
    rng = random.Random(seed)
    for number in range(count):
        name = f"{seed}-{number}"
        result = {"id": name, "session": name, "text": "yes", "confidence": rng.random(), "context": context}
        yield result, rng.random() < right_share


@pytest.mark.parametrize("tap_config", [PIN + OK, PIN], ids=["found by the tap", "found in training"])
@pytest.mark.parametrize("is_inline", [True, False], ids=["inline", "label lines"])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ({"text": "yes"}, {"text": "no seven three nine two"}),
        ({"slots": {"ok": "yes"}}, {"slots": {"ok": "no", "pin": "7392"}}),
    ],
    ids=["transcripts", "values"],
)
def test_a_secret_in_the_labels_of_wrong_results_does_not_hide_them(tmp_path, tap_config, is_inline, right, wrong):
    log = []
    for result, is_right in answers(1000, 0.85, {"prompt": "confirm"}):
        label = {"id": result["id"], "reference": right if is_right else wrong}
        log += [result | label] if is_inline else [result, label]
    train(tmp_path, PIN + OK, log, tap_config)
    assert not any(secret in (tmp_path / "calls.jsonl").read_text() for secret in ("seven", '"7392"'))
    (live,) = scored(tmp_path, [{"text": "yes", "confidence": 0.5, "context": {"prompt": "confirm"}}])
    assert live["slots"][0]["calibrated"] == pytest.approx(0.85, abs=0.05)
    assert live["decision"] == "confirm"


@pytest.mark.parametrize("place", ["context", "features"])
def test_training_ignores_a_name_that_the_tap_would_drop_and_says_so(tmp_path, place):
    members = [{"customer": name, "line": line} for name in ("Kowalczyk", "Okonkwo") for line in ("mobile", "web")]
    log = [
        result | {place: member, "reference": {"whole": is_right}}
        for seed, (member, share) in enumerate(zip(members, [0.95, 0.6, 0.5, 0.1], strict=True))
        for result, is_right in answers(200, share, {}, seed)
    ]
    assert 'Ignored values under "customer" that' in train(tmp_path, PIN + MAIDEN, log).stderr
    live = scored(tmp_path, [{"text": "yes", "confidence": 0.5, place: member} for member in members])
    first, second, third, fourth = (result["calibrated"] for result in live)
    assert first == third > second == fourth


@pytest.mark.parametrize("tap_config", [PIN, None], ids=["masked", "clear"])
@pytest.mark.parametrize("listed", ["", "harmless-words: [mm2000_Main]\n"], ids=["unlisted", "listed later"])
def test_the_answers_to_a_prompt_that_the_log_lacks_are_scored_as_they_were_learned(tmp_path, tap_config, listed):
    shares = {"mm2000_Main": 0.5, "easy": 0.95, "other": 0.95}
    slots = {"slots": [{"name": "answer", "value": "yes"}]}
    log = [
        result | slots | {"reference": {"correct": {"answer": is_right}}}
        for seed, (prompt, share) in enumerate(shares.items())
        for result, is_right in answers(600, share, {"prompt": prompt}, seed)
    ]
    train(tmp_path, PIN, log, tap_config)
    (tmp_path / "ivr.yaml").write_text(listed + PIN)
    results = [{"text": "yes", "confidence": 0.5, "context": {"prompt": prompt}} | slots for prompt in shares]
    live = {result["context"]["prompt"]: result["slots"][0]["calibrated"] for result in scored(tmp_path, results)}
    assert live == pytest.approx(shares, abs=0.06)


def test_inspect_does_not_call_an_ordinary_slot_sensitive(tmp_path):
    log = [
        result | {"reference": {"text": "yes" if ok else "no"}}
        for result, ok in answers(300, 0.8, {"prompt": "confirm"})
    ]
    for result in log[:7]:
        result["sensitive"] = True
    train(tmp_path, PIN + OK, log)
    lines_of_slot = [
        line for line in credence("inspect", "ivr.model", cwd=tmp_path).stdout.splitlines() if " ok " in line
    ]
    assert any(line.endswith("Labels of masked results: 7.") for line in lines_of_slot)


def test_masked_results_that_had_no_labels_are_neither_accepted_nor_passed(tmp_path):
    """Here the misheard words are the ones that are masked, so every readable result is right."""
    config = "harmless-words: [gas]\nmodel: ivr.model\n" + MAIDEN.join(["slots:\n", "  service: {}\n"])
    rng = random.Random(1)
    log = [
        {"id": n, "session": n, "text": text, "confidence": rng.random(), "slots": [{"name": "service", "value": text}]}
        for n, text in enumerate(rng.choices(["gas", "walter"], [9, 1], k=1000))
    ]
    labels = [{"id": n, "reference": {"slots": {"service": "gas"}}} for n in range(len(log))]
    (tmp_path / "ivr.yaml").write_text(config)
    (tmp_path / "tap.yaml").write_text(config.replace("model: ivr.model\n", ""))
    (tmp_path / "labels.jsonl").write_text(lines(labels))
    credence("apply", "--config", "tap.yaml", "--log", "calls.jsonl", stdin=lines(log), cwd=tmp_path)
    files = ["calls.jsonl", "labels.jsonl", "--config", "ivr.yaml"]
    assert "will confirm such results" in credence("train", *files, "-o", "ivr.model", cwd=tmp_path).stderr
    assert {(one["text"], one.get("reason")) for one in scored(tmp_path, log)} - {("gas", "audit")} == {
        ("gas", None),
        ("walter", "unfamiliar"),
    }
    without_config = records(credence("apply", "--model", "ivr.model", stdin=lines(log), cwd=tmp_path).stdout)
    assert {one["decision"] for one in without_config} == {"confirm"}

    # A model that saw only right answers accepts the masked ones too, and nothing shows how good those are.
    clear = [
        one | label | {"text": "gas", "slots": [{"name": "service", "value": "gas"}]}
        for one, label in zip(log, labels, strict=True)
    ]
    credence("train", "-", "--config", "ivr.yaml", "-o", "ivr.model", stdin=lines(clear), cwd=tmp_path)
    (limit,) = json.loads(credence("evaluate", *files, "--json", cwd=tmp_path).stdout)["limits"]
    assert limit["verdict"] == "unknown" and limit["unchecked"] > 50
