"""Logs with far more results than labels, of which the commands hold only the labelled ones and a sample."""

import csv
import gzip
import json
import os
import pty
import random
import subprocess
import zlib
from collections import Counter
from pathlib import Path

import pytest
from harness import BUILD, SANITIZED, credence, lines, records, run

RESULTS = 120_000
TURNS = 6
CONFIG = "accept: {max-error: 5%}\naudit: 0.1\n"


def calls(count, seed=0):
    """Twenty calls at once, whose ids count from 0 in every call. A slot's score is its true chance of being right."""
    chance = random.Random(seed)
    for position in range(count):
        turn, call = position // 20 % TURNS, position // (20 * TURNS) * 20 + position % 20
        name = "rare" if chance.random() < 0.002 else "city" if turn % 2 else "day"
        score = round(chance.betavariate(4, 0.7), 4)
        result = {
            "id": f"turn-{turn}",
            "session": f"call-{call}",
            "text": "paris",
            "confidence": score,
            "slots": [{"name": name, "value": "paris", "confidence": score}],
            "context": {"prompt": f"ask_{name}"},
        }
        yield result, chance.random() < score


def verdict(result, is_right):
    return {"correct": {result["slots"][0]["name"]: is_right}}


class Month:
    """One log with the same labels in each of their forms. Low scores are labelled four times as often."""

    def __init__(self, folder):
        self.folder = folder
        self.config = folder / "ivr.yaml"
        self.config.write_text(CONFIG)
        chance = random.Random(1)
        self.results, self.right = zip(*calls(RESULTS), strict=True)
        self.labelled = [
            i for i, one in enumerate(self.results) if chance.random() < (0.02, 0.08)[one["confidence"] < 0.6]
        ]
        plain = [json.dumps(result) + "\n" for result in self.results]
        own, answered, rows = plain.copy(), plain.copy(), ["id,session,slot,correct\n"]
        for i in self.labelled:
            result, reference = self.results[i], verdict(self.results[i], self.right[i])
            own[i] = lines([result | {"reference": reference}])
            answered[i] += lines([{"id": result["id"], "reference": reference}])
            rows.append(f"{result['id']},{result['session']},{result['slots'][0]['name']},{self.right[i]}\n")
        self.plain, self.own, self.answered, self.sheet = (
            self.write(name, "".join(text))
            for name, text in (("plain.jsonl", plain), ("own.jsonl", own), ("lines.jsonl", answered), ("a.csv", rows))
        )
        self.model = self.train("own", self.own)
        self.decided = records(credence("apply", self.plain, "--config", self.config, "--model", self.model).stdout)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def train(self, name, *arguments, **options):
        credence("train", *arguments, "--config", self.config, "--output", self.folder / f"{name}.model", **options)
        return self.folder / f"{name}.model"

    def evaluate(self, *arguments):
        return json.loads(
            credence("evaluate", *arguments, "--config", self.config, "--model", self.model, "--json").stdout
        )


@pytest.fixture(scope="module")
def month(tmp_path_factory):
    return Month(tmp_path_factory.mktemp("month"))


def inspected(model):
    return json.loads(credence("inspect", model, "--json").stdout)


def labels_in(model):
    return {name: (slot["labelled"], slot["wrong"]) for name, slot in inspected(model)["slots"].items()}


def test_the_model_counts_every_result_session_and_label(month):
    model = inspected(month.model)
    assert (model["results"], model["sessions"]) == (RESULTS, RESULTS // TURNS)
    names = Counter(month.results[i]["slots"][0]["name"] for i in month.labelled)
    wrong = Counter(month.results[i]["slots"][0]["name"] for i in month.labelled if not month.right[i])
    assert labels_in(month.model) == {name: (names[name], wrong[name]) for name in names}


def test_label_lines_find_their_results_although_ids_repeat(month):
    assert labels_in(month.train("lines", month.answered)) == labels_in(month.model)


def test_a_sheet_finds_its_results_by_id_and_session(month):
    assert labels_in(month.train("sheet", month.plain, "--references", month.sheet)) == labels_in(month.model)


def test_a_pipe_and_rotated_gzipped_logs_give_the_same_model(month):
    text = month.answered.read_text()
    expected = month.train("whole", month.answered).read_bytes()
    assert month.train("piped", "-", stdin=text).read_bytes() == expected
    middle = text.index("\n", len(text) // 2) + 1
    (month.folder / "old.gz").write_bytes(gzip.compress(text[:middle].encode(), 1))
    rotated = month.train("rotated", month.folder / "old.gz", "/dev/stdin", stdin=text[middle:])
    assert rotated.read_bytes() == expected


def test_the_copy_of_a_large_pipe_is_unreadable_and_differs_each_time(month, tmp_path):
    text = month.own.read_bytes().replace(b'"text": "paris"', b'"text": "4539148803436467"')
    assert text.count(b"4539148803436467") == RESULTS

    def copy():
        command = [BUILD / "tools/credence", "evaluate", "-", "--model", month.model]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}, **pipes) as child:
            child.stdin.write(text)
            child.stdin.flush()
            [file] = [fd for fd in Path(f"/proc/{child.pid}/fd").iterdir() if fd.readlink().parent == tmp_path]
            held = file.read_bytes()
            child.kill()
        return held

    first, second = copy(), copy()
    assert len(first) > 1_000_000
    assert b"4539148803436467" not in first
    assert len(zlib.compress(first, 1)) >= len(first)
    assert first[:64] != second[:64]
    assert not list(tmp_path.iterdir())


