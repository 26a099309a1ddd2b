"""An engine and its calls, as a Python program uses them."""

import asyncio
import collections
import dataclasses
import datetime
import decimal
import enum
import fcntl
import json
import os
import pickle
import random
import shutil
import subprocess
import sys
import types
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import credence_asr
import pytest
from credence_asr import Engine
from support import COMMAND, records, run, said


def test_a_call_decides_as_the_command_does(engine, zip_files):
    files = ("--config", zip_files / "zip.yaml", "--model", zip_files / "zip.model")
    expected = [json.loads(line) for line in run(COMMAND, "apply", zip_files / "dev.jsonl", *files).splitlines()]
    with engine.call() as call:
        results = [result for message in records(zip_files / "dev.jsonl") for result in call.hear(message)]
    assert [result.to_dict() for result in results] == expected
    for result, record in zip(results, expected, strict=True):
        assert (result.id, result.text, result.decision) == (record["id"], record["text"], record["decision"])
        for slot, own in zip(result.slots, record.get("slots", []), strict=True):
            assert (slot.id, slot.value, slot.reason) == (record["id"], own["value"], own.get("reason"))
            assert slot.calibrated == pytest.approx(own["calibrated"], abs=1e-4)


def test_a_value_is_accepted_only_if_it_was_said_and_not_refused(engine, tmp_path):
    with engine.call("c17", log=tmp_path / "calls.jsonl", caller="ab12", context={"line": 3}) as call:
        call.hear(said("93243"))
        right = call.check("zip", "93243")
        assert (right.decision, right.threshold) == ("accept", 0.9)
        assert call.check("zip", "93234").reason == "not-heard"
        assert call.check("zip", "banana").reason == "invalid"
        call.feedback(right.id, "zip", "no")
        assert call.check("zip", 93243).reason == "denied"
    lines = records(tmp_path / "calls.jsonl")
    assert (lines[0]["session"], lines[0]["caller"], lines[0]["context"]) == ("c17", "ab12", {"line": 3})
    assert lines[4] == {"id": right.id, "reference": {"by": "caller", "correct": {"zip": False}}}


@dataclasses.dataclass
class Word:
    word: str
    confidence: float
    start: float
    end: float


class Text(str):
    pass


@pytest.mark.parametrize(
    "spell",
    [
        json.dumps,
        lambda message: json.dumps(message).encode(),
        lambda message: bytearray(json.dumps(message, indent=2).encode()),
        lambda message: types.MappingProxyType(message | {"text": Text(message["text"])}),
        lambda message: types.SimpleNamespace(text=message["text"], words=[Word(**w) for w in message["words"]]),
        lambda message: message | {"words": (collections.namedtuple("W", w)(**w) for w in message["words"])},
        lambda message: message | {"words": [w | {"confidence": decimal.Decimal("0.9999")} for w in message["words"]]},
    ],
)
def test_every_spelling_of_a_message_gives_the_same_result(engine, spell):
    (expected,), (result,) = (engine.call().hear(message) for message in (said("93243"), spell(said("93243"))))
    assert (result.text, result.slots[0].calibrated) == (expected.text, expected.slots[0].calibrated)


def test_any_json_comes_through_a_dict_unchanged(engine):
    chance = random.Random(1)

    def text():
        return "".join(chance.choices('{}[]",:\\\n\0aé😀', k=chance.randrange(4)))

    def value(depth):
        count = chance.randrange(4) if depth else 0
        number = round(chance.uniform(-1, 2) * 10 ** chance.randint(-4, 6), chance.randrange(12))
        scalar = chance.choice([None, True, False, chance.randint(-(2**63), 2**63), number, number, text()])
        items = [value(depth - 1) for _ in range(count)]
        return chance.choice([scalar, items, {text(): item for item in items}])

    call = engine.call()
    for _ in range(500):
        mine = [value(4)]
        assert call.hear({"text": "hello", "mine": mine})[0].to_dict()["mine"] == mine


def holds_itself():
    message = {"text": "hello"}
    return message | {"more": message.setdefault("itself", message)}


def doubles_for_ever():
    items = ["x" * 1000]
    for _ in range(50):
        items = [items, items]
    return {"text": "hello", "items": items}


