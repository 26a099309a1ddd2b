"""What a recognizer sends besides a plain result: notices, failures, chunks, marks, and what is not understood."""

import json
import random
import string
from urllib.parse import urlencode

import pytest
from harness import ROOT, credence, lines, records

FIXTURES = ROOT / "tests/fixtures/formats"


def convert(messages, *arguments, status=0):
    text = messages if isinstance(messages, str) else lines(messages)
    return records(credence("convert", *arguments, stdin=text, status=status).stdout)


def texts(messages, *arguments, status=0):
    """The final results' texts, with None for an error record."""
    return [found.get("text") for found in convert(messages, *arguments, status=status) if found.get("final", True)]


def scored_words(message):
    [result] = convert([message])
    return [(word["word"], word.get("confidence")) for word in result.get("words", [])]


def test_no_object_with_only_unknown_keys_is_silence():
    rng = random.Random(1)
    common = [
        "type",
        "event",
        "data",
        "payload",
        "message",
        "status",
        "result",
        "results",
        "transcript",
        "state",
        "error",
        "name",
        "detail",
        "score",
    ]

    def key():
        return rng.choice(common) if rng.random() < 0.5 else "x" + "".join(rng.choices(string.ascii_letters, k=4))

    def value(depth):
        plain = [None, True, 0, 0.5, 7, "", "yes"]
        if depth == 0 or rng.random() < 0.5:
            return rng.choice(plain)
        items = [value(depth - 1) for _ in range(rng.randrange(3))]
        return items if rng.random() < 0.5 else {key(): item for item in items}

    # Each has a key that no format knows, and may have some that many do.
    objects = [{"x" + key(): value(2)} | {key(): value(2) for _ in range(rng.randrange(3))} for _ in range(4000)]
    for name in (
        "",
        "deepgram.json",
        "google.json",
        "vosk.json",
        "openai.json",
        "watson.jsonl",
        "kaldi-gstreamer.json",
    ):
        before = (FIXTURES / name).read_text() if name else ""
        applied = credence("apply", "--config", ROOT / "configs/zip.yaml", stdin=before + lines(objects), status=1)
        answers = records(applied.stdout)[-len(objects) :]
        assert [answer for answer in answers if "error" not in answer] == []


@pytest.mark.parametrize(
    "record",
    [
        {"id": 1, "session": "s", "hypothesis": "yes"},
        {"text": None, "transcript": "yes"},
        {"alternatives": [{"transcript": "yes"}]},
        {"text": "yes", "words": [{"token": "yes", "confidence": 0.5}]},
        {"text": "yes", "words": [{"word": "yes", "score": 0.5}]},
        {"text": "yes", "asr_confidence": 0.5},
        {"text": "yes", "confidence": 0.5, "pieces": [{"token": "yes", "score": 0.1}]},
        {"text": "yes", "details": [{"w": "yes", "logProb": -1}]},
    ],
)
def test_a_record_is_not_taken_for_ours_without_its_words_or_scores(record):
    assert "no known format" in convert([record], status=1)[0]["error"]
    assert "error" not in convert([record], "--from", "json")[0]


@pytest.mark.parametrize("before", ["", "vosk.json", "openai.json", "jambonz.jsonl", "twilio.json"])
def test_our_own_records_need_no_words(before):
    ours = [
        {},
        {"session": "c17", "context": {"prompt": "ask_zip"}},
        {"session": "c17", "check": {"name": "zip", "value": "98052"}},
        {"id": "a", "reference": {"text": "yes"}, "transcriber": "b"},
        {"text": "", "call": 7},
        {"text": "", "status": "ok", "errors": [], "error_message": ""},
        {"text": "yes", "call": {"line": 7}},
        {"text": "yes", "confidence": 0.5, "times": [{"word": "yes", "start": 1}], "intents": [{"text": "a", "p": 1}]},
    ]
    for record in ours:
        assert convert(((FIXTURES / before).read_text() if before else "") + lines([record]))[-1] == record


