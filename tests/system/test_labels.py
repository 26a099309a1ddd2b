"""Labels that cannot be true are refused with their place, and honest ones are not."""

import csv
import json
import random
import re
import resource
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest
from harness import EXAMPLES, SANITIZED, credence, example_log, lines

RESULTS = example_log("zip.dev")
HEARD = {
    "text": lambda r: r["text"] or "[silence]",
    "zip": lambda r: r["slots"][0]["value"] if r.get("slots") else "none",
}
TRUE = {
    "text": lambda r: r["reference"]["text"] or "[silence]",
    "zip": lambda r: r["reference"]["slots"].get("zip") or "none",
}
HEADINGS = {"text": "transcript", "zip": "right zip"}
IDS = [r["id"] for r in RESULTS]
either_command = pytest.mark.parametrize("command", ["train", "evaluate"])
either_kind = pytest.mark.parametrize("kind", ["text", "zip"])


@pytest.fixture(autouse=True)
def bare_log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("c.yaml").write_text("slots: {zip: {type: digits, length: 5}}")
    save_log(RESULTS)


def save_log(results):
    Path("log.jsonl").write_text(lines({k: v for k, v in r.items() if k != "reference"} for r in results))


def sheet(columns, ids=IDS, name="sheet.csv"):
    with open(name, "w", newline="") as file:
        csv.writer(file).writerows([["id", *columns], *zip(ids, *columns.values(), strict=True)])
    return ["--references", name]


def column(source, kind, results=RESULTS):
    return [source[kind](r) for r in results]


def refusal(*arguments, command="train", logs=("log.jsonl",), **options):
    output = ["--output", "m"] if command == "train" else []
    said = credence(command, *logs, "--config", "c.yaml", *output, *arguments, status=1, **options).stderr
    assert not Path("m").exists()
    return said


def evaluated(*arguments, logs=("log.jsonl",)):
    done = credence("evaluate", *logs, "--config", "c.yaml", "--json", *arguments)
    return json.loads(done.stdout), done.stderr


def line_in(message):
    return int(re.search(r": line (\d+): ", message)[1])


@either_command
@pytest.mark.parametrize(("kind", "truth"), [("text", "what was said"), ("zip", "actual zip")])
@pytest.mark.parametrize("rows", [30, 1000])
def test_what_was_heard_is_not_taken_for_the_truth(command, kind, truth, rows):
    some = RESULTS[:rows]
    given = sheet({kind: column(HEARD, kind, some), truth: column(TRUE, kind, some)}, IDS[:rows])
    said = refusal(*given, command=command)
    assert f'sheet.csv: line 2: column "{kind}" repeats what the recognizer heard' in said
    assert f'If column "{truth}" holds the truth' in said


@either_kind
@pytest.mark.parametrize("scores", ["varied", "constant"])
def test_a_sheet_that_was_never_corrected_is_refused(kind, scores):
    if scores == "constant":
        save_log(json.loads(re.sub(r'"confidence": [\d.e-]+', '"confidence": 1', json.dumps(RESULTS))))
    assert f'column "{HEADINGS[kind]}" repeats' in refusal(*sheet({HEADINGS[kind]: column(HEARD, kind)}))


def test_other_kinds_of_file_that_were_never_corrected_are_refused():
    Path("text").write_text("".join(f"{r['id']} {r['text']}\n" for r in RESULTS))
    Path("all.stm").write_text("".join(f"{r['id']} A caller 0.0 99.5 {r['text']}\n" for r in RESULTS))
    for name in ("text", "all.stm"):
        assert "the transcript repeats what the recognizer heard" in refusal("--references", name)


def test_a_sheet_that_was_corrected_only_at_first_is_refused_where_that_stopped():
    results = example_log("zip.train")
    save_log(results)
    cells = column(TRUE, "zip", results[:800]) + column(HEARD, "zip", results[800:])
    said = refusal(*sheet({"right zip": cells}, [r["id"] for r in results]))
    assert "never checked" in said
    assert 760 < line_in(said) <= 802


@pytest.mark.parametrize("checked", [20, 40, 60, 100, 140, 200])
def test_a_sheet_of_which_only_a_few_callers_were_checked_is_refused(checked):
    results = example_log("zip.train")[:1500]
    save_log(results)
    cells = column(TRUE, "zip", results[:checked]) + column(HEARD, "zip", results[checked:])
    assert "repeats what the recognizer heard" in refusal(*sheet({"right zip": cells}, [r["id"] for r in results]))


def verdicts(yes="yes", no="no"):
    return [(yes if HEARD["zip"](r) == TRUE["zip"](r) else no) if r.get("slots") else "" for r in RESULTS]


@pytest.mark.parametrize("blank", ["", "?"])
def test_verdicts_may_be_missing_at_random_but_not_where_they_would_be_no(blank):
    skipped = [blank if cell == "no" and row % 5 else cell for row, cell in enumerate(verdicts())]
    assert "likeliest to be wrong" in refusal(*sheet({"correct": skipped}))
    draw = random.Random(1)
    evaluated(*sheet({"correct": [blank if draw.random() < 0.2 else cell for cell in verdicts()]}))


@pytest.mark.parametrize(
    ("heading", "yes", "no"),
    [("Correct (Y/N)", "Y", "N"), ("ZIP OK? 1/0", "1", "0"), ("correct", "WAHR", "FALSCH"), ("ok", "PRAWDA", "FAŁSZ")],
)
def test_verdicts_may_have_a_hint_in_their_heading_and_a_spreadsheets_language(heading, yes, no):
    assert evaluated(*sheet({heading: verdicts(yes, no)}))[0] == evaluated(*sheet({"correct": verdicts()}))[0]


def without_slots(results):
    return ({k: v for k, v in r.items() if k != "slots"} for r in results)


