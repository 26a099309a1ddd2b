"""The figures of `credence evaluate` and its report, against a count from the output of `credence apply`."""

import csv
import json
import random
import re
from collections import Counter
from html.parser import HTMLParser

import pytest
from counting import costs, error_of, measures, turns_of, under_thresholds, values_of
from harness import EXAMPLES, credence, example_log, lines, records, run

DEV = EXAMPLES / "logs/zip.dev.jsonl.gz"
ZIP = "slots: {zip: {type: digits, length: 5}}\n"
COST_HEADINGS = {
    "confirmations": "Confirmations",
    "wrong_accepts": "Wrong accepts",
    "repeated_questions": "Repeated questions",
    "no_matches": "No-matches",
}


class Report(HTMLParser):
    """Each table's rows, by the headings above it. A cell's small print follows a "|"."""

    def __init__(self, path):
        super().__init__()
        self.tables, self.headings, self.text, self.part = {}, (), "", ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, _):
        if tag in ("h2", "h3", "td", "th"):
            self.part = ""
        elif tag == "small":
            self.part += "|"
        elif tag == "tr":
            self.tables.setdefault(self.headings, []).append([])

    def handle_endtag(self, tag):
        if tag in ("h2", "h3"):
            self.headings = (*self.headings[: tag == "h3"], self.part)
        elif tag in ("td", "th"):
            self.tables[self.headings][-1].append(self.part)

    def handle_data(self, data):
        self.part += data
        self.text += data

    def rows(self, *headings):
        return [[cell.split("|")[0] for cell in row] for row in self.tables[headings][1:]]


def shows(cell, figure):
    """Whether a printed number or percentage is the figure, rounded."""
    number = cell.replace(",", "").removesuffix("%")
    figure *= 100 if cell.endswith("%") else 1
    return abs(float(number) - figure) <= 0.501 * 10 ** -len(number.partition(".")[2])


def assert_shown(cells, figures):
    assert all(shows(*pair) for pair in zip(cells, figures, strict=True)), (cells, figures)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, text):
    with open(name, "w") as file:
        file.write(text)
    return name


def applied(log, *engine):
    return records(credence("apply", log, *engine).stdout)


def evaluated(folder, *arguments):
    found = json.loads(credence("evaluate", *arguments, "--json", "--report", "report.html").stdout)
    return found, Report(folder / "report.html"), credence("evaluate", *arguments).stdout


def prompted_calls():
    """The example calls under two prompts and none, with a few callers who say nothing."""
    calls = example_log("zip.dev")
    for number, result in enumerate(calls):
        if number % 5 < 4:
            result["context"] = {"prompt": "ask_billing" if number % 5 == 0 else "ask_zip"}
        if number % 97 == 0:
            result |= {"text": "", "words": [], "slots": [], "alternatives": [], "reference": {"text": ""}}
    return calls


def by_reference(calls):
    truth = {result["id"]: result["reference"].get("slots", {}) for result in calls if "reference" in result}
    return lambda result, slot: (truth[result.get("checked", result["id"])].get(slot["name"]) == slot["value"], 1)


def assert_costs(evaluation, now, ours):
    found, report, text = evaluation
    assert found["turns"] == len(ours)
    assert f" · {len(ours):,} turns · " in report.text
    for side, turns in ("now", now), ("credence", ours):
        assert found["per_1000_turns"][side] == pytest.approx(found["per_1000_turns"][side] | costs(turns))
    for (key, heading), row in zip(COST_HEADINGS.items(), report.rows("For each 1,000 turns"), strict=True):
        assert row[0] == heading
        assert_shown(row[1:3], [costs(now)[key], costs(ours)[key]])
        assert re.search(rf"^{heading} +{row[1]} +{row[2]}$", text, re.MULTILINE)
        change = float(row[3].replace("−", "-").replace("same", "0"))
        assert change == pytest.approx(float(row[2]) - float(row[1]))

    prompts = Counter(turn.prompt for turn in ours).most_common()
    for (prompt, count), entry, row in zip(prompts, found["prompts"], report.tables["By prompt",][1:], strict=True):
        assert (entry["prompt"], entry["turns"], row[0], row[1]) == (prompt, count, prompt or "none", f"{count:,}")
        for part, (side, turns) in enumerate((("credence", ours), ("now", now))):
            expected = costs([turn for turn in turns if turn.prompt == prompt])
            assert entry["per_1000_turns"][side] == pytest.approx(entry["per_1000_turns"][side] | expected)
            assert_shown([cell.split("|now ")[part] for cell in row[2:6]], [expected[key] for key in COST_HEADINGS])


