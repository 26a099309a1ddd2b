"""Streams whose messages come late, out of order or not at all. A turn is whole, or it is an error."""

import itertools
import math

import pytest
from harness import lines
from test_messages import convert, deepgram, soniox, speechmatics, texts

MANUAL = ("--from", "auto:turns=manual")
TRANSCRIPTION = "conversation.item.input_audio_transcription."
SCORES = {"nine": 0.9, "two": 0.2, "five": 0.5}


def scores(messages, *arguments):
    finals = [result for result in convert(messages, *arguments) if result.get("final", True)]
    return [[(word["word"], word.get("confidence")) for word in result.get("words", [])] for result in finals]


def openai(kind, item, **more):
    return {"type": kind, "event_id": "e", "item_id": item} | more


def committed(word):
    return openai("input_audio_buffer.committed", word)


def completed(word):
    tokens = [{"token": word, "logprob": math.log(SCORES[word])}]
    return openai(TRANSCRIPTION + "completed", word, transcript=word, logprobs=tokens)


def commit(word):
    return {"message_type": "committed_transcript", "text": word}


def worded(word):
    words = [{"text": word, "logprob": math.log(SCORES[word])}]
    return {"message_type": "committed_transcript_with_timestamps", "text": word, "words": words}


def livekit(kind, text=None):
    return {"type": kind, "alternatives": [] if text is None else [{"text": text}]}


PARTIAL = {"message_type": "partial_transcript", "text": ""}
START, END = livekit("start_of_speech"), livekit("end_of_speech")
NINE, TWO = livekit("final_transcript", "nine"), livekit("final_transcript", "two")


@pytest.mark.parametrize("order", list(itertools.permutations(SCORES)))
def test_openais_transcripts_are_joined_in_the_order_of_speech(order):
    log = [*map(committed, SCORES), *map(completed, order)]
    assert texts(log, *MANUAL) == ["nine two five"]
    assert scores(log, *MANUAL) == [list(SCORES.items())]


def test_a_turn_lacks_none_of_openais_transcripts():
    commits = [committed("nine"), committed("two")]
    for word in ("nine", "two"):
        assert texts([*commits, completed(word)], *MANUAL, status=1) == [None]
    unscored = completed("two") | {"logprobs": None}
    assert scores([completed("nine"), unscored], *MANUAL) == [[("nine", 0.9), ("two", None)]]
    assert texts([committed("two") | {"session": "b"}, completed("nine") | {"session": "a"}], *MANUAL) == ["nine"]


def test_an_unknown_openai_event_with_text_is_an_error():
    event = openai("conversation.item.input_audio_transcript.done", "a", transcript="yes")
    assert texts([event], status=1) == texts([event], "--from", "openai", status=1) == [None]


def test_an_error_about_the_applications_request_costs_no_speech():
    refusal = {"type": "error", "event_id": "e", "error": {"code": "response_cancel_not_active"}}
    assert texts([completed("nine"), refusal, completed("two")], *MANUAL) == ["nine two"]
    prompt = {"type": "prompt", "voicePrompt": "yes"}
    assert texts([prompt, {"type": "error", "description": "Invalid message received: {}"}], *MANUAL) == ["yes"]
    assert texts([prompt, {"type": "error", "description": "d"}], *MANUAL, status=1) == [None]


@pytest.mark.parametrize(
    ("final", "partial", "arguments"),
    [
        (soniox("nine"), soniox(" two", 1, is_final=False), ()),
        (deepgram("nine"), deepgram("two", 1) | {"is_final": False}, ()),
        (speechmatics("nine"), speechmatics("two", 1) | {"message": "AddPartialTranscript"}, ()),
        (completed("nine"), openai(TRANSCRIPTION + "delta", "two", delta="two"), MANUAL),
        (worded("nine"), PARTIAL | {"text": "two"}, MANUAL),
        (NINE, livekit("interim_transcript", "two"), MANUAL),
        ({"text": "nine", "result": [{"word": "nine", "conf": 0.9}]}, {"partial": "two"}, MANUAL),
    ],
)
def test_a_turn_that_the_end_of_the_input_cuts_off_is_an_error(final, partial, arguments):
    assert texts([final, partial], *arguments, status=1) == [None]
    assert texts([final | {"session": "a"}, partial | {"session": "b"}], *arguments) == ["nine"]