@pytest.mark.parametrize(
    "make",
    [
        holds_itself,
        doubles_for_ever,
        lambda: "{torn",
        lambda: {"confidence": 57},
        lambda: {"text": "\ud800"},
        lambda: '{"text": "\ud800"}',
        lambda: b'{"text": "\xff"}',
    ],
)
def test_a_bad_message_is_an_error_result_and_the_call_goes_on(engine, make):
    call = engine.call()
    (result,) = call.hear(make())
    assert result.error and result.decision == "reject"
    assert call.hear(said("93243"))[0].decision == "accept"


@pytest.mark.parametrize("score", [float("nan"), float("inf")])
def test_a_score_that_is_not_a_number_is_refused_as_its_json_is(engine, score):
    message = said("93243", score)
    (result,), (as_text,) = engine.call().hear(message), engine.call().hear(json.dumps(message))
    assert result.error and (result.error, result.decision) == (as_text.error, "reject")


def test_only_finished_turns_are_returned(engine):
    call = engine.call(format="auto:turns=manual")
    assert call.hear({"final": False, "text": "nine"}) == []
    for chunk in ("nine three", "two four three"):
        assert call.hear({"text": chunk, "result": [{"word": word, "conf": 0.9} for word in chunk.split()]}) == []
    assert call.end_turn()[0].slot("zip").value == "93243"
    assert call.end_turn() == []


class Colour(enum.Enum):
    RED = "red"


@pytest.mark.parametrize(
    ("kind", "words", "value"),
    [
        ("date", "april ninth nineteen eighty five", datetime.date(1985, 4, 9)),
        ("time", "half past two p.m.", datetime.time(14, 30)),
        ("datetime", "april ninth twenty twenty seven at noon", datetime.datetime(2027, 4, 9, 12)),
        ("number", "twelve", 12.0),
        ("number", "twelve point five", decimal.Decimal("12.50")),
        ("yes-no", "yeah", True),
        ("phrases, values: [red, green]", "red", Colour.RED),
    ],
)
def test_python_values_are_checked_by_their_slots_type(tmp_path, kind, words, value):
    (tmp_path / "a.yaml").write_text(f"slots:\n  it: {{type: {kind}}}\n")
    call = Engine(tmp_path / "a.yaml").call()
    call.hear({"text": words})
    assert call.check("it", value).reason == "no-model"


def test_results_print_well_and_outlive_their_engine(zip_files):
    message = {"id": "1", "text": "two", "slots": [{"name": "seats", "value": 2}]}
    (result,) = Engine(zip_files / "zip.yaml").call().hear(message)
    assert repr(result.slots[0]) == "Slot(name='seats', value=2, decision='confirm', reason='no-model')"
    assert repr(result).startswith("Result(id='1', text='two', decision='confirm', reason='no-model', slots=[Slot(")
    assert pickle.loads(pickle.dumps(result)) == result


def test_each_kind_of_fault_has_its_exception(engine, zip_files, tmp_path):
    (tmp_path / "bad.yaml").write_text("acept: 0.9\n")
    (tmp_path / "torn.model").write_bytes((zip_files / "zip.model").read_bytes()[:200])
    with pytest.raises(credence_asr.FileError, match="none.yaml"):
        Engine(tmp_path / "none.yaml")
    with pytest.raises(OSError, match="xff"):
        Engine(os.fsdecode(b"\xff.yaml"))
    with pytest.raises(credence_asr.ConfigurationError, match="accept"):
        Engine(tmp_path / "bad.yaml")
    with pytest.raises(credence_asr.ModelError, match="torn.model"):
        Engine(model=tmp_path / "torn.model")
    closed = engine.call()
    closed.close()
    for misuse in (
        Engine,
        lambda: Engine(f"{zip_files}/zip.yaml\0"),
        lambda: engine.call().feedback("1", "zip", "maybe"),
        lambda: engine.call().check("", "1"),
        lambda: closed.hear(said("93243")),
    ):
        with pytest.raises(credence_asr.UsageError):
            misuse()
    with pytest.raises(TypeError):
        engine.call().check("zip", None)