@pytest.mark.parametrize(
    ("checked", "cause"),
    [(range(0), "cannot be taken as the truth"), (range(800), "never checked"), (range(900, 980), "repeats what")],
    ids=["none", "half", "few"],
)
@pytest.mark.parametrize("strict", [False, True])
def test_an_exports_none_is_no_correction(checked, cause, strict):
    """The log has only words, and the type finds values where the recognizer's grammar gave none."""
    results = example_log("zip.train")
    save_log(without_slots(results))
    heard = ["none" if strict and i % 9 == 0 else cell for i, cell in enumerate(column(HEARD, "zip", results))]
    cells = [TRUE["zip"](r) if i in checked else heard[i] for i, r in enumerate(results)]
    ids = [r["id"] for r in results]
    assert cause in refusal(*sheet({"right zip": cells}, ids))
    truth = column(TRUE, "zip", results)
    evaluated(*sheet({"right zip": truth}, ids))
    if not checked:
        assert 'If column "mended" holds' in refusal(*sheet({"zip": heard, "mended": truth}, ids))


@pytest.mark.parametrize(
    ("heading", "cell", "verdict", "conflicts"),
    [
        ("right zip", "10002", "yes", True),
        ("zip", "10002", "yes", True),
        ("right zip", "none", "yes", True),
        ("right zip", "10001", "no", True),
        ("transcript", "one oh oh oh two", "yes", True),
        ("right zip", "10001", "yes", False),
        ("right zip", "10002", "no", False),
        ("zip", "10001", "no", False),
        ("transcript", "um one oh oh oh one", "yes", False),
        ("transcript", "the usual one", "yes", False),
    ],
)
def test_a_verdict_must_agree_with_its_own_row(heading, cell, verdict, conflicts):
    save_log({"id": i, "text": "one oh oh oh one", "confidence": 0.9} for i in "abc")
    given = sheet({heading: ["", cell, cell], "correct": ["yes", verdict, verdict]}, "abc")
    if conflicts:
        assert re.search(f'line 3: column "correct" says .* but column "{heading}" .* in 2 rows', refusal(*given))
    else:
        evaluated(*given)


def test_a_yes_beside_an_exports_none_does_not_vouch_for_a_found_value():
    save_log(without_slots(RESULTS))
    heard = {"right zip": column(HEARD, "zip")}
    given = sheet(heard | {"correct": ["yes"] * len(IDS)})
    credence("train", "log.jsonl", "--config", "c.yaml", "--output", "m", *given)
    assert json.loads(credence("inspect", "m", "--json").stdout)["slots"]["zip"]["wrong"] > 50


@pytest.mark.parametrize("place", ["sheet", "log"])
def test_unreadable_values_are_counted_with_what_was_expected(place):
    cells = ["12345", "1234x", "none", "123456", "12345", "banana"]
    log = [{"id": i, "text": "one two three four five"} for i in "abcdef"]
    Path("log.jsonl").write_text(
        lines(
            r | {"reference": {"slots": {"zip": c}}} if place == "log" else r for r, c in zip(log, cells, strict=True)
        )
    )
    said = refusal(*sheet({"right zip": cells}, "abcdef")) if place == "sheet" else refusal()
    first = 3 if place == "sheet" else 2
    assert re.search(rf'line {first}: .* is "1234x", .*`digits`.* 3 lines .* line {first + 2}, line {first + 4}$', said)
    assert "luhn" not in said


@pytest.mark.parametrize(("heading", "kind"), [("correct", "zip"), ("zip ok", "zip"), ("whole", "text")])
@pytest.mark.parametrize("rows", [300, 1000])
def test_inverted_verdicts_are_refused(heading, kind, rows):
    right = [HEARD[kind](r) == TRUE[kind](r) for r in RESULTS[:rows]]
    evaluated(*sheet({heading: [int(r) for r in right]}, IDS[:rows]))
    said = refusal(*sheet({heading: [int(not r) for r in right]}, IDS[:rows]))
    assert re.search(f'line 2: column "{heading}" .* inverted', said)


@pytest.mark.parametrize(("heading", "kind"), [("correct", "zip"), ("zip ok", "zip"), ("whole", "text")])
def test_ticks_without_crosses_are_refused(heading, kind):
    ticks = ["yes" if HEARD[kind](r) == TRUE[kind](r) else "" for r in RESULTS]
    assert "never says no" in refusal(*sheet({heading: ticks}))


def test_a_poor_slot_with_high_scores_is_not_taken_for_inverted():
    draw = random.Random(1)
    names = ["name", "city"] * 500
    save_log(
        {"id": i, "slots": [{"name": n, "value": "x", "confidence": (draw.random() + (n == "name")) / 2}]}
        for i, n in zip(IDS, names, strict=True)
    )
    evaluated(*sheet({"correct": [int(draw.random() < (0.3 if n == "name" else 0.9)) for n in names]}))


def test_what_was_heard_may_stand_beside_the_truth():
    honest, _ = evaluated(*sheet({"right zip": column(TRUE, "zip")}))
    assert evaluated(*sheet({"text": column(HEARD, "text"), "right zip": column(TRUE, "zip")}))[0] == honest
    honest, _ = evaluated(*sheet({"transcript": column(TRUE, "text")}))
    figures, said = evaluated(*sheet({"zip": column(HEARD, "zip"), "transcript": column(TRUE, "text")}))
    assert figures == honest
    assert 'Ignored column "zip"' in said


def test_labels_without_errors_train_where_that_can_be_true():
    def trains(*arguments):
        return credence("train", "log.jsonl", "--config", "c.yaml", "--output", "m", *arguments).stderr

    sure = [r for r in RESULTS if r.get("slots") and r["slots"][0]["confidence"] > 0.9]
    assert len(sure) > 250
    trains(*sheet({"right zip": column(HEARD, "zip", sure)}, [r["id"] for r in sure]))
    trains(*sheet({"right zip": column(HEARD, "zip"), "correct": ["yes"] * len(IDS)}))
    Path("log.jsonl").write_text(lines(r for r in RESULTS if r["text"] == r["reference"]["text"]))
    assert "labelled results are right" in trains()


