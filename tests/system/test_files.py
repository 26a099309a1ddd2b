"""No file is destroyed and no line is lost, and files may change under a running process."""

import collections
import gzip
import json
import os
import signal
import stat
import subprocess

import pytest
from harness import EXAMPLES, ROOT, SANITIZED, credence, example_log, launch, lines, records, run
from library import LIBRARY, Library

ZIP_LOG = EXAMPLES / "logs/zip.dev.jsonl.gz"
LISTINGS = EXAMPLES / "directory/listings.csv"


@pytest.fixture
def files(tmp_path, zip_model):
    """One file of each kind."""
    (tmp_path / "calls.jsonl").write_text(lines(example_log("zip.dev")[:50]))
    (tmp_path / "old.jsonl.gz").write_bytes(gzip.compress(b'{"id": "a"}\n'))
    (tmp_path / "ivr.yaml").write_text('{"confirm": 0.5}\n')
    (tmp_path / "package.json").write_text('{"name": "pkg", "id": 3}\n')
    (tmp_path / "whisper.json").write_text('{"text": "yes", "segments": []}')
    (tmp_path / "long.json").write_text(json.dumps({"text": "yes " * 9000}) + "\n")
    (tmp_path / "server.log").write_text(lines([{"level": "info", "message": "started"}] * 900))
    (tmp_path / "labels.csv").write_text("id,text\na,yes\n")
    (tmp_path / "home.html").write_text("<!DOCTYPE html>\n<html><title>Home</title></html>\n")
    (tmp_path / "zip.model").write_bytes(zip_model.read_bytes())
    credence("index", LISTINGS, "--output", tmp_path / "listings.index")
    credence("evaluate", ZIP_LOG, "--model", zip_model, "--report", tmp_path / "report.html")
    return tmp_path


def writing(kind, output, model):
    return {
        "zip.model": ["credence", "train", ZIP_LOG, "--output", output],
        "listings.index": ["credence", "index", LISTINGS, "--output", output],
        "report.html": ["credence", "evaluate", ZIP_LOG, "--model", model, "--report", output],
        "calls.jsonl": f"gst-launch-1.0 -q fdsrc ! asrparse ! asrtap location={output} ! fakesink".split(),
    }[kind]


@pytest.mark.parametrize("kind", ["zip.model", "listings.index", "report.html", "calls.jsonl"])
def test_an_output_changes_only_a_file_of_its_own_kind(files, zip_model, kind):
    before = {file: file.read_bytes() for file in files.iterdir()}
    for file in before.keys() - {files / kind}:
        done = subprocess.run(writing(kind, file, zip_model), input="{}\n", capture_output=True, text=True, check=False)
        assert done.returncode != 0
        assert f"{file}: will not" in done.stderr
    assert {file: file.read_bytes() for file in files.iterdir()} == before
    run(*writing(kind, files / kind, zip_model), stdin="{}\n")


@pytest.mark.parametrize("kind", ["zip.model", "listings.index", "report.html"])
def test_a_replaced_file_keeps_its_link_owner_and_mode(files, zip_model, kind):
    real, link = files / kind, files / "links/current"
    link.parent.mkdir()
    link.symlink_to(f"../{kind}")
    real.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(real, 1234, 4321)
    before = real.stat()
    run(*writing(kind, link, zip_model))
    after = real.stat()
    assert link.is_symlink()
    assert after.st_ino != before.st_ino
    assert (after.st_uid, after.st_gid, stat.S_IMODE(after.st_mode)) == (before.st_uid, before.st_gid, 0o640)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_file(tmp_path, stop):
    os.mkfifo(tmp_path / "log")
    # A background job of a shell script would inherit an ignored SIGINT.
    command = ["env", "--default-signal", "credence", "train", "log", "--output", "zip.model"]
    with subprocess.Popen(command, cwd=tmp_path) as process, (tmp_path / "log").open("w"):
        process.send_signal(stop)
        process.wait(timeout=60)
    assert os.listdir(tmp_path) == ["log"]