NOTICES = {
    "assemblyai-streaming.jsonl": [
        {"type": "Heartbeat", "total_audio_received_ms": 20},
        {"type": "Silence", "start_ms": 0, "end_ms": 20},
        {"type": "Warning", "warning_code": 2, "warning": "w"},
        {"type": "SpeakerRevision", "revisions": []},
        {"type": "LLMGatewayResponse", "turn_order": 0, "transcript": "x", "data": {}},
        {"type": "Turn", "turn_order": 0, "end_of_turn": True, "transcript": "", "words": []},
    ],
    "aws-streaming.jsonl": [{"CategoryEvent": {"MatchedCategories": []}}, {"Transcript": {"Results": []}}],
    "azure.jsonl": [{"context": {"serviceTag": "t"}}, {"Offset": 100}],
    "deepgram-live.jsonl": [
        {"type": "ConfigureSuccess", "request_id": "r1"},
        {"type": "ConfigureFailure", "request_id": "r1", "code": "c", "description": "d"},
        {"type": "Warning", "request_id": "r1", "code": "c", "description": "d"},
        {"type": "Warning", "code": "c", "description": "d"},
        {"type": "Connected", "request_id": "r1"},
        {"type": "KeepAlive"},
    ],
    "elevenlabs-realtime.jsonl": [
        {"message_type": "warning", "warning": "w"},
        {"message_type": "edited_transcript", "text": "x", "edited_text": "y"},
        {"message_type": "committed_transcript_entities", "text": "x", "entities": []},
    ],
    "gladia-live.jsonl": [
        {"type": kind, "session_id": "g1", "error": None, "data": {"utterance": {"text": "x"}}}
        for kind in ("audio_chunk", "translation", "sentiment_analysis", "speech_end")
    ]
    + [{"event": "transcription.created", "payload": {"id": "j"}}],
    "google-v2.jsonl": [{"speechEventType": "SPEECH_ACTIVITY_END"}, {"totalBilledTime": "3s"}, {"results": []}],
    "jambonz.jsonl": [{"type": "verb:status", "call_sid": "z1", "data": {"verb": "say"}}],
    "kaldi-gstreamer.json": [{"status": 0, "adaptation_state": {"value": "v"}}],
    "livekit.jsonl": [{"type": "stt_metrics", "audio_duration": 2}],
    "openai-realtime.jsonl": [
        {"type": kind, "event_id": "e", "transcript": "x", "text": "x"}
        for kind in ("response.output_text.done", "conversation.item.done", "rate_limits.updated", "session.updated")
    ],
    "soniox.jsonl": [{"tokens": [], "total_audio_proc_ms": 10, "error_code": None}],
    "speechmatics-live.jsonl": [{"message": kind} for kind in ("AudioAdded", "LanguageInfo", "Info", "SpeakerStarted")],
    "watson.jsonl": [
        {"state": "listening"},
        {"processing_metrics": {}},
        {"warnings": ["w"]},
        {"id": "j", "event": "recognitions.started"},
    ],
}


@pytest.mark.parametrize("name", NOTICES)
def test_notices_give_no_record_wherever_they_come(name):
    stream = (FIXTURES / name).read_text()
    parts = stream.splitlines(keepends=True) if name.endswith("l") else [stream]
    assert convert("".join(part + lines(NOTICES[name]) for part in parts)) == convert(stream)


def aws_job(status, kind="Transcription"):
    return {f"{kind}Job": {f"{kind}JobName": "j", f"{kind}JobStatus": status, "FailureReason": "SECRET"}}


def speechmatics_job(status):
    return {"job": {"id": "j", "data_name": "SECRET.wav", "status": status, "errors": [{"message": "SECRET"}]}}


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"type": "Error", "error_code": 3007, "error": "SECRET"}, "AssemblyAI reported an error (code 3007)"),
        ({"status": "error", "audio_url": "a", "error": "SECRET"}, "AssemblyAI reported an error"),
        ({"LimitExceededException": {"Message": "SECRET"}}, "Amazon Transcribe reported an error (code LimitExceeded"),
        ({"err_code": "INVALID_AUTH", "err_msg": "SECRET"}, "Deepgram reported an error (code INVALID_AUTH)"),
        ({"message_type": "quota_exceeded", "error": "SECRET"}, "ElevenLabs reported an error (code quota_exceeded)"),
        ({"kind": "pre-recorded", "status": "error", "error_code": 500}, "Gladia reported an error (code 500)"),
        ({"results": [], "speech_event_type": 0, "error": {"code": 11}}, "Google reported an error (code 11)"),
        ({"call_sid": "z", "reason": "error", "details": "SECRET"}, "jambonz reported an error"),
        ({"type": "jambonz:error", "call_sid": "z", "data": {"error": "SECRET"}}, "jambonz reported an error"),
        ({"type": "error", "event_id": "e", "error": {"message": "SECRET"}}, "OpenAI reported an error"),
        ({"type": "conversation.item.input_audio_transcription.failed", "error": {}}, "OpenAI reported an error"),
        ({"tokens": [], "error_code": 503, "error_message": "SECRET"}, "Soniox reported an error (code 503)"),
        ({"message": "Error", "type": "job_error", "reason": "SECRET"}, "Speechmatics reported an error (code job_e"),
        ({"error": {"message": "SECRET", "code": "invalid_api_key"}}, "reported an error (code invalid_api_key)"),
        ({"error": {"code": "SECRET-1234567"}}, "the recognizer reported an error"),
        ({"Message": "SECRET"}, "the recognizer reported an error"),
        ({"detail": [{"msg": "SECRET"}]}, "the recognizer reported an error"),
        ({"text": "", "error": "SECRET"}, "the recognizer reported an error"),
        ({"text": "", "status": "error", "message": "SECRET"}, "the recognizer reported an error"),
        ({"text": "", "errors": ["SECRET"]}, "the recognizer reported an error"),
        ({"text": "", "errorMessage": "SECRET"}, "the recognizer reported an error"),
        ({"type": "FatalError", "code": "X", "description": "SECRET"}, "Deepgram reported an error (code X)"),
        (aws_job("FAILED"), "Amazon Transcribe reported an error (code FAILED)"),
        (aws_job("FAILED", "CallAnalytics")["CallAnalyticsJob"], "Amazon Transcribe reported an error"),
        ({"source": "aws.transcribe", "detail": aws_job("FAILED")["TranscriptionJob"]}, "Amazon Transcribe reported"),
        ({"jobName": "j", "status": "FAILED"}, "Amazon Transcribe reported an error"),
        (aws_job("IN_PROGRESS"), "not yet completed"),
        (aws_job("COMPLETED"), "read the file at its TranscriptFileUri"),
        (speechmatics_job("rejected"), "Speechmatics reported an error (code rejected)"),
        (speechmatics_job("expired")["job"], "Speechmatics reported an error (code expired)"),
        (speechmatics_job("running"), "not yet done"),
        (speechmatics_job("done"), "fetch the job's transcript"),
        ({"id": "j", "event": "recognitions.failed", "user_token": "SECRET"}, "Watson reported an error"),
        ({"id": "j", "event": "transcription.error", "error": {"code": 400}}, "Gladia reported an error (code 400)"),
        ({"message": "Error"}, "the recognizer reported an error"),
        ({"recognizedPhrases": [{"recognitionStatus": "Failure"}]}, "Azure reported an error (code Failure)"),
    ],
)
def test_a_failure_is_an_error_record_that_quotes_only_its_code(message, cause):
    [error] = convert([message], status=1)
    assert cause in error["error"] and "SECRET" not in error["error"]