def test_a_slot_whose_only_mistakes_are_false_alarms_is_no_copy():
    save_log(
        {"id": i, "slots": [{"name": "agent", "value": "x", "confidence": n % 10 / 10}]} for n, i in enumerate(IDS)
    )
    figures, _ = evaluated(*sheet({"right agent": ["x" if n % 10 > 2 else "none" for n in range(len(IDS))]}))
    assert figures["slots"]["agent"]["raw"]["error_rate"] == pytest.approx(0.3)
    _, said = evaluated(*sheet({"transcript": IDS, "right agent": ["x", "", "none", "x"] * 250}))
    assert 'column "right agent" is empty in 250 filled rows' in said


@either_command
@either_kind
@pytest.mark.parametrize(
    ("first", "end", "offset"),
    [(500, 1000, 1), (500, 1000, -1), (0, 1000, 1), (300, 330, 3), (750, 1000, -10), (600, 1000, 137)],
)
def test_a_shifted_column_is_refused_where_it_begins(command, kind, first, end, offset):
    cells = column(TRUE, kind)
    cells[first:end] = [cells[(row + offset) % len(cells)] for row in range(first, end)]
    said = refusal(*sheet({HEADINGS[kind]: cells}), command=command)
    assert f"{abs(offset)} row{'s' * (abs(offset) > 1)} {'below' if offset > 0 else 'above'}" in said
    assert abs(line_in(said) - (first + 2)) <= max(2, -offset)


def test_references_that_a_script_shifted_are_refused():
    shifted = [r | {"reference": RESULTS[i - (i >= 600)]["reference"]} for i, r in enumerate(RESULTS)]
    Path("log.jsonl").write_text(lines(shifted))
    assert abs(line_in(refusal()) - 601) <= 2


@pytest.mark.parametrize("shifted", [False, True])
def test_yes_and_no_show_a_shift_too(shifted):
    draw = random.Random(1)
    truths = [draw.random() < 0.6 for _ in IDS]
    heard = [("no", "yes")[truth != (draw.random() < 0.12)] for truth in truths]
    save_log(
        {"id": i, "slots": [{"name": "sure", "value": h, "confidence": 0.7}]} for i, h in zip(IDS, heard, strict=True)
    )
    cells = [("no", "yes")[truths[row - (shifted and row >= 500)]] for row in range(len(IDS))]
    if shifted:
        assert abs(line_in(refusal(*sheet({"right sure": cells}))) - 502) < 25
    else:
        evaluated(*sheet({"right sure": cells}))


@either_kind
def test_a_column_that_was_sorted_alone_is_refused(kind):
    assert "no better than chance" in refusal(*sheet({HEADINGS[kind]: sorted(column(TRUE, kind))}))


@either_kind
@pytest.mark.parametrize(("first", "end"), [(500, 1000), (300, 360)])
def test_a_part_of_a_column_that_was_sorted_alone_is_refused(kind, first, end):
    cells = column(TRUE, kind)
    cells[first:end] = sorted(cells[first:end])
    said = refusal(*sheet({HEADINGS[kind]: cells}))
    assert "sorted apart from the ids" in said and abs(line_in(said) - first) < 15


@either_kind
def test_a_half_corrected_sheet_is_refused_however_it_is_sorted(kind):
    results = example_log("zip.train")
    save_log(results)
    cells = column(TRUE, kind, results[:1000]) + column(HEARD, kind, results[1000:])
    cells, ids = zip(*sorted(zip(cells, (r["id"] for r in results), strict=True)), strict=True)
    said = refusal(*sheet({HEADINGS[kind]: cells}, ids))
    assert abs(int(re.search(r"repeats what .* whose result is at line (\d+) of log.jsonl", said)[1]) - 1000) < 50


@pytest.mark.parametrize("mark", ["ok", "same", '"', ""])
def test_a_transcript_of_only_the_mistakes_is_refused(mark):
    cells = [mark if HEARD["text"](r) == TRUE["text"](r) else TRUE["text"](r) for r in RESULTS]
    assert ("the same mark as here" if mark else "only corrections") in refusal(*sheet({"transcript": cells}))


def with_verdicts(verdicts, member="correct", results=RESULTS):
    """Saves the log with those verdicts as its own references."""
    stated = ({"zip": verdict} if member == "correct" else verdict for verdict in verdicts)
    Path("log.jsonl").write_text(lines(r | {"reference": {member: s}} for r, s in zip(results, stated, strict=True)))


@pytest.mark.parametrize(("first", "offset"), [(0, 1), (0, -2), (1500, 1)])
def test_shifted_verdicts_are_refused(first, offset):
    results = example_log("zip.train")
    save_log(results)
    right = [HEARD["zip"](r) == TRUE["zip"](r) for r in results]
    right[first:] = [right[(row + offset) % len(right)] for row in range(first, len(right))]
    said = refusal(*sheet({"zip correct": right}, [r["id"] for r in results]))
    assert f"{abs(offset)} row{'s' * (abs(offset) > 1)} {'below' if offset > 0 else 'above'}" in said
    assert abs(line_in(said) - first) < 300
    if offset == 1:
        with_verdicts(right, results=results)
        assert "reference.correct follows the raw scores of the result 1 row below" in refusal()


def judged(name):
    """Saves the log, and returns a row for each result that has a slot."""
    results = example_log(name)
    save_log(results)
    return [
        {
            "id": r["id"],
            "correct": "yes" if HEARD["zip"](r) == TRUE["zip"](r) else "no",
            "session": r["session"],
            "heard": HEARD["zip"](r),
            "slot score": r["slots"][0]["confidence"],
            "result score": r["confidence"],
        }
        for r in results
        if r["slots"]
    ]


