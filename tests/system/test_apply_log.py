"""`credence apply --log` is the same tap as the other doors have."""

import json
import stat
import subprocess

import pytest
from harness import BUILD, credence, example_log, launch, lines, records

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
