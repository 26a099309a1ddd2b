"""`credence train`, `inspect` and `ablate`, on the example logs and on logs that lack something."""

import json
import os
import pty
import subprocess

import pytest
from harness import EXAMPLES, credence, example_log, lines, records

ZIP_TRAIN = EXAMPLES / "logs/zip.train.jsonl.gz"
ZIP_DEV = EXAMPLES / "logs/zip.dev.jsonl.gz"


def train(folder, results, *options, status=0):
    (folder / "log.jsonl").write_text(lines(results))
    done = credence("train", folder / "log.jsonl", "--output", folder / "model", *options, status=status)
    return folder / "model", done


def apply(model, results, *options):
    return records(credence("apply", "--model", model, *options, stdin=lines(results)).stdout)


def slot_brier(results, key):
    pairs = [(s[key], s["value"] == r["reference"]["slots"].get("zip")) for r in results for s in r["slots"]]
    return sum((score - right) ** 2 for score, right in pairs) / len(pairs)


def edited(count, edit, log="zip.train"):
    results = example_log(log)[:count]
    for result in results:
        edit(result)
    return results


def test_new_callers_get_better_probabilities(zip_model):
    results = apply(zip_model, example_log("zip.dev"))
    assert slot_brier(results, "calibrated") < 0.8 * slot_brier(results, "confidence")
    assert all(0 < item["calibrated"] < 1 for r in results for item in [r, *r["words"], *r["slots"]])


def test_the_reference_changes_no_score(zip_model):
    with_truth = apply(zip_model, example_log("zip.dev"))
    for result in with_truth:
        del result["reference"]
    assert apply(zip_model, edited(None, lambda r: r.pop("reference"), "zip.dev")) == with_truth


def test_the_same_log_gives_the_same_bytes_on_one_core(zip_model, tmp_path):
    one_core = {min(os.sched_getaffinity(0))}
    credence("train", ZIP_TRAIN, "--output", tmp_path / "m", preexec_fn=lambda: os.sched_setaffinity(0, one_core))
    assert (tmp_path / "m").read_bytes() == zip_model.read_bytes()


def test_the_error_rate_changes_without_retraining(zip_model, tmp_path):
    thresholds = []
    for rate in (0.0001, 0.05, 0.1):
        (tmp_path / "c.yaml").write_text(f"accept: {{max-error: {rate}}}")
        described = credence("inspect", zip_model, "--config", tmp_path / "c.yaml", "--json").stdout
        thresholds.append(json.loads(described)["slots"]["zip"]["accept"])
    assert thresholds[0] is None
    assert thresholds[1] > thresholds[2]


def test_inspect_tells_the_data_and_inputs(zip_model):
    text = credence("inspect", zip_model).stdout
    assert "Trained on 3000 results in 28 sessions" in text
    assert "slot-score" in text


def test_a_small_log_confirms_and_says_how_many_labels_it_needs(tmp_path):
    model, done = train(tmp_path, example_log("zip.train")[:100])
    assert "more labelled results are needed" in done.stdout
    slots = [slot for result in apply(model, example_log("zip.dev")) for slot in result["slots"]]
    assert {(slot["decision"], slot.get("reason")) for slot in slots} <= {("confirm", "uncertified"), ("reject", None)}


def all_right(result):
    result["reference"] = {"text": result["text"], "slots": {s["name"]: s["value"] for s in result["slots"]}}


def verdicts_only(result):
    truth = result["reference"]["slots"].get("zip")
    result["reference"] = {"correct": {slot["name"]: slot["value"] == truth for slot in result["slots"]}}


LACKS = {
    "errors": all_right,
    "other sessions": lambda r: r.update(session="one"),
    "sessions": lambda r: r.pop("session"),
    "transcripts": verdicts_only,
    "slot scores": lambda r: [slot.pop("confidence") for slot in r["slots"]],
    "word scores": lambda r: [word.pop("confidence") for word in r["words"]],
    "varied scores": lambda r: [item.update(confidence=1) for item in [r, *r["words"], *r["slots"]]],
}