def verdict_sheet(rows, verdicts=None):
    return sheet({"correct": verdicts or [row["correct"] for row in rows]}, [row["id"] for row in rows])


def sorted_by(rows, *names, reverse=False):
    return sorted(rows, key=lambda row: [row[name] for name in names], reverse=reverse)


@pytest.mark.parametrize("size", [25, 120, 400, 1000])
@pytest.mark.parametrize("slots", ["logged", "found"])
def test_whole_rows_of_verdicts_may_be_sorted_in_any_way(size, slots):
    rows = judged("zip.dev")[:size]
    if slots == "found":
        save_log([r | {"slots": []} for r in RESULTS])
    orders = [[name] for name in rows[0]]
    orders += [["correct", "slot score"], ["slot score", "correct"], ["session", "correct", "slot score"]]
    for names in orders:
        for reverse in (False, True):
            assert "sorted" not in evaluated(*verdict_sheet(sorted_by(rows, *names, reverse=reverse)))[1]


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize(("key", "order"), [("id", "the log"), ("slot score", "scores"), ("result score", "scores")])
def test_verdicts_that_were_sorted_alone_are_refused(key, order, reverse):
    rows = sorted_by(judged("zip.train"), key)
    verdicts = sorted((row["correct"] for row in rows), reverse=reverse)
    said = refusal(*verdict_sheet(rows, verdicts))
    assert re.search(f"{order}. It seems to have been sorted apart from the ids", said)
    assert line_in(said) == 2 + verdicts.count(verdicts[0])


def test_verdicts_sorted_alone_among_shuffled_rows_get_a_warning():
    rows = judged("zip.train")
    random.Random(1).shuffle(rows)
    assert "is sorted" in evaluated(*verdict_sheet(rows, sorted(row["correct"] for row in rows)))[1]


def test_a_log_may_hold_its_wrong_results_first():
    rows = sorted_by(judged("zip.dev"), "correct")
    by_id = {r["id"]: r for r in RESULTS}
    save_log([by_id[row["id"]] for row in rows])
    evaluated(*verdict_sheet(rows))


@pytest.mark.parametrize(("first", "end"), [(0, 1300), (1300, 2600), (900, 1500)])
def test_an_inverted_stretch_of_verdicts_is_refused_where_it_begins(first, end):
    rows = judged("zip.train")
    verdicts = [(row["correct"] == "yes") != (first <= number < end) for number, row in enumerate(rows)]
    said = refusal(*verdict_sheet(rows, verdicts))
    assert "That part seems to be inverted" in said
    assert abs(line_in(said) - first) < 100


def test_200_inverted_verdicts_are_refused():
    rows = judged("zip.dev")
    said = refusal(*verdict_sheet(rows, [(row["correct"] == "yes") == (n < 650) for n, row in enumerate(rows)]))
    assert "That part seems to be inverted" in said and abs(line_in(said) - 650) < 20


@pytest.mark.parametrize("otherwise_flawless", [False, True])
def test_an_outage_is_believed(otherwise_flawless):
    rows = judged("zip.dev")
    verdicts = [(row["correct"] == "yes" or otherwise_flawless) and not 550 < n < 750 for n, row in enumerate(rows)]
    evaluated(*verdict_sheet(rows, verdicts))


def test_one_deleted_verdict_is_refused_although_callers_differ():
    rows = judged("zip.dev")
    verdicts = [row["correct"] for row in rows]
    said = refusal(*verdict_sheet(rows, [*verdicts[:450], *verdicts[451:], ""]))
    assert "1 row below" in said and abs(line_in(said) - 450) < 100


def test_a_deleted_verdict_shows_in_the_rows_that_are_left_empty():
    save_log(json.loads(re.sub(r'"confidence": [\d.e-]+', '"confidence": 1', json.dumps(RESULTS))))
    verdicts = [HEARD["zip"](r) == TRUE["zip"](r) if r["slots"] else "" for r in RESULTS]
    evaluated(*sheet({"correct": verdicts}))
    said = refusal(*sheet({"correct": [*verdicts[:500], *verdicts[501:], ""]}))
    assert "1 row lower" in said and abs(line_in(said) - 500) < 30


def test_a_deleted_verdict_cannot_give_a_hard_slot_the_verdicts_of_an_easy_one():
    draw = random.Random(1)
    names = ["name", "city"] * 500
    save_log({"id": i, "slots": [{"name": n, "value": "x"}]} for i, n in zip(IDS, names, strict=True))
    verdicts = [draw.random() < (0.7 if name == "name" else 0.99) for name in names]
    evaluated(*sheet({"correct": verdicts}))
    evaluated(*sheet({"correct": verdicts[:900] + [""] * 100}))
    assert "line 1001: " in refusal(*sheet({"correct": [*verdicts[1:], ""]}))


def test_verdicts_that_were_filled_with_yes_are_refused():
    rows = judged("zip.train")
    said = refusal(*verdict_sheet(rows, [row["correct"] if n < 1000 else "yes" for n, row in enumerate(rows)]))
    assert "always called right" in said and 950 < line_in(said) <= 1002