def assert_limit(entry, row, values):
    earned = [value for value in values if value.earned]
    labels = sum(value.verdict is not None for value in earned)
    assert (entry["count"], entry["labels"], entry["error"]) == (len(earned), labels, pytest.approx(error_of(earned)))
    assert entry["low"] <= entry["error"] <= entry["high"]
    assert_shown(row[1:3], [labels, error_of(earned)])


def assert_slot_section(evaluation, values, name="zip"):
    found, report, _ = evaluation
    for heading, count, share, labels, wrong, *silent in report.rows(f"Slot {name}"):
        decision = {"Accepted": "accept", "Audited": "audit", "Confirmed": "confirm", "Rejected": "reject"}[heading]
        own = [value for value in values if ("audit" if value.audited else value.decision) == decision]
        known = [value for value in own if value.verdict in (True, False)]
        assert_shown([count, share, labels], [len(own), len(own) / len(values), len(known)])
        assert shows(wrong, error_of(known)) if known else wrong == "–"
        assert silent in ([], [str(sum(value.verdict == "silence" for value in own))])

    known = [value for value in values if value.verdict in (True, False) and value.calibrated and value.has_own_score]
    thresholds = iter(report.rows(f"Slot {name}", "What other thresholds would do"))
    overview = next(row for row in report.rows("How informative the scores are") if row[0] == f"Slot {name}")
    for column, (score, labels, *cells) in enumerate(report.rows(f"Slot {name}", "Measures"), 2):
        scored = [(getattr(value, score), value.verdict, value.weight) for value in known]
        assert found["slots"][name]["same_items"][score] == pytest.approx(
            measures(scored) | {"count": len(known)}, abs=1e-6
        )
        assert_shown(
            [labels, *cells, overview[column]], [len(known), *measures(scored).values(), measures(scored)["nce"]]
        )
        rows = zip((0.5, 0.8, 0.9, 0.95, 0.98, 0.99), next(thresholds)[1:], next(thresholds)[1:], strict=True)
        for threshold, share, wrong in rows:
            passed = [value for value in known if getattr(value, score) >= threshold]
            assert shows(share, sum(value.weight for value in passed) / sum(value.weight for value in known))
            assert shows(wrong, error_of(passed)) if passed else wrong == "–"


def test_every_figure_of_a_transcribed_log(tmp_path, zip_model):
    calls = prompted_calls()
    log = saved("calls.jsonl", lines(calls))
    slot = "{type: digits, length: 5, by-prompt: {ask_billing: {accept: 0.97}}}"
    config = saved("ivr.yaml", f"model: {zip_model}\naccept: {{max-error: 5%}}\naudit: 0.1\nslots: {{zip: {slot}}}")
    results = applied(log, "--config", config)
    turns = turns_of(results, by_reference(calls))
    assert min(costs(turns).values()) > 0

    found, report, _ = evaluation = evaluated(tmp_path, log, "--config", config, "--against", "0.9/0.3")
    assert_costs(evaluation, under_thresholds(turns, 0.9, 0.3), turns)
    assert_slot_section(evaluation, values_of(turns))
    audits = sum(result.get("reason") == "audit" for result in results)
    assert found["per_1000_turns"]["credence"]["audits"] == pytest.approx(1000 * audits / len(turns))
    assert shows(re.search(r"include its audits: (\S+)", report.text)[1], 1000 * audits / len(turns))
    assert [(entry["prompt"], entry["max_error"]) for entry in found["limits"]] == [(None, 0.05), ("ask_billing", None)]
    for entry, row in zip(found["limits"], report.rows("Errors among accepted values"), strict=True):
        own = [turn for turn in turns if (turn.prompt == "ask_billing") == bool(entry["prompt"])]
        assert_limit(entry, row, values_of(own))

    said = [
        (result["reference"]["slots"]["zip"], result.get("slots"))
        for result in results
        if result["reference"].get("slots")
    ]
    fates = Counter("missed" if not slots else "right" if slots[0]["value"] == zip else "wrong" for zip, slots in said)
    assert found["recognition"]["slots"] == {"zip": {"said": len(said), **fates}}
    shares = [fates[fate] / len(said) for fate in ("right", "wrong", "missed")]
    assert_shown(report.rows("How well callers are heard")[0][1:], [len(said), *shares])
    assert_shown(
        re.search(r"said, (\S+) were heard right, (\S+) were misheard and (\S+)", report.text).groups(), shares
    )


