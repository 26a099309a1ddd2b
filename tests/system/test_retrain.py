"""`credence retrain` and `reload: auto`, on synthetic calls."""

import json
import math
import os
import random
import subprocess
import time

import pytest
from harness import credence, lines, records

CONFIG = "model: ivr.model\nreload: auto\naccept: {max-error: 5%}\naudit: 0.3\n"


class Deployment:
    """Takes a day's calls at a time, and logs them with the callers' answers as a tap would."""

    def __init__(self, folder):
        self.folder, self.config, self.model = folder, folder / "ivr.yaml", folder / "ivr.model"
        self.config.write_text(CONFIG)
        self.chance = random.Random(1)
        self.days = 0

    def take_calls(self, count=2000, inflation=0, decline=0):
        """Returns the share that was accepted, and the true error among those."""
        self.days += 1
        logits = [self.chance.gauss(2, 2) for _ in range(count)]
        rights = [1 / (1 + math.exp(decline - logit)) for logit in logits]
        calls = [
            {
                "id": name,
                "session": name,
                "caller": name,
                "text": "tea",
                "slots": [{"name": "item", "value": "tea", "confidence": score}],
            }
            for number, logit in enumerate(logits)
            for name, score in [(f"{self.days}-{number}", round(1 / (1 + math.exp(-(logit + inflation) / 2)), 5))]
        ]
        log, errors = [], []
        for result, right in zip(
            records(credence("apply", "--config", self.config, stdin=lines(calls)).stdout), rights, strict=True
        ):
            log.append(result)
            if result["decision"] == "accept":
                errors.append(1 - right)
            if result["decision"] == "confirm":
                verdict = {"item": self.chance.random() < right}
                log.append({"id": result["id"], "reference": {"by": "caller", "correct": verdict}})
        path = self.folder / f"day-{self.days}.jsonl"
        path.write_text(lines(log))
        os.utime(path, (self.days, self.days))
        return len(errors) / count, sum(errors) / max(len(errors), 1)

    def retrain(self, *logs, status=0):
        return credence("retrain", *(logs or [self.folder]), "--config", self.config, status=status).stdout

    def threshold(self):
        return json.loads(credence("inspect", "--config", self.config, "--json").stdout)["slots"]["item"]["accept"]


@pytest.fixture
def running(tmp_path):
    """A deployment that has trained itself twice."""
    deployment = Deployment(tmp_path)
    for _ in range(2):
        deployment.take_calls()
        deployment.retrain()
    return deployment


def test_accepting_starts_by_itself(tmp_path):
    deployment = Deployment(tmp_path)
    assert deployment.take_calls(50) == (0, 0)
    assert "Nothing was changed" in deployment.retrain() and not deployment.model.exists()
    deployment.take_calls()
    deployment.retrain()
    first = deployment.model.read_bytes()
    assert "has seen every label" in deployment.retrain()
    share, error = deployment.take_calls()
    assert share > 0.2 and error < 0.05
    assert "neither model has seen" in deployment.retrain()
    assert deployment.model.read_bytes() != first == (tmp_path / "ivr.model.previous").read_bytes()


@pytest.mark.parametrize("change", [{"inflation": 2.5}, {"decline": 1.2}], ids=["visible", "invisible"])
def test_the_error_comes_back_under_the_limit_after_a_change(running, change):
    assert running.take_calls(**change)[1] > 0.07
    assert "The traffic changed" in running.retrain()
    for _ in range(2):
        share, error = running.take_calls(**change)
        assert error < 0.05
        running.retrain()
    assert share > 0.05


def test_a_worse_model_is_not_deployed(running):
    before = running.model.read_bytes()
    running.take_calls()
    running.config.write_text(CONFIG + "training: {features: [length]}")
    assert "is worse" in running.retrain(status=3)
    assert running.model.read_bytes() == before


def test_a_broken_limit_raises_the_threshold_of_a_model_that_stays(running):
    threshold = running.threshold()
    probe = lines([{"text": "tea", "slots": [{"name": "item", "value": "tea", "confidence": 0.8}]}])

    def probability():
        return records(credence("apply", "--config", running.config, stdin=probe).stdout)[0]["slots"][0]["calibrated"]

    before = probability()
    running.take_calls(4000, decline=1)
    running.config.write_text(CONFIG + "training: {features: [length]}")
    assert "has broken its limit" in running.retrain(status=3)
    assert running.threshold() is None or running.threshold() > threshold
    assert probability() == before


def test_it_needs_a_model_to_replace_and_a_time_with_a_unit(tmp_path):
    deployment = Deployment(tmp_path)
    deployment.take_calls(200)
    refusal = credence("retrain", tmp_path, "--config", deployment.config, "--every", "10", status=1)
    assert "such as 90s" in refusal.stderr
    deployment.model.write_text("notes")
    credence("retrain", tmp_path, "--config", deployment.config, status=1)
    assert deployment.model.read_text() == "notes"
    deployment.config.write_text("audit: 0.1")
    assert "names no `model`" in credence("retrain", tmp_path, "--config", deployment.config, status=1).stderr


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_running_stream_takes_up_what_retrain_every_writes(tmp_path):
    deployment = Deployment(tmp_path)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        (tmp_path / "messages").open("w") as messages,
        subprocess.Popen(["credence", "apply", "--config", deployment.config], stderr=messages, **pipes) as stream,
    ):

        def hear():
            stream.stdin.write(
                lines([{"text": "tea", "slots": [{"name": "item", "value": "tea", "confidence": 0.97}]}])
            )
            stream.stdin.flush()
            return json.loads(stream.stdout.readline())

        assert hear()["reason"] == "no-model"
        deployment.take_calls()
        command = ["credence", "retrain", tmp_path, "--config", deployment.config, "--every", "0.2s"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as trainer:
            try:
                eventually(lambda: "model" in hear())
            finally:
                trainer.terminate()

        deployment.config.write_text("slots: [")
        eventually(lambda: hear() and "earlier ones stay" in (tmp_path / "messages").read_text())
        assert "model" in hear()
        deployment.config.write_text(CONFIG + "confirm: 1")
        eventually(lambda: hear()["decision"] == "reject")
        stream.stdin.close()
    assert (tmp_path / "messages").read_text().count("earlier ones stay") == 1
