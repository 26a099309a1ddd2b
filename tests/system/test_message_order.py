"""Streams whose messages come late, out of order or not at all. A turn is whole, or it is an error."""

import itertools
import math

import pytest
from harness import lines
from test_messages import convert, deepgram, jambonz, soniox, speechmatics, texts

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
    assert texts([soniox("nine", 9), soniox("<end>"), soniox("two")]) == ["nine", "two"]
    assert texts([soniox("nine", 9), soniox("two")], *MANUAL) == ["nine two"]
    assert texts([soniox("nine"), soniox("<end>"), soniox("two", 1)], *MANUAL) == ["nine two"]
    assert texts([soniox("nine", 9), soniox(" five", 10, is_final=False), soniox("two")], status=1) == [None]


def test_soniox_may_find_an_earlier_word_without_having_reconnected():
    assert texts([soniox(" two", 9, is_final=False), soniox("nine", 7) | {"total_audio_proc_ms": 11000}]) == ["nine"]


def flux(text, event="EndOfTurn", request="r1"):
    return {"type": "TurnInfo", "event": event, "request_id": request, "transcript": text}


def assemblyai(text, ends=True, **more):
    return {"type": "Turn", "turn_order": 0, "end_of_turn": ends, "transcript": text} | more


def interim(text, start, **more):
    return deepgram(text, start, **more) | {"is_final": False}


def speechmatics_partial(text, start):
    return speechmatics(text, start) | {"message": "AddPartialTranscript"}


BEGIN = {"type": "Begin", "id": "b", "expires_at": 1}
CONNECTED = {"type": "Connected", "request_id": "r2"}
CREATED = {"type": "session.created", "event_id": "e", "session": {"id": "o"}}
# A partial, what a new connection sends first, and its first turn.
RECONNECTS = [
    (flux("nine", "Update"), [CONNECTED], [flux("two", "Update", "r2"), flux("two", request="r2")]),
    (assemblyai("nine", False), [BEGIN], [assemblyai("two", False), assemblyai("two")]),
    (PARTIAL | {"text": "nine"}, [{"message_type": "session_started"}], [PARTIAL, worded("two")]),
    (openai(TRANSCRIPTION + "delta", "nine", delta="nine"), [CREATED], [committed("two"), completed("two")]),
    (
        speechmatics_partial("nine", 9),
        [{"message": "RecognitionStarted"}],
        [speechmatics("two"), {"message": "EndOfUtterance"}],
    ),
    (interim("nine", 9), [deepgram("", request="r2")], [deepgram("two", 1, True, "r2")]),
    (
        soniox("nine", 9, is_final=False),
        [{"tokens": [], "total_audio_proc_ms": 100}, soniox("t", is_final=False)],
        [soniox("two"), soniox("<end>")],
    ),
]


@pytest.mark.parametrize(("partial", "greeting", "rest"), RECONNECTS)
def test_the_rest_of_an_answer_never_stands_alone_after_a_reconnection(partial, greeting, rest):
    for arguments in ((), MANUAL):
        assert texts([partial], *arguments) == []
        assert texts([partial, *greeting], *arguments, status=1) == [None]
        assert texts([partial, *greeting, *rest], *arguments, status=1) == [None]
        assert texts([partial | {"session": "another"}, *greeting, *rest], *arguments) == ["two"]
    assert texts([partial, *greeting, *rest, *rest], status=1) == [None, "two"]
    assert texts([partial, *greeting, {}, *rest], status=1) == [None, None, "two"]


@pytest.mark.parametrize(("partial", "greeting", "rest"), [RECONNECTS[place] for place in (0, 1, 4, 5)])
def test_nor_does_it_if_a_failure_came_before_the_reconnection(partial, greeting, rest):
    failure = {"error": "the connection was closed"}
    assert texts([partial, failure, *greeting], status=1) == [None]
    assert texts([partial, failure, *greeting, *rest, *rest], status=1) == [None, None, "two"]


