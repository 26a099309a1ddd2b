"""The formats that an existing dialog reads, checked with Python's own parsers."""

import json
import random
import re
from xml.etree import ElementTree

import pytest
from harness import ROOT, credence, launch, lines, records

FIXTURES = ROOT / "tests/fixtures/formats"
CEILINGS = {"accept": 1, "confirm": 0.6, "reject": 0.05, "no-match": 0}


def applied(model, name, output="json"):
    return credence("apply", "--model", model, "--to", output, stdin=(FIXTURES / name).read_text()).stdout


def written(result, output):
    return credence("convert", "--to", output, stdin=lines([result])).stdout


def word_scores(model, name):
    """Each word's probability, cut down to what the result's decision allows."""
    result = records(applied(model, name))[-1]
    return [min(word["calibrated"], CEILINGS[result["decision"]]) for word in result["words"]]


def scores(root, element):
    return [float(found.get("confidence")) for found in root.findall(f".//{{*}}{element}[@confidence]")]


def zip_result(decision, calibrated, **more):
    verdict = {"decision": decision, **more}
    slot = {"name": "address.zip", "value": "98052", "confidence": 0.31, "calibrated": calibrated, **verdict}
    alternatives = [{"text": "b", "confidence": 0.9}, {"text": "c", "confidence": 0.3}]
    return {
        "text": "a",
        "confidence": 0.32,
        "calibrated": 0.33,
        "slots": [slot],
        "alternatives": alternatives,
    } | verdict


def test_vosk_keeps_all_but_the_scores(zip_model):
    text = applied(zip_model, "vosk.json", "vosk")
    partial, final = records(text)
    assert partial == {"partial": "nine"}
    assert [word.pop("conf") for word in final["result"]] == word_scores(zip_model, "vosk.json")
    assert final["result"][1] == {"end": 2, "start": 1.5, "word": "oh"}
    assert '"spk":[0.250000, -1.500000]' in text and '""' not in text
    assert final["decision"] == records(applied(zip_model, "vosk.json"))[-1]["decision"]


def test_kaldi_keeps_all_but_the_scores(zip_model):
    name = "kaldi-gstreamer.json"
    reply = applied(zip_model, name, "kaldi-gstreamer")
    assert reply.endswith("}\n\n") and reply.count("\n") == 2
    [result] = records(applied(zip_model, name))
    expected = json.loads((FIXTURES / name).read_text())
    best, second = expected["result"]["hypotheses"]
    for word, score in zip(best["word-alignment"], word_scores(zip_model, name), strict=True):
        word["confidence"] = score
    best["confidence"] = min(result["calibrated"], CEILINGS[result["decision"]])
    second["confidence"] = pytest.approx(min(best["confidence"], 1 - best["confidence"]), abs=1e-4)
    expected["result"]["decision"] = result["decision"]
    assert json.loads(reply) == expected


def test_ctm_keeps_all_but_the_scores(zip_model):
    nine, oh, two = (word["calibrated"] for word in records(applied(zip_model, "ctm.ctm"))[0]["words"])
    assert applied(zip_model, "ctm.ctm", "ctm") == (
        f";; one call\ncall-1 1 1.00 0.50 nine {nine} lex caller\ncall-1\t1\t1.50\t0.50\toh\t{oh}\n"
        f"call-1 1 2.00 0.50 two {two}\n"
    )


def test_nlsml_keeps_all_but_the_scores(zip_model):
    text = applied(zip_model, "nlsml.xml", "nlsml")
    root = ElementTree.fromstring(text)
    assert scores(root, "input") == [0.6, *word_scores(zip_model, "nlsml.xml"), 0.4]
    # The model knows none of these slots, so no raw score may pass, nor a runner-up overtake the best.
    assert scores(root, "interpretation") == [0.6, 0.4]
    assert (scores(root, "area"), scores(root, "address"), scores(root, "kind")) == ([0.6, 0.4], [0.6], [0.6])

    def skeleton(tree):
        kept = [element for element in tree.iter() if not element.tag.endswith("credence_decision")]
        return [(element.tag, element.text, element.get("mode"), element.get("grammar")) for element in kept]

    assert skeleton(root) == skeleton(ElementTree.parse(FIXTURES / "nlsml.xml"))
    assert root.find(".//{*}instance/{*}credence_decision").text == "confirm"
    assert "<!-- a comment" in text