@pytest.mark.parametrize(
    ("message", "subject"),
    [
        ({"err_code": "INVALID_AUTH", "err_msg": "Invalid credentials."}, "the key or its permissions"),
        ({"error": {"message": "Incorrect API key provided: SECRET"}}, "the key or its permissions"),
        ({"error": {"code": 429, "type": "insufficient_quota"}}, "the account's quota or billing"),
        ({"error": {"code": 429, "message": "SECRET"}}, "a rate limit"),
        ({"type": "Error", "error_code": 3009, "error": "Too many concurrent sessions"}, "a rate limit"),
        ({"BadRequestException": {"Message": "Your request timed out; no new audio was received"}}, "a time limit"),
        ({"message_type": "commit_throttled", "error": "SECRET"}, "a commit that came too soon"),
        ({"error": "failed to read audio data"}, "the audio"),
        ({"jobName": "j", "status": "FAILED", "FailureReason": "The media format of SECRET is wrong"}, "the audio"),
        ({"message": "Error", "type": "invalid_model", "reason": "SECRET"}, "the model or the language"),
        ({"call_sid": "z", "reason": "error", "details": "14 UNAVAILABLE: SECRET"}, "a fault in the service"),
        ({"status": "error", "audio_url": "audio.wav", "language_code": "en", "error": "SECRET"}, None),
    ],
)
def test_a_failure_says_what_it_is_about_in_our_own_words(message, subject):
    [error] = convert([message], status=1)
    assert "SECRET" not in error["error"]
    assert f" about {subject}, so" in error["error"] if subject else "about" not in error["error"]


@pytest.mark.parametrize("before", sorted(path.name for path in FIXTURES.glob("*.json*")))
def test_an_anonymous_failure_is_not_blamed_on_the_vendor_before_it(before):
    failures = [{"error": "e"}, {"type": "error", "error": {"message": "m"}}, {"message": "m", "code": 500}]
    found = convert((FIXTURES / before).read_bytes().decode() + "\n" + lines(failures), status=1)
    assert [record["error"].split(" reported")[0] for record in found if "error" in record] == ["the recognizer"] * 3


def test_the_summary_tells_failures_from_unreadable_records():
    failures = [{"error": "e"}, {"results": {"gs://b/a.wav": {"error": {"code": 3}}}}]
    failed, unread = "credence: the recognizer failed in 2 records", "credence: 1 record could not be read"
    assert credence("convert", stdin=lines(failures), status=1).stderr.splitlines()[2:] == [failed]
    assert credence("convert", stdin=lines([*failures, {"x": 1}]), status=1).stderr.splitlines()[3:] == [failed, unread]


CALL = {"AccountSid": "AC7", "CallSid": "CA7", "CallStatus": "in-progress", "From": "+15555550142", "ToCity": ""}