def tapped_calls(config):
    """A log as a tap writes it. The dialog checks some values, right or not, and its callers answer or hang up."""
    chance, stream, truth = random.Random(1), [], {}
    for result in prompted_calls():
        truth[result["id"]] = result.pop("reference").get("slots", {}).get("zip")
        stream.append(result)
        if result["slots"] and chance.random() < 0.3:
            value = chance.choices([result["slots"][0]["value"], "12345", "banana"], [18, 1, 1])[0]
            stream.append({"session": result["session"], "check": {"name": "zip", "value": value}})
    results = applied(saved("stream.jsonl", lines(stream)), "--config", config)
    last_word = {result.get("checked", result["id"]): result for result in results}
    log, labels = [], {}
    for result in results:
        log.append(result)
        turn = result.get("checked", result["id"])
        if last_word[turn] is not result or result["decision"] != "confirm":
            continue
        slot = result["slots"][0]
        verdict = slot["value"] == truth[turn]
        if chance.random() < (0.01 if verdict else 0.3):
            verdict = "silence"
        else:
            log.append({"id": result["id"], "reference": {"by": "caller", "correct": {"zip": verdict}}})
        labels[result["id"]] = verdict, 1 / slot.get("ask_chance", 1)
    return log, lambda result, _: labels.get(result["id"], (None, 0))


def test_every_figure_of_a_tapped_log_with_audits_and_checks(tmp_path, zip_model):
    earlier = tmp_path / "earlier.model"
    credence("train", saved("few.jsonl", lines(example_log("zip.train")[::2])), "--output", earlier)
    logged, label_of = tapped_calls(
        saved("old.yaml", f"model: {earlier}\naccept: 0.9\nconfirm: 0.2\naudit: 0.25\n{ZIP}")
    )
    log = saved("tapped.jsonl", lines(logged))
    config = saved("new.yaml", f"model: {zip_model}\naccept: {{max-error: 5%}}\naudit: 0.05\n{ZIP}")
    turns = turns_of(applied(log, "--config", config), label_of)
    assert len(turns) == len(prompted_calls()) < sum("decision" in record for record in logged)
    assert {(value.verdict, value.weight) for value in values_of(turns) if value.earned} >= {(True, 4), (False, 4)}

    found, report, _ = evaluation = evaluated(tmp_path, log, "--config", config)
    assert found["against"] == {"kind": "logged"}
    assert_costs(evaluation, turns_of(logged, label_of), turns)
    assert_slot_section(evaluation, values_of(turns))
    assert_limit(found["limits"][0], report.rows("Errors among accepted values")[0], values_of(turns))
    assert found["recognition"]["slots"] == {}
    assert_costs(
        evaluated(tmp_path, log, "--config", config, "--against", "0.8/0.1"), under_thresholds(turns, 0.8, 0.1), turns
    )
    rival = turns_of(applied(log, "--config", config, "--model", earlier), label_of)
    assert_costs(evaluated(tmp_path, log, "--config", config, "--against", earlier), rival, turns)