def test_nuance_word_timings_are_rescored(zip_model):
    root = ElementTree.fromstring(applied(zip_model, "nlsml-nuance.xml", "nlsml"))
    assert [float(score.text) for score in root.iter("confidence")] == word_scores(zip_model, "nlsml-nuance.xml")


def test_a_bare_instance_stays_a_string():
    document = (
        '<result><interpretation confidence="99"><instance>yes</instance><input>yes</input></interpretation></result>'
    )
    text = credence("convert", "--from", "nlsml-v1", "--to", "nlsml-v1", stdin=document).stdout
    expected = document.replace("99", "60").replace("<instance>", '<instance decision="confirm">')
    assert text == expected.replace("<input>", '<input confidence="60">') + "\n"


@pytest.mark.parametrize(
    ("result", "output", "expected"),
    [
        (zip_result("accept", 0.8), "nlsml", [0.8, 0.15, 0.05]),
        (zip_result("confirm", 0.8), "nlsml-v1", [60, 30, 10]),
        (zip_result("confirm", 0.52), "nlsml", [0.52, 0.36, 0.12]),
        (zip_result("reject", 0.99, reason="invalid"), "nlsml", [0, 0, 0]),
        (zip_result("reject", 0.015), "nlsml-v1", [0, 0, 0]),
        (zip_result("confirm", 0.99, reason="missing-scores"), "nlsml", [0.6, 0.3, 0.1]),
        (zip_result("confirm", 0.99, reason="audit"), "nlsml:bands", [0.6, 0.05, 0.05]),
        (zip_result("accept", 0.9), "nlsml-v1:bands=1/0.5/0", [100, 0, 0]),
        (zip_result("reject", 0.4), "nlsml:bands=0.9/0.5/0.1", [0.1, 0.1, 0.1]),
    ],
)
def test_nlsml_scores_follow_the_deciding_slot(result, output, expected):
    root = ElementTree.fromstring(written(result, output))
    assert scores(root, "interpretation") == expected
    assert scores(root, "zip") == expected[:1]
    assert root.find(".//{*}instance/{*}address/{*}zip").text == "98052"
    assert root.find(".//{*}credence_decision").text == result["decision"]


@pytest.mark.parametrize(
    ("result", "element"),
    [
        ({"text": "", "decision": "no-input"}, "noinput"),
        ({"text": "hello", "calibrated": 0.9, "decision": "no-match"}, "nomatch"),
        ({"error": "bad", "line": 3, "decision": "reject"}, "nomatch"),
    ],
)
def test_nlsml_for_a_failed_turn(result, element):
    root = ElementTree.fromstring(written(result, "nlsml"))
    assert root.find(f".//{{*}}input/{{*}}{element}") is not None
    assert scores(root, "interpretation") == [0]


DIALOG_FORMATS = ["nlsml", "nlsml:bands", "vosk", "kaldi-gstreamer", "ctm"]
REASONS = [
    "not-heard",
    "denied",
    "no-model",
    "unknown-slot",
    "missing-scores",
    "ambiguous",
    "unfamiliar",
    "uncertified",
    "audit",
]


def numbers_in(text, output):
    """Every number that a dialog could take for a confidence."""
    if output == "ctm":
        return [float(line.split()[5]) for line in text.splitlines() if line.split()[5:6] not in ([], ["NA"])]
    return [float(found) for found in re.findall(r'(?:conf|confidence|calibrated)(?:="|" ?: ?|>)([-\d.e]+)', text)]


@pytest.mark.parametrize("output", DIALOG_FORMATS)
def test_no_number_says_more_than_the_decision(output):
    words = {"words": [{"word": "a", "confidence": 1, "calibrated": 0.999}]}
    verdicts = [("confirm", {"reason": reason}) for reason in REASONS]
    verdicts += [("confirm", {}), ("reject", {}), ("reject", {"reason": "invalid"}), ("no-match", {})]
    for decision, more in verdicts:
        for calibrated in (0.999, None):
            numbers = numbers_in(written(zip_result(decision, calibrated, **more) | words, output), output)
            assert numbers and max(numbers) <= CEILINGS[decision], (decision, more)
    assert max(numbers_in(written(zip_result("accept", 0.999) | words, output), output)) >= 0.95