@pytest.mark.parametrize("name", ["calls.jsonl.gz", "calls.ZST", "ivr.yaml"])
def test_a_tap_creates_no_file_whose_name_promises_another_kind(tmp_path, name):
    done = launch(f"fdsrc ! asrparse ! asrtap location={name} ! fakesink", stdin="{}\n", cwd=tmp_path, status=255)
    assert "the tap writes plain JSON Lines" in done.stderr
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize(
    "start",
    [
        '{"id":"a"}\n',
        '{"id":"a","text":"yes"}',
        '{"i',
        '{"text":"ye',
        '\0\0\n{"text":"yes","tenant":"b"}\n',
        json.dumps({"id": "a", "text": "yes " * 9000}) + "\n",
    ],
    ids=range(6),
)
def test_a_tap_appends_to_any_log_of_results(tmp_path, start):
    (log := tmp_path / "calls.json").write_text(start)
    launch(f"fdsrc ! asrparse ! asrtap location={log} ! fakesink", stdin='{"text": "no"}\n')
    assert log.read_text().startswith(start)
    assert json.loads(log.read_text().splitlines()[-1])["text"] == "no"


def test_a_tap_tells_a_released_log_from_another_programs_lines(tmp_path):
    library = Library()
    (tmp_path / "ivr.yaml").write_text("confirm: 0.5")
    engine = library.open(tmp_path / "ivr.yaml")

    def is_extended(text):
        log = tmp_path / f"{len(os.listdir(tmp_path))}.jsonl"
        log.write_text(text)
        call = library.call(engine)
        if library.c.credence_set_tap(call, bytes(log)) == 0:
            library.hear(call, {"text": "no"})
            assert library.c.credence_flush(call) == 0
        else:
            assert "is not a log of results" in library.c.credence_error().decode()
        library.c.credence_call_free(call)
        return log.read_text() != text

    foreign = [
        '{"level":"error","error":"disk full"}\n',
        '{"error":"disk full"}\n',
        '{"time":"09:15","text":"started"}\n',
        '{"text": "a fine film", "label": 1}\n',
        '{"id":7,"reference":"INV-7"}\n',
        '{"id":7,"words":350}\n',
        '{"check":"disk"}\n',
        '{"id":7,"user":"ann","decision":"reject"}\n',
        '{"id":7,"level":"info","message":"up"}\n' * 900,
        '{"level":"info"}\n{"text":"started"}\n{"level":"info"}\n',
    ]
    assert [text[:80] for text in foreign if is_extended(text)] == []
    ours = ['{"id":"a","text":"yes","tenant":"b"}\n', '{"tenant": "b", "text": "yes", "confidence": 0.5}\n']
    for released in (ROOT / "tests/fixtures/stored/0.1.0").glob("*.log.gz"):
        text = gzip.decompress(released.read_bytes()).decode()
        # A rotation may leave a line of any shape at the start.
        ours += [text, *{tuple(json.loads(line)): line for line in text.splitlines(keepends=True)}.values()]
    assert [text[:80] for text in ours if not is_extended(text)] == []


def test_a_files_name_cannot_split_a_message(tmp_path):
    missing = tmp_path / "two\nlines" / "file"
    library = Library()
    assert not library.open(missing)
    messages = [library.c.credence_error().decode(), credence("convert", missing, status=1).stderr]
    messages.append(run("gst-launch-1.0", "-q", "fakesrc", "!", "asrtap", f'location="{missing}"', status=255).stderr)
    assert all("two\\u000alines" in message and "two\n" not in message for message in messages), messages


def test_a_tap_does_not_append_to_its_own_input(tmp_path):
    log = tmp_path / "calls.jsonl"
    log.write_text(before := lines(example_log("zip.dev")))
    done = launch(f"filesrc location={log} ! asrparse ! queue ! asrtap location={log} ! fakesink", status=255)
    assert "also an input" in done.stderr
    run(
        "sh",
        "-c",
        f"exec gst-launch-1.0 -q fdsrc ! asrparse ! asrtap location={log} ! fakesink <{log}",
        status=255,
        timeout=20,
    )
    assert log.read_text() == before


@pytest.mark.parametrize(
    "command",
    [
        "apply calls.jsonl --model zip.model >>calls.jsonl",
        "convert <calls.jsonl >>calls.jsonl",
        "watch calls.jsonl --model zip.model --once >>calls.jsonl",
        "evaluate calls.jsonl --model zip.model >>zip.model",
    ],
)
def test_a_command_does_not_print_into_its_own_input(files, command):
    before = {file: file.read_bytes() for file in files.iterdir()}
    assert "also an input" in run("sh", "-c", f"ulimit -f 4000; credence {command}", cwd=files, status=1).stderr
    assert {file: file.read_bytes() for file in files.iterdir()} == before