@pytest.mark.parametrize("failure", [[], [{"error": "the connection was closed"}]])
@pytest.mark.parametrize("session", [{}, {"session": "c"}])
@pytest.mark.parametrize(
    ("chunk", "reconnect"), [(speechmatics("nine", 9), 4), (deepgram("nine", 9), 5), (soniox("nine", 9), 6)]
)
def test_neither_half_of_a_turn_stands_alone_after_a_reconnection(chunk, reconnect, session, failure):
    _, greeting, rest = RECONNECTS[reconnect]
    *spoiled, last = texts([message | session for message in (chunk, *failure, *greeting, *rest, *rest)], status=1)
    assert (set(spoiled), last) == ({None}, "two")


@pytest.mark.parametrize("first", [deepgram("nine"), interim("nine", 0)])
def test_a_new_request_in_a_named_call_is_a_reconnection_at_any_time(first):
    log = [first, deepgram("two", 0, True, "r2"), deepgram("five", 2, True, "r2")]
    *spoiled, last = texts([message | {"session": "c"} for message in log], status=1)
    assert (set(spoiled), last) == ({None}, "five")


@pytest.mark.parametrize(("seconds", "expected"), [(4, ["nine two"]), (12, ["nine", "two"])])
def test_a_long_silence_ends_a_deepgram_turn_that_no_mark_did(seconds, expected):
    silence = [deepgram("", start) for start in range(1, seconds)]
    assert texts([deepgram("nine"), *silence, deepgram("two", seconds, True)]) == expected


def test_a_deepgram_call_that_seemed_replaced_never_gives_half_a_turn():
    first, rest = deepgram("nine", 9), deepgram("five", 10, True)
    assert texts([first, deepgram("two", 0, request="r2"), rest], status=1) == [None, None]
    assert texts([first, interim("two", 0, request="r2"), rest, deepgram("two", 0, True, "r2")]) == ["nine five", "two"]


def outcomes(messages, *arguments, status=1):
    """The final results' texts, with "error" for an error record and "" for silence."""
    found = convert(messages, *arguments, status=status)
    return ["error" if "error" in result else result.get("text", "") for result in found if result.get("final", True)]


def aws(text, ends=True, turn=0):
    return {"ResultId": f"r{turn}", "IsPartial": not ends, "Alternatives": [{"Transcript": text}]}


def analytics(text, ends=True, turn=0):
    return {"UtteranceId": f"u{turn}", "IsPartial": not ends, "BeginOffsetMillis": 0, "Transcript": text}


def gladia(text, ends=True, turn=0):
    data = {"id": f"u{turn}", "is_final": ends, "utterance": {"text": text}}
    return {"type": "transcript", "session_id": "g", "data": data}


def kaldi(text, ends=True, turn=0):
    return {"status": 0, "segment": turn, "result": {"final": ends, "hypotheses": [{"transcript": text}]}}


def sherpa(text, ends=True, turn=0):
    return {"text": text, "tokens": [text], "timestamps": [], "segment": turn, "is_final": ends}


def watson(text, ends=True, turn=0):
    return {"result_index": turn, "results": [{"final": ends, "alternatives": [{"transcript": text}]}]}


def numbered_assemblyai(text, ends=True, turn=0):
    return assemblyai(text, ends, turn_order=turn)


def numbered_flux(text, ends=True, turn=0):
    return flux(text, "EndOfTurn" if ends else "Update") | {"turn_index": turn}


NUMBERED = [numbered_assemblyai, numbered_flux, aws, analytics, gladia, kaldi, sherpa, watson]


@pytest.mark.parametrize("message", NUMBERED)
def test_a_numbered_turn_whose_final_never_comes_is_an_error(message):
    log = [message("nine", False), message("two", False, 1), message("two", True, 1)]
    log += [message("nine", False, 2), message("five", True, 3), message("ni", False, 4), message("nine", True, 4)]
    assert outcomes(log) == ["error", "two", "error", "five", "nine"]
    assert outcomes(log[:3], *MANUAL) == ["error"]