def test_a_slot_that_is_not_accepted_stays_low_in_an_accepted_result():
    result = zip_result("accept", 0.99) | {"words": [{"word": w, "calibrated": 0.98} for w in "ab"]}
    result["slots"] += [{"name": "card", "value": "1", "words": [1], "decision": "reject", "reason": "invalid"}]
    for mode in ("speech", "dtmf"):
        assert scores(ElementTree.fromstring(written(result | {"mode": mode}, "nlsml")), "card") == [0]
    assert [word["conf"] for word in json.loads(written(result, "vosk"))["result"]] == [0.98, 0.05]


@pytest.mark.parametrize("output", ["vosk", "kaldi-gstreamer", "ctm"])
def test_a_raw_score_is_left_out_where_a_calibrated_one_would_stand(output):
    raw = {0.9, 0.5, 0.75, 0.4, 1e10}
    for name in ("vosk.json", "kaldi-gstreamer.json", "ctm.ctm", "deepgram-v2.jsonl"):
        given = (FIXTURES / name).read_text()
        text = credence("apply", "--config", ROOT / "configs/zip.yaml", "--to", output, stdin=given).stdout
        assert "nine" in text and not raw & set(numbers_in(text, output))
        assert {0.9, 0.5, 0.75} <= set(numbers_in(credence("convert", "--to", output, stdin=given).stdout, output))


def test_a_noise_mark_keeps_its_line_and_loses_its_score(zip_model):
    given = "a 1 0 1 [noise] 0.4 non-lex\na 1 1 1 nine 0.9\n"
    noise, nine = credence("apply", "--model", zip_model, "--to", "ctm", stdin=given).stdout.splitlines()
    assert noise == "a 1 0 1 [noise] NA non-lex" and nine.startswith("a 1 1 1 nine 0.")


def as_unimrcp_reads(instance):
    """The instance's text, or its SWI_literal if it holds nothing else."""
    others = [child for child in instance if child.tag not in ("SWI_literal", "SWI_meaning")]
    return instance.text or (None if others else instance.findtext("SWI_literal"))


@pytest.mark.parametrize(
    ("instance", "words", "value"),
    [
        ("", "no", "no"),
        ("<SWI_literal>no</SWI_literal><SWI_meaning>{SWI_literal:no}</SWI_meaning>", "no", "no"),
        ("one two three four five", "one two three four five", "12345"),
        ("what was that", "what was that", None),
    ],
)
def test_a_dialog_finds_the_value_in_an_instance_with_no_slots(instance, words, value):
    given = f"<result><interpretation><instance>{instance}</instance><input>{words}</input></interpretation></result>"
    text = credence("apply", "--config", ROOT / "configs/zip.yaml", "--to", "nlsml", stdin=given).stdout
    root = ElementTree.fromstring(text)
    assert as_unimrcp_reads(root.find(".//{*}instance")) == value
    assert (root.find(".//{*}nomatch") is None) == (value is not None)
    assert scores(root, "input") == scores(root, "interpretation")


def test_no_name_or_value_makes_the_xml_ill_formed():
    rng = random.Random(1)
    alphabet = [*"a1.-:_ <>&\"'\0\x01\x7f", "]]>", "xml", "\ufffe", "\uffff", "€", "é", "请", "\U0001f600"]

    def text():
        return "".join(rng.choice(alphabet) if rng.random() < 0.6 else chr(rng.randrange(0xD800)) for _ in range(4))

    results = [
        {"text": "a" + text(), "slots": [{"name": text(), "value": text()}], "context": {"grammar": text()}}
        for _ in range(3000)
    ]
    documents = credence("convert", "--to", "nlsml", stdin=lines(results)).stdout.split("\n")[:-1]
    assert len(documents) == len(results)
    for document in documents:
        assert len(ElementTree.fromstring(document).find(".//{*}instance")) == 2
    assert "<größe " in written({"text": "a", "slots": [{"name": "größe", "value": "1"}]}, "nlsml")


@pytest.mark.parametrize(
    "fault",
    ["&#1;", "<a€/>", '<a b="1" b="2"/>', '<a b="&#xFFFF;"/>', "<x:a/>", "<!-- -- -->", "<?a€ b?>", '<a xmlns:x=""/>'],
)
def test_a_fault_in_the_recognizers_xml_is_not_passed_on(fault):
    given = f"<result>{fault}<interpretation><instance>1</instance><input>one</input></interpretation></result>"
    for prologue in ("", '<?xml encoding="x" version="9"?><!DOCTYPE <>>'):
        kept = {"text": "one", "original_format": "nlsml", "original_document": prologue + given}
        assert ElementTree.fromstring(written(kept, "nlsml")).find(".//{*}input").text == "one"


