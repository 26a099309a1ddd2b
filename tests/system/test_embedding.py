"""The embedding examples, and a short soak."""

import json
import os

import pytest
from harness import BUILD, EXAMPLES, ROOT, credence, example_log, lines, records, run

ZIP_CONFIG = ROOT / "configs/zip.yaml"


def applied(results, model):
    return records(credence("apply", "--config", ZIP_CONFIG, "--model", model, stdin=lines(results)).stdout)


def first_slot(result):
    return (result.get("slots") or [{}])[0]


def test_calls_that_come_and_go_each_get_their_own_decision(zip_model):
    heard = example_log("zip.dev")[:100]
    printed = run(BUILD / "examples/embedding/many-calls", ZIP_CONFIG, zip_model, stdin=lines(heard)).stdout
    expected = applied([{**result, "context": {"prompt": "ask_zip"}} for result in heard], zip_model)
    assert len({result["decision"] for result in expected}) > 1
    assert [line.split("\t") for line in printed.splitlines()] == [
        [f"call-{number}", result["decision"], first_slot(result).get("value", "")]
        for number, result in enumerate(expected, 1)
    ]


def test_python_reads_decisions_from_the_bus(tmp_path, zip_model):
    heard = [result for result in example_log("zip.dev")[:100] if result.get("slots")]
    (tmp_path / "calls.jsonl").write_text(lines(heard))
    printed = run(EXAMPLES / "embedding/read_bus.py", tmp_path / "calls.jsonl", ZIP_CONFIG, zip_model).stdout
    assert [line.split("\t") for line in printed.splitlines()] == [
        [result["id"], result["decision"], first_slot(result)["value"], str(first_slot(result)["calibrated"])]
        for result in applied(heard, zip_model)
    ]


@pytest.fixture
def soak(tmp_path, zip_model):
    log = EXAMPLES / "logs/zip.dev.jsonl.gz"
    credence("train", log, "--method", "maxent-buckets", "--output", tmp_path / "other.model")
    return lambda streams, results, **options: run(
        BUILD / "tests/programs/soak", streams, results, log, zip_model, tmp_path / "other.model", tmp_path, **options
    )


def test_a_short_soak_loses_nothing_and_holds_memory_flat(soak):
    counts = json.loads(soak(50, 50_000).stdout)
    assert counts["delivered"] > 0.9 * counts["sent"]
    assert min(counts["model_switches"], counts["interruptions"], counts["rotations"]) >= 5
    assert counts["stream_bytes"] <= 64 * 1024
    assert counts["heap_bytes"][-1] - counts["heap_bytes"][2] < 2 << 20


def test_the_leak_tracer_finds_nothing_after_a_soak(soak):
    tracing = {"GST_TRACERS": "leaks", "GST_DEBUG": "leaks:6,GST_TRACER:7", "GST_DEBUG_NO_COLOR": "1"}
    log = soak(10, 2000, env={**os.environ, **tracing}).stderr
    assert "checking for leaks" in log
    assert "object-alive, type-name=(string)Gst" not in log
