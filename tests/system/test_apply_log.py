"""`credence apply --log` is the same tap as the other doors have."""

import json
import re
import select
import signal
import stat
import subprocess
import time

import pytest
from harness import BUILD, credence, example_log, launch, lines, records, run

CONFIG = "slots: {zip: {type: digits, length: 5, prompts: [ask_zip], sensitive: true}}"
TURNS = [
    {"id": "a", "session": "s", "text": "nine eight oh five two", "context": {"prompt": "ask_zip"}},
    {"id": "a", "reference": {"by": "caller", "slots": {"zip": "98053"}}},
    {"session": "s", "check": {"name": "zip", "value": "98052"}},
    {"id": "b", "session": "s", "text": "nine", "final": False},
    {"id": "b", "session": "s", "caller": "+14255550100", "text": "check my balance"},
]
LOGGING = ["--config", "ivr.yaml", "--log", "calls.jsonl"]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ivr.yaml").write_text(CONFIG)
    return tmp_path


def shell(command, folder):
    script = f'credence() {{ "{BUILD / "tools/credence"}" "$@"; }}; {command}'
    return subprocess.run(["bash", "-c", script], cwd=folder, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize("copies", [0, 1], ids=["small", "shared among cores"])
def test_it_logs_what_a_pipeline_logs_and_prints_the_same(folder, copies):
    (folder / "in.jsonl").write_text(lines(TURNS) + '{"text": 98052\n' + lines(copies * example_log("zip.dev")))
    done = credence("apply", "in.jsonl", *LOGGING, cwd=folder, status=1)
    plain = credence("apply", "in.jsonl", "--config", "ivr.yaml", cwd=folder, status=1)
    assert (done.stdout, done.stderr) == (plain.stdout, plain.stderr)
    stages = "asrparse ! asrcalibrate config=ivr.yaml ! asrtap location=piped.jsonl"
    launch(f"filesrc location=in.jsonl ! {stages} ! fakesink", cwd=folder)
    log = folder / "calls.jsonl"
    assert log.read_text() == (folder / "piped.jsonl").read_text()
    assert [line.get("text") for line in records(log.read_text())[:5:4]] == ["* * * * *", "check my balance"]
    assert stat.S_IMODE(log.stat().st_mode) == 0o600


def started(folder, log="calls.jsonl", before=()):
    command = [*before, BUILD / "tools/credence", "apply", "--config", "ivr.yaml", "--log", log]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(command, cwd=folder, text=True, bufsize=1, **pipes)


def ask(child, result):
    child.stdin.write(lines([result]))
    return json.loads(child.stdout.readline())


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_costs_no_answered_line(folder, stop):
    with started(folder, before=["env", "--default-signal"]) as child:
        for turn in TURNS:
            ask(child, turn)
        child.send_signal(stop)
        assert (child.wait(30), child.stderr.read()) == (-stop, "")
    assert len(records((folder / "calls.jsonl").read_text())) == len(TURNS)


def test_a_signal_in_the_middle_of_a_large_file_costs_no_answered_line(folder):
    (folder / "in.jsonl").write_text(lines(example_log("zip.train")))
    command = [BUILD / "tools/credence", "apply", "in.jsonl", *LOGGING]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as child:
        printed = child.stdout.readline()
        child.terminate()
        printed += child.stdout.read()
    assert (folder / "calls.jsonl").read_text().count("\n") >= printed.count("\n") > 0


def test_a_hangup_is_still_ignored_under_nohup(folder):
    with started(folder, before=["nohup"]) as child:
        for turn in TURNS:
            ask(child, turn)
            child.send_signal(signal.SIGHUP)
    assert child.returncode == 0


def test_failing_writes_are_reported_while_it_waits_and_counted_at_a_signal(folder):
    with started(folder, "/dev/full") as child:
        ask(child, TURNS[0])
        assert select.select([child.stderr], [], [], 30)[0]
        assert "cannot append" in child.stderr.readline()
        ask(child, TURNS[1])
        child.terminate()
        assert "2 lines could not be written" in child.stderr.read()


def test_a_half_copied_configuration_is_not_taken_up(folder):
    (folder / "ivr.yaml").write_text("reload: auto\n" + CONFIG)
    with started(folder) as child:
        ask(child, TURNS[0])
        (folder / "ivr.yaml").write_text("reload: auto\n")
        while not select.select([child.stderr], [], [], 0)[0]:
            assert ask(child, TURNS[0])["sensitive"]
            time.sleep(0.05)
        assert '"zip" is no longer sensitive' in child.stderr.readline()
        assert ask(child, TURNS[0])["sensitive"]


@pytest.mark.parametrize(("before", "after"), [(0, 0), (1000, 1000), (0, 5000)])
def test_only_a_tap_without_sensitive_slots_masks_all_that_it_adds_to_a_masked_log(folder, before, after):
    def warnings(config, results):
        arguments = ["--config", config, "--log", "calls.jsonl"]
        return credence("apply", *arguments, stdin=lines(results), cwd=folder).stderr.count("holds masked lines")

    def piped(stages):
        done = run("gst-launch-1.0", *f"fdsrc ! asrparse ! {stages} ! fakesink".split(), stdin=lines(TURNS), cwd=folder)
        return (done.stdout + done.stderr).count("holds masked lines")

    (folder / "other.yaml").write_text("confirm: 0.5")
    plain = [{"text": "yes please"}]
    assert warnings("other.yaml", plain * (before + 1)) == 0
    assert warnings("ivr.yaml", TURNS + plain * after) == 0
    assert piped("asrtap location=calls.jsonl ! queue ! asrcalibrate config=ivr.yaml") == 0
    earlier = (folder / "calls.jsonl").read_text()
    assert warnings("other.yaml", TURNS) == 1
    assert piped("asrtap location=calls.jsonl") == 1
    added = records((folder / "calls.jsonl").read_text().removeprefix(earlier))
    assert [line["masked"] for line in added] == [True] * 2 * len(TURNS)
    assert not re.search("nine|9805[23]|5550100|balance", json.dumps(added))


def test_a_programs_own_marks_leave_its_other_sessions_readable_after_a_restart(folder):
    (folder / "ivr.yaml").write_text("confirm: 0.5")
    turns = [{"session": "a", "text": "4711", "sensitive": True}, {"session": "b", "text": "room 12"}]
    for _ in range(2):
        assert not credence("apply", *LOGGING, stdin=lines(turns), cwd=folder).stderr
    logged = records(credence("convert", folder / "calls.jsonl").stdout)
    assert [(line["text"], line.get("masked_for")) for line in logged] == [("*", []), ("room 12", None)] * 2


def test_it_appends_json_whatever_it_prints(folder):
    document = "<result><interpretation><input>nine eight oh five two</input></interpretation></result>"
    for _ in range(2):
        assert "nine eight" in credence("apply", *LOGGING, "--to", "nlsml", stdin=document, cwd=folder).stdout
    log = (folder / "calls.jsonl").read_text()
    assert [line["text"] for line in records(log)] == ["* * * * *"] * 2
    assert "nine" not in log


def test_lines_that_were_not_written_are_an_error(folder):
    done = credence("apply", "--config", "ivr.yaml", "--log", "/dev/full", stdin=lines(TURNS), cwd=folder, status=1)
    assert len(records(done.stdout)) == len(TURNS)
    assert f"{len(TURNS)} lines could not be written" in done.stderr


def test_a_reader_that_goes_away_costs_no_line(folder):
    command = [BUILD / "tools/credence", "apply", *LOGGING]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        child.stdout.close()
        child.stdin.write(lines(TURNS))
    assert child.returncode == 1
    assert len(records((folder / "calls.jsonl").read_text())) == len(TURNS)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("in.jsonl --log in.jsonl", "also an input"),
        ("in.jsonl --log link.jsonl", "also an input"),
        ("--log in.jsonl < in.jsonl", "also an input"),
        ("- --log in.jsonl < in.jsonl", "also an input"),
        ("in.jsonl --log old.jsonl >> old.jsonl", "unmasked output"),
        ("in.jsonl --log ivr.yaml", "will not append"),
        ("in.jsonl --log ivr.json", "will not append"),
        ("in.jsonl --log notes.txt", "will not append"),
        ("in.jsonl --log ''", "it is empty"),
    ],
)
def test_it_extends_nothing_but_a_log_of_its_own(folder, arguments, cause):
    files = {"in.jsonl": lines(TURNS), "old.jsonl": lines(TURNS), "notes.txt": "Call the bank.\n", "ivr.yaml": CONFIG}
    files["ivr.json"] = json.dumps({"slots": {"zip": {"type": "digits"}}}) + "\n"
    for name, text in files.items():
        (folder / name).write_text(text)
    (folder / "link.jsonl").symlink_to("in.jsonl")
    done = shell(f"credence apply --config ivr.yaml {arguments}", folder)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert cause in done.stderr
    assert {name: (folder / name).read_text() for name in files} == files