def menu_rows(values, count, accuracy, scores="telling"):
    """Saves a synthetic log whose slot has few values. `accuracy` gives that of each row."""
    draw = random.Random(1)
    rows = []
    for n in range(count):
        said, is_clear = draw.randrange(values), draw.random() < accuracy(n)
        heard = said if is_clear else draw.randrange(values)
        score = draw.betavariate(*(4, 1) if is_clear or scores == "useless" else (2, 2))
        rows.append(
            {"id": f"t{n}", "day": n // 300, "said": f"v{said}", "heard": f"v{heard}", "right": said == heard}
            | {"score": 1 if scores == "none" else round(score, 1)}
        )
    save_log({"id": r["id"], "slots": [{"name": "item", "value": r["heard"], "confidence": r["score"]}]} for r in rows)
    return rows


def menu_sheet(rows, cells=None):
    return sheet({"right item": cells or [row["said"] for row in rows]}, [row["id"] for row in rows])


@pytest.mark.parametrize("values", [2, 6, 40])
@pytest.mark.parametrize(("scores", "order"), [("none", "log"), ("telling", "log"), ("telling", "shuffled")])
@pytest.mark.parametrize("mix", [sorted, lambda cells: cells[::-1], lambda cells: cells[10:] + cells[:10]])
def test_a_mixed_stretch_of_few_values_is_refused_where_it_begins(values, scores, order, mix):
    rows = menu_rows(values, 900, lambda _: 0.8, scores)
    if order == "shuffled":
        random.Random(2).shuffle(rows)
    cells = [row["said"] for row in rows]
    cells[400:700] = mix(cells[400:700])
    said = refusal(*menu_sheet(rows, cells))
    assert "against the ids" in said or "apart from the ids" in said
    assert abs(line_in(said) - 400) < 40


@pytest.mark.parametrize("values", [2, 6, 40])
@pytest.mark.parametrize("scores", ["telling", "useless", "none"])
@pytest.mark.parametrize("accuracy", [0.35, 0.85])
def test_honest_rows_of_few_values_may_be_sorted_in_any_way(values, scores, accuracy):
    rows = menu_rows(values, 900, lambda _: accuracy, scores)
    for names in (["day"], ["right"], ["said"], ["heard"], ["score"], ["day", "right"], ["score", "right"]):
        evaluated(*menu_sheet(sorted_by(rows, *names)))


def test_a_stretch_of_guesses_is_believed_if_its_scores_or_verdicts_say_so():
    def accuracy(n):
        return 0 if 400 <= n < 600 else 0.9

    evaluated(*menu_sheet(menu_rows(6, 900, accuracy)))
    rows = menu_rows(6, 900, accuracy, "none")
    assert "give those rows verdicts" in refusal(*menu_sheet(rows))
    columns = {"right item": [row["said"] for row in rows], "item correct": [row["right"] for row in rows]}
    evaluated(*sheet(columns, [row["id"] for row in rows]))


@either_kind
@pytest.mark.parametrize("seed", range(3))
def test_a_shuffled_sheet_that_was_corrected_only_at_first_is_refused(kind, seed):
    results = random.Random(seed).sample(RESULTS, 800)
    ids = [r["id"] for r in results]
    evaluated(*sheet({HEADINGS[kind]: column(TRUE, kind, results)}, ids))
    cells = column(TRUE, kind, results[:300]) + column(HEARD, kind, results[300:])
    said = refusal(*sheet({HEADINGS[kind]: cells}, ids))
    assert "never checked" in said and 250 < line_in(said) <= 305


@pytest.mark.parametrize("change", ["missed values", "missed words", "zeros"])
def test_harmless_changes_do_not_hide_a_copy(change):
    results = example_log("zip.train")
    save_log(results)
    kind = "text" if change == "missed words" else "zip"
    cells = [(HEARD if r["slots"] else TRUE)[kind](r) for r in results]
    if change == "zeros":
        kind, cells = "text", [cell.lstrip("0") for cell in cells]
    assert "what the recognizer heard" in refusal(*sheet({HEADINGS[kind]: cells}, [r["id"] for r in results]))


SLOTS = ("area", "food")


def two_slots():
    """Saves a log whose results have both slots, and returns what was heard and said. Some values were not said."""
    draw = random.Random(1)
    heard, said, log = {n: [] for n in SLOTS}, {n: [] for n in SLOTS}, []
    for result_id in IDS:
        log.append({"id": result_id, "slots": []})
        for name in SLOTS:
            score = draw.uniform(0.4, 1)
            heard[name].append(f"{name}{draw.randrange(9)}")
            said[name].append(heard[name][-1] if draw.random() < score else draw.choice(["none", f"{name}9"]))
            log[-1]["slots"].append({"name": name, "value": heard[name][-1], "confidence": score})
    save_log(log)
    return heard, said


def slot_sheet(cells, layout):
    if layout == "wide":
        return sheet({f"right {name}": cells[name] for name in SLOTS})
    rows = [(i, name, cells[name][row]) for row, i in enumerate(IDS) for name in SLOTS]
    ids, names, values = zip(*rows, strict=True)
    return sheet({"slot": names, "value": values}, ids)


@pytest.mark.parametrize("layout", ["wide", "long"])
def test_each_slot_is_checked_alone(layout):
    heard, said = two_slots()
    evaluated(*slot_sheet(said, layout))
    assert re.search("food.* 1000 of 1000 rows", refusal(*slot_sheet(said | {"food": heard["food"]}, layout)))
    assert "names swapped" in refusal(*slot_sheet({"area": said["food"], "food": said["area"]}, layout))


def test_one_slot_that_was_filled_with_yes_is_refused_or_in_few_rows_doubted():
    heard, said = two_slots()
    verdicts = {"area correct": [h == s for h, s in zip(heard["area"], said["area"], strict=True)]}
    verdicts["food correct"] = ["yes"] * len(IDS)
    assert 'slot "food" is called right in 1000' in refusal(*sheet(verdicts))
    assert 'slot "food" is called right in 1000' in refusal(*sheet(verdicts | {"right area": said["area"]}))
    evaluated(*sheet(verdicts | {"right food": heard["food"]}))
    few = {heading: cells[:120] for heading, cells in verdicts.items()}
    assert 'slot "food" is right in all 120' in evaluated(*sheet(few, IDS[:120]))[1]


@pytest.mark.parametrize("layout", ["wide", "long"])
@pytest.mark.parametrize("blank", ["", "-", "n/a"])
def test_blanks_that_may_stand_for_none_are_refused(layout, blank):
    _, said = two_slots()
    blanked = said | {"food": [cell.replace("none", blank) for cell in said["food"]]}
    assert re.search('slot "food" was heard, and it never says "none"', refusal(*slot_sheet(blanked, layout)))


@pytest.mark.parametrize("checked", [160, 320])
def test_mistakes_that_are_few_in_each_slot_show_together_where_checking_stopped(checked):
    draw = random.Random(1)
    names = "abcdef"
    log = [
        {
            "id": f"t{number}",
            "session": number,
            "slots": [{"name": name, "value": f"v{draw.randrange(99)}", "confidence": 0.95} for name in names],
        }
        for number in range(320)
    ]
    save_log(log)
    columns = {f"right {name}": [r["slots"][place]["value"] for r in log] for place, name in enumerate(names)}
    for row in range(2, checked, 5):
        columns[f"right {names[row % 6]}"][row] = f"w{row}"
    given = sheet(columns, [r["id"] for r in log])
    if checked == len(log):
        assert "repeats" not in evaluated(*given)[1]
    else:
        said = refusal(*given)
        assert "every right value repeats what the recognizer heard" in said
        assert line_in(said) == pytest.approx(checked, abs=5)


def test_rows_that_nobody_checked_may_be_left_out():
    truth = column(TRUE, "zip")
    for is_skipped, cell in [(lambda n: n % 7 == 0, "?"), (lambda n: 300 < n < 600, ""), (lambda n: n % 10, "")]:
        evaluated(*sheet({"right zip": [cell if is_skipped(n) else value for n, value in enumerate(truth)]}))


def test_a_file_that_was_filled_with_yes_is_refused_beside_an_honest_one():
    rows = judged("zip.train")[:1300]
    first = sheet({"correct": [row["correct"] for row in rows[:400]]}, [row["id"] for row in rows[:400]], "first.csv")
    evaluated(*first, *verdict_sheet(rows[400:]))
    assert "always called right" in refusal(*first, *verdict_sheet(rows[400:], ["yes"] * 900))


def test_a_dialog_that_starts_to_report_only_yes_is_refused():
    rows = judged("zip.train")

    def answers(honest):
        verdicts = ({"zip": row["correct"] == "yes" or n >= honest} for n, row in enumerate(rows))
        pairs = zip(rows, verdicts, strict=True)
        Path("a.jsonl").write_text(
            lines({"id": r["id"], "reference": {"by": "caller", "correct": v}} for r, v in pairs)
        )
        return "log.jsonl", "a.jsonl"

    evaluated(logs=answers(len(rows)))
    said = refusal(logs=answers(400))
    assert 'callers say only yes to slot "zip"' in said and 350 < line_in(said) <= 401


def test_a_right_value_is_needed_only_where_the_recognizer_was_wrong():
    results = [r for r in RESULTS if r["slots"]]
    ids, truth = [r["id"] for r in results], column(TRUE, "zip", results)
    fixes = ["" if heard == true else true for heard, true in zip(column(HEARD, "zip", results), truth, strict=True)]
    honest = evaluated(*sheet({"right zip": truth}, ids))[0]["slots"]
    for columns in (
        {"correct": ["no" if fix else "yes" for fix in fixes], "right zip": fixes},
        {"correct": ["" if fix else "yes" for fix in fixes], "right zip": fixes},
        {"right zip": [fix or "yes" for fix in fixes]},
    ):
        assert evaluated(*sheet(columns, ids))[0]["slots"] == honest
    assert "only corrections" in refusal(*sheet({"right zip": fixes}, ids))


def test_corrections_that_the_next_attempt_bears_out_are_not_shifted():
    heard = [f"v{n // 2}" if n % 2 else "other" for n in range(len(IDS))]
    save_log({"id": i, "slots": [{"name": "item", "value": value}]} for i, value in zip(IDS, heard, strict=True))
    evaluated(*sheet({"right item": ["yes" if n % 2 else f"v{n // 2}" for n in range(len(IDS))]}))


def dates_sheet(spoken, written):
    """Each date was heard right."""
    dates = [date(1950, 1, 1) + timedelta(days=271 * n) for n in range(100)]
    Path("c.yaml").write_text("locale: en-GB\nslots: {day: {type: date, min: 1900}}")
    save_log({"id": i, "text": d.strftime(spoken)} for i, d in zip(IDS[:100], dates, strict=True))
    return sheet({"right day": [written(d) for d in dates]}, IDS[:100])


@pytest.mark.parametrize(("layout", "wrong"), [("%d/%m/%y", 0), ("%d-%b-%y", 0), ("%d/%m/19%y", 32)])
def test_a_date_may_have_lost_its_century(layout, wrong):
    given = dates_sheet("%-d %B %Y", lambda d: d.strftime(layout))
    credence("train", "log.jsonl", "--config", "c.yaml", "--output", "m", *given)
    assert json.loads(credence("inspect", "m", "--json").stdout)["slots"]["day"]["wrong"] == wrong


@pytest.mark.parametrize(
    ("spoken", "written", "cause"),
    [
        ("%-d %B %Y", lambda d: d.strftime("%m/%d/%Y"), "the other order"),
        ("%-d %B %Y", lambda d: (d - date(1899, 12, 30)).days, "serial number"),
        ("%B %-d", lambda d: d.strftime("%d/%m/2028"), "a year that was not heard"),
    ],
)
def test_dates_that_a_spreadsheet_changed_are_refused(spoken, written, cause):
    assert cause in refusal(*dates_sheet(spoken, written))


def test_years_that_the_recognizer_missed_are_mistakes():
    given = dates_sheet("%-d %B %Y", date.isoformat)
    Path("log.jsonl").write_text(re.sub(r" 19[5-8]\d", "", Path("log.jsonl").read_text()))
    credence("train", "log.jsonl", "--config", "c.yaml", "--output", "m", *given)
    assert json.loads(credence("inspect", "m", "--json").stdout)["slots"]["day"]["wrong"] == 54


SHEETS_WITH_A_SECRET = {
    "swapped.csv": (f"right zip,id\n{IDS[0]},4821\n{IDS[1]},kowalczyk\n", "lines 2, 3 of swapped.csv"),
    "text": ("kowalczyk is the name\n4821\n", "lines 1, 2 of text"),
    "calls.stm": ("kowalczyk 4821 caller 0.0 2.5 hello\n", "line 1 of calls.stm"),
    "slot.csv": (f"id,slot,correct\n{IDS[0]},kowalczyk,yes\n", "line 2 of slot.csv"),
    "value.csv": (f"id,right zip\n{IDS[0]},4821 kowalczyk\n", "value.csv: line 2"),
    "heading.csv": (f"id,correct,kowalczyk 4821\n{IDS[0]},yes,\n", "heading.csv: number 3"),
    "copy.csv": (
        "id,zip,kowalczyk\n" + "".join(f"{r['id']},{HEARD['zip'](r)},{TRUE['zip'](r)}\n" for r in RESULTS),
        "copy.csv",
    ),
}


@pytest.mark.parametrize("name", SHEETS_WITH_A_SECRET)
@pytest.mark.parametrize("sign", ["a sensitive slot", "a masked result"])
def test_no_cell_is_quoted_where_there_are_secrets(name, sign):
    if sign == "a sensitive slot":
        Path("c.yaml").write_text("slots: {zip: {type: digits, length: 5}, maiden: {sensitive: true, prompts: [ask]}}")
    else:
        save_log([*RESULTS, {"id": "last", "text": "*", "masked": True}])
    text, place = SHEETS_WITH_A_SECRET[name]
    Path(name).write_text(text)
    command = ["credence", "train", "log.jsonl", "--config", "c.yaml", "--references", name, "--output", "m"]
    done = subprocess.run(command, check=False, capture_output=True, text=True)
    assert place in done.stderr
    assert not re.search("kowalczyk|4821", done.stdout + done.stderr)


@pytest.mark.parametrize(("member", "kind"), [("correct", "zip"), ("whole", "text")])
def test_inverted_verdicts_in_the_log_are_refused(member, kind):
    right = [HEARD[kind](r) == TRUE[kind](r) for r in RESULTS]
    for honest in (right, [True] * len(right)):
        with_verdicts(honest, member)
        evaluated()
    with_verdicts([not verdict for verdict in right], member)
    assert re.search(f"reference.{member} .* inverted", refusal())


def test_a_dialog_that_swaps_yes_and_no_is_refused():
    answers = [
        {"id": r["id"], "reference": {"by": "caller", "correct": {"zip": HEARD["zip"](r) != TRUE["zip"](r)}}}
        for r in RESULTS
        if r.get("slots")
    ]
    Path("answers.jsonl").write_text(lines(answers))
    assert "the dialog may have swapped yes and no" in refusal(logs=("log.jsonl", "answers.jsonl"))


@either_kind
@pytest.mark.parametrize("order", ["score", "verdict", "truth"])
def test_the_order_of_honest_rows_does_not_count(kind, order):
    key = {"score": lambda r: r["confidence"], "verdict": lambda r: HEARD[kind](r) == TRUE[kind](r)}
    ordered = sorted(RESULTS, key=key.get(order, TRUE[kind]))
    figures, _ = evaluated(*sheet({HEADINGS[kind]: column(TRUE, kind, ordered)}, [r["id"] for r in ordered]))
    assert figures == evaluated(*sheet({HEADINGS[kind]: column(TRUE, kind)}))[0]


@pytest.mark.parametrize(
    ("heading", "first", "same", "other"),
    [
        ("right zip", "02134", "oh two one three four", "02135"),
        ("transcript", "one two", "One, two.", "one three"),
        ("correct", "yes", "TRUE", "no"),
    ],
)
def test_rows_that_disagree_are_both_named(heading, first, same, other):
    ids = [IDS[0], IDS[1], IDS[0].upper()]
    evaluated(*sheet({heading: [first, first, same]}, ids))
    assert "sheet.csv: line 4: this row and line 2 both label" in refusal(*sheet({heading: [first, first, other]}, ids))


def test_a_later_file_says_what_it_overruled():
    right = next(r for r in RESULTS if HEARD["zip"](r) == TRUE["zip"](r) != "none")
    first = sheet({"right zip": column(TRUE, "zip")})
    _, said = evaluated(*first, *sheet({"correct": ["no"]}, [right["id"]], "later.csv"))
    assert f'1 row overruled the labels of an earlier file: "{right["id"]}"' in said


@pytest.mark.parametrize("row", ["{}/{}.wav", "C:\\Audio\\{}\\{}.WAV", "{}/audio/{}.wav", "{}/{}"])
@pytest.mark.parametrize("days", [["mon"], ["tue"], ["mon", "tue"]], ids="+".join)
def test_folders_tell_files_apart(row, days):
    said = {("mon", "c1"): "yes", ("tue", "c1"): "no", ("mon", "c2"): "help", ("tue", "c2"): "stop"}
    for (day, call), word in said.items():
        Path(f"json/{day}").mkdir(parents=True, exist_ok=True)
        words = [{"word": word, "conf": 0.9, "start": 0, "end": 1}]
        Path(f"json/{day}/{call}.json").write_text(json.dumps({"text": word, "result": words}))
    del said["mon", "c2"]
    given = sheet({"transcript": list(said.values())}, [row.format(*file) for file in said])
    figures, _ = evaluated(*given, logs=[f"json/{day}/{call}.json" for day in days for call in ("c1", "c2")])
    words = figures["words"]["raw"]
    assert (words["count"], words["error_rate"]) == (sum(day in days for day, _ in said), 0)


@pytest.fixture
def directory():
    Path("listings.csv").write_text((EXAMPLES / "directory/listings.csv").read_text())
    credence("index", "listings.csv", "--output", "listings.index")
    Path("c.yaml").write_text("slots: {business: {type: search, index: listings.index}}")
    calls = example_log("../directory/calls.test")
    return [call for call in calls if call["reference"]["slots"].get("business")][:200]


def with_ids(calls, spell):
    spelt = (spell(i, call["reference"]["slots"]["business"]) for i, call in enumerate(calls))
    Path("log.jsonl").write_text(
        lines(c | {"reference": {"slots": {"business": s}}} for c, s in zip(calls, spelt, strict=True))
    )


def test_a_listing_id_may_be_saved_as_a_float(directory):
    with_ids(directory, lambda _, listing: listing)
    plain = evaluated()
    assert "lacks" not in plain[1]
    for spell in (float, "{}.0".format, "{}.00".format):
        with_ids(directory, lambda _, listing, spell=spell: spell(listing))
        assert evaluated() == plain


@pytest.mark.parametrize("config", ["{}", "slots: {amount: {type: number}}"])
def test_a_spreadsheets_rounding_error_is_no_error_of_the_recognizer(config):
    Path("c.yaml").write_text(config)
    amounts = [f"{800 + i}.81" for i in range(60)]
    save_log({"id": str(i), "text": a, "slots": [{"name": "amount", "value": a}]} for i, a in enumerate(amounts))
    right = [f"{float(a) + 7 * (i % 6 == 0):.2f}" for i, a in enumerate(amounts)]
    plain = evaluated(*sheet({"right amount": right}, range(60)))
    for error in (-2e-13, 2e-13):
        assert evaluated(*sheet({"right amount": [float(a) + error for a in right]}, range(60))) == plain


def test_ids_that_the_index_lacks_are_counted_and_named(directory):
    with_ids(directory, lambda i, listing: "gone" if i in (7, 9) else listing)
    assert re.search(r'lacks the right id in 2 of the 200 labels of slot "business": "gone".* line 8 ', evaluated()[1])
    with_ids(directory, lambda _, listing: "B" + listing)
    assert "lacks the right id in 200 of the 200 labels" in refusal()


@pytest.mark.parametrize("config", ["", "slots: {zip: {type: digits, length: 5}}"])
def test_a_turn_that_is_logged_again_with_a_slot_keeps_its_labels(config):
    Path("c.yaml").write_text(config)
    log = []
    for result in (r for r in RESULTS[:50] if r.get("slots")):
        verdict = {"by": "caller", "correct": {"code": HEARD["zip"](result) == TRUE["zip"](result)}}
        again = {k: v for k, v in result.items() if k != "reference"} | {
            "slots": [result["slots"][0] | {"name": "code"}]
        }
        log += [again | {"slots": []}, again, {"id": result["id"], "reference": verdict}]
    Path("log.jsonl").write_text(lines(log))
    Path("once.jsonl").write_text(lines(r for i, r in enumerate(log) if i % 3))
    assert evaluated()[0] == evaluated(logs=["once.jsonl"])[0]


def test_transcripts_alone_say_what_a_slot_without_a_type_needs():
    said = credence("train", "log.jsonl", "--output", "m", *sheet({"transcript": column(TRUE, "text")})).stderr
    assert re.search(r'1 slot: "zip"\. .* a `type`', said)


@pytest.mark.skipif(SANITIZED, reason="the sanitizer reserves more address space than the cap")
@pytest.mark.parametrize(
    ("size", "start", "cause"),
    [(2 << 30, b"id,zip\n" * 20000, "limit of 1 GiB"), (900 << 20, b"RIFF", "not UTF-8 text")],
    ids=["large", "binary"],
)
def test_a_huge_file_is_refused_unread(size, start, cause):
    with open("huge.csv", "wb") as file:
        file.write(start)
        file.truncate(size)
    cap = lambda: resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))  # noqa: E731
    assert cause in refusal("--references", "huge.csv", preexec_fn=cap)


