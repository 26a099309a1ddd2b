"""`credence sample` draws a sheet whose weighted labels stand for the whole log."""

import csv
import json
from pathlib import Path

import pytest
from harness import credence, example_log, lines

RESULTS = example_log("zip.train")
TRUTH = {r["id"]: r["reference"] for r in RESULTS}
BARE = [{k: v for k, v in r.items() if k != "reference"} for r in RESULTS]


@pytest.fixture(autouse=True)
def bare_log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("log.jsonl").write_text(lines(BARE))
    Path("none.yaml").write_text("")


def sample(budget, *options, output="sheet.csv"):
    credence("sample", "log.jsonl", "--budget", budget, "--output", output, *options)
    with open(output, newline="") as file:
        return list(csv.DictReader(file))


def save(rows, name="sheet.csv", delimiter=","):
    with open(name, "w", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def filled(rows):
    """As a transcriber would, who leaves a value empty if none was said."""
    truths = [TRUTH[row["id"]] for row in rows]
    return [
        row | {"transcript": truth["text"] or "[silence]", "right zip": truth["slots"].get("zip", "")}
        for row, truth in zip(rows, truths, strict=True)
    ]


def raw_figures(*sheets, slot="zip"):
    references = [part for name in sheets or ["sheet.csv"] for part in ("--references", name)]
    done = credence("evaluate", "log.jsonl", "--config", "none.yaml", "--json", *references)
    return json.loads(done.stdout)["slots"][slot]["raw"]


def test_the_budget_goes_to_slots_that_might_be_accepted():
    rows = sample(600)
    drawn = {row["id"] for row in rows}
    assert len(rows) == len(drawn) == 600
    good = {r["id"] for r in RESULTS if r.get("slots") and r["slots"][0]["confidence"] > 0.7}
    assert len(drawn & good) / 600 > 1.4 * len(good) / len(RESULTS)
    assert list(rows[0]) == ["id", "session", "sampling weight", "transcript", "right zip"]
    assert rows == sample(600) != sample(600, "--seed", 1)
    assert {row["sampling weight"] for row in sample(10**6)} == {"1.0000"}


def test_the_weights_undo_the_choice():
    slots = [(r["slots"][0]["value"], r["reference"]["slots"].get("zip")) for r in RESULTS if r.get("slots")]
    true_error = sum(heard != said for heard, said in slots) / len(slots)
    errors, sizes = [], []
    for seed in range(20):
        rows = sample(800, "--seed", seed, output=f"{seed}.csv")
        sizes.append(sum(float(row["sampling weight"]) for row in rows))
        save(filled(rows))
        errors.append(raw_figures()["error_rate"])
    assert sum(sizes) / 20 == pytest.approx(len(RESULTS), rel=0.06)
    assert sum(errors) / 20 == pytest.approx(true_error, abs=0.012)


def test_a_filled_sheet_certifies_a_threshold_that_holds():
    Path("c.yaml").write_text("model: m\naccept: {max-error: 5%}")
    save(filled(sample(800, "--config", "c.yaml")))
    credence("train", "log.jsonl", "--references", "sheet.csv", "--output", "m")
    Path("dev.jsonl").write_text(lines(example_log("zip.dev")))
    figures = json.loads(credence("evaluate", "dev.jsonl", "--config", "c.yaml", "--json").stdout)
    accepted = figures["slots"]["zip"]["decisions"]["accept"]
    assert accepted["share"] > 0.4
    assert accepted["error"] < 0.05


def test_a_sheet_may_be_saved_with_decimal_commas_or_filled_in_part():
    rows = filled(sample(300))
    save(rows)
    figures = raw_figures()
    save([row | {"sampling weight": row["sampling weight"].replace(".", ",")} for row in rows], delimiter=";")
    assert raw_figures() == figures
    save(rows[:100])
    figures = raw_figures()
    save(rows[:100] + [row | {"transcript": "", "right zip": ""} for row in rows[100:]])
    assert raw_figures() == figures


def test_a_second_sample_leaves_out_the_first():
    first = sample(500)
    save(filled(first))
    second = sample(500, "--references", "sheet.csv", output="second.csv")
    assert not {row["id"] for row in first} & {row["id"] for row in second}


def test_work_is_never_overwritten():
    save(filled(sample(50)))
    for name in ("sheet.csv", "log.jsonl"):
        before = Path(name).read_text()
        assert "is kept" in credence("sample", "log.jsonl", "--budget", 5, "--output", name, status=1).stderr
        assert Path(name).read_text() == before


def test_any_id_stays_text_and_finds_its_result_again():
    ids = ["=1+1", "@cmd", 'a,"b"', "1234567890123456", "'", "1"]
    slot = {"name": "=x", "confidence": 0.9}
    Path("log.jsonl").write_text(
        lines({"id": i, "session": s, "slots": [slot | {"value": s}]} for i in ids for s in ("+1555", "b"))
    )
    rows = sample(99)
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in [*row, *row.values()])
    save([row | {"right =x": row["session"].lstrip("'")} for row in rows])
    figures = raw_figures(slot="=x")
    assert (figures["count"], figures["error_rate"]) == (12, 0)


def masked(result):
    hidden = {"words": [word | {"word": "*"} for word in result["words"]], "alternatives": [], "masked": True}
    return result | hidden | {"text": "*", "slots": [slot | {"value": "*"} for slot in result["slots"]]}


@pytest.mark.parametrize(("every", "headings"), [(1, ["zip correct"]), (2, ["transcript", "right zip", "zip correct"])])
def test_a_masked_result_is_asked_only_for_a_verdict(every, headings):
    Path("log.jsonl").write_text(lines(r if number % every else masked(r) for number, r in enumerate(BARE)))
    hidden = {r["id"]: r["slots"] for r in BARE[::every]}
    said = credence("sample", "log.jsonl", "--budget", 300, "--output", "sheet.csv").stderr
    assert "look up what your application received" in said
    rows = sample(300)
    assert list(rows[0])[3:] == headings
    for row, transcribed in zip(rows, filled(rows), strict=True):
        is_open = [heading for heading in headings if row[heading] == ""]
        assert is_open == (["zip correct"] if row["id"] in hidden else ["transcript", "right zip"])
        if row["id"] in hidden:
            row["zip correct"] = hidden[row["id"]][0]["value"] == transcribed["right zip"]
        else:
            row |= transcribed
    save(rows)
    done = credence("train", "log.jsonl", "--references", "sheet.csv", "--output", "m")
    assert "Ignored" not in done.stderr


@pytest.mark.parametrize("is_sensitive", [False, True])
def test_an_id_like_a_card_number_stays_unless_something_is_secret(is_sensitive):
    Path("log.jsonl").write_text(lines(r | {"id": f"4539148803436467/{n}"} for n, r in enumerate(BARE[:100])))
    Path("c.yaml").write_text(json.dumps({"slots": {"card": {"prompts": ["ask_card"], "sensitive": is_sensitive}}}))
    assert {row["id"].startswith("4539") for row in sample(20, "--config", "c.yaml")} == {not is_sensitive}
