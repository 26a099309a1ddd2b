"""`credence evaluate`, its report, and labels from outside the log."""

import json
import math
import re
from html.parser import HTMLParser

import pytest
from harness import EXAMPLES, credence, example_log, lines, records, run

DEV = EXAMPLES / "logs/zip.dev.jsonl.gz"
MARKUP = '</td><script>alert("x")</script><img src=x onerror=alert(1)>&amp;'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def saved(path, text):
    path.write_text(text)
    return path


def figures(*arguments):
    return json.loads(credence("evaluate", *arguments, "--json").stdout)


@pytest.fixture(scope="module")
def calibrated(zip_model):
    return records(credence("apply", DEV, "--model", zip_model).stdout)


def is_right(result, slot):
    return result["reference"]["slots"].get(slot["name"]) == slot["value"]


@pytest.mark.parametrize("score", ["confidence", "calibrated"])
def test_word_nce_agrees_with_sclite(tmp_path, zip_model, calibrated, score):
    ctm, stm = "", ""
    for result in calibrated:
        stm += f"{result['id']} A caller 0.0 99.0 {result['reference']['text']}\n"
        for word in result["words"]:
            duration = word["end"] - word["start"]
            ctm += f"{result['id']} A {word['start']} {duration:.2f} {word['word']} {min(word[score], 1)}\n"
    heard, said = saved(tmp_path / "heard.ctm", ctm), saved(tmp_path / "said.stm", stm)
    summary = run("sctk", "sclite", "-r", said, "stm", "-h", heard, "ctm", "-o", "sum", "stdout").stdout
    nce = float(re.search(r"Sum/Avg.*\| *(\S+) *\|", summary)[1])

    from_log = figures(DEV, "--model", zip_model)["words"]["raw" if score == "confidence" else "calibrated"]
    from_sclites_files = figures(heard, "--references", said, "--model", zip_model)["words"]["raw"]
    assert from_log["nce"] == pytest.approx(nce, abs=0.001)
    assert from_sclites_files["nce"] == pytest.approx(nce, abs=0.001)


def test_slot_figures_are_those_of_applying_the_model(tmp_path, zip_model):
    config = saved(tmp_path / "ivr.yaml", f"model: {zip_model}\naccept: 0.9\n")
    results = records(credence("apply", DEV, "--config", config).stdout)
    slots = [(slot, is_right(result, slot)) for result in results for slot in result["slots"]]
    found = figures(DEV, "--config", config)["slots"]["zip"]

    def mean(values):
        return pytest.approx(sum(values) / len(values))

    for name, key in ("raw", "confidence"), ("calibrated", "calibrated"):
        scored = [(min(slot[key], 1), right) for slot, right in slots]
        assert found[name]["count"] == len(slots)
        assert found[name]["error_rate"] == mean([not right for _, right in scored])
        assert found[name]["mse"] == mean([(p - right) ** 2 for p, right in scored])
        assert found[name]["nnll"] == mean([-math.log(max(1e-7, p if right else 1 - p)) for p, right in scored])
        assert found[name]["classification_error"] == mean([(p >= 0.5) != right for p, right in scored])
    for decision, outcome in found["decisions"].items():
        assert outcome["share"] == mean([slot["decision"] == decision for slot, _ in slots])
        assert outcome["error"] == mean([not right for slot, right in slots if slot["decision"] == decision])


def test_the_table_shows_the_same_figures(zip_model):
    table = credence("evaluate", DEV, "--model", zip_model).stdout
    found = figures(DEV, "--model", zip_model)
    for title, group in ("words", found["words"]), ("slot zip", found["slots"]["zip"]):
        raw, calibrated = (f"{group[name]['nce']:.3f}" for name in ("raw", "calibrated"))
        assert re.search(rf"^{title} +raw .* {raw} .*\n +calibrated .* {calibrated} ", table, re.MULTILINE)


def test_weights_come_from_the_logged_decisions_and_not_from_the_new_ones(tmp_path, zip_model):
    tapped = []
    for result, chance, answer in zip(example_log("zip.dev"), (0.1, None), (True, False), strict=False):
        del result["reference"]
        result["slots"] = [{"name": "zip", "value": "1", "confidence": 0.5, "decision": "confirm"}]
        result["slots"][0]["ask_chance"] = chance
        tapped += [result, {"id": result["id"], "reference": {"by": "caller", "correct": {"zip": answer}}}]
    found = figures(saved(tmp_path / "tapped.jsonl", lines(tapped)), "--model", zip_model)
    assert found["slots"]["zip"]["calibrated"]["error_rate"] == pytest.approx(1 / 11)


def test_references_in_a_spreadsheet_train_the_same_model_as_in_the_log(tmp_path):
    results = example_log("zip.train")[:300]
    config = saved(tmp_path / "zip.yaml", "slots: {zip: {type: digits, length: 5}}")
    whole = saved(tmp_path / "whole.jsonl", lines(results))
    table = "\ufeffWeek 12;;\r\nID;Transcript;Right ZIP\r\n"
    for result in reversed(results):
        truth = result.pop("reference")
        right = truth["slots"].get("zip")
        table += f"{result['id'].upper()};{truth['text'].title()}.;{int(right) if right else 'none'}\r\n;;\r\n"
    assert re.search(r";\d{4}\r", table)
    references = saved(tmp_path / "references.csv", table + "lost;one;11111\r\n")
    bare = saved(tmp_path / "bare.jsonl", lines(results))

    credence("train", whole, "--config", config, "--output", tmp_path / "a")
    done = credence("train", bare, "--config", config, "--references", references, "--output", tmp_path / "b")
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert '1 row matched no spoken result: "lost"' in done.stderr


