"""Each recognizer's format, read through `credence convert`."""

import csv
import json
import random

import pytest
from harness import ROOT, credence, example_log, lines, records

FIXTURES = ROOT / "tests/fixtures/formats"
NLSML = {"recognizer": "nlsml"}
NINE_TWO = [{"text": "nine two"}]

# For each fixture: its format, its partials, and what its one final result holds besides the usual words.
EXPECTED = {
    "assemblyai.json": ("assemblyai", 0, {"id": "t1", "confidence": 0.7}),
    "assemblyai-streaming.jsonl": ("assemblyai", 1, {"session": "b1"}),
    "assemblyai-sync.json": ("assemblyai", 0, {"id": "y1", "confidence": 0.7}),
    "aws.json": ("aws", 0, {"id": "job-1", "text": "nine oh two.", "alternatives": [{"text": "nine two."}]}),
    "aws-analytics.json": ("aws", 0, {"channel": "CUSTOMER"}),
    "aws-analytics-streaming.jsonl": ("aws", 0, {"id": "u1", "channel": "AGENT"}),
    "aws-streaming.jsonl": ("aws", 1, {"id": "s1"}),
    "azure.jsonl": ("azure", 1, {"id": "a1", "confidence": 0.6, "alternatives": [NINE_TWO[0] | {"confidence": 0.8}]}),
    "azure-batch.json": ("azure", 0, {"confidence": 0.6}),
    "azure-fast.json": ("azure", 0, {"confidence": 0.7}),
    "ctm.ctm": ("ctm", 0, {"id": "call-1", "session": "call-1", "channel": "1"}),
    "deepgram.json": ("deepgram", 0, {"id": "r1", "confidence": 0.75}),
    "deepgram-live.jsonl": ("deepgram", 1, {"session": "r1", "confidence": 0.75}),
    "deepgram-v2.jsonl": ("deepgram", 1, {"session": "r1"}),
    "elevenlabs.json": ("elevenlabs", 0, {"id": "t1"}),
    "elevenlabs-realtime.jsonl": ("elevenlabs", 1, {"session": "l1"}),
    "gladia.json": ("gladia", 0, {"id": "g1", "confidence": 0.7}),
    "gladia-live.jsonl": ("gladia", 1, {"session": "g1", "confidence": 0.7}),
    "google.json": ("google", 0, {"confidence": 0.7}),
    "google-v2.jsonl": ("google", 1, {"alternatives": NINE_TWO}),
    "google-v2-batch.json": ("google", 0, {}),
    "jambonz.jsonl": ("jambonz", 0, {"session": "z1", "recognizer": "deepgram", "confidence": 0.8}),
    "kaldi-gstreamer.json": (
        "kaldi-gstreamer",
        0,
        {
            "id": "00000000-0000-4000-8000-000000000001/3",
            "session": "00000000-0000-4000-8000-000000000001",
            "alternatives": NINE_TWO,
            "features": {"nbest_margin": 2.25},
        },
    ),
    "livekit.jsonl": ("livekit", 1, {"confidence": 0.7}),
    "nemo.json": ("nemo", 0, {"features": {"score": -2.5}}),
    "nlsml.xml": (
        "nlsml",
        0,
        {
            "confidence": 0.6,
            "slots": [
                {"name": "address.area", "value": "902", "confidence": 0.7},
                {"name": "address.result", "value": "A & B", "confidence": 0.4},
                {"name": "kind", "value": "<home>", "confidence": 0.6},
            ],
            "alternatives": [NINE_TWO[0] | {"confidence": 0.8}],
            "context": {"grammar": "session:address"},
        },
    ),
    "nlsml-nuance.xml": (
        "nlsml",
        0,
        {
            "confidence": 0.6,
            "slots": [{"name": "instance", "value": "902", "confidence": 0.6}],
            "context": {"grammar": "builtin:digits"},
        },
    ),
    "openai.json": ("openai", 0, {}),
    "openai-realtime.jsonl": ("openai", 1, {"id": "i1", "session": "o1"}),
    "pocketsphinx.jsonl": ("pocketsphinx", 0, {"confidence": 0.34}),
    "riva.jsonl": ("riva", 1, {"confidence": 0.6}),
    "sherpa-onnx.jsonl": ("sherpa-onnx", 1, {}),
    "soniox.jsonl": ("soniox", 1, {}),
    "soniox-tokens.json": ("soniox", 0, {}),
    "speechmatics.json": ("speechmatics", 0, {"id": "j1", "text": "nine oh two."}),
    "speechmatics-live.jsonl": ("speechmatics", 1, {"session": "m1", "text": "nine oh two."}),
    "speechmatics-v1.json": ("speechmatics", 0, {"id": "3"}),
    "twilio.form": ("twilio", 1, {"session": "CA7", "confidence": 0.7}),
    "twilio.json": ("twilio", 0, {"session": "CA7", "confidence": 0.7}),
    "vosk.json": ("vosk", 1, {}),
    "vosk-nbest.json": ("vosk", 0, {"alternatives": NINE_TWO, "features": {"nbest_margin": 2.25}}),
    "vosk-transcriber.json": ("vosk", 0, {}),
    "watson.jsonl": ("watson", 1, {"confidence": 0.7, "alternatives": NINE_TWO}),
    "whisper.json": (
        "whisper",
        0,
        {"features": {"avg_logprob": -0.5, "no_speech_prob": 0.25, "compression_ratio": 0.75}},
    ),
    "whisper-segments.json": ("whisper", 0, {"features": {"avg_logprob": -0.5}}),
    "whisper-timestamped.json": ("whisper", 0, {"confidence": 0.7}),
    "whisper-cpp.json": ("whisper-cpp", 0, {}),
    "whisper-cpp-server.json": ("whisper-cpp", 0, {}),
}
UNTIMED = {"deepgram-v2.jsonl", "nlsml.xml", "openai.json", "openai-realtime.jsonl"}
UNSCORED = {"azure-fast.json", "vosk-nbest.json"}
WORDLESS = {"twilio.form", "twilio.json"}


