"""What the commands say and do after the slips that people make."""

import gzip
import json
import re

import pytest
from harness import EXAMPLES, credence, example_log, lines, records, run

DEV = EXAMPLES / "logs/zip.dev.jsonl.gz"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, text):
    with open(name, "w", newline="") as file:
        file.write(text)
    return name


def first_results(count=100, without=(), **added):
    return [{k: v for k, v in r.items() if k not in without} | added for r in example_log("zip.dev")[:count]]


def labelled_words(*arguments):
    done = credence("evaluate", *arguments, "--config", saved("none.yaml", ""), "--json")
    return json.loads(done.stdout)["words"]["raw"]["count"], done.stderr


ZIP = "{type: digits, length: 5}"
ASKED = {"context": {"prompt": "ask_zip"}}


@pytest.mark.parametrize("command", [["train", "--output", "m"], ["evaluate"]], ids=["train", "evaluate"])
@pytest.mark.parametrize(
    ("slots", "added", "warning"),
    [
        ("zpi: {accept: 0.9}", {}, 'No result has the slot "zpi". Did you mean "zip"?'),
        ("city: {accept: 0.9}", {}, 'No result has the slot "city". To find it in the words'),
        (f"zipcode: {ZIP}", {}, 'The slot "zipcode" is wrong in all'),
        ("zip: {prompts: [askzip]}", ASKED, 'the prompt "askzip". Did you mean "ask_zip"?'),
        ("zip: {by-prompt: {ask_zp: {accept: 0.9}}}", ASKED, 'No result has the prompt "ask_zp"'),
        ("zip: {prompts: [ask_zip]}", {}, "no result has a `context.prompt`"),
        ("zip: {type: digits, length: 5, prompts: [ask_zip]}", ASKED, None),
    ],
)
def test_a_configuration_that_does_not_fit_the_log_is_named(command, slots, added, warning):
    log = saved("log.jsonl", lines(first_results(**added)))
    said = credence(*command, log, "--config", saved("c.yaml", f"slots: {{{slots}}}")).stderr
    assert warning in said if warning else not re.search("Warning: (No result|The slot|.*prompts)", said)


def test_training_without_slots_points_to_the_configuration():
    log = saved("log.jsonl", lines(first_results(without=["slots"])))
    assert "name their types in a --config" in credence("train", log, "--output", "m").stderr
    config = saved("c.yaml", f"slots: {{zip: {ZIP}}}")
    assert "--config" not in credence("train", log, "--config", config, "--output", "m").stderr


@pytest.mark.parametrize(
    ("record", "warning"),
    [
        ({"text": "nine", "segments": [{"text": " nine", "avg_logprob": -0.2}]}, "word_timestamps"),
        ({"transcript": "nine", "score": 0.4}, "no known format"),
        ({"id": "a"}, "one of the formats"),
    ],
)
def test_a_log_with_nothing_to_calibrate_says_what_it_lacks(record, warning):
    assert warning in credence("train", saved("log.json", lines([record])), "--output", "m", status=1).stderr


def test_evaluate_tells_why_the_model_cannot_judge_a_log(zip_model):
    def warnings(log, *options):
        return credence("evaluate", log, "--model", zip_model, *options).stderr

    assert warnings(DEV) == ""
    bare = saved("bare.jsonl", lines(first_results(without=["slots"])))
    assert "Give the --config that it was trained with" in warnings(bare)
    assert "for lack of scores" in warnings(bare, "--config", saved("c.yaml", f"slots: {{zip: {ZIP}}}"))
    assert 'such as "code"' in warnings(bare, "--config", saved("c.yaml", f"slots: {{code: {ZIP}}}"))


def test_a_log_given_twice_counts_once():
    copy = saved("copy.jsonl", gzip.decompress(DEV.read_bytes()).decode())
    count, said = labelled_words(DEV, copy)
    assert count == labelled_words(DEV)[0]
    assert "Skipped 1000 repeated results." in said


def test_other_results_with_the_same_ids_all_count():
    first, second = (saved(f"{day}.jsonl", lines(first_results(session=day))) for day in ("monday", "tuesday"))
    assert labelled_words(first, second)[0] == 2 * labelled_words(first)[0]


def test_several_sheets_of_transcripts_add_up():
    results = first_results()
    rows = [f"{r['id']}.wav,{r['reference']['text'] or '[silence]'}\r\n" for r in results]
    first = saved("a.csv", "\ufeffRecording,Transcript\r\n" + "".join(rows[:50]))
    second = saved("b.csv", "Audio file,Human transcript\r\n" + "".join(rows[50:]))
    bare = saved("bare.jsonl", lines(first_results(without=["reference"])))
    joined, _ = labelled_words("--references", first, "--references", second, bare)
    assert joined == labelled_words(saved("whole.jsonl", lines(results)))[0]


def test_feedback_about_a_misspelt_slot_is_counted():
    results = first_results()
    answers = [{"id": results[0]["id"], "reference": {"by": "caller", "correct": {n: True}}} for n in ("zpi", "ZIP")]
    _, said = labelled_words(saved("log.jsonl", lines(results + answers)))
    assert 'in 1 label line: it is about a slot that its result lacks, such as "zpi"' in said