def test_nlsml_trains_from_verdicts_alone(tmp_path):
    def export(part):
        folder, verdicts = tmp_path / part, "file,correct\n"
        folder.mkdir()
        for result in example_log(f"zip.{part}")[:1000]:
            for slot in result["slots"]:
                (folder / f"{result['id']}.xml").write_text(
                    f'<result><interpretation grammar="builtin:digits" confidence="{min(slot["confidence"], 1)}">'
                    f'<instance><zip>{slot["value"]}</zip></instance><input mode="speech">{result["text"]}</input>'
                    "</interpretation></result>"
                )
                verdicts += f"{result['id']}.wav,{'Yes' if is_right(result, slot) else 'No'}\n"
        return *sorted(folder.iterdir()), "--references", saved(tmp_path / f"{part}.csv", verdicts)

    credence("train", *export("train"), "--output", tmp_path / "model")
    found = figures(*export("dev"), "--model", tmp_path / "model")
    assert "words" not in found
    assert found["slots"]["zip"]["calibrated"]["nce"] > max(0.2, found["slots"]["zip"]["raw"]["nce"] + 0.1)


def test_an_hour_in_one_record_is_labelled(tmp_path):
    said = [f"w{i * i % 997}x" for i in range(10_000)]
    words = [{"word": "wrong" if i % 8 == 0 else word, "confidence": 0.9} for i, word in enumerate(said)]
    log = saved(tmp_path / "hour.jsonl", lines([{"words": words, "reference": {"text": " ".join(said)}}]))
    found = figures(log, "--config", saved(tmp_path / "empty.yaml", "{}"))
    assert found["words"]["raw"]["error_rate"] == 1 / 8


def test_a_log_without_labels_is_refused(tmp_path, zip_model):
    log = saved(tmp_path / "log.jsonl", '{"text":"hello"}\n')
    assert "no result has a label" in credence("evaluate", log, "--model", zip_model, status=1).stderr


def test_the_report_stands_alone_and_shows_the_worst_mistake(tmp_path, zip_model, calibrated):
    report = tmp_path / "report.html"
    done = credence("evaluate", DEV, "--model", zip_model, "--report", report)
    page = Page(report)
    assert page.tags.count("figure") == 3 * 4
    assert all(value.startswith("#") for name, value in page.attributes if name in ("href", "src"))
    assert not re.search(r"\b(nan|inf)\b", report.read_text())
    wrong = [result for result in calibrated if result["slots"] and not is_right(result, result["slots"][0])]
    worst = max(wrong, key=lambda result: result["slots"][0]["calibrated"])
    assert worst["reference"]["text"] + worst["id"] in page.text
    assert "overlaps" not in page.text + done.stderr


def test_the_report_warns_of_the_training_log(tmp_path, zip_model):
    report = tmp_path / "report.html"
    done = credence("evaluate", EXAMPLES / "logs/zip.train.jsonl.gz", DEV, "--model", zip_model, "--report", report)
    for shown in Page(report).text, done.stderr:
        assert 65 <= int(re.search(r"overlaps the training log.* (\d+)%", shown)[1]) <= 85


def test_markup_stays_text(tmp_path, zip_model):
    result = {
        "id": MARKUP,
        "words": [{"word": MARKUP, "confidence": 0.9}],
        "slots": [{"name": MARKUP, "value": MARKUP, "confidence": 0.9, "words": [0]}],
        "reference": {"text": "said" + MARKUP, "slots": {MARKUP: "right" + MARKUP}},
    }
    log = saved(tmp_path / "<img src=x>.jsonl", lines([result, {"id": "lost" + MARKUP, "reference": {}}]))
    report = tmp_path / "report.html"
    credence("evaluate", log, "--model", zip_model, "--report", report)
    page = Page(report)
    assert not {"script", "img"} & set(page.tags)
    for text in "said" + MARKUP, "right" + MARKUP, "Slot " + MARKUP, "<img src=x>.jsonl":
        assert text in page.text


def test_the_report_masks_sensitive_results(tmp_path, zip_model):
    config = saved(tmp_path / "ivr.yaml", f"model: {zip_model}\nslots: {{zip: {{sensitive: true, prompts: [x]}}}}")
    report = tmp_path / "report.html"
    credence("evaluate", DEV, "--config", config, "--report", report)
    text = Page(report).text
    assert "* * * * *" in text
    digit = "(oh|zero|one|two|three|four|five|six|seven|eight|nine)"
    assert not re.search(f"{digit} {digit}", text)
    assert not {slot["value"] for result in example_log("zip.dev") for slot in result["slots"]} & set(
        re.findall(r"<bdi>(\d{5})</bdi>", report.read_text())
    )


def test_the_report_has_word_baselines_for_a_slot_without_a_score(tmp_path, zip_model):
    results = example_log("zip.dev")
    for result in results:
        del result["slots"]
    config = saved(tmp_path / "ivr.yaml", "slots: {zip: {type: digits, length: 5}}")
    log, report = saved(tmp_path / "log.jsonl", lines(results)), tmp_path / "report.html"
    found = figures(log, "--config", config, "--report", report)
    assert set(found["slots"]["zip"]) == {"word_mean", "word_minimum", "decisions"}
    assert "word minimum" in Page(report).text


def test_the_report_never_replaces_an_input(tmp_path, zip_model):
    log = saved(tmp_path / "log.jsonl", lines(example_log("zip.dev")[:5]))
    before = log.read_text()
    credence("evaluate", log, "--model", zip_model, "--report", log, status=1)
    assert log.read_text() == before