def fixture(name):
    return (FIXTURES / name).read_text()


def convert(text, *arguments, status=0):
    return records(credence("convert", *arguments, stdin=text, status=status).stdout)


def finals(results):
    return [result for result in results if result.get("final", True)]


def usual_words(name):
    return [
        {"word": word}
        | ({} if name in UNSCORED else {"confidence": score})
        | ({} if name in UNTIMED else {"start": start, "end": start + 0.5})
        for word, score, start in [("nine", 0.9, 1.0), ("oh", 0.5, 1.5), ("two", 0.75, 2.0)]
    ]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_format_gives_its_words_scores_times_and_finality(name):
    format_name, partials, members = EXPECTED[name]
    results = convert(fixture(name))
    words = {} if name in WORDLESS else {"words": usual_words(name)}
    assert results[partials:] == [{"recognizer": format_name, "text": "nine oh two"} | words | members]
    assert [(result["final"], result["text"]) for result in results[:partials]] == [(False, "nine")] * partials
    assert convert(fixture(name), "--from", format_name) == results
    assert convert("\ufeff\r\n" + fixture(name).replace("\n", "\r\n")) == results
    assert convert(fixture(name).replace("\n", "\r")) == results
    assert convert(lines(results)) == results


def test_formats_may_be_mixed_with_each_other_and_with_our_own_lines():
    ours = {"id": "x", "text": "yes", "words": [{"word": "yes", "confidence": 1}], "segments": [{"text": "no"}]}
    label = {"id": "x", "reference": {"text": "yes"}}
    each = [convert(fixture(name)) for name in EXPECTED]
    assert convert("".join(fixture(name) for name in EXPECTED)) == sum(each, [])
    assert convert(lines([ours]) + fixture("ctm.ctm") + lines([label]))[::2] == [ours, label]
    assert convert(fixture("deepgram.json") + lines([ours, label]), "--from", "deepgram")[1:] == [ours, label]


def deepgram_chunk(text, ends=False, request="r1", channel=0):
    words = [{"word": word, "confidence": 0.9} for word in text.split()]
    return {
        "channel": {"alternatives": [{"transcript": text, "words": words}]},
        "channel_index": [channel, 2],
        "metadata": {"request_id": request},
        "is_final": True,
        "speech_final": ends,
    }