def test_a_large_pipe_says_where_it_could_not_be_copied(month):
    command = ["evaluate", "-", "--model", month.model]
    environment = os.environ | {"TMPDIR": str(month.folder / "missing")}
    done = credence(*command, stdin=month.own.read_text(), env=environment, status=1)
    assert f"the temporary copy of standard input in {month.folder / 'missing'}: cannot create it" in done.stderr


def test_a_later_copy_of_the_log_gives_its_labels_and_counts_once(month):
    done = credence("train", month.plain, month.own, "--output", month.folder / "twice.model")
    assert f"Skipped {RESULTS} repeated results." in done.stderr.replace(",", "")
    assert inspected(month.folder / "twice.model")["results"] == RESULTS
    assert labels_in(month.folder / "twice.model") == labels_in(month.model)


def test_a_threshold_takes_its_stated_share_of_the_whole_log(month):
    scores = [one["slots"][0]["calibrated"] for one in month.decided if one["slots"][0]["name"] == "city"]
    for candidate in inspected(month.model)["slots"]["city"]["candidates"][20::10]:
        share = sum(score >= candidate["threshold"] for score in scores) / len(scores)
        assert candidate["share"] == pytest.approx(share, abs=0.04)
    # The labelled results have low scores. Were they the guard's baseline, it would distrust the log itself.
    assert not any(one.get("reason") == "unfamiliar" for one in month.decided)


def test_evaluate_counts_the_decisions_of_every_turn(month):
    figures = month.evaluate(month.own, "--against", "0.9/0.5")
    assert figures["turns"] == RESULTS
    for prompt in figures["prompts"]:
        turns = [one for one in month.decided if one["context"]["prompt"] == prompt["prompt"]]
        assert prompt["turns"] == len(turns)
        now, ours = (prompt["per_1000_turns"][side]["accepted"] * len(turns) / 1000 for side in ("now", "credence"))
        assert now == pytest.approx(sum(one["confidence"] >= 0.9 for one in turns), abs=0.1)
        assert ours == pytest.approx(sum(one["decision"] == "accept" for one in turns), abs=0.1)
    assert len(figures["prompts"]) == 3


def test_every_unanswered_question_counts(month):
    chance = random.Random(2)
    log, unanswered = [], 0
    for result, is_right in zip(month.results, month.right, strict=True):
        decision = "confirm" if chance.random() < 0.04 else "accept"
        log.append(result | {"decision": decision, "slots": [result["slots"][0] | {"decision": decision}]})
        if decision == "confirm" and chance.random() < 0.9:
            log.append({"id": result["id"], "reference": {"by": "caller"} | verdict(result, is_right)})
        else:
            unanswered += decision == "confirm"
    decisions = month.evaluate(month.write("tapped.jsonl", lines(log)))["all_slots"]["decisions"]
    assert sum(one["unanswered"] for one in decisions.values()) == unanswered


def with_skipped_questions(month, name, stem="call-"):
    """A log in which all is to be confirmed and few questions are asked, and how many of those went unanswered."""
    chance = random.Random(3)
    log, unanswered = [], 0
    for result, is_right in zip(month.results, month.right, strict=True):
        slots, session = [result["slots"][0] | {"decision": "confirm"}], result["session"].replace("call-", stem)
        log.append(result | {"decision": "confirm", "slots": slots, "session": session})
        draw = chance.random() if stem == "call-" else 1
        unanswered += draw < 0.01
        if draw >= 0.01:
            answer = verdict(result, is_right if draw < 0.03 else "not-asked")
            log.append({"id": result["id"], "reference": {"by": "caller"} | answer})
    return month.write(name, lines(log)), unanswered


def test_a_question_that_was_not_asked_is_not_unanswered(month):
    log, unanswered = with_skipped_questions(month, "skipped.jsonl")
    done = credence("evaluate", log, "--model", month.model, "--json")
    assert f"{unanswered} questions went unanswered" in done.stderr.replace(",", "")
    assert "matched no" not in done.stderr


def test_a_check_keeps_its_turn_and_counts_as_no_turn(month):
    log = []
    for position, result in enumerate(month.results[:60_000]):
        slot = result["slots"][0]
        log.append(result | {"id": str(position)})
        log.append({"session": result["session"], "check": {"name": slot["name"], "value": "paris"}})
        if position % 100 == 0:
            log.append({"id": f"{position}/check-{position // 20 % TURNS + 1}", "reference": verdict(result, True)})
    figures = month.evaluate(month.write("checks.jsonl", lines(log)))
    assert figures["turns"] == 60_000
    assert sum(one["labelled"] for one in figures["all_slots"]["decisions"].values()) == 600