def test_a_check_is_judged_by_the_transcript_of_its_turn(tmp_path, zip_model):
    calls = []
    for number, result in enumerate(prompted_calls()):
        calls.append(result)
        if result["slots"] and number % 3 == 0:
            value = result["slots"][0]["value"] if number % 2 else result["reference"]["slots"].get("zip", "12345")
            calls.append({"session": result["session"], "check": {"name": "zip", "value": value}})
    log, config = saved("calls.jsonl", lines(calls)), saved("ivr.yaml", f"model: {zip_model}\naccept: 0.8\n{ZIP}")
    turns = turns_of(applied(log, "--config", config), by_reference(calls))
    evaluation = evaluated(tmp_path, log, "--config", config, "--against", "0.9/0.5")
    assert_costs(evaluation, under_thresholds(turns, 0.9, 0.5), turns)
    assert_slot_section(evaluation, values_of(turns))
    assert evaluation[0]["words"]["raw"]["count"] == sum(len(result.get("words", [])) for result in calls)


def test_turns_with_several_slots(tmp_path, zip_model):
    calls = prompted_calls()
    for result, other in zip(calls, reversed(example_log("zip.dev")), strict=True):
        if result["slots"] and other["slots"]:
            digit = {"name": "first", "value": result["words"][0]["word"], "words": [0]}
            result["slots"].append(digit | {"confidence": other["slots"][0]["confidence"]})
            result["reference"]["slots"]["first"] = result["reference"]["text"].partition(" ")[0]
    log, config = saved("calls.jsonl", lines(calls)), saved("ivr.yaml", f"accept: 0.9\naudit: 0.1\n{ZIP}")
    engine = ["--config", config, "--model", "two.model"]
    credence("train", log, "--config", config, "--output", "two.model")
    turns = turns_of(applied(log, *engine), by_reference(calls))
    evaluation = evaluated(tmp_path, log, *engine, "--against", "0.6/0.2")
    assert_costs(evaluation, under_thresholds(turns, 0.6, 0.2), turns)
    assert_slot_section(evaluation, values_of(turns, "first"), "first")


def test_by_default_now_is_the_best_raw_threshold_that_is_as_safe(tmp_path, zip_model):
    calls = prompted_calls()
    log = saved("calls.jsonl", lines(calls))
    config = saved("ivr.yaml", f"model: {zip_model}\naccept: {{max-error: 5%}}\n{ZIP}")
    turns = turns_of(applied(log, "--config", config), by_reference(calls))
    found, report, _ = evaluation = evaluated(tmp_path, log, "--config", config)
    kind, accept, confirm = found["against"].values()
    assert kind == "matched"
    assert f"accepts from a raw score of {accept:g} and asks again below {confirm:g}" in report.text
    assert_costs(evaluation, under_thresholds(turns, accept, confirm), turns)

    def exceeds(figure, *thresholds):
        return costs(under_thresholds(turns, *thresholds))[figure] > costs(turns)[figure] + 1e-9

    scores = {value.raw for value in values_of(turns) if value.has_own_score}
    assert not exceeds("wrong_accepts", accept, confirm)
    assert exceeds("wrong_accepts", max(score for score in scores if score < accept), confirm)
    assert not exceeds("repeated_questions", accept, confirm)
    assert exceeds("repeated_questions", accept, min(score for score in scores if score > confirm))


@pytest.mark.parametrize("without", [[], ["words", "slots"]], ids=["words", "text"])
def test_the_word_error_rate_agrees_with_sclite(tmp_path, zip_model, without):
    calls = [{key: result[key] for key in result if key not in without} for result in prompted_calls()]
    found, report, _ = evaluated(tmp_path, saved("calls.jsonl", lines(calls)), "--model", zip_model)

    def sclite(results):
        for name, text_of in ("heard", lambda one: one["text"]), ("said", lambda one: one["reference"]["text"]):
            saved(name, "".join(f"{text_of(result)} (a_{number})\n" for number, result in enumerate(results)))
        table = run("sctk", "sclite", "-r", "said", "-h", "heard", "-i", "spu_id", "-o", "rsum", "stdout").stdout
        _, said, _, *errors = map(int, re.findall(r"\d+", re.search(r"\| Sum .*", table)[0])[:6])
        return said, errors

    said, errors = sclite(calls)
    words = found["recognition"]["words"]
    assert [words[key] for key in ("said", "substituted", "deleted", "inserted")] == [said, *errors]
    printed = re.search(
        r"rate is (\S+), on .* said, (\S+) were heard as another and (\S+) .* and (\S+) more", report.text
    )
    assert_shown(printed.groups(), [count / said for count in (sum(errors), *errors)])
    said, errors = sclite([result for result in calls if result.get("context") == {"prompt": "ask_zip"}])
    assert shows(report.rows("By prompt")[0][-1], sum(errors) / said)