def test_a_reload_reaches_open_calls_and_a_bad_one_changes_nothing(zip_files, tmp_path):
    config = Path(shutil.copy(zip_files / "zip.yaml", tmp_path))
    engine = Engine(config, zip_files / "zip.model")
    call = engine.call()
    config.write_text(config.read_text().replace("0.9", "0.8"))
    engine.reload()
    config.write_text("acept: 1")
    with pytest.raises(credence_asr.ConfigurationError):
        engine.reload()
    assert call.hear(said("93243"))[0].slots[0].threshold == 0.8


def test_a_log_that_cannot_be_written_is_reported_and_ends_no_call(engine, tmp_path, caplog):
    call = engine.call(log=tmp_path / "later/calls.jsonl")
    call.hear(said("93243"))
    with pytest.raises(credence_asr.FileError, match="1 line could not be written"):
        call.flush()
    assert call.check("zip", "93243").decision == "accept"
    assert "calls.jsonl" in caplog.text
    (tmp_path / "later").mkdir()
    call.close()
    assert len(records(tmp_path / "later/calls.jsonl")) == 2


def test_a_stalled_log_does_not_block_the_event_loop(engine, tmp_path):
    log = tmp_path / "calls.jsonl"

    async def main(lock):
        with engine.call(log=log) as first:
            for _ in range(2000):
                first.hear(said("93243"))
        second = engine.call(log=log)
        second.hear(said("93243"))
        closing = asyncio.create_task(second.aclose())
        await asyncio.sleep(0.05)
        assert not closing.done() and log.stat().st_size == 0
        fcntl.flock(lock, fcntl.LOCK_UN)
        await closing

    with log.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        asyncio.run(main(lock))
    assert len(records(log)) == 2001


def test_threads_share_an_engine_and_even_a_call(engine, tmp_path):
    shared = engine.call(log=tmp_path / "calls.jsonl")

    def work(number):
        digits = f"9324{number}"
        with engine.call(log=tmp_path / "calls.jsonl") as own:
            for turn in range(300):
                assert shared.hear(types.SimpleNamespace(**said(digits)))[0].slots[0].value == digits
                own.hear(said(digits))
                assert own.check("zip", digits).reason != "not-heard"
                if turn % 100 == 0:
                    engine.reload()
                    shared.flush()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert len({line["id"] for line in records(tmp_path / "calls.jsonl")}) == 4 * 300 * 3


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_child_goes_on_after_a_fork_in_the_middle_of_a_reload(engine, tmp_path):
    call = engine.call(log=tmp_path / "calls.jsonl")
    with ThreadPoolExecutor(1) as pool:
        for _ in range(10):
            reloading = pool.submit(engine.reload)
            call.hear(said("93243"))
            if (child := os.fork()) == 0:
                try:
                    engine.reload()
                    call.hear(said("93243"))
                    call.close()
                finally:
                    os._exit(0)
            os.waitpid(child, 0)
            reloading.result()
    call.close()
    assert len({line["id"] for line in records(tmp_path / "calls.jsonl")}) == 20


@pytest.mark.parametrize("parent_logs", [False, True])
def test_a_worker_that_closes_no_call_loses_no_line(tmp_path, parent_logs):
    program = f"""
import multiprocessing
from credence_asr import Engine
def work():
    Engine("a.yaml").call(log="calls.jsonl").hear({{"text": "yes"}})
if {parent_logs}:
    work()
workers = [multiprocessing.get_context("fork").Process(target=work) for _ in range(4)]
for worker in workers:
    worker.start()
"""
    (tmp_path / "a.yaml").write_text("confirm: 0.5")
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    assert len(records(tmp_path / "calls.jsonl")) == 4 + parent_logs


def test_memory_does_not_grow_with_the_calls(engine):
    def resident_bytes_after(count):
        for _ in range(count):
            with engine.call() as call:
                call.hear(message)
                call.feedback(call.check("zip", "93243").id, "zip", "no")
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    message = said("93243")
    before = resident_bytes_after(5000)
    assert resident_bytes_after(50_000) - before < 1 << 20


def test_feedback_that_names_nothing_is_reported(engine, caplog):
    call = engine.call()
    checked = call.check("zip", "93243")
    for id, slot in [(checked.id, "zip"), (checked.id, None), (checked.id, "zpi"), ("nope", "zip")]:
        call.feedback(id, slot, "no")
    mistyped, unknown = caplog.messages
    assert "names a slot" in mistyped and "names an id" in unknown
    assert "zpi" not in mistyped and "nope" not in unknown