@pytest.mark.parametrize("method", ["auto", "maxent-dc"])
@pytest.mark.parametrize("lack", LACKS)
def test_trains_on_what_there_is(tmp_path, lack, method):
    results = edited(300, LACKS[lack])
    model, _ = train(tmp_path, results, "--method", method)
    slots = [slot for result in apply(model, results) for slot in result["slots"]]
    share_right = 1 if lack == "errors" else 1 - slot_brier(edited(300, LACKS["varied scores"]), "confidence")
    assert sum(slot["calibrated"] for slot in slots) / len(slots) == pytest.approx(share_right, abs=0.05)
    assert all(slot.get("reason") != "missing-scores" for slot in slots)


def test_a_rare_slot_borrows_from_the_others(tmp_path):
    results = edited(1000, verdicts_only)
    for result in [r for r in results if r["slots"]][:3]:
        result["slots"][0]["name"] = "pin"
        result["reference"] = {"correct": {"pin": True}}
    model, _ = train(tmp_path, results)
    fresh = edited(None, lambda r: [slot.update(name="pin") for slot in r["slots"]], "zip.dev")
    scored = apply(model, fresh)
    assert slot_brier(scored, "calibrated") < slot_brier(scored, "confidence")


def test_holds_nothing_that_four_callers_said(tmp_path):
    def model_with(word, callers):
        results = example_log("zip.train")[:300]
        chosen = sorted({result["session"] for result in results})[:callers]
        for result in results:
            if result["session"] in chosen and result["slots"]:
                result["context"] = {"account": word}
                result["words"].append({"word": word, "confidence": 0.5})
                result["slots"][0]["value"] = word
        return train(tmp_path, results)[0].read_bytes()

    assert model_with("abram", 4) == model_with("osram", 4)
    assert model_with("abram", 5) != model_with("osram", 5)


@pytest.mark.parametrize(
    ("edit", "options", "message"),
    [
        (lambda r: r.pop("reference"), [], "too few labels"),
        (verdicts_only, ["--approach", "W1"], "from transcripts"),
        (lambda r: None, ["--method", "maxent"], "choose one of auto, maxent-dc"),
        (lambda r: r["id"].endswith("06") and r.update(confidence=57), [], "confidence is above 1"),
    ],
)
def test_refuses_with_what_is_needed_and_keeps_the_old_model(tmp_path, edit, options, message):
    (tmp_path / "model").write_text("CREDMODL old")
    model, done = train(tmp_path, edited(50, edit), *options, status=1)
    assert message in done.stderr
    assert model.read_text() == "CREDMODL old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["log.jsonl", "model"]


def test_never_overwrites_its_log(tmp_path):
    log = tmp_path / "log.jsonl"
    log.write_text(lines(example_log("zip.dev")))
    assert "also an input" in credence("train", log, "--output", log, status=1).stderr


def test_shows_progress_on_a_terminal_only(tmp_path):
    screen, terminal = pty.openpty()
    command = ["credence", "train", ZIP_DEV, "--output", tmp_path / "m"]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"learning slots" in os.read(screen, 4096)
    assert "learning" not in credence(*command[1:]).stderr


def test_the_papers_sizes_come_from_the_configuration(tmp_path):
    def inputs(training):
        (tmp_path / "c.yaml").write_text(f"training: {{{training}}}")
        options = ["--method", "maxent-dc", "--approach", "W0", "--config", tmp_path / "c.yaml"]
        model, _ = train(tmp_path, example_log("zip.train")[:300], *options)
        return json.loads(credence("inspect", model, "--json").stdout)["stages"]["slots"]["inputs"]

    # The slot's score and each lowest word's have K weights; here all words share one token.
    small = inputs("knots: 2, lowest-words: 1, token-count: 9999")
    assert inputs("knots: 5, lowest-words: 1, token-count: 9999") == small + 2 * 3
    assert inputs("knots: 2, lowest-words: 2, token-count: 9999") == small + 2 + 1
    assert inputs("knots: 2, lowest-words: 1, token-count: 0") > small + 5


