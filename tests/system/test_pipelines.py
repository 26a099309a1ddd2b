"""The elements, through gst-launch-1.0."""

import gzip
import json
import os
import subprocess

import pytest
from harness import BUILD, EXAMPLES, ROOT, credence, example_log, launch, lines, records, run

BAD_LINES = '{"id": "torn", "te\n{"text": "hush", "confidence": 57}\n\n{"text": "no line end"}'


def calibrating(model, source="fdsrc", between="", writer=""):
    return f"{source} ! asrparse ! {between} asrcalibrate model={model} ! {between} asrenc {writer} ! fdsink"


@pytest.mark.parametrize("between", ["", "queue !"])
def test_the_pipeline_prints_the_same_bytes_as_apply(tmp_path, zip_model, between):
    log = tmp_path / "calls.jsonl"
    log.write_bytes(gzip.decompress((EXAMPLES / "logs/zip.dev.jsonl.gz").read_bytes()))
    printed = launch(calibrating(zip_model, f"filesrc location={log}", between)).stdout
    assert printed == credence("apply", log, "--model", zip_model).stdout
    assert all(0 < result["calibrated"] < 1 for result in records(printed) if result.get("words"))


@pytest.mark.parametrize("block", [1, 7, 4096])
def test_bad_records_come_out_in_place_however_the_input_is_cut(tmp_path, zip_model, block):
    log = tmp_path / "calls.jsonl"
    log.write_text(lines(example_log("zip.dev")[:3]) + BAD_LINES.replace('{"text": "no', '{"id": 9, "text": "no'))
    printed = launch(calibrating(zip_model, f"filesrc location={log} blocksize={block}")).stdout
    assert printed == credence("apply", log, "--model", zip_model, status=1).stdout
    assert [result.get("line") for result in records(printed)] == [None, None, None, 4, 5, None]


@pytest.mark.parametrize("between", ["", "queue !"])
def test_a_writer_gets_the_recognizers_own_document(zip_model, between):
    vosk = lines([{"result": [{"word": "nine", "conf": 0.5, "start": 0.1, "end": 0.4}], "spk": [1, 2], "text": "nine"}])
    printed = launch(calibrating(zip_model, between=between, writer="format=vosk"), stdin=vosk).stdout
    assert printed == credence("apply", "--model", zip_model, "--to", "vosk", stdin=vosk).stdout
    assert json.loads(printed)["spk"] == [1, 2]


def test_a_result_on_a_pipe_is_answered_before_the_next_comes(zip_model):
    command = ["gst-launch-1.0", "-q", *calibrating(zip_model).split()]
    script = f'coproc {{ {" ".join(command)}; }}; echo {{}} >&"${{COPROC[1]}}"; head -n 1 <&"${{COPROC[0]}}"'
    assert json.loads(run("bash", "-c", script).stdout)["decision"] == "no-input"


def test_a_long_record_passes_and_one_nested_too_deep_is_refused_in_place(zip_model):
    words = [{"word": "nine", "confidence": 0.9, "start": i / 3, "end": (i + 1) / 3} for i in range(10_800)]
    log = lines([{"id": "hour", "words": words}]) + '{"a":' * 100 + "0" + "}" * 100 + "\n" + lines([{"id": "next"}])
    hour, deep, following = records(launch(calibrating(zip_model), stdin=log).stdout)
    assert sum("calibrated" in word for word in hour["words"]) == len(words)
    assert "nested" in deep["error"]
    assert following["decision"] == "no-input"


@pytest.mark.parametrize("before", ["", "asrenc !"])
def test_whoever_watches_the_buffers_sees_one_for_each_result(before):
    watched = f"asrcalibrate ! {before} identity silent=false ! {'' if before else 'asrenc !'}"
    command = f"gst-launch-1.0 -v fdsrc ! asrparse ! {watched} filesink location=/dev/null"
    assert run(*command.split(), stdin=lines([{"text": "yes"}] * 20)).stdout.count("last-message = chain") == 20


def test_empty_input_ends_cleanly(zip_model):
    assert launch(calibrating(zip_model)).stdout == ""


def test_no_warning_or_debug_line_holds_a_results_words():
    pipeline = "fdsrc ! asrparse ! asrcalibrate ! asrenc ! fakesink"
    done = run("gst-launch-1.0", *pipeline.split(), stdin=BAD_LINES, env={**os.environ, "GST_DEBUG": "4"})
    assert "line 2" in done.stdout + done.stderr
    assert "hush" not in done.stdout + done.stderr


def test_the_elements_own_debug_categories_hold_no_words_at_any_level(tmp_path):
    said = {"text": "hush", "slots": [{"name": "a", "value": "hush"}], "context": {"prompt": "ask", "last": "hush"}}
    turns = [said | {"final": False}, said, {"check": {"name": "a", "value": "hush"}}, {"id": 1, "reference": said}]
    pipeline = f"fdsrc ! asrparse ! asrcalibrate ! asrtap location={tmp_path / 'calls.jsonl'} ! asrenc ! fakesink"
    environment = os.environ | {"GST_DEBUG": "asr*:9"}
    printed = launch(pipeline, stdin=lines(turns) + BAD_LINES, env=environment).stderr
    assert all(category in printed for category in ("asrparse", "asrcalibrate", "asrtap", "asrenc"))
    assert "hush" not in printed


@pytest.mark.parametrize(
    ("element", "cause"),
    [
        ("asrparse format=voks", "vosk"),
        ("asrbridge format=voks", "vosk"),
        ("asrenc format=nlsm", "nlsml"),
        ("asrcalibrate model=missing.model", "missing.model"),
        ("asrcalibrate model=cut.model", "cut.model"),
        ("asrcalibrate config=typo.yaml", "confirm"),
        ("asrcalibrate context=zip", "JSON object"),
        ("asrtap", "location"),
        ("asrtap location=missing/calls.jsonl", "missing/calls.jsonl"),
    ],
)
def test_a_bad_setting_is_refused_at_the_start_with_its_cause(tmp_path, zip_model, element, cause):
    (tmp_path / "cut.model").write_bytes(zip_model.read_bytes()[:200])
    (tmp_path / "typo.yaml").write_text("confrim: 0.5\n")
    assert cause in launch(f"fakesrc num-buffers=1 ! {element} ! fakesink", status=255, cwd=tmp_path).stderr


def test_a_full_disk_stops_the_pipeline_with_an_error():
    done = launch("fdsrc ! asrparse ! asrenc ! filesink location=/dev/full buffer-mode=2", stdin="{}\n" * 9, status=1)
    assert "No space" in done.stderr


def test_eight_processes_tap_into_one_log_through_rotations(tmp_path):
    counts = json.loads(run(ROOT / "tests/programs/shared_tap.py", 8000, tmp_path).stdout)
    assert counts["lines"] == 8000
    assert counts["files"] >= 10


def test_the_plugin_does_not_need_pocketsphinx(tmp_path):
    needed = subprocess.check_output(["readelf", "--dynamic", BUILD / "plugin/libgstcredence.so"], text=True)
    assert "libgstreamer" in needed
    assert "sphinx" not in needed
    alone = {**os.environ, "GST_PLUGIN_SYSTEM_PATH": "", "GST_REGISTRY": str(tmp_path / "registry.bin")}
    assert "push-result" in run("gst-inspect-1.0", "asrbridge", env=alone).stdout