@pytest.mark.parametrize(
    ("fields", "outcome"),
    [
        ({}, None),
        ({"AddOns": "{}"}, None),
        ({"CallStatus": "ringing", "Campaign": "7"}, None),
        ({"CallStatus": "completed", "CallDuration": "41"}, None),
        ({"CallStatus": "failed", "CallbackSource": "call-progress-events", "ErrorCode": "13224"}, None),
        ({"CallbackSource": "call-progress-events", "SequenceNumber": "2"}, None),
        ({"AnsweredBy": "human", "MachineDetectionDuration": "900"}, None),
        ({"RecordingSid": "RE7", "RecordingStatus": "completed", "ErrorCode": "0"}, None),
        ({"RecordingSid": "RE7", "RecordingDuration": "3", "Digits": "hangup"}, None),
        ({"RecordingSid": "RE7", "RecordingUrl": "u", "Digits": "#"}, None),
        ({"StreamSid": "MZ7", "StreamEvent": "stream-error", "StreamError": "SECRET"}, "Twilio reported an error"),
        ({"DialCallStatus": "busy", "DialCallSid": "CA8"}, None),
        ({"CallSid": None, "ConferenceSid": "CF7", "StatusCallbackEvent": "conference-end"}, None),
        ({"StreamSid": "MZ7", "StreamEvent": "stream-started"}, None),
        ({"SessionId": "VX7", "SessionStatus": "ended"}, None),
        ({"TranscriptionSid": "GT7", "TranscriptionEvent": "transcription-started"}, None),
        ({"msg": "Gather End", "FinishedOnKey": ""}, ""),
        ({"CallStatus": "completed", "SpeechResult": "yes"}, "yes"),
        ({"Speech": "SECRET"}, "neither SpeechResult nor Digits"),
        ({"Speech": "SECRET", "msg": "Gather End"}, "neither SpeechResult nor Digits"),
        ({"CallStatus": "in-pro"}, "neither SpeechResult nor Digits"),
        ({"Confidence": "0.9"}, "neither SpeechResult nor Digits"),
        ({"RecordingSid": "RE7", "TranscriptionText": "SECRET"}, "transcription callbacks are not read"),
        ({"TranscriptionEvent": "transcription-content", "TranscriptionData": "{}"}, "callbacks are not read"),
        ({"ErrorCode": "11200", "ErrorUrl": "SECRET"}, "Twilio reported an error (code 11200)"),
        ({"SessionStatus": "failed", "ErrorCode": "64105", "ErrorMessage": "SECRET"}, "an error (code 64105)"),
    ],
)
def test_twilios_other_webhooks_are_notices_or_failures(fields, outcome):
    fields = {key: value for key, value in (CALL | fields).items() if value is not None}
    is_error = " " in (outcome or "")
    for request in (urlencode(fields), [fields], [{key: [value] for key, value in fields.items()}]):
        found = convert(request, status=int(is_error))
        assert [record["session"] for record in found] == ([] if outcome is None else ["CA7"])
        for record in found:
            assert outcome in record["error"] if is_error else record["text"] == outcome
            assert "SECRET" not in json.dumps(record)


def test_twilios_fields_have_one_value_of_the_right_kind():
    forms = [
        "SpeechResult=yes&SpeechResult=SECRET",
        "SpeechResult=yes&Confidence=0.1&Confidence=0.9",
        "SpeechResult=yes&CallSid=CA8",
        "SpeechResult=yes&Confidence=57",
        "SpeechResult=yes&Confidence=NaN",
        "SpeechResult=yes&Score=0.3",
        "SpeechResult",
        "Digits=SECRET",
        "Digits=&Confidence=0.9&Speech=SECRET",
    ]
    objects = [
        {"SpeechResult": ["yes", "SECRET"]},
        {"SpeechResult": "yes", "speech_result": "SECRET"},
        {"SpeechResult": "yes", "Confidence": [0.9, 0.1]},
        {"SpeechResult": "yes", "Confidence": True},
        {"SpeechResult": 98052},
        {"Digits": 123},
    ]
    relayed = [{"type": "prompt", "voicePrompt": {"text": "SECRET"}}, {"type": "dtmf", "digit": ["1"]}]
    log = "".join(f"CallSid=CA7&{form}\n" for form in forms) + lines({"CallSid": "CA7"} | fields for fields in objects)
    found = convert(log + lines([{"type": "setup", "callSid": "CA7"}, *relayed]), status=1)
    assert [("error" in record, record["session"]) for record in found] == [(True, "CA7")] * len(
        forms + objects + relayed
    )
    assert "SECRET" not in json.dumps(found)
    fine = {"SpeechResult": ["yes", "yes"], "Confidence": 0.3, "Digits": None, "RecordingSid": None}
    found = convert("SpeechResult=yes&SpeechResult=yes&confidence=0.3\n" + lines([fine]))
    assert [(result["text"], result["confidence"]) for result in found] == [("yes", 0.3)] * 2


def test_a_result_with_twilios_keys_is_no_notice():
    call = {"CallSid": "CA7", "CallStatus": "completed"}
    assert texts([call, call | {"text": "yes", "confidence": 0.5}, call | deepgram("no", ends=True)]) == ["yes", "no"]


def deepgram(text, start=0, ends=False, request="r1", **more):
    words = [{"word": word, "start": start + i, "end": start + i + 1} | more for i, word in enumerate(text.split())]
    return {
        "is_final": True,
        "speech_final": ends,
        "start": start,
        "duration": max(len(words), 1),
        "channel": {"alternatives": [{"transcript": text, "words": words}]},
        "metadata": {"request_id": request},
    }


def speechmatics(text, start=0, channel=None, speaker=None):
    best = {"content": text, "speaker": speaker}
    item = {"type": "word", "start_time": start, "end_time": start + 1, "channel": channel, "alternatives": [best]}
    return {"message": "AddTranscript", "results": [item]}


def soniox(text, start=0, **more):
    return {
        "tokens": [{"text": text, "start_ms": start * 1000, "end_ms": start * 1000 + 1000, "is_final": True} | more]
    }


def test_a_named_vendor_is_named_in_its_failure():
    assert convert([{"error": "x"}], "--from", "whisper-cpp", status=1)[0]["error"].startswith("whisper.cpp reported")