def spoken(heard, said, session, **more):
    return {"session": session, "text": heard, "confidence": 0.5, "reference": {"text": said}, **more}


def test_the_commonest_confusions_and_no_matches(tmp_path):
    calls = [spoken("nine eight oh five two", "nine eight oh nine two", f"a{n}") for n in range(3)]
    calls += [spoken("nine eight five two", "nine eight oh five two", f"b{n}") for n in range(2)]
    calls += [spoken("98052", "nine eight oh five two", "c"), spoken("my own words", "my own words", "d")]
    log = saved("calls.jsonl", lines(calls))
    found, report, _ = evaluated(tmp_path, log, "--config", saved("ivr.yaml", ZIP))

    def listed(title):
        return report.rows("How well callers are heard", title)

    assert listed("Confused values, commonest first") == [
        ["zip", "98092", "98052", "3"],
        ["zip", "98052", "nothing", "2"],
    ]
    assert listed("Confused words, commonest first") == [["nine", "five", "3"], ["oh", "nothing", "2"]]
    assert listed("No-matches, commonest first") == [
        ["none", "nine eight five two", "2"],
        ["none", "my own words", "1"],
    ]
    assert found["recognition"]["no_matches"] == [{"prompt": None, "heard": "nine eight five two", "count": 2}]
    assert found["recognition"]["confused_values"][1] == {"slot": "zip", "said": "98052", "heard": None, "count": 2}
    assert found["recognition"]["slots"] == {"zip": {"said": 6, "right": 1, "wrong": 3, "missed": 2}}


def test_no_list_or_prompt_quotes_a_secret(tmp_path):
    pin, asked = "four seven one nine", {"prompt": "ask_pin"}
    calls = [spoken("four seven one five", pin, f"a{n}", context=asked) for n in range(3)]
    calls += [spoken("four seven one", pin, f"b{n}", context=asked) for n in range(3)]
    calls += [spoken("please", pin, f"c{n}", context={"prompt": "confirm 4719"}) for n in range(3)]
    config = saved("ivr.yaml", "slots: {pin: {type: digits, length: 4, sensitive: true, prompts: [ask_pin]}}")
    found, report, text = evaluated(tmp_path, saved("calls.jsonl", lines(calls)), "--config", config)
    assert [entry["prompt"] for entry in found["prompts"]] == ["ask_pin", "*"]
    assert not re.search(r"seven|(?<![\d.])471[59]", json.dumps(found) + report.text + text)


def test_a_recognizer_that_drops_its_mistakes_does_not_look_better(zip_model):
    calls = example_log("zip.dev")
    config = saved("ivr.yaml", f"model: {zip_model}\n{ZIP}")
    before = json.loads(credence("evaluate", DEV, "--config", config, "--json").stdout)
    for result, judged in zip(calls, applied(DEV, "--config", config), strict=True):
        if judged["slots"] and judged["slots"][0]["value"] != result["reference"]["slots"].get("zip"):
            result |= {
                "words": result["words"][:1],
                "text": result["words"][0]["word"],
                "slots": [],
                "alternatives": [],
            }
    after = json.loads(credence("evaluate", saved("drops.jsonl", lines(calls)), "--config", config, "--json").stdout)
    was, now = (found["recognition"]["slots"]["zip"] for found in (before, after))
    assert (now["right"], now["missed"]) == (was["right"], was["missed"] + was["wrong"])
    assert after["per_1000_turns"]["credence"]["no_matches"] > before["per_1000_turns"]["credence"]["no_matches"] + 50