@pytest.mark.parametrize("message", [aws, analytics, gladia])
def test_the_next_turns_partials_may_come_before_a_final(message):
    log = [message("nine", False), message("two", False, 1), message("nine"), message("two", False, 1)]
    assert texts([*log, message("two", True, 1)]) == ["nine", "two"]


def test_gladias_end_of_a_session_reports_its_partial_words():
    closing = {"type": "end_session", "session_id": "g"}
    assert outcomes([gladia("nine", False), closing]) == ["error"]
    assert texts([gladia("nine", False), gladia("nine"), closing]) == ["nine"]


def test_a_formatted_repeat_or_another_channel_begins_no_turn():
    repeat = assemblyai("Nine.", turn_is_formatted=True)
    log = [assemblyai("nine"), numbered_assemblyai("two", False, 1), repeat, numbered_assemblyai("two", True, 1)]
    assert texts(log) == ["nine", "two"]
    left, right = {"ChannelId": "ch_0"}, {"ChannelId": "ch_1"}
    assert texts([aws("nine", False) | left, aws("two", True, 1) | right, aws("nine") | left]) == ["two", "nine"]


@pytest.mark.parametrize(
    ("reconnect", "closing"),
    [(1, {"type": "Termination"}), (4, {"message": "EndOfTranscript"}), (5, {"type": "Metadata", "request_id": "r1"})],
)
def test_a_hang_up_with_a_clean_close_does_not_spoil_the_next_call(reconnect, closing):
    partial, greeting, rest = RECONNECTS[reconnect]
    log = [partial, closing, *greeting, *rest]
    assert outcomes(log) == ["error", "two"]
    assert outcomes([message | {"session": "c"} for message in log]) == ["error", "error"]


def test_a_deepgram_turn_that_is_lost_gives_one_error():
    chunk, greeting, rest = deepgram("nine", 9), deepgram("", request="r2"), deepgram("two", 1, True, "r2")
    assert outcomes([chunk, greeting, rest]) == ["error"]
    assert outcomes([chunk, greeting, {}, rest]) == ["error", "", "two"]
    assert outcomes([chunk, {}, {"type": "UtteranceEnd", "last_word_end": 10}]) == ["error"]
    assert outcomes([chunk, {}, deepgram("", 10, True), deepgram("two", 11, True)]) == ["error", "two"]


def test_a_deepgram_reconnection_shows_in_the_first_half_second_too():
    rest, later = deepgram("two", 0, True, "r2"), deepgram("five", 2, True, "r2")
    assert outcomes([interim("nine", 0), rest, later]) == ["error", "five"]
    assert outcomes([deepgram("nine"), interim("two", 0, request="r2"), rest, later]) == ["error", "five"]
    both = [deepgram("nine"), interim("two", 0, request="r2"), deepgram("five", 1, True), rest]
    assert texts(both) == ["nine five", "two"]


@pytest.mark.parametrize("silence", [{}, {"text": ""}])
def test_a_timers_silence_is_no_silence_while_words_are_held(silence):
    log = [deepgram("nine"), silence, deepgram("two", 1, True), deepgram("five", 3, True)]
    assert texts(log, status=1) == [None, None, "five"]
    assert texts([deepgram("nine"), silence, silence, deepgram("five", 3, True)], status=1)[-1] == "five"
    named = [
        deepgram("nine") | {"session": "a"},
        silence | {"session": "b"},
        deepgram("two", 1, True) | {"session": "a"},
    ]
    assert texts(named)[-1] == "nine two"


def test_nor_is_it_while_only_a_part_of_a_word_is_held():
    assert texts([soniox("nine"), {}, soniox(" two", 1), soniox("<end>")], status=1) == [None, None]