@pytest.mark.parametrize(
    ("log", "session"),
    [
        ([{"confidence": 57, "session": 7}], 7),
        ([{"session": "c", "utterance": "yes"}], "c"),
        ('{"id": 1, "session": "c", "text": "ye', "c"),
        ([{"session": "c", "error": {"code": 1}}], "c"),
        ([deepgram("one", confidence=57)], "r1"),
        ([deepgram("one", ends=True), {"type": "Error", "description": "d"}], "r1"),
        ([deepgram("one", ends=True), {"type": "Surprise"}], "r1"),
        ([deepgram("a", 0, True), deepgram("b", 0, True, "r2"), {"type": "Error", "description": "d"}], None),
        ([{"type": "Begin", "id": "b1", "expires_at": 1}, {"type": "Error", "error": "e"}], "b1"),
        ([{"message": "RecognitionStarted", "id": "m1"}, {"message": "Error", "type": "e"}], "m1"),
        ([{"message_type": "session_started", "session_id": "l1"}, {"message_type": "e", "error": "e"}], "l1"),
        ([{"type": "session.created", "event_id": "e", "session": {"id": "o1"}}, {"error": "e"}], "o1"),
        ([{"call_sid": "z1", "reason": "error"}], "z1"),
        ([{"type": "audio_chunk", "session_id": "g1", "error": "e"}], "g1"),
        ("CallSid=CA7&Speech=yes", "CA7"),
        ("CallSid=CA7&ErrorCode=11200", "CA7"),
        ('<result session="c"><interpretation confidence="57"><input>a</input></interpretation></result>', "c"),
    ],
)
def test_an_error_record_names_its_session(log, session):
    error = convert(log, status=1)[-1]
    assert "error" in error and error.get("session") == session


def test_a_named_vendors_bare_text_may_have_other_keys():
    answer = {"text": "yes", "x_groq": {"id": "r"}, "language_probability": 0.5}
    for name in ("openai", "whisper-cpp", "vosk"):
        assert convert([answer], "--from", name) == [{"recognizer": name, "text": "yes"}]
        assert convert([answer | {"confidence": 0.5}], "--from", name) == [answer | {"confidence": 0.5}]
        for unread in ({"score": 0.5}, {"pieces": [["yes", 0.5]]}, {"text": "", "status": "failed"}):
            assert "error" in convert([answer | unread], "--from", name, status=1)[0]


def test_a_failure_takes_the_open_turn_with_it():
    failure = {"type": "Error", "description": "d"}
    log = [deepgram("two thousand"), failure, deepgram("five", 0, True, "r2"), deepgram("yes", 2, True, "r2")]
    assert texts(log, status=1) == [None, None, "yes"]


def test_a_torn_chunk_spoils_its_turn_wherever_it_stands():
    chunks = [deepgram("two thousand"), deepgram("five hundred", 2), deepgram("twenty", 4, True)]
    for torn in range(3):
        log = [json.dumps(chunk)[: 90 if i == torn else None] for i, chunk in enumerate(chunks)]
        found = texts("\n".join(log) + "\n" + lines([deepgram("yes", 5, True)]), status=1)
        assert found == [None, None, "yes"]
    interim = json.dumps(deepgram("x") | {"is_final": False})[:90] + "\n"
    assert texts(lines(chunks[:1]) + interim + lines(chunks[1:]), status=1)[1] == "two thousand five hundred twenty"


@pytest.mark.parametrize("lost", [{"error": "x", "decision": "reject"}, {"is_final": True, "chanel": {"words": []}}])
def test_an_error_record_within_a_turn_spoils_it(lost):
    first, last = deepgram("two thousand"), deepgram("twenty", 2, True)
    assert texts([first, lost, last, deepgram("yes", 3, True)], status=1) == [None, None, "yes"]
    for other in ({"id": "a"}, {"session": "another"}):
        assert texts([first, lost | other, last], status=int("error" not in lost)) == [None, "two thousand twenty"]


def test_empty_finals_are_no_answer_but_end_a_turn():
    log = [deepgram("", 0, True), deepgram("one", 1), deepgram("", 2, True), deepgram("", 3, True), deepgram("two", 4)]
    assert texts(log) == ["one", "two"]


def test_a_deepgram_turn_outlasts_a_pause_unless_chunks_were_dropped():
    silence = [deepgram("", start) for start in range(1, 5)]
    assert texts([deepgram("one"), *silence, deepgram("two", 5)]) == ["one two"]
    assert texts([deepgram("one"), deepgram("two", 5)]) == ["one", "two"]


def test_an_utterance_end_belongs_to_the_call_whose_last_word_it_times():
    end = {"type": "UtteranceEnd", "last_word_end": 1}
    log = [
        deepgram("one two"),
        deepgram("yes", request="r2"),
        end,
        end,
        deepgram("three", 2),
        deepgram("no", 1, request="r2"),
    ]
    assert texts(log) == ["yes", "one two three", "no"]


def test_another_speaker_or_channel_is_another_turn():
    for log in (
        [speechmatics("one", speaker="S1"), speechmatics("two", 1, speaker="S2")],
        [speechmatics("one", channel="a"), speechmatics("two", 1, channel="b")],
        [deepgram("one", speaker=0), deepgram("two", 1, speaker=1)],
        [soniox("one", speaker="1"), soniox(" two", 1, speaker="2")],
    ):
        assert texts(log) == ["one", "two"]
    assert texts([speechmatics("one", speaker="S1"), speechmatics("two", 1, speaker="UU")]) == ["one two"]
    assert texts([soniox("one"), soniox(" two", 1), soniox(" three", 5)]) == ["one two", "three"]