def test_a_partial_that_was_withdrawn_or_is_anothers_cuts_nothing_off():
    interim = {"is_final": False}
    assert texts([deepgram("nine"), deepgram("two", 1) | interim, deepgram("", 1)]) == ["nine"]
    assert texts([deepgram("nine"), deepgram("two", 1, request="r2") | interim]) == ["nine"]
    assert texts([soniox("nine"), soniox(" two", 1, **interim), {"tokens": [], "finished": True}]) == ["nine"]


def test_soniox_may_begin_anew():
    assert texts([soniox("nine", 9), soniox("two")]) == ["nine", "two"]
    assert texts([soniox("nine", 9), soniox("two")], *MANUAL) == ["nine two"]
    assert texts([soniox("nine"), soniox("<end>"), soniox("two", 1)], *MANUAL) == ["nine two"]
    assert texts([soniox("nine", 9), soniox(" five", 10, is_final=False), soniox("two")], status=1) == [None, "two"]


def test_a_livekit_error_spoils_the_rest_of_its_turn():
    error = {"type": "stt_error", "recoverable": True}
    for before in ([], [NINE]):
        assert texts([START, *before, error, TWO, END, START, NINE, END], status=1) == [None, None, "nine"]
    assert texts([START, NINE, error | {"recoverable": False}, START, TWO, END], status=1) == [None, "two"]


def test_livekits_last_final_may_follow_the_end_of_speech():
    begun = [START, NINE, livekit("interim_transcript", "two"), END]
    assert texts([*begun, TWO, TWO]) == ["nine two", "two"]
    assert texts([*begun, livekit("final_transcript", ""), TWO]) == ["nine", "two"]
    assert texts([*begun, START, TWO, END], status=1) == [None, "two"]


@pytest.mark.parametrize(
    "log",
    [
        [commit("nine"), PARTIAL, worded("nine"), commit("two"), PARTIAL, worded("two")],
        [commit("nine"), commit("two"), worded("nine"), worded("two")],
        [worded("nine"), commit("nine"), worded("two"), commit("two")],
    ],
)
def test_elevenlabs_commits_keep_their_scores_in_any_order(log):
    assert scores(log) == [[("nine", 0.9)], [("two", 0.2)]]
    assert scores(log, *MANUAL) == [[("nine", 0.9), ("two", 0.2)]]
    assert texts(log, *MANUAL) == ["nine two"]


def test_an_elevenlabs_commit_whose_scores_are_lost_is_an_error():
    log = [commit("nine"), commit("two"), worded("two")]
    assert texts(log, status=1) == [None, "two"]
    assert texts(log, *MANUAL, status=1) == [None]


def test_elevenlabs_commits_do_not_wait_long_for_scores_that_nobody_asked_for():
    found = convert([commit("nine"), *[PARTIAL] * 4, commit("two"), PARTIAL])
    assert [result["text"] for result in found] == ["", "", "", "nine", "", "two", ""]


def test_a_twilio_partial_has_its_stable_words():
    fields = {"CallSid": "CA7", "StableSpeechResult": "nine", "UnstableSpeechResult": "two"}
    log = lines([fields]) + "CallSid=CA7&StableSpeechResult=nine&UnstableSpeechResult=two"
    assert [(result["text"], result["final"]) for result in convert(log)] == [("nine two", False)] * 2


def test_a_named_vendors_unknown_answer_has_no_advice_about_our_own_format():
    assert "json" not in convert([{"status": "loading"}], "--from", "openai", status=1)[0]["error"]