def test_a_line_that_lost_its_beginning_spoils_its_turn():
    log = lines([deepgram("nine")])[30:] + lines([deepgram("two", 1, True), deepgram("five", 3, True)])
    assert texts(lines([deepgram("yes", ends=True)]) + log, status=1) == ["yes", None, None, "five"]


@pytest.mark.parametrize("scores", [{}, {"confidence": 0.9}, {"words": [{"word": "two", "confidence": 0.9}]}])
@pytest.mark.parametrize(("key", "unfinished"), [("is_final", False), ("isFinal", False), ("partial", True)])
def test_a_home_made_partial_is_not_taken_for_an_answer(scores, key, unfinished):
    assert texts([{"text": "two", key: unfinished} | scores], status=1) == [None]
    assert texts([{"text": "two", key: not unfinished} | scores]) == ["two"]


@pytest.mark.parametrize(
    "message",
    [
        {"text": "two", "error": "the decoder crashed"},
        {"text": "", "code": 500, "message": "the decoder crashed"},
        {"uid": "a", "segments": [{"start": "0.0", "end": "1.0", "text": "two", "completed": False}]},
    ],
)
def test_a_self_hosted_servers_unfinished_answer_is_an_error(message):
    assert texts([message], status=1) == [None]


def test_a_reconnection_between_turns_loses_nothing():
    for ended in ("nine", ""):
        expected = [ended, "two"] if ended else ["two"]
        assert texts([assemblyai("nine", False), assemblyai(ended), BEGIN, assemblyai("two")]) == expected
        assert texts([flux("nine", "Update"), flux(ended), CONNECTED, flux("two", request="r2")]) == expected
    log = [BEGIN, assemblyai("nine"), BEGIN, assemblyai("two", turn_is_formatted=True)]
    assert texts([message | {"session": "c"} for message in log]) == ["nine", "two"]


def test_a_new_deepgram_request_is_another_call_if_the_old_one_goes_on():
    rest = deepgram("two", 1, True, "r2")
    assert texts([deepgram("nine"), interim("five", 1), rest], *MANUAL, status=1) == [None]
    assert texts([interim("five", 9), interim("two", 0, request="r2"), deepgram("five", 9, True), rest]) == [
        "five",
        "two",
    ]
    assert texts([flux("five", "Update"), CONNECTED, flux("five"), flux("two", request="r2")]) == ["five", "two"]


@pytest.mark.parametrize("arguments", [(), MANUAL])
def test_a_final_finishes_only_the_audio_that_it_covers(arguments):
    closing = {"type": "Metadata", "request_id": "r1"}
    for partial, first, second, last in (
        (interim("nine two", 0), deepgram("nine"), deepgram("two", 1), closing),
        (speechmatics_partial("two", 1), speechmatics("nine"), speechmatics("two", 1), {"message": "EndOfTranscript"}),
    ):
        for end in ([], [last]):
            assert texts([partial, first, *end], *arguments, status=1) == [None]
            assert texts([first, partial, *end], *arguments, status=1) == [None]
            assert texts([partial, first, second, *end], *arguments) == ["nine two"]
    assert texts([interim("nine uh", 0), deepgram("nine") | {"duration": 2}], *arguments) == ["nine"]
    withdrawn = speechmatics("nine") | {"metadata": {"end_time": 2}}
    assert texts([speechmatics_partial("uh", 1), withdrawn], *arguments) == ["nine"]


@pytest.mark.parametrize(("end", "turns"), [(-1, 1), (0.5, 1), (6, 1), (7, 2)])
def test_a_stale_utterance_end_splits_no_turn(end, turns):
    log = [deepgram("nine five", 5), {"type": "UtteranceEnd", "last_word_end": end}, deepgram("two", 7, True)]
    assert len(texts(log)) == turns


def test_an_utterance_end_waits_for_newer_interim_words():
    begun = [deepgram("nine"), interim("two", 2), {"type": "UtteranceEnd", "last_word_end": 1}]
    assert texts([*begun, deepgram("two", 2, True)]) == ["nine two"]
    assert texts([*begun, deepgram("", 1) | {"duration": 2}, deepgram("five", 3, True)]) == ["nine", "five"]