def test_words_name_their_speakers_only_if_there_are_several():
    def speakers(*names):
        items = [speechmatics("one", speaker=name)["results"][0] for name in names]
        return [word.get("speaker") for word in convert([{"results": items}])[0]["words"]]

    assert speakers("S1", "S2", "S1") == ["S1", "S2", "S1"]
    assert speakers("S1", "S1") == [None, None]


def test_a_value_that_two_speakers_said_is_ambiguous():
    def slot(speakers):
        said = zip(("one", "two", "three", "four", "five"), speakers, strict=True)
        recording = {"results": [speechmatics(word, speaker=name)["results"][0] for word, name in said]}
        [result] = records(credence("apply", "--config", ROOT / "configs/zip.yaml", stdin=lines([recording])).stdout)
        return result["slots"][0]

    assert slot("AAABB")["ambiguous"] and "ambiguous" not in slot("AAAAA")


def diarized(layout, speakers):
    """Transcripts in which only the parts, and not the words, name their speakers."""
    parts = list(zip(("one two three", "four five"), speakers, (0, 3), (3, 5), strict=True))
    whole = {"text": "one two three four five"}
    timed = list(enumerate(whole["text"].split()))
    segments = [{"text": f" {text}", "speaker": who, "start": start, "end": end} for text, who, start, end in parts]
    events = [segment | {"type": "transcript.text.segment"} for segment in segments]
    items = [{"start_time": str(at), "alternatives": [{"content": word}]} for at, word in timed]
    labels = {"segments": [{"speaker_label": who, "end_time": str(end)} for _, who, _, end in parts]}
    return {
        "openai": [whole | {"segments": events}],
        "openai stream": [*events, whole | {"type": "transcript.text.done"}],
        "whisper": [{"segments": segments, "words": [{"word": word, "start": at} for at, word in timed]}],
        "whisper-cpp": [{"transcription": segments}],
        "azure": [{"recognizedPhrases": [{"speaker": who, "nBest": [{"lexical": text}]} for text, who, *_ in parts]}],
        "azure fast": [{"combinedPhrases": [whole], "phrases": segments}],
        "gladia": [{"full_transcript": whole["text"], "utterances": segments}],
        "aws": [
            {"results": {"transcripts": [{"transcript": whole["text"]}], "items": items, "speaker_labels": labels}}
        ],
    }[layout]


@pytest.mark.parametrize(
    "layout", ["openai", "openai stream", "whisper", "whisper-cpp", "azure", "azure fast", "gladia", "aws"]
)
def test_speakers_are_kept_where_no_word_names_one(layout):
    log = lines(diarized(layout, "AB") + diarized(layout, "AA"))
    applied = records(credence("apply", "--config", ROOT / "configs/zip.yaml", stdin=log).stdout)
    two, one = (result for result in applied if result.get("final", True))
    assert two["text"] == one["text"] == "one two three four five"
    assert "".join(word["speaker"] for word in two["words"]) == "AAABB"
    assert two["slots"][0]["ambiguous"] and "ambiguous" not in one["slots"][0]


def test_a_framework_names_its_own_session():
    assert "session" not in convert([deepgram("one")], "--from", "auto:turns=manual")[0]
    assert convert([deepgram("one") | {"session": "c"}], "--from", "auto:turns=manual")[0]["session"] == "c"
    assert "session" not in convert([jambonz("deepgram", deepgram("yes"))["speech"]])[0]


def test_a_riva_interim_with_no_stability_is_known_by_its_stream():
    def message(text, **more):
        return {"results": [{"alternatives": [{"transcript": text}], "audioProcessed": 1} | more]}

    empty = {"id": {"value": "x"}}
    log = [message("a"), empty, message("a b", isFinal=True), message("", isFinal=True), message("c")]
    assert texts(log) == ["a b"]
    assert texts([message("a"), message("b")]) == ["a", "b"]


def test_the_speechmatics_sdks_results_are_chunks():
    def saved(text, start, is_final):
        return {"metadata": {"transcript": text}, "results": speechmatics(text, start)["results"], "is_final": is_final}

    assert texts([saved("won", 0, False), saved("one", 0, True), saved("two", 1, True)]) == ["one two"]


def test_a_google_interim_with_no_stability_is_known_by_its_stream():
    def message(text, **more):
        return {"results": [{"alternatives": [{"transcript": text}], "resultEndOffset": "1s"} | more]}

    log = [message("a"), message("a b"), message("a b c", isFinal=True, channelTag=2), message("d")]
    found = [(result["text"], result.get("final"), result.get("channel")) for result in convert(log)]
    assert found == [("a", False, None), ("a b", False, None), ("a b c", None, "2"), ("d", False, None)]
    assert texts([message("a"), message("b")]) == ["a", "b"]


def test_googles_repeated_words_are_dropped_in_any_script():
    words = [{"word": word, "speakerTag": 1} for word in ("はい|ハイ", "東京|トウキョウ", "です")]
    assert scored_words({"results": [{"alternatives": [{"transcript": "東京です。", "words": words}]}]}) == [
        ("東京", None),
        ("です", None),
    ]