def test_lines_for_a_pipe_that_nobody_reads_are_an_error(tmp_path):
    os.mkfifo(tmp_path / "log")
    done = launch("fdsrc ! asrparse ! asrtap location=log ! fakesink", stdin="{}\n" * 3, cwd=tmp_path, status=1)
    assert "3 lines could not be written" in done.stderr


def test_lines_that_were_not_written_are_an_error_with_their_count():
    done = launch("fdsrc ! asrparse ! asrtap location=/dev/full ! fakesink", stdin='{"text":"a"}\n' * 7, status=1)
    assert "7 lines could not be written: /dev/full: cannot append to it: No space left" in done.stderr


@pytest.mark.parametrize(("style", "sessions"), [("workers", 12), ("daemon", 2)])
def test_a_forking_server_logs_each_line_once(tmp_path, style, sessions):
    log = tmp_path / "calls.jsonl"
    run(ROOT / "tests/programs/forking_server.py", LIBRARY, ROOT / "configs/yes-no.yaml", log, style, timeout=60)
    logged = records(log.read_text())
    turns = collections.defaultdict(list)
    for record in logged:
        turns[record["session"]].append(record["turn"])
    assert list(turns.values()) == [list(range(100))] * sessions
    assert len({record["id"] for record in logged}) == len(logged)


def test_a_thousand_logs_share_a_few_threads(tmp_path):
    library = Library()
    engine = library.open(ROOT / "configs/yes-no.yaml")
    before = len(os.listdir("/proc/self/task"))
    calls = [library.call(engine, tmp_path / f"{number}.jsonl") for number in range(1000)]
    for call in calls:
        library.hear(call, {"text": "yes"})
    assert len(os.listdir("/proc/self/task")) <= before + 16
    for call in calls:
        assert library.c.credence_flush(call) == 0
        library.c.credence_call_free(call)
    assert [len(records(log.read_text())) for log in tmp_path.iterdir()] == [1] * 1000


def test_a_corrected_value_is_logged_only_if_it_is_harmless(tmp_path):
    (tmp_path / "ivr.yaml").write_text("slots: {food: {}, card: {type: digits, prompts: [ask_card], sensitive: true}}")
    library = Library()
    call = library.call(library.open(tmp_path / "ivr.yaml"), tmp_path / "calls.jsonl")
    library.hear(call, {"id": "a", "text": "thai", "slots": [{"name": "food", "value": "thai"}]})
    for value in (b"greek", b"4539 1488", b"four five"):
        assert library.c.credence_feedback(call, b"a", b"food", 2, value) == 0
    assert library.c.credence_flush(call) == 0
    labels = [line["reference"] for line in records((tmp_path / "calls.jsonl").read_text())[1:]]
    assert [label.get("slots") for label in labels] == [{"food": "greek"}, None, None]
    assert [label["correct"] for label in labels] == [{"food": False}] * 3


@pytest.mark.parametrize(
    ("half", "cause"),
    [
        ("", b"empty"),
        ("\n# saving\n", b"empty"),
        ("confirm: 0.5", b"no longer sensitive"),
        ("slots: {pin: {type: digits, prompts: [ask, again]}}", b"no longer sensitive"),
        ("slots: {pin: {type: spelling, sensitive: true, prompts: [ask, again]}}", b"has another type"),
        ("slots: {pin: {type: digits, sensitive: true, prompts: [ask]}}", b'lost the prompt "again"'),
    ],
)
def test_a_half_saved_configuration_never_replaces_a_working_one(tmp_path, half, cause):
    config = tmp_path / "ivr.yaml"
    whole = "slots: {pin: {type: digits, sensitive: true, prompts: [ask, again]}}"
    config.write_text(whole)
    library = Library()
    engine = library.open(config)
    config.write_text(half)
    assert library.c.credence_reload(engine) == -1
    assert cause in library.c.credence_error()
    for opened in (engine, library.open(config)):
        assert library.hear(library.call(opened), {"text": "yes", "context": {"prompt": "again"}})["sensitive"]
    config.write_text(whole.replace("again", "again, other"))
    assert library.c.credence_reload(engine) == 0


def test_a_newly_opened_engine_sees_the_file_as_it_is_now(tmp_path):
    library, config = Library(), tmp_path / "ivr.yaml"
    for length in (4, 5, 6):
        config.write_text(f"slots: {{code: {{type: digits, length: {length}}}}}")
        assert library.hear(library.call(library.open(config)), {"text": "7" * length})["slots"]