def test_a_pause_does_not_split_a_date(tmp_path):
    (tmp_path / "date.yaml").write_text("slots: {day: {type: date}}")
    chunks = lines([deepgram_chunk("April twenty"), deepgram_chunk("first", ends=True)])
    [result] = records(credence("apply", "--config", tmp_path / "date.yaml", stdin=chunks).stdout)
    assert result["slots"][0]["value"] == "--04-21"


def test_turns_of_other_calls_and_channels_stay_apart():
    chunks = [
        deepgram_chunk("one"),
        deepgram_chunk("seven", request="r2"),
        deepgram_chunk("hello", channel=1),
        deepgram_chunk("two", ends=True),
        {"type": "UtteranceEnd", "channel": [1, 2]},
        deepgram_chunk("eight", request="r2"),
    ]
    found = [(result["session"], result["channel"], result["text"]) for result in convert(lines(chunks))]
    assert found == [("r1", "0", "one two"), ("r1", "1", "hello"), ("r2", "0", "seven eight")]


def test_a_bad_chunk_spoils_its_whole_turn_and_no_other():
    bad = deepgram_chunk("two")
    bad["channel"]["alternatives"][0]["words"][0]["confidence"] = 57
    chunks = [deepgram_chunk("one"), bad, deepgram_chunk("three", ends=True), deepgram_chunk("four", ends=True)]
    error, good = convert(lines(chunks), status=1)
    assert error["line"] == 2 and "from 0 to 1" in error["error"]
    assert good["text"] == "four"


def test_a_pause_ends_a_speechmatics_turn():
    def word(text, start):
        item = {"type": "word", "start_time": start, "end_time": start + 0.5, "alternatives": [{"content": text}]}
        return {"message": "AddTranscript", "results": [item]}

    log = lines([word("one", 0), word("two", 2), word("three", 5)])
    assert [result["text"] for result in convert(log)] == ["one two", "three"]
    assert [result["text"] for result in convert(log, "--from", "auto:pause=1")] == ["one", "two", "three"]


def test_the_channels_of_a_recording_are_separate_results():
    said = [("one", "1"), ("hello", "2"), ("two", "1")]
    assemblyai = {"audio_url": "a", "status": "completed", "words": [{"text": w, "channel": c} for w, c in said]}
    google = {"results": [{"alternatives": [{"transcript": w}], "channelTag": int(c)} for w, c in said]}
    azure = {"recognizedPhrases": [{"nBest": [{"lexical": w}], "channel": int(c)} for w, c in said]}
    speechmatics = {"results": [{"alternatives": [{"content": w}], "channel": c} for w, c in said]}
    for document in (assemblyai, google, azure, speechmatics):
        found = [(result["channel"], result["text"]) for result in convert(json.dumps(document))]
        assert found == [("1", "one two"), ("2", "hello")]
    errors = convert(json.dumps(google | {"reference": {"text": "one two"}}), status=1)
    assert "several channels" in errors[0]["error"]


def test_the_whisper_cpp_server_is_known_without_timestamps():
    tokens = [{"word": " n", "probability": 0.5}, {"word": "ine", "probability": 1}]
    [result] = convert(json.dumps({"task": "transcribe", "segments": [{"text": " nine", "words": tokens}]}))
    assert result["words"] == [{"word": "nine", "confidence": 0.75}]


def test_whisper_cpp_tokens_may_split_a_character(tmp_path):
    tokens = b'{"text":" caf\xc3","p":0.5},{"text":"\xa9","p":1},{"text":",","p":0.1},{"text":"\xe4\xba\x94","p":0.25}'
    (tmp_path / "a.json").write_bytes(b'{"transcription":[{"text":" caf\xc3\xa9,","tokens":[' + tokens + b"]}]}\n")
    [result] = convert("", tmp_path / "a.json")
    assert result["words"] == [{"word": "café,", "confidence": 0.75}, {"word": "五", "confidence": 0.25}]


def nlsml(confidence, instance="902", given="<input>nine oh two</input>", attributes=""):
    body = f'<interpretation confidence="{confidence}"><instance>{instance}</instance>{given}</interpretation>'
    return f"<result{attributes}>{body}</result>\n"


