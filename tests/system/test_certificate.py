"""What `train` certifies, as the log says more or less about its callers."""

import json
import random
import re
from pathlib import Path

import pytest
from harness import EXAMPLES, credence, example_log, lines, run

RESULTS = example_log("datetime.train")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def trained(results, config="accept: {max-error: 5%}"):
    """The share that is accepted, and what `train` printed."""
    Path("log.jsonl").write_text(lines(results))
    Path("c.yaml").write_text(config)
    said = credence("train", "log.jsonl", "--config", "c.yaml", "--output", "m").stdout
    found = re.search(r"datetime +Accepted .*\s+That accepts ([\d.]+)%", said)
    return float(found[1]) if found else 0, said


def test_calls_of_one_caller_are_grouped():
    voices = [r | {"caller": int(r["session"][-2:]) % 12} for r in RESULTS]
    trained(voices)
    assert "from 12 callers" in credence("inspect", "m").stdout
    grouped = json.loads(credence("inspect", "m", "--json").stdout)["slots"]
    trained(r | {"session": r["caller"], "caller": None} for r in voices)
    assert json.loads(credence("inspect", "m", "--json").stdout)["slots"] == grouped


def test_only_a_log_without_callers_is_asked_for_them():
    assert "add `caller`" in trained(RESULTS)[1]
    assert "`caller`" not in trained(r | {"caller": r["session"]} for r in RESULTS)[1]


@pytest.mark.parametrize("session", [lambda _: None, lambda _: "all", lambda r: r["id"]], ids=["none", "one", "file"])
def test_a_log_that_names_no_caller_is_treated_cautiously(session):
    named, said = trained(RESULTS)
    assert "cautious" not in said
    unnamed, said = trained(r | {"session": session(r)} for r in RESULTS)
    assert "does not say who called" in said
    assert 50 < unnamed < named - 3


def test_the_labels_still_needed_are_a_steady_guide():
    estimates = []
    for seed in range(8):
        _, said = trained(random.Random(seed).sample(RESULTS, 150), config="")
        estimates += map(int, re.findall(r"datetime .*\s+About (\d+) more labelled results", said))
    assert len(estimates) >= 6
    assert max(estimates) < 3 * min(estimates) < 3 * len(RESULTS)
    assert trained(RESULTS, config="")[0] > 50


@pytest.mark.parametrize("masked", [False, True])
def test_skipped_questions_cost_nothing_if_they_are_reported(masked):
    def tapped(skipped_as):
        for number, result in enumerate(r for r in RESULTS if r.get("slots")):
            slot = result["slots"][0]
            right = slot["value"] == result["reference"]["slots"].get("datetime")
            yield result | {"reference": None, "masked": masked, "slots": [slot | {"decision": "confirm"}]}
            verdict = right if number % 30 else skipped_as
            yield {"id": result["id"], "reference": {"by": "caller", "correct": {"datetime": verdict}}}

    assert trained(tapped(None), config="")[0] == 0
    assert trained(tapped("not-asked"), config="")[0] > 50


def test_a_dialog_that_skips_questions_keeps_its_threshold_and_its_watch_true():
    """Through the real elements, with the slot masked."""
    config = "accept: {max-error: 5%}\naudit: 0.5\nslots: {zip: {type: digits, length: 5, sensitive: true}}\n"
    Path("c.yaml").write_text(config)

    def replay(part, *options):
        calls, replayer = EXAMPLES / f"logs/zip.{part}.jsonl.gz", EXAMPLES / "first-model/replay_calls.py"
        arguments = ["--config", "c.yaml", "--log", f"{part}.jsonl", "--hang-up", 0, "--skip", 0.1, *options]
        return json.loads(run(replayer, calls, *arguments).stdout)

    replay("train")
    assert Path("train.jsonl").read_text().count('"not-asked"') > 100
    assert "went unanswered" not in credence("train", "train.jsonl", "--config", "c.yaml", "--output", "m").stderr
    counts = replay("dev", "--model", "m")
    assert counts["accept"] > 0.2 * counts["slots"]
    watched = json.loads(credence("watch", "dev.jsonl", "--model", "m", "--once", "--json").stdout.splitlines()[-1])
    figures = watched["slots"]["zip"]
    assert figures["checked"] == figures["answered"] > 200
    assert figures["worst_error"] == figures["real_error"] < 0.05