@pytest.mark.parametrize("method", ["auto", "maxent-buckets"])
def test_ablation_finds_the_telling_feature_and_its_list_trains(tmp_path, method):
    def add_hint(result):
        for slot in result["slots"]:
            slot["features"] = {"hint": slot["value"] == result["reference"]["slots"].get("zip"), "noise": 1}

    (tmp_path / "log.jsonl").write_text(lines(edited(600, add_hint)))
    selection = credence("ablate", tmp_path / "log.jsonl", "--method", method, "--slot", "zip").stdout
    assert '- "hint"' in selection and '- "noise"' not in selection
    (tmp_path / "c.yaml").write_text(selection)
    model, _ = train(tmp_path, edited(600, add_hint), "--method", method, "--config", tmp_path / "c.yaml")
    used = json.loads(credence("inspect", model, "--json").stdout)["stages"]["slots"]["depends_on"]
    assert next(iter(used)) == "hint"
    assert all(f'- "{name}"' in selection for name in used)


def test_an_hour_in_one_record_trains_and_calibrates(tmp_path):
    results = example_log("zip.train")[:2000]
    hour = {
        "words": [word for result in results for word in result["words"]],
        "alternatives": [{"text": " ".join(other["text"] for r in results for other in r["alternatives"][:1])}],
        "reference": {"text": " ".join(result["reference"]["text"] for result in results)},
    }
    model, _ = train(tmp_path, [hour, *results[:100]])
    words = apply(model, [hour])[0]["words"]
    assert sum(word["calibrated"] for word in words) / len(words) == pytest.approx(0.96, abs=0.03)


def test_a_log_given_twice_is_no_more_evidence(tmp_path):
    results = edited(400, lambda r: r.pop("session"))
    once = train(tmp_path, results)[0].read_bytes()
    model, done = train(tmp_path, results + results)
    assert "400 repeated results" in done.stderr
    assert model.read_bytes() == once


def test_a_callers_yes_is_not_about_the_rival_value(tmp_path):
    log = []
    for i in range(200):
        slots = [
            {"name": "food", "value": "chinese", "confidence": 0.05, "calibrated": 0.1, "decision": "reject"},
            {"name": "food", "value": "thai", "confidence": 0.9, "calibrated": 0.8, "decision": "confirm"},
        ]
        log += [{"id": i, "slots": slots}, {"id": i, "reference": {"by": "caller", "correct": {"food": True}}}]
    model, _ = train(tmp_path, log)
    assert json.loads(credence("inspect", model, "--json").stdout)["slots"]["food"]["labelled"] == 200


@pytest.mark.parametrize("lack", [lambda r: r.pop("alternatives"), lambda r: [word.pop("end") for word in r["words"]]])
def test_accepts_nothing_without_the_evidence_that_it_learned_from(zip_model, lack):
    assert "accept" not in {result["decision"] for result in apply(zip_model, edited(200, lack, "zip.dev"))}


def test_a_model_finds_its_typed_slots_without_the_configuration(tmp_path):
    config = tmp_path / "c.yaml"
    config.write_text("slots: {zip: {type: digits, length: 5}}")
    model, _ = train(tmp_path, edited(300, lambda r: r.pop("slots")), "--config", config)
    fresh = edited(50, lambda r: r.pop("slots"), "zip.dev")
    configured = apply(model, fresh, "--config", config)
    assert configured[3]["slots"][0]["value"] == "42154"
    assert apply(model, fresh) == configured

    config.write_text("slots: {digit: {type: phrases, values: {low: [one, two], high: [nine]}}}")
    model, _ = train(tmp_path, edited(300, lambda r: r["reference"].pop("slots")), "--config", config)
    assert apply(model, fresh) == apply(model, fresh, "--config", config)

    config.write_text("slots: {digit: {type: phrases, values: {low: [one, two], high: [nine]}, sensitive: true}}")
    model, _ = train(tmp_path, edited(300, lambda r: r["reference"].pop("slots")), "--config", config)
    assert b"high" not in model.read_bytes()
    assert 'slot "digit" of type phrases' in credence("apply", "--model", model, status=1).stderr


def test_results_that_differ_only_in_their_slots_are_no_repeats(tmp_path):
    slots = [{"name": "food", "value": "thai", "confidence": i / 50} for i in range(50)]
    log = [{"id": "turn", "slots": [slot], "reference": {"correct": {"food": True}}} for slot in slots]
    model, _ = train(tmp_path, log + log[:1])
    assert json.loads(credence("inspect", model, "--json").stdout)["slots"]["food"]["labelled"] == 50
