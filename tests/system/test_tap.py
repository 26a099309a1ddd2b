"""The tapped log: shared by processes, rotated, torn, and masked."""

import json
import re
import shutil
import subprocess
import time

import pytest
from harness import EXAMPLES, credence, example_log, launch, lines, records, run
from library import Library

CLEAR = "slots: {zip: {type: digits, length: 5}}"
SENSITIVE = "slots: {zip: {type: digits, length: 5, sensitive: true}}"


def tapped(folder, results, config, name="calls"):
    """The log's path, and what the dialog got."""
    (folder / f"{name}.yaml").write_text(config)
    stages = f"asrcalibrate config={name}.yaml ! asrtap location={name}.jsonl"
    done = launch(f"fdsrc ! asrparse ! {stages} ! asrenc ! fdsink", stdin=lines(results), cwd=folder)
    return folder / f"{name}.jsonl", records(done.stdout)


def strings_in(value):
    """Every string but the ids and sessions, which are the application's."""
    if isinstance(value, dict):
        return [text for key, item in value.items() if key not in ("id", "session") for text in strings_in(item)]
    if isinstance(value, list):
        return [text for item in value for text in strings_in(item)]
    return [value] if isinstance(value, str) else []


def spells_digits(log):
    digit = re.compile(r"\d|\b(zero|oh|one|two|three|four|five|six|seven|eight|nine)\b")
    return any(digit.search(text) for text in strings_in(records(log.read_text())))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds clear and masked logs of the same calls, with their configurations and models."""
    folder = tmp_path_factory.mktemp("privacy")
    for name, config in {"clear": CLEAR, "masked": SENSITIVE}.items():
        log, heard = tapped(folder, example_log("zip.train"), config, name)
        assert heard[4]["slots"][0]["value"].isdigit()
        credence("train", log, "--config", folder / f"{name}.yaml", "--output", folder / f"{name}.model")
    return folder


def test_a_masked_log_holds_no_zip_code(folder):
    assert spells_digits(folder / "clear.jsonl")
    assert not spells_digits(folder / "masked.jsonl")
    assert len(records((folder / "masked.jsonl").read_text())) == 3000


def test_a_masked_log_trains_nearly_as_well(folder):
    def slot_nce(name):
        files = ["--config", folder / f"{name}.yaml", "--model", folder / f"{name}.model"]
        figures = json.loads(credence("evaluate", EXAMPLES / "logs/zip.dev.jsonl.gz", *files, "--json").stdout)
        return figures["slots"]["zip"]["calibrated"]["nce"]

    assert slot_nce("masked") > slot_nce("clear") - 0.03 > 0.3


def test_masking_changes_no_score(folder):
    def scores(name):
        files = ["--config", folder / "masked.yaml", "--model", folder / "masked.model"]
        results = records(credence("apply", folder / f"{name}.jsonl", *files).stdout)
        return [[item.get("calibrated") for item in [r, *r.get("words", []), *r.get("slots", [])]] for r in results]

    assert scores("masked") == scores("clear")


def test_a_sensitive_slot_needs_no_type(tmp_path):
    log, _ = tapped(tmp_path, example_log("zip.dev"), "slots: {zip: {sensitive: true}}")
    assert not spells_digits(log)


def test_a_tap_before_the_calibrator_masks_too(tmp_path):
    (tmp_path / "ivr.yaml").write_text(SENSITIVE)
    results = [*example_log("zip.dev")[:20], {"id": "zip-dev-00001", "reference": {"text": "nine oh two one oh"}}]
    pipeline = "fdsrc ! asrparse ! asrtap location=calls.jsonl ! asrcalibrate config=ivr.yaml ! fakesink"
    launch(pipeline, stdin=lines(results), cwd=tmp_path)
    assert len(records((tmp_path / "calls.jsonl").read_text())) == 21
    assert not spells_digits(tmp_path / "calls.jsonl")


def test_a_line_torn_by_a_crash_spoils_neither_the_next_nor_training(tmp_path):
    results = example_log("zip.dev")
    (tmp_path / "calls.jsonl").write_text(lines(results[:300])[:-200])
    log, _ = tapped(tmp_path, results[300:600], CLEAR)
    credence("train", log, "--output", tmp_path / "zip.model")
    assert json.loads(credence("inspect", tmp_path / "zip.model", "--json").stdout)["results"] == 599


def test_eight_processes_share_a_log_through_logrotate(tmp_path):
    log, rounds, batch = tmp_path / "calls.jsonl", 6, 500
    (tmp_path / "rotation").write_text(f"{log} {{\n rotate 100\n missingok\n nocreate\n}}\n")
    (tmp_path / "rotation").chmod(0o600)
    logrotate = shutil.which("logrotate", path="/usr/sbin:/usr/bin")
    command = f"gst-launch-1.0 -q fdsrc ! asrparse ! asrtap location={log} ! fakesink".split()
    writers = [subprocess.Popen(command, stdin=subprocess.PIPE, text=True) for _ in range(8)]
    for first in range(0, rounds * batch, batch):
        for number, writer in enumerate(writers):
            turns = range(first, first + batch)
            writer.stdin.write(lines({"session": number, "turn": turn, "text": "word " * 100} for turn in turns))
        run(logrotate, "--force", "--state", tmp_path / "state", tmp_path / "rotation")
    for writer in writers:
        writer.communicate(timeout=120)
        assert writer.returncode == 0

    files = [tmp_path / f"calls.jsonl.{age}" for age in range(rounds, 0, -1)] + [log]
    files = [file for file in files if file.exists()]
    found = [record for file in files for record in records(file.read_text())]
    assert len(files) > 2
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
    for number in range(8):
        assert [record["turn"] for record in found if record["session"] == number] == list(range(rounds * batch))


PROMPTED = """slots:
  zip: {type: digits, length: 5, sensitive: true, prompts: [ask_zip]}
  card: {sensitive: true, prompts: [ask_card]}