def test_an_elevenlabs_commit_is_one_result_whether_or_not_its_words_follow():
    plain = {"message_type": "committed_transcript", "text": "yes"}
    worded = {"message_type": "committed_transcript_with_timestamps", "text": "yes"}
    worded["words"] = [{"text": "yes", "logprob": -1}]
    for log in ([plain, plain], [worded, worded], [plain, worded] * 2):
        assert ["words" in result for result in convert(log)] == [worded in log] * 2
        assert texts(log, "--from", "auto:turns=manual") == ["yes yes"]


def test_tokens_become_words_with_the_score_of_the_weakest():
    def token(text, logprob, **more):
        return {"token": text, "logprob": logprob} | more

    split = [
        token(" caf", 0),
        token("\\xc3", -0.6931471806, bytes=[0xC3]),
        token("\\xa9", 0, bytes=[0xA9]),
        token(".", -9),
    ]
    assert scored_words({"text": "café.", "logprobs": split}) == [("café.", 0.5)]
    assert texts([{"text": "café au lait", "logprobs": split}], status=1) == [None]
    assert texts([{"text": "yes", "logprobs": [{"token": "yes", "log_prob": -1}]}], status=1) == [None]
    for tokens in (["▁to", "day", "▁is"], ["to@@", "day", "is"], [" to", "<0x64>", "ay", " ", "is"]):
        assert scored_words({"text": "today is", "tokens": tokens, "timestamps": []}) == [("today", None), ("is", None)]


def test_no_space_is_put_inside_a_word():
    segments = [{"text": text, "tokens": [{"text": text, "p": 0.5}]} for text in (" call 12", "34", " now")]
    assert texts([{"transcription": segments}]) == ["call 1234 now"]
    assert texts([speechmatics("東"), speechmatics("京", 1)]) == ["東京"]


def test_noise_marks_are_not_words_but_unknown_speech_is():
    said = "[BLANK_AUDIO] one (soft music) <sil> [unk] <SPOKEN_NOISE> . two (three)"
    [result] = convert([{"text": said, "result": [{"word": word} for word in said.split()]}])
    assert [word["word"] for word in result["words"]] == ["one", "[unk]", "<SPOKEN_NOISE>", "two", "(three)"]
    assert result["text"] == "one [unk] <SPOKEN_NOISE> . two (three)"
    items = [{"item_type": "pronunciation", "content": "one"}, {"item_type": "punctuation", "content": ":"}]
    assert scored_words({"is_partial": False, "alternatives": [{"items": items}]}) == [("one", None)]
    assert texts("[]") == texts("a 1 0 1 <eps> 1\n") == [""]


def jambonz(vendor, event, text="yes", confidence=0.5):
    speech = {
        "alternatives": [{"transcript": text, "confidence": confidence}],
        "vendor": {"name": vendor, "evt": event},
    }
    return {"call_sid": "z1", "reason": "speechDetected", "speech": speech}


@pytest.mark.parametrize("score", [0, 1])
def test_a_placeholder_is_no_score(score):
    for message in (
        {"CallSid": "CA7", "SpeechResult": "yes", "Confidence": str(float(score))},
        {"language": "en", "text": "yes", "start_time": 0, "end_time": 0, "confidence": score, "words": None},
        {
            "language": "en",
            "text": "yes",
            "confidence": score,
            "words": [{"text": "yes", "start_time": 0, "confidence": 0}],
        },
        {
            "alternatives": [
                {"transcript": "yes", "confidence": score, "words": [{"word": "yes", "confidence": score}]}
            ],
            "audio_processed": 1,
        },
        {"text": "yes", "words": [{"text": "yes", "logprob": 0}]},
        jambonz("openai", {"transcript": "yes"}, confidence=score),
    ):
        [result] = convert([message])
        assert result["text"] == "yes" and "confidence" not in json.dumps(result)


YES = {"transcript": "yes", "words": [{"word": "yes", "confidence": 0.25}]}


@pytest.mark.parametrize(
    ("vendor", "event", "recognizer"),
    [
        ("google", {"is_final": True, "alternatives": [YES]}, "google"),
        ("nvidia", {"is_final": True, "alternatives": [YES], "audio_processed": 1}, "riva"),
        ("microsoft", {"RecognitionStatus": "Success", "NBest": [{"Lexical": "yes", "Words": YES["words"]}]}, "azure"),
        ("aws", [{"is_partial": False, "alternatives": [{"items": [{"content": "yes", "confidence": 0.25}]}]}], "aws"),
        ("ibm", {"result_index": 0, "results": [{"alternatives": [{"word_confidence": [["yes", 0.25]]}]}]}, "watson"),
        ("soniox", [soniox(text, confidence=0.25)["tokens"][0] for text in ("y", "es")], "soniox"),
    ],
)
def test_jambonz_gives_its_vendors_words_and_name(vendor, event, recognizer):
    [result] = convert([jambonz(vendor, event)])
    assert (result["recognizer"], [word["confidence"] for word in result["words"]]) == (recognizer, [0.25])