def test_an_openai_transcript_that_never_comes_is_an_error_unless_none_was_asked_for():
    def settings(transcription, kind="created"):
        return CREATED | {"type": f"session.{kind}", "session": {"audio": {"input": {"transcription": transcription}}}}

    nine, two, on = committed("nine"), committed("two"), {"model": "m"}
    assert texts([nine, two, completed("two")], status=1) == ["two", None]
    assert texts([nine, two, completed("two"), completed("nine")]) == ["two", "nine"]
    assert convert([settings(on), nine], status=1)[0]["id"] == "nine"
    assert (
        texts([nine]) == texts([settings(None), nine]) == texts([settings(on), settings(None, "updated"), nine]) == []
    )
    assert texts([settings(None), nine, settings(on, "updated"), two, completed("two")]) == ["two"]


def test_openais_complaint_at_a_barge_in_costs_no_speech():
    def log(text):
        return [
            completed("nine"),
            {"type": "error", "event_id": "e", "error": {"code": "invalid_value", "message": text}},
        ]

    assert texts(log("Audio content of 15ms is already shorter than 20ms"), *MANUAL) == ["nine"]
    assert texts(log("Invalid 'audio'."), *MANUAL, status=1) == [None]


def test_sherpa_onnxs_servers_give_one_result_for_each_segment():
    said = [("", 0), ("NINE", 0), ("NINE TWO", 0), ("YES", 1), ("", 2), ("NO", 2), ("", 2), ("FIVE", 2)]
    log = [{"text": text, "segment": segment} for text, segment in said]
    assert texts(log) == ["NINE TWO", "YES", "NO", "FIVE"]
    assert texts(log[1:2], *MANUAL, status=1) == [None]
    assert convert([log[1] | {"id": "a"}]) == [log[1] | {"id": "a"}]
    final = lines([{"text": "YES", "tokens": ["YES"], "timestamps": [0], "is_final": True}])
    assert texts(final + "Done!") == texts(final + "Done!\n", *MANUAL) == ["YES"]
    assert texts("Done!", status=1) == [None]


@pytest.mark.parametrize("empty", [{}, {"results": []}])
def test_rivas_empty_responses_are_silence_only_outside_a_stream(empty):
    reply = {"alternatives": [{"transcript": "yes", "confidence": -1}], "audioProcessed": 1}
    streamed = {"results": [reply | {"isFinal": True}]}
    assert texts([streamed, empty, {"text": ""}, empty, streamed]) == ["yes", "", "yes"]
    assert texts([empty, streamed, empty], "--from", "riva") == ["yes"]
    assert texts([empty, {"results": [reply]}, empty], "--from", "riva") == ["", "yes", ""]
    assert len(convert([deepgram("yes", ends=True), {}])) == 2


def test_jambonzs_words_break_where_its_transcript_does():
    tokens = [soniox(word, confidence=SCORES[word])["tokens"][0] for word in ("nine", "two")]
    assert scores([jambonz("soniox", tokens, "nine two")]) == [[("nine", 0.9), ("two", 0.2)]]
    assert texts([jambonz("deepgram", deepgram("ninetwo"), "nine two")]) == ["nine two"]
    assert texts([jambonz("soniox", tokens, "nine two"), jambonz("custom", {})], *MANUAL) == ["nine two yes"]


def test_jambonzs_low_confidence_without_speech_is_no_match():
    assert convert([{"call_sid": "z1", "reason": "stt-low-confidence"}])[0]["decision"] == "no-match"


def test_one_failure_is_one_error_record():
    keys, failure = {"call_sid": "z1", "reason": "dtmfDetected", "digits": "1"}, {"call_sid": "z1", "reason": "error"}
    assert texts([jambonz("custom", {}), keys, failure], *MANUAL, status=1) == [None]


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