@pytest.mark.parametrize("count", [100, 150_000])
def test_copying_over_an_index_in_use_gives_right_answers_or_errors(tmp_path, count):
    def name(number):
        return " ".join("".join("bdfgklmnpr"[int(d)] + "a" for d in f"{number * step:06}") for step in (1, 3, 7))

    (tmp_path / "all.csv").write_text("id,name\n" + "".join(f"{number},{name(number)}\n" for number in range(count)))
    credence("index", tmp_path / "all.csv", "--output", index := tmp_path / "all.index")
    is_read_at_once = index.stat().st_size <= 8 << 20
    assert is_read_at_once == (count == 100)
    (tmp_path / "ivr.yaml").write_text("slots: {place: {type: search, index: all.index}}")
    pipeline = "fdsrc ! asrparse ! asrcalibrate config=ivr.yaml ! asrenc ! fdsink"
    command = ["gst-launch-1.0", "-q", *pipeline.split()]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def search(number):
            print(json.dumps({"text": name(number)}), file=process.stdin, flush=True)
            result = json.loads(process.stdout.readline())
            return result.get("error") or result["slots"][0]["value"]

        assert search(1) == "1"
        index.write_bytes(b"short")
        assert search(1) == "1"
        assert search(count - 1).endswith("99" if is_read_at_once else "overwritten while in use; reload it")
        process.stdin.close()
    assert process.returncode == 0


def capped(*command, megabytes=200, **options):
    if SANITIZED:
        pytest.skip("the sanitizer reserves more address space than any cap")
    return run("sh", "-c", f'ulimit -v {megabytes * 1024}; exec "$@"', "sh", *command, **options)


@pytest.mark.parametrize(("start", "cause"), [(0, "not a Credence model"), (64, "damaged")])
@pytest.mark.parametrize("size", [400 << 20, 2 << 30])
def test_a_huge_model_is_refused_unread(tmp_path, zip_model, start, cause, size):
    with (tmp_path / "huge.model").open("wb") as file:
        file.write(zip_model.read_bytes()[:start])
        file.truncate(size)
    assert cause in capped("credence", "inspect", tmp_path / "huge.model", status=1).stderr


def test_running_out_of_memory_gives_a_sentence(tmp_path):
    with (tmp_path / "calls.jsonl").open("w") as log:
        words = [{"word": "a"}] * 1000
        log.writelines(lines([{"id": number, "words": words, "reference": {"whole": True}}]) for number in range(2000))
    done = capped("credence", "train", tmp_path / "calls.jsonl", "--output", tmp_path / "model", status=1)
    assert "out of memory" in done.stderr or "not enough memory" in done.stderr


def test_names_cannot_steer_a_terminal(tmp_path):
    name = "zip\x1b[2J\x07\x9b\r\u202e"
    results = example_log("zip.dev")
    text = lines(results).replace('"zip"', json.dumps(name)).replace('"ask_zip"', json.dumps("ask" + name))
    (log := tmp_path / "calls.jsonl").write_text(text)
    model = tmp_path / "zip.model"
    for arguments in (
        ["train", log, "--output", model],
        ["inspect", model],
        ["evaluate", log, "--model", model],
        ["ablate", log],
        ["watch", log, "--model", model, "--once"],
    ):
        done = subprocess.run(["credence", *arguments], capture_output=True, check=True)
        shown = (done.stdout + done.stderr).decode()
        assert "zip\\u001b" in shown or arguments[0] == "ablate"
        assert shown.replace("\n", "").isprintable(), arguments


@pytest.mark.parametrize(
    ("start", "part", "end"),
    [
        ('{"slots":[', "{},", "{}]}"),
        ('{"context":{', '"":0,', '"a":0}}'),
        ('{"text":"', "a ", '"}'),
        ('{"text":"a","result":[', '{"word":"a"},', '{"word":"a"}]}'),
        ("<result>", "<a/>", "</result>"),
    ],
)
@pytest.mark.parametrize("size", [4 << 20, 30 << 20])
def test_a_record_of_many_parts_fits_or_is_refused_with_its_line(tmp_path, start, part, end, size):
    huge = start + part * (size // len(part)) + end
    (log := tmp_path / "calls.jsonl").write_text(f'{{"id":"a","text":"a"}}\n{huge}\n{{"id":"c","text":"c"}}\n')
    first, second, last = records(capped("sh", "-c", f"credence convert {log} || true", megabytes=300).stdout)
    assert first["text"] == "a"
    assert last.get("text") == "c" or "may have been lost" in last["error"]
    assert second.get("line") == 2 or (size < 30 << 20 and "error" not in second)
