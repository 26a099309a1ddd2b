"""`apply` and `convert` as filters: files, pipes, bad records and several cores."""

import gzip
import json
import os
import select
import subprocess
import zlib

import pytest
from harness import EXAMPLES, ROOT, credence, example_log, lines, records

ZIP_LOG = EXAMPLES / "logs/zip.train.jsonl.gz"
FIXTURES = ROOT / "tests/fixtures/formats"


def on_one_core():
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


def answer(process, message):
    process.stdin.write(message)
    assert select.select([process.stdout], [], [], 60)[0], "no answer while the pipe is open"
    return process.stdout.read(1 << 16)


def filter_process(*arguments):
    return subprocess.Popen(["credence", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)


def test_convert_copies_our_own_log_byte_for_byte():
    assert credence("convert", ZIP_LOG).stdout == gzip.decompress(ZIP_LOG.read_bytes()).decode()


def test_each_record_on_a_pipe_is_answered_at_once(zip_model):
    document = json.dumps(json.loads((FIXTURES / "kaldi-gstreamer.json").read_text())).encode()
    with filter_process("apply", "--model", zip_model, "--to", "kaldi-gstreamer") as process:
        for message, status in [(document, 0), (document.replace(b"0.9", b"90"), 2), (document, 0)]:
            reply = answer(process, message + b"\n\n")
            assert reply.endswith(b"}\n\n") and json.loads(reply)["status"] == status


def test_a_gzipped_pipe_is_answered_at_once():
    packer = zlib.compressobj(wbits=31)
    with filter_process("convert") as process:
        for line in [b'{"id":1}\n', b'{"id":2}\n']:
            assert answer(process, packer.compress(line) + packer.flush(zlib.Z_SYNC_FLUSH)) == line
        process.stdin.write(packer.flush())
    assert process.returncode == 0


def test_apply_goes_on_after_bad_records_and_files(zip_model, tmp_path):
    log = tmp_path / "calls.jsonl"
    log.write_text('{"id":"a"}\n{"id":"b","confidence":57}\n{"id":"c","te\n{"id":"d"}\n')
    done = credence("apply", tmp_path / "absent", log, "--model", zip_model, status=1)
    found = [(result["id"], result.get("line")) for result in records(done.stdout)]
    assert found == [("a", None), ("b", 2), ("c", 3), ("d", None)]
    for message in ["absent: cannot open it", f"{log}:2: confidence is above 1", f"{log}:3: invalid JSON", "2 records"]:
        assert message in done.stderr
    assert credence("apply", "--model", zip_model, stdin=done.stdout).stdout == done.stdout


def test_messages_are_rate_limited_but_no_record_is_lost():
    done = credence("convert", stdin='{"confidence":57}\n' * 500, status=1)
    assert len(records(done.stdout)) == 500
    assert done.stderr.count("\n") < 50 and "500 records" in done.stderr


@pytest.mark.parametrize("pin", [None, on_one_core])
def test_joined_and_cut_gzip_files(tmp_path, pin):
    whole, count = ZIP_LOG.read_bytes() * 4, len(example_log("zip.train")) * 4
    (tmp_path / "whole.gz").write_bytes(whole)
    (tmp_path / "cut.gz").write_bytes(whole[:-1000])
    assert credence("convert", tmp_path / "whole.gz", preexec_fn=pin).stdout.count("\n") == count
    done = credence("convert", tmp_path / "cut.gz", status=1, preexec_fn=pin)
    assert "cut short" in done.stderr and done.stdout.count("\n") > count - 100


def test_all_cores_give_what_one_does(zip_model, tmp_path):
    results = example_log("zip.train")
    others = [path.read_text() for path in sorted(FIXTURES.glob("*.*")) if path.suffix != ".md"]
    others += ['{"id":"torn","words":[\n', "[" + lines(results[:300]).replace("\n", ",\n")[:-2] + "]\n", "\n"]
    log = tmp_path / "mixed.jsonl"
    log.write_text("".join(lines(results[i * 90 : i * 90 + 260]) + other for i, other in enumerate(others)) + "{")
    alone = credence("apply", log, "--model", zip_model, status=1, preexec_fn=on_one_core)
    shared = credence("apply", log, "--model", zip_model, status=1)
    assert (shared.stdout, shared.stderr) == (alone.stdout, alone.stderr)
    assert max(record.get("line", 0) for record in records(shared.stdout)) == log.read_text().count("\n") + 1


def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        done = subprocess.run(["credence", "convert", ZIP_LOG, ZIP_LOG], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and done.stderr.count("cannot write") == 1


def test_a_damaged_page_of_an_index_costs_only_the_results_that_reach_it(tmp_path):
    rows = "".join(f"{i}{'-' * 100_000},shop {i}\n" for i in range(100, 200))
    (tmp_path / "shops.csv").write_text("id,name\n" + rows)
    credence("index", tmp_path / "shops.csv", "--output", tmp_path / "shops.index")
    index = bytearray((tmp_path / "shops.index").read_bytes())
    index[index.find(b"150-") + 50_000] = ord("+")
    (tmp_path / "shops.index").write_bytes(index)
    (tmp_path / "c.yaml").write_text("slots: {shop: {type: search, index: shops.index}}")
    calls = lines([{"id": "a", "text": "150"}, {"id": "b", "text": "120"}])
    damaged, whole = records(credence("apply", "--config", tmp_path / "c.yaml", stdin=calls, status=1).stdout)
    assert (damaged["id"], damaged["decision"]) == ("a", "reject") and "damaged" in damaged["error"]
    assert whole["slots"][0]["listing"] == "shop 120"