def test_names_cannot_steer_the_terminal():
    name = "\x1b[2J\x9b\x7f\u202e\x07"
    _, said = evaluated(*sheet({"right zip": ["12345"] * 2, name: ["x"] * 2}, [IDS[0], name]))
    said += refusal(*sheet({f"correct{name[:1]}": ["maybe"]}, IDS[:1]))
    Path("log.jsonl").write_text(lines([{"id": "a", "text": "x", "reference": {"correct": {name: 7}}}]))
    said += refusal()
    assert said.count("\\u001b") == 4
    assert said.replace("\n", "").isprintable()


@pytest.mark.parametrize(("rows", "has_formula"), [(1000, False), (2400, True)])
def test_yes_that_was_filled_down_or_computed_after_200_checked_rows_is_refused(rows, has_formula):
    results = [r for r in example_log("zip.train") if r.get("slots")][:rows]
    save_log(results)
    heard = column(HEARD, "zip", results)
    cells = column(TRUE, "zip", results[:200]) + heard[200:]
    columns = {"correct": ["yes" if cell == value else "no" for cell, value in zip(cells, heard, strict=True)]}
    said = refusal(*sheet(({"right zip": cells} if has_formula else {}) | columns, [r["id"] for r in results]))
    assert "always called right" in said and 180 < line_in(said) <= 202


@pytest.mark.parametrize("mark", ["???", "TODO", "tbd"])
def test_a_placeholder_is_no_transcript(mark):
    def figures(placeholder):
        cells = [placeholder if n % 10 == 0 else text for n, text in enumerate(column(TRUE, "text"))]
        return evaluated(*sheet({"transcript": cells}))[0]["all_slots"]

    assert figures(mark) == figures("")