"""


@pytest.mark.parametrize(
    "result",
    [
        {"slots": [{"name": "card.number", "value": "4111"}]},
        {"slots": [{"name": "Card", "value": "4111"}]},
        {"text": "night ate", "reference": {"text": "nine eight oh five two"}},
        {"text": "yes", "context": {"said": "Did you say 9, 8, 0, 5, 2?"}},
        {"text": "yes", "context": {"said": "Nine eight zero five two"}},
    ],
)
def test_a_value_outside_its_prompt_is_masked_too(tmp_path, result):
    log, _ = tapped(tmp_path, [{"id": "a"} | result], PROMPTED)
    assert records(log.read_text())[0]["masked"]
    assert not spells_digits(log)


def test_a_result_that_the_application_marked_keeps_its_typed_verdict(tmp_path):
    spoken = "nine eight oh five two"
    log, _ = tapped(tmp_path, [{"id": "a", "sensitive": True, "text": spoken, "reference": {"text": spoken}}], CLEAR)
    assert records(log.read_text())[0]["reference"]["correct"] == {"zip": True}


def test_a_model_marks_what_it_knew_as_sensitive_without_the_configuration(folder):
    calls = lines(example_log("zip.dev")[:20])
    for name, marked in {"masked": True, "clear": False}.items():
        results = records(credence("apply", "--model", folder / f"{name}.model", stdin=calls).stdout)
        assert {result.get("sensitive", False) for result in results} == {marked}


@pytest.mark.parametrize(
    "stages",
    [
        "asrtap location=calls.jsonl ! queue ! asrcalibrate config=ivr.yaml",
        "asrcalibrate config=ivr.yaml ! queue ! asrtap location=calls.jsonl",
        "asrtap location=calls.jsonl config=ivr.yaml",
    ],
)
def test_a_tap_finds_its_policy(tmp_path, stages):
    (tmp_path / "ivr.yaml").write_text(SENSITIVE)
    results = [{"text": "nine eight", "context": {"decision": "accept"}}, {"id": "a", "reference": {"text": "98052"}}]
    launch(f"fdsrc ! asrparse ! {stages} ! fakesink", stdin=lines(results), cwd=tmp_path)
    assert len(records((tmp_path / "calls.jsonl").read_text())) == 2
    assert not spells_digits(tmp_path / "calls.jsonl")


DEEPGRAM = '"type":"Results","is_final":true,"channel":{"alternatives":[{"transcript":"4711","confidence":0.9}]}'
NLSML = '<result {}><interpretation confidence="0.8" {}><input>4711</input></interpretation></result>'


@pytest.mark.parametrize(
    "message",
    [
        '{"sensitive":MARK,"result":[{"conf":0.9,"word":"4711"}],"text":"4711"}',
        '{"context":{"sensitive":MARK},"result":[{"conf":0.9,"word":"4711"}],"text":"4711"}',
        '{"sensitive":MARK,"partial":"4711"}',
        f'{{"sensitive":MARK,{DEEPGRAM}}}\n{{"sensitive":false,"speech_final":true,{DEEPGRAM}}}',
        f'{{"context":{{"prompt":"a"}},{DEEPGRAM}}}\n{{"context":{{"sensitive":MARK}},"speech_final":true,{DEEPGRAM}}}',
        '{"sensitive":MARK,"call_sid":"j1","reason":"dtmfDetected","digits":"4711"}',
        "CallSid=c1&SpeechResult=4711&Confidence=0.9&sensitive=MARK",
        NLSML.format('sensitive="MARK"', ""),
        NLSML.format("", 'sensitive="MARK"'),
        '{"text":"4711","slots":[{"name":"pin","value":"4711","sensitive":MARK}],"sensitive":false}',
        '{"text":"4711","context":{"sensitive":MARK}}',
        '{"text":"4711","context":{"Sensitive":"MARK"}}',
    ],
)
def test_the_applications_mark_counts_wherever_it_stands(tmp_path, message):
    (tmp_path / "ivr.yaml").write_text(CLEAR)
    for mark in ("true", "false"):
        credence("apply", "--config", "ivr.yaml", "--log", mark, stdin=message.replace("MARK", mark), cwd=tmp_path)
        assert ("4711" in records((tmp_path / mark).read_text())[-1]["text"]) == (mark == "false")


@pytest.mark.parametrize("stages", ["{calibrate} ! {tap}", "{tap} ! {calibrate}"])
def test_the_context_property_marks_results(tmp_path, stages):
    calibrate = r'asrcalibrate context="{\"sensitive\":true}"'
    stages = stages.format(calibrate=calibrate, tap="asrtap location=calls.jsonl")
    launch(f"fdsrc ! asrparse ! {stages} ! fakesink", stdin=lines([{"text": "4711"}]), cwd=tmp_path)
    assert records((tmp_path / "calls.jsonl").read_text())[0]["text"] == "*"


def test_a_context_marks_even_the_turn_that_began_before_it(tmp_path):
    (tmp_path / "ivr.yaml").write_text(CLEAR)
    library = Library()
    call = library.call(library.open(tmp_path / "ivr.yaml"), tmp_path / "calls.jsonl")
    library.hear(call, {"text": "it is", "final": False})
    assert library.c.credence_set_context(call, b'{"sensitive": true}') == 0
    library.hear(call, {"text": "it is 4711"})
    assert library.c.credence_flush(call) == 0
    assert [line["text"] for line in records((tmp_path / "calls.jsonl").read_text())] == ["it is", "* * *"]


def test_a_tap_with_its_own_configuration_reloads_it_but_never_to_mask_less(tmp_path):
    config, log, messages = (tmp_path / name for name in ("ivr.yaml", "calls.jsonl", "messages"))
    start = "reload: auto\nmodel: /dev/null\n"
    config.write_text(start + CLEAR)
    pipeline = "gst-launch-1.0 fdsrc ! asrparse ! asrtap config=ivr.yaml location=calls.jsonl ! fakesink async=false"
    with (
        messages.open("w") as out,
        subprocess.Popen(pipeline.split(), stdin=subprocess.PIPE, stdout=out, stderr=out, cwd=tmp_path) as child,
    ):

        def speak_until(is_done):
            deadline = time.monotonic() + 30
            while not is_done():
                assert time.monotonic() < deadline
                child.stdin.write(b'{"text": "98052"}\n')
                child.stdin.flush()
                time.sleep(0.05)

        speak_until(lambda: log.exists() and "98052" in log.read_text())
        config.write_text(start + SENSITIVE)
        speak_until(lambda: "masked" in log.read_text())
        config.write_text(start + CLEAR)
        speak_until(lambda: "no longer sensitive" in messages.read_text())
    assert records(log.read_text())[-1]["text"] == "*"


@pytest.mark.parametrize(
    "failure",
    [
        '{"session":"b","text":"kowalczyk","sensitive":"true"}',
        '{"session":"b","text":"kowalczyk","confidence":"high","sensitive":true}',
        '{"session":"b","sensitive":true,"text":"kowal',
        '{"session":"b","sensitive":true,"result":[{"conf":"high","word":"kowalczyk"}],"text":"kowalczyk"}',
    ],
)
def test_the_mark_of_a_record_that_cannot_be_read_still_covers_its_session(tmp_path, failure):
    later = lines([{"session": session, "text": "yes kowalczyk"} for session in "bc"])
    launch("fdsrc ! asrparse ! asrtap location=calls.jsonl ! fakesink", stdin=f"{failure}\n{later}", cwd=tmp_path)
    error, *logged = records((tmp_path / "calls.jsonl").read_text())
    assert "error" in error and [line["text"] for line in logged] == ["* *", "yes kowalczyk"]


def test_a_label_for_a_result_that_another_process_masked_keeps_only_its_verdicts(tmp_path):
    (tmp_path / "ivr.yaml").write_text(CLEAR)
    apply = ["apply", "--config", "ivr.yaml", "--log", "calls.jsonl"]
    credence(*apply, stdin=lines([{"id": "a", "text": "4711", "sensitive": True}]), cwd=tmp_path)
    references = [{"correct": {"pin": False}, "slots": {"pin": "4712"}}, {"text": "4712"}, {"text": "4713"}]
    done = credence(*apply, stdin=lines({"id": "a", "reference": one} for one in references), cwd=tmp_path)
    _, *labels = records((tmp_path / "calls.jsonl").read_text())
    assert [label["reference"] for label in labels] == [{"correct": {"pin": False}}, {}, {}]
    assert done.stderr.count("give late labels to `credence train`") == 1


@pytest.mark.parametrize(
    ("kind", "kept"),
    [
        ("type: digits, ", [{"text": "my account"}, {"whole": False, "text": "my *"}]),
        ("", [{"whole": True}, {"whole": False}]),
    ],
    ids=["number", "word"],
)
def test_a_late_transcript_is_judged_beside_the_result_in_the_log(tmp_path, kind, kept):
    (tmp_path / "ivr.yaml").write_text(f"slots: {{pin: {{{kind}prompts: [ask_pin], sensitive: true}}}}")
    secret = {"session": "x", "text": "balance", "context": {"prompt": "ask_pin"}}
    plain = {"session": "y", "text": "my account"}
    results = [plain | {"id": "clear"}, plain | {"id": 7}, secret | {"id": "secret"}]
    results += [secret | {"id": "reused"}, plain | {"id": "reused"}, *[plain | {"id": "long" * 1000}] * 300]
    said = {"clear": "my account", 7: "my 4711"} | dict.fromkeys(["secret", "reused", "absent"], "my bill")
    labels = [{"id": name, "reference": {"text": text}} for name, text in said.items()]
    # The first tap has forgotten the results, and the second has never seen them.
    for stdin in (results + labels, labels):
        credence("apply", "--config", "ivr.yaml", "--log", "calls.jsonl", stdin=lines(stdin), cwd=tmp_path)
    logged = records((tmp_path / "calls.jsonl").read_text())[len(results) :]
    assert [label["reference"] for label in logged] == [*kept, {}, {}, {}] * 2