def test_jambonz_keeps_its_own_transcript_if_the_event_is_not_all_of_it():
    for vendor in ("deepgram", "custom:ours"):
        [result] = convert([jambonz(vendor, deepgram("two"), "one two")])
        assert result == {"session": "z1", "recognizer": vendor, "text": "one two", "confidence": 0.5}


def test_webhooks_give_keypad_input_and_silence():
    log = lines([{"call_sid": "z1", "reason": "dtmfDetected", "digits": "12"}, {"CallSid": ["CA7"], "Digits": ["12"]}])
    assert [(found["mode"], found["text"]) for found in convert(log + "Digits=12&CallSid=CA7")] == [("dtmf", "12")] * 3
    assert texts(lines([{"call_sid": "z1", "reason": "timeout"}]) + "CallSid=CA7&Digits=") == ["", ""]
    assert texts("CallSid=CA7&SpeechResult=%FF", status=1) == [None]
    assert texts([{"type": "setup", "callSid": "CA7"}, {"type": "prompt", "voicePrompt": "a", "last": True}]) == ["a"]


def test_the_recognizer_may_be_named():
    data = {"language": "en", "text": "yes", "start_time": 0, "end_time": 1}
    assert convert([data], "--from", "livekit:recognizer=deepgram")[0]["recognizer"] == "deepgram"
    aligned = {"segments": [{"text": "yes", "words": [{"word": "yes", "score": 0.5}]}]}
    assert convert([aligned])[0]["recognizer"] == "whisperx"


def test_faster_whispers_words_may_be_saved_as_lists():
    [result] = convert([{"text": " yes", "avg_logprob": -0.1, "words": [[0.5, 1, " yes", 0.9]]}])
    assert result["words"] == [{"word": "yes", "confidence": 0.9, "start": 0.5, "end": 1}]


def test_openais_diarized_transcript_is_not_whispers():
    segment = {"type": "transcript.text.segment", "text": "yes", "speaker": "A"}
    assert convert([{"task": "transcribe", "text": "yes", "segments": [segment]}])[0]["recognizer"] == "openai"


def test_an_openai_server_may_answer_as_whisper():
    for name in ("whisper.json", "whisper-cpp-server.json"):
        text = (FIXTURES / name).read_text()
        assert convert(text, "--from", "openai") == convert(text)


def test_a_nemo_manifest_gives_the_prediction_and_not_the_truth():
    assert texts([{"audio_filepath": "a.wav", "text": "yes", "pred_text": "less"}]) == ["less"]
    assert texts([{"text": "a b", "word_confidence": [0.5]}], status=1) == [None]


def test_azure_may_have_only_a_display_form_or_a_second_guess():
    [shown] = convert([{"NBest": [{"Confidence": 0.5, "Lexical": "", "Display": "12."}]}])
    assert (shown["text"], shown["confidence"]) == ("12.", 0.5)
    [second] = convert([{"NBest": [{"Confidence": 0, "Lexical": ""}, {"Confidence": 0.99, "Lexical": "one"}]}])
    assert second == {"recognizer": "azure", "text": "one"}


def nlsml(body, grammar="g", confidence=0.5):
    return f'<result grammar="{grammar}"><interpretation confidence="{confidence}">{body}</interpretation></result>'


def test_what_an_nlsml_instance_means():
    def values(instances, words, *arguments, **more):
        [result] = convert(nlsml(f"{instances}<input>{words}</input>", **more), *arguments)
        return [(slot["value"], slot.get("runner_up")) for slot in result.get("slots", [])]

    assert values("<instance>one two</instance>", "one two") == []
    assert values("<instance>one</instance>", "one", "--from", "nlsml:slot=a", grammar="default") == []
    assert values("<instance>one</instance>", "one") == values("<instance/>", "one") == [("one", None)]
    assert values("<instance>one two</instance>", "one two", "--from", "nlsml:slot=a") == [("one two", None)]
    assert values("<instance><SWI_literal>one</SWI_literal></instance>", "one") == [("one", None)]
    two = "<instance><a>1</a><b>2</b></instance><instance><a>1</a><b>3</b></instance>"
    assert values(two, "one") == [("1", None), ("2", "3")]
    assert [slot.get("ambiguous") for slot in convert(nlsml(two + "<input>a</input>"))[0]["slots"]] == [None, True]


def test_a_value_that_is_found_replaces_an_instance_of_the_same_words():
    given = nlsml("<instance/><input>one two three four five</input>")
    [result] = records(credence("apply", "--config", ROOT / "configs/zip.yaml", stdin=given).stdout)
    assert [(slot["name"], slot["value"]) for slot in result["slots"]] == [("zip", "12345")]


def test_nlsml_is_keyed_only_if_all_its_inputs_are():
    keyed = '<input mode="dtmf">1</input>'
    assert convert(nlsml(f"<input>{keyed}</input>"))[0]["mode"] == "dtmf"
    assert "mode" not in convert(nlsml(f"<input>{keyed}<input>two</input></input>"))[0]


@pytest.mark.parametrize("likelihood", [310.5, 57, -12])
def test_the_likelihood_in_vosks_nlsml_is_no_score(likelihood):
    [result] = convert(nlsml("<input>one</input>", "default", likelihood))
    assert result["text"] == "one" and "confidence" not in result