def test_a_log_that_changes_between_the_two_readings(month):
    """The command reads ahead through the log and then waits for the pipe, which is when the log changes."""

    def train_while(change):
        log, pipe = month.write("live.jsonl", month.own.read_text()), month.folder / "pipe"
        pipe.unlink(missing_ok=True)
        os.mkfifo(pipe)
        command = ["credence", "train", month.plain, log, pipe, "--output", month.folder / "live.model"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
            with pipe.open("w"):
                change(log)
            return process.communicate()[1]

    more = lines(result | {"session": "late"} for result in month.results[:100])
    assert f"trained on {RESULTS} results" in train_while(lambda log: log.write_text(log.read_text() + more))
    assert "live.jsonl: it was replaced while it was being read" in train_while(lambda log: log.write_text(more))


def test_a_sample_stands_for_the_whole_log(month):
    credence("sample", month.plain, "--budget", 2000, "--output", month.folder / "sample.csv")
    rows = list(csv.DictReader((month.folder / "sample.csv").open()))
    scores = {(one["id"], one["session"]): one["confidence"] for one in month.results}
    low = sum(float(row["sampling weight"]) for row in rows if scores[row["id"], row["session"]] < 0.8)
    assert len(rows) == 2000
    assert sum(float(row["sampling weight"]) for row in rows) == pytest.approx(RESULTS, rel=0.05)
    assert low == pytest.approx(sum(score < 0.8 for score in scores.values()), rel=0.15)


def test_the_report_quotes_no_secret_from_a_result_that_is_not_held(month):
    config = month.write("secret.yaml", "slots: {name: {sensitive: true}}\n")
    log = [result | {"confidence": 0.5} for result in month.results[:100_000]]
    for call in range(40):
        heard = {"session": f"late-{call}", "text": "bill", "confidence": 0.9}
        log.append(heard | {"id": f"{call}-name", "slots": [{"name": "name", "value": "bill"}]})
        log.append(heard | {"id": f"{call}-again", "reference": {"whole": False}})
    report = month.folder / "secret.html"
    credence("evaluate", month.write("secret.jsonl", lines(log)), "--config", config, "--report", report)
    assert "-again" in report.read_text()
    assert "bill" not in report.read_text()


def test_a_sample_finds_its_results_by_their_pseudonyms(month):
    config = month.write("masked.yaml", "slots: {card: {type: digits, length: 16, sensitive: true}}\n")
    results = [result | {"id": f"4111111111{position:06}"} for position, result in enumerate(month.results[:80_000])]
    log, sheet = month.write("numbered.jsonl", lines(results)), month.folder / "masked.csv"
    credence("sample", log, "--config", config, "--budget", 50, "--output", sheet)
    ids = [row["id"] for row in csv.DictReader(sheet.open())]
    assert all(key.startswith("anon-") for key in ids)
    rows = month.write("filled.csv", "id,transcript\n" + "".join(f"{key},paris\n" for key in ids))
    label_lines = month.write("filled.jsonl", lines({"id": key, "reference": {"text": "paris"}} for key in ids))
    for labels in (["--references", rows], [label_lines]):
        assert month.evaluate(log, *labels)["results"]["raw"]["count"] == 50


@pytest.mark.skipif(SANITIZED, reason="the sanitizer holds on to freed memory")
def test_an_unlabelled_result_costs_almost_no_memory(month):
    def peak_bytes(*logs):
        usage = month.folder / "usage"
        run("time", "-f", "%M", "-o", usage, "credence", "train", *logs, "--output", month.folder / "peak.model")
        return 1024 * int(usage.read_text())

    more = [month.write(f"{day}.jsonl", month.plain.read_text().replace("call-", f"{day}-")) for day in ("tue", "wed")]
    # A result that is held takes over 2,000 bytes.
    assert (peak_bytes(month.own, *more) - peak_bytes(month.own)) / (2 * RESULTS) < 100
    first, *more = (with_skipped_questions(month, f"{stem}skips.jsonl", stem)[0] for stem in ("call-", "tue-", "wed-"))
    assert (peak_bytes(first, *more) - peak_bytes(first)) / (2 * RESULTS) < 200


def test_progress_shows_on_a_terminal_and_nowhere_else(month):
    command = ["credence", "train", month.own, "--output", month.folder / "watched.model"]
    assert "\r" not in subprocess.run(command, capture_output=True, check=True).stderr.decode()
    screen, terminal = pty.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True, timeout=300)
    shown = os.read(screen, 1 << 16).decode()
    os.close(screen)
    os.close(terminal)
    for step in ("looking for labels, 110,000 records so far", "reading the logs, 50% of 120,000", "learning slots"):
        assert step in shown
    assert "\r\033[K\rWrote " in shown