SPELLINGS = [
    lambda text: text,
    lambda text: text.replace('"', "'").replace(">", " >").replace("/ >", "/>").replace("=", " = "),
    lambda text: text.replace("</", "<!-- </a> --></"),
    lambda text: text.replace("</", "<![CDATA[]]><?a </b> ?></"),
    lambda text: text.replace("0.9", "0&#46;9").replace("one", "&#111;ne"),
    lambda text: text.replace("<result", '<result a="<" b=">/"').replace("<input", "\r\n<input"),
    lambda text: text.replace("<result", "<n:result xmlns:n='u'").replace("</result", "</n:result"),
]


@pytest.mark.parametrize(
    ("instance", "expected"),
    [
        ("", {"instance": "12345"}),
        ("<instance/>", {"instance": "12345"}),
        ('<instance confidence="0.9"></instance>', {"instance": "12345"}),
        ("<instance><a/></instance>", {"zip": "12345", "credence_decision": "confirm"}),
        (
            "<instance><zip>12345</zip><credence_decision>accept</credence_decision></instance>",
            {"zip": "12345", "credence_decision": "confirm"},
        ),
    ],
)
def test_nlsml_is_changed_alike_however_it_is_spelled(instance, expected):
    body = f'<interpretation confidence="0.9">{instance}<input>one two three four five</input></interpretation>'
    given = "".join(spell(f"<result>{body}</result>") for spell in SPELLINGS)
    text = credence("apply", "--config", ROOT / "configs/zip.yaml", "--to", "nlsml", stdin=given).stdout
    roots = ElementTree.fromstring(f"<log>{text}</log>")
    assert len(roots) == len(SPELLINGS)
    for root in roots:
        [found] = root.iter("instance")
        assert [(element.tag, element.text) for element in found.iter() if element.text] == list(expected.items())
        assert {element.get("confidence") for element in root.iter()} == {None, "0.6"}


def test_nlsml_scores_have_at_most_four_decimals():
    scores = {0.0001: "0.0001", 0.0105: "0.0105", 0.5: "0.5", 0.98766: "0.9877", 0.99999: "1"}
    for score, text in scores.items():
        document = ElementTree.fromstring(written(zip_result("accept", score), "nlsml"))
        assert document.find(".//{*}zip").get("confidence") == text


def test_text_stays_text():
    nasty = '</input>&"\x01\n;; x'
    result = {"id": ";; a b", "text": nasty, "words": [{"word": nasty}], "slots": [{"name": "1 <a>", "value": nasty}]}
    root = ElementTree.fromstring(written(result, "nlsml"))
    assert root.find(".//{*}input").text == root.find(".//{*}_1__a_").text == '</input>&"  ;; x'
    assert json.loads(written(result, "vosk"))["text"] == nasty
    assert written(result, "ctm") == '_;;_a_b 1 0 0 </input>&"\x01_;;_x\n'


@pytest.mark.parametrize("output", ["vosk", "kaldi-gstreamer", "ctm"])
def test_any_format_can_be_written_as_another(zip_model, output):
    [result] = records(applied(zip_model, "deepgram.json"))
    [again] = records(credence("convert", stdin=applied(zip_model, "deepgram.json", output)).stdout)
    for word in result["words"]:
        word["confidence"] = min(word.pop("calibrated"), 1 if output == "ctm" else CEILINGS[result["decision"]])
    assert (again["text"], again["words"]) == (result["text"], result["words"])


@pytest.mark.parametrize(
    ("name", "output"),
    [
        ("nlsml.xml", "nlsml"),
        ("vosk.json", "vosk"),
        ("ctm.ctm", "ctm"),
        ("kaldi-gstreamer.json", "kaldi-gstreamer"),
        ("vosk.json", "json"),
    ],
)
def test_a_pipeline_writes_what_apply_does(zip_model, name, output):
    pipeline = (
        f"filesrc location={FIXTURES / name} ! asrparse ! asrcalibrate model={zip_model} ! asrenc format={output}"
    )
    by_command = credence("apply", FIXTURES / name, "--model", zip_model, "--to", output).stdout
    assert launch(f"{pipeline} ! fdsink").stdout == by_command