def test_a_sampled_transcript_stands_for_the_turns_that_were_not_drawn(zip_model):
    calls = example_log("zip.dev")
    truth = {result["id"]: result.pop("reference") for result in calls}
    log, config = saved("calls.jsonl", lines(calls)), saved("ivr.yaml", f"model: {zip_model}\naccept: 0.8\n{ZIP}")
    credence("sample", log, "--config", config, "--budget", 400, "--output", "sheet.csv")
    with open("sheet.csv", newline="") as file:
        weights = {row["id"]: float(row["sampling weight"]) for row in csv.DictReader(file)}
    rows = (f"{key},{weight},{truth[key]['text']},{truth[key]['slots']['zip']}\n" for key, weight in weights.items())
    sheet = saved("filled.csv", "id,sampling weight,transcript,right zip\n" + "".join(rows))
    found = json.loads(credence("evaluate", log, "--config", config, "--references", sheet, "--json").stdout)

    def label_of(result, slot):
        key = result["id"]
        return (truth[key]["slots"]["zip"] == slot["value"], weights[key]) if key in weights else (None, 0)

    ours = found["per_1000_turns"]["credence"]
    assert len(set(weights.values())) > 1
    assert ours == pytest.approx(ours | costs(turns_of(applied(log, "--config", config), label_of)))
    said = sum(weight * len(truth[key]["text"].split()) for key, weight in weights.items())
    assert found["recognition"]["words"]["said"] == pytest.approx(said)
    assert found["recognition"]["slots"]["zip"]["said"] == pytest.approx(sum(weights.values()))


def test_raw_and_calibrated_scores_are_measured_on_the_same_items(zip_model):
    calls = [result for result in example_log("zip.dev") if result["slots"]]
    for result in calls[::3]:
        del result["slots"][0]["confidence"]
    log = saved("calls.jsonl", lines(calls))
    found = json.loads(credence("evaluate", log, "--model", zip_model, "--json").stdout)["slots"]["zip"]
    both = len(calls) - len(calls[::3])
    assert [figures["count"] for figures in found["same_items"].values()] == [both, both]
    assert (found["raw"]["count"], found["calibrated"]["count"]) == (both, len(calls))
    table = credence("evaluate", log, "--model", zip_model).stdout
    assert re.search(rf"^slot zip +raw +{both} .*\n +calibrated +{both} ", table, re.MULTILINE)


@pytest.mark.parametrize(
    ("audit", "answers", "verdict", "status"),
    [
        (1, [True], "pass", 0),
        (1, [True] * 16 + [False], "borderline", 0),
        (1, [True] * 4 + [False], "fail", 3),
        (1, [True] * 4 + [None], "fail", 3),
        (0.02, [True], "unknown", 0),
        (0, [False], "unknown", 0),
    ],
    ids=["right", "just over", "wrong", "hang-ups", "few audits", "only complaints"],
)
def test_the_verdict_and_the_check(tmp_path, zip_model, audit, answers, verdict, status):
    config = saved("ivr.yaml", f"model: {zip_model}\naccept: {{max-error: 5%}}\naudit: {audit}\n{ZIP}")
    log, asked = [], 0
    for number, result in enumerate(applied(DEV, "--config", config)):
        del result["reference"]
        # Each is a call of its own, so that no answer bears on a later turn.
        log.append(result | {"session": f"c{number}"})
        if result.get("reason") == "audit" or (audit == 0 and result["decision"] == "accept" and number % 50 == 0):
            log.append(
                {"id": result["id"], "reference": {"by": "caller", "correct": {"zip": answers[asked % len(answers)]}}}
            )
            asked += 1
    arguments = ["evaluate", saved("tapped.jsonl", lines(log)), "--config", config]
    assert json.loads(credence(*arguments, "--json").stdout)["verdict"] == verdict
    done = credence(*arguments, "--check", "--report", "report.html", status=status)
    assert ("The check" in done.stderr) == (verdict != "pass")
    assert f'<section class="verdict {verdict}">' in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize("against", ["0.5/0.9", "90/50", "0.9", "nan/0", "lost.model"])
def test_a_bad_comparison_is_refused(zip_model, against):
    assert "such as 0.9/0.5" in credence("evaluate", DEV, "--model", zip_model, "--against", against, status=1).stderr
