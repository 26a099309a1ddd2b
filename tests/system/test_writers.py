"""The formats that an existing dialog reads, checked with Python's own parsers."""

import json
from xml.etree import ElementTree

import pytest
from harness import ROOT, credence, launch, lines, records

FIXTURES = ROOT / "tests/fixtures/formats"


def applied(model, name, output="json"):
    return credence("apply", "--model", model, "--to", output, stdin=(FIXTURES / name).read_text()).stdout


def written(result, output):
    return credence("convert", "--to", output, stdin=lines([result])).stdout


def word_scores(model, name):
    return [word["calibrated"] for word in records(applied(model, name))[-1]["words"]]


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
    for word, calibrated in zip(best["word-alignment"], result["words"], strict=True):
        word["confidence"] = calibrated["calibrated"]
    best["confidence"] = result["calibrated"]
    second["confidence"] = pytest.approx(min(result["calibrated"], 1 - result["calibrated"]), abs=1e-4)
    expected["result"]["decision"] = result["decision"]
    assert json.loads(reply) == expected


def test_ctm_keeps_all_but_the_scores(zip_model):
    nine, oh, two = word_scores(zip_model, "ctm.ctm")
    assert applied(zip_model, "ctm.ctm", "ctm") == (
        f";; one call\ncall-1 1 1.00 0.50 nine {nine} lex caller\ncall-1\t1\t1.50\t0.50\toh\t{oh}\n"
        f"call-1 1 2.00 0.50 two {two}\n"
    )


def test_nlsml_keeps_all_but_the_scores(zip_model):
    text = applied(zip_model, "nlsml.xml", "nlsml")
    root = ElementTree.fromstring(text)
    assert scores(root, "input") == word_scores(zip_model, "nlsml.xml")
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
    assert text == document.replace("99", "60").replace("<instance>", '<instance decision="confirm">') + "\n"


@pytest.mark.parametrize(
    ("result", "output", "expected"),
    [
        (zip_result("confirm", 0.8), "nlsml", [0.8, 0.15, 0.05]),
        (zip_result("confirm", 0.8), "nlsml-v1", [80, 15, 5]),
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
        word["confidence"] = word.pop("calibrated")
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