def test_the_wrong_file_is_named_for_what_it_is(zip_model):
    def refusal(*arguments):
        return credence("train", *arguments, "--output", "m", status=1).stderr

    assert "holds no final spoken result" in refusal(saved("empty", ""))
    assert "empty: the file is empty" in refusal(DEV, "--references", "empty")
    assert 'save the sheet as "CSV UTF-8"' in refusal(DEV, "--references", saved("book.xlsx", "PK\3\4"))
    assert "this is not text" in refusal(DEV, "--config", zip_model)


def test_watching_what_is_no_log_fails(zip_model):
    sheet = saved("sheet.csv", "id,transcript\n1,yes\n")
    assert "no result could be read" in credence("watch", sheet, "--model", zip_model, "--once", status=1).stderr


def test_inspect_takes_its_model_as_the_other_commands_do(zip_model):
    described = credence("inspect", zip_model).stdout
    assert credence("inspect", "--model", zip_model).stdout == described
    assert credence("inspect", "--config", saved("c.yaml", f"model: {zip_model}")).stdout == described
    assert "give a MODEL" in credence("inspect", status=1).stderr


def test_inspect_offers_the_shares_that_each_error_rate_then_takes(zip_model):
    table = credence("inspect", zip_model).stdout.split("would accept\n  max-error")[1]
    rates, (_, *shares) = (line.split() for line in table.splitlines()[:2])
    assert len(set(shares)) > 2
    for rate, share in zip(rates, shares, strict=True):
        config = saved("c.yaml", f"accept: {{max-error: {rate}}}")
        line = re.search(r"Thresholds.*\n(.*\n.*)", credence("inspect", zip_model, "--config", config).stdout)[1]
        assert ("Never accepted" if share == "-" else f"That accepts {share},") in line


def test_the_report_names_few_of_many_logs(tmp_path):
    logs = [saved(f"{number}.json", lines([result])) for number, result in enumerate(first_results(30))]
    credence("evaluate", *logs, "--config", saved("none.yaml", ""), "--report", "report.html")
    assert "0.json, 1.json, 2.json and 27 more" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(("parser", "warned"), [("identity", True), ("asrparse", False)])
def test_a_pipeline_without_a_parser_says_so(parser, warned):
    log = saved("log.jsonl", lines(first_results(3)))
    done = run("gst-launch-1.0", *f"filesrc location={log} ! {parser} ! asrcalibrate ! asrenc ! fakesink".split())
    assert ("put asrparse after the source" in done.stdout + done.stderr) == warned


def test_a_prompt_in_another_spelling_is_named_and_accepts_nothing(tmp_path):
    (tmp_path / "ivr.yaml").write_text("accept: 0.5\nslots: {zip: {type: digits, length: 5, prompts: [ask_zip]}}")
    heard = [{key: result[key] for key in result if key != "slots"} for result in example_log("zip.train")]
    credence("train", "-", "--config", "ivr.yaml", "--output", "m", stdin=lines(heard), cwd=tmp_path)

    def apply_under(prompt):
        log = lines([result | {"context": {"prompt": prompt}} for result in heard[:50]])
        return credence("apply", "--config", "ivr.yaml", "--model", "m", stdin=log, cwd=tmp_path)

    assert '"accept"' in apply_under("").stdout
    misspelt = apply_under("askZip")
    assert '"accept"' not in misspelt.stdout and misspelt.stderr.count('"ask_zip"') == 1


@pytest.mark.parametrize(("instance", "names"), [("98052", ["zip"]), ("98053", ["instance", "zip"])])
def test_a_bare_instance_gives_way_to_a_slot_with_its_value(tmp_path, instance, names):
    (tmp_path / "ivr.yaml").write_text("slots: {zip: {type: digits, length: 5}}")
    meaning = f"<instance>{instance}</instance><input>nine eight zero five two</input>"
    document = f'<result><interpretation confidence="0.9">{meaning}</interpretation></result>'
    (result,) = records(credence("apply", "--config", "ivr.yaml", stdin=document, cwd=tmp_path).stdout)
    assert [slot["name"] for slot in result["slots"]] == names


@pytest.mark.parametrize(("stream", "texts"), [("a", [None, None, "yes"]), ("b", [None, "downtown", "yes"])])
def test_the_rest_of_a_turn_is_an_error_after_the_vendor_fails_within_it(stream, texts):
    def chunk(text, ends, request):
        channel = {"alternatives": [{"transcript": text, "confidence": 0.9, "words": []}]}
        flags = {"is_final": True, "speech_final": ends, "metadata": {"request_id": request}}
        return {"type": "Results", "channel": channel} | flags

    failure = {"type": "Error", "description": "Internal error", "variant": "NET-0000"}
    log = [chunk("anywhere but", False, "a"), failure, chunk("downtown", True, stream), chunk("yes", True, stream)]
    results = records(credence("convert", stdin=lines(log), status=1).stdout)
    assert [result.get("text") for result in results] == texts
    assert "NET-0000" in results[0]["error"]


def test_a_mistyped_command_gets_the_nearest_one():
    assert "`credence train`?" in credence("trian", "calls.jsonl", status=2).stderr
    assert "Did you mean" not in credence("xylophone", status=2).stderr