def test_the_scale_of_nlsml_is_declared_and_never_guessed():
    assert "nlsml-v1" in convert(nlsml(57), status=1)[0]["error"]
    assert "try nlsml" in convert(nlsml(0.57), "--from", "nlsml-v1", status=1)[0]["error"]
    [result] = convert(nlsml(1), "--from", "nlsml-v1:slot=zip")
    assert result["slots"] == [{"name": "zip", "value": "902", "confidence": 0.01}]


def test_nlsml_without_speech():
    assert convert(nlsml(1.0, "", "<input><noinput/></input>")) == [NLSML | {"text": ""}]
    assert convert(nlsml(1.0, "", "<input><nomatch/></input>")) == [NLSML | {"text": "", "decision": "no-match"}]
    assert convert(nlsml(1.0, "902", '<input mode="dtmf">9 0 2</input>')) == [
        NLSML | {"mode": "dtmf", "text": "9 0 2", "slots": [{"name": "instance", "value": "902"}]}
    ]


def test_a_no_match_is_not_taken_for_silence():
    given = nlsml(1.0, "", "<input><nomatch/></input>") + '{"RecognitionStatus": "NoMatch"}'
    applied = credence("apply", "--config", ROOT / "configs/zip.yaml", stdin=given)
    assert [result["decision"] for result in records(applied.stdout)] == ["no-match"] * 2


def test_nlsml_may_be_in_latin_1(tmp_path):
    document = '<?xml version="1.0" encoding="ISO-8859-1"?>' + nlsml(0.5, "Köln")
    (tmp_path / "a.xml").write_bytes(document.encode("latin-1"))
    assert convert("", tmp_path / "a.xml")[0]["slots"][0]["value"] == "Köln"
    written = credence("convert", tmp_path / "a.xml", "--to", "nlsml").stdout
    assert "Köln" in written and 'encoding="UTF-8"' in written


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        ('{"monologues": [{"elements": []}]}', [], "no known format"),
        ('{"text": "a", "words": [{"text": "a", "start": 100}]}', [], "no known format"),
        ('{"text": "a", "result": [{"word": "a"}]}', ["--from", "aws"], "in the format vosk, not aws"),
        ('{"text": "a", "result": [{"word": "a", "conf": "high"}]}', [], "conf must be a number"),
        ('{"segments": [{"text": "a", "words": 5}]}', [], "words must be an array"),
        ('{"type": "Error", "code": "X", "description": "y"}', [], "Deepgram reported an error"),
        ('{"status": 9}', [], "(code 9)"),
        ('{"RecognitionStatus": "Error"}', [], "Azure reported an error"),
        ("a 1 0.1 0.2 one -6.7\na 1 0.3 0.2 two 0.5", [], "logarithm"),
        ("a 1 0.1 0.2 one 0.5\na 1 0,3 0,2 two 0,5", [], "decimal point"),
        ("a 1 * * <ALT_BEGIN>\na 1 0.1 0.2 one\na 1 * * <ALT_END>", [], "alternations"),
        ("Results of Monday", [], "a JSON object, NLSML or a CTM line"),
        ("<emma:emma>\n  <emma:interpretation/>\n</emma:emma>", [], "not NLSML"),
        ('data: {"type": "transcript.text.done"}', [], "server-sent event"),
        (json.dumps('{"text": "a"}'), [], "encoded twice"),
        ("<result><said>yes</said></result>", [], "no interpretation with an input"),
        ("<result><interpretation><said>yes</said></interpretation></result>", [], "no interpretation with an input"),
        ("<result><a></b></result>", [], "invalid XML"),
        ("<result>" + "<a>" * 70 + "</a>" * 70 + "</result>", [], "deeper than the limit"),
    ],
)
def test_what_cannot_be_read_is_one_error_with_its_cause(text, arguments, cause):
    error, good = convert(text + '\n{"id": "next"}\n', *arguments, status=1)
    assert cause in error["error"]
    assert good == {"id": "next"}


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--from", "wisper"], "did you mean 'whisper'"),
        (["--from", "nlsml:slots=zip"], "did you mean 'slot'"),
        (["--from", "auto:pause=soon"], "pause=1.5"),
        (["--to", "whisper"], "'whisper'. Choose from: json, nlsml"),
        (["--to", "nlsml:bands=0.1/0.5/0.9"], "falling"),
    ],
)
def test_a_wrong_format_is_refused_with_advice(arguments, advice):
    assert advice in credence("convert", *arguments, status=1).stderr


