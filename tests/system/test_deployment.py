"""From no model to two, on nothing but callers' answers, of which half of the noes are lost."""

import json

from harness import EXAMPLES, credence, example_log, lines, run

MAX_ERROR = 0.05


def test_each_model_accepts_many_slots_and_keeps_its_promise(tmp_path):
    results = example_log("zip.train") + example_log("zip.dev")
    config, model = tmp_path / "ivr.yaml", tmp_path / "ivr.model"
    config.write_text(f"accept: {{max-error: {MAX_ERROR}}}\naudit: 0.2\n")
    logs = []
    for week in range(3):
        calls = tmp_path / "calls.jsonl"
        calls.write_text(lines(results[week::3]))
        options = ["--config", config, "--seed", week]
        if logs:
            credence("train", *reversed(logs), "--config", config, "--output", model)
            options += ["--model", model]
        logs.append(tmp_path / f"tapped-{week}.jsonl")
        counts = json.loads(run(EXAMPLES / "first-model/replay_calls.py", calls, "--log", logs[-1], *options).stdout)

        assert '"reference":{"text"' not in logs[-1].read_text()
        if week == 0:
            assert counts["confirm"] == counts["slots"] > 1000
        else:
            assert counts["accept"] > 0.3 * counts["slots"]
            assert counts["accepted_wrong"] <= MAX_ERROR * counts["accept"]