def test_our_keys_at_the_top_of_a_vendors_document_are_honoured():
    ours = {
        "id": 7,
        "session": "s",
        "caller": "h41",
        "turn": 2,
        "recognizer": "nova-3",
        "context": {"prompt": "ask_zip", "retry": True},
        "slots": [{"name": "area", "value": "902", "words": [0, 1, 2]}],
        "reference": {"text": "nine oh two"},
    }
    [result] = convert(json.dumps(json.loads(fixture("deepgram.json")) | ours))
    assert result == {"text": "nine oh two", "confidence": 0.75, "words": usual_words("")} | ours


def test_results_are_named_after_their_file(tmp_path):
    def ids(name, text, *arguments):
        (tmp_path / name).write_text(text)
        return [(result["id"], result["session"]) for result in finals(convert("", tmp_path / name, *arguments))]

    assert ids("a.json", fixture("vosk.json")) == [("a", "a")]
    assert ids("b.wav.json", fixture("whisper-cpp.json")) == [("b", "b")]
    assert ids("c.json", fixture("vosk.json") * 2 + '{"text": ""}') == [("c/1", "c"), ("c/2", "c"), ("c/3", "c")]
    assert ids("d.json", fixture("vosk.json") * 2 + '{"text": ""}', "--from", "vosk:join") == [("d", "d")]
    assert ids("e.json", fixture("deepgram.json")) == [("r1", "e")]
    assert ids("f.json", fixture("deepgram.json"), "--from", "auto:ids=file") == [("f", "f")]
    stereo = json.loads(fixture("deepgram.json"))
    stereo["results"]["channels"] *= 2
    assert ids("g.json", json.dumps(stereo)) == [("r1/1", "g"), ("r1/2", "g")]
    assert ids("h.ctm", "x A 0 1 a\nx B 0 1 b\nx A 1 1 c\ny 1 0 1 d\n") == [("x", "x"), ("x/B", "x"), ("y", "y")]


def write_table(path, rows):
    with path.open("w", newline="") as table:
        csv.writer(table).writerows(rows)
    return path


def test_whisper_files_are_labelled_by_one_transcript_each(tmp_path):
    rows = [("id", "text")]
    for number, result in enumerate(example_log("zip.train")[:300]):
        words = [{"word": f" {word['word']}", "probability": word["confidence"]} for word in result.get("words", [])]
        segments = [{"text": word["word"], "words": [word]} for word in words]
        (tmp_path / f"call-{number}.json").write_text(json.dumps({"segments": segments}))
        rows.append((f"call-{number}", result["reference"]["text"]))
    references = write_table(tmp_path / "said.csv", rows)
    credence("train", *tmp_path.glob("*.json"), "--references", references, "--output", tmp_path / "model")
    [result] = records(credence("apply", "--model", tmp_path / "model", stdin=fixture("whisper.json")).stdout)
    assert all(0 < word["calibrated"] < 1 for word in result["words"])


def test_nlsml_trains_from_verdicts_alone(tmp_path):
    # Synthetic: the engine says c, and is right with the chance c cubed.
    rng = random.Random(1)
    scores = [rng.randint(30, 100) for _ in range(2000)]
    (tmp_path / "calls.xml").write_text("".join(nlsml(score) for score in scores))
    labels = [
        {"id": f"calls/{number}", "reference": {"correct": {"area": rng.random() < (score / 100) ** 3}}}
        for number, score in enumerate(scores, 1)
    ]
    with (tmp_path / "calls.xml").open("a") as log:
        log.write(lines(labels))
    reading = ["--from", "nlsml-v1:slot=area"]
    credence("train", tmp_path / "calls.xml", *reading, "--output", tmp_path / "model")
    applied = credence("apply", "--model", tmp_path / "model", *reading, stdin=nlsml(50) + nlsml(80))
    calibrated = [result["slots"][0]["calibrated"] for result in records(applied.stdout)]
    assert calibrated == pytest.approx([0.5**3, 0.8**3], abs=0.08)
