"""asrclient on files, against imitations of its four servers."""

import os
import random
import struct
import sys

import pytest
from harness import ROOT, records, run
from speech import BYTES_PER_SECOND, PROTOCOLS, SpeechServer, silence, spoken

KEY = "very-secret-key"
ZIP = "nine-eight-zero-five-two"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with SpeechServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def yes(tmp_path_factory):
    return spoken("yes please", tmp_path_factory.mktemp("speech"))


@pytest.fixture
def hear(tmp_path):
    """Runs audio through some elements. Returns the final records, and all that was printed."""

    def launch(audio, elements, status=0, source="", **environment):
        (tmp_path / "in.raw").write_bytes(audio)
        pipeline = (
            f"filesrc location=in.raw {source} ! audio/x-raw,format=S16LE,layout=interleaved,rate=16000,channels=1"
            f" ! {elements} ! tee name=both ! asrenc ! filesink location=out.jsonl async=false"
            " both. ! filesink location=out.raw async=false"
        )
        environment = os.environ | {"GST_DEBUG": "asrclient:9", "KEY": KEY} | environment
        done = run("gst-launch-1.0", *pipeline.split(), cwd=tmp_path, env=environment, status=status)
        printed = done.stdout + done.stderr
        assert "CRITICAL" not in printed and "-WARNING" not in printed
        if status:
            return [], printed
        assert (tmp_path / "out.raw").read_bytes() == audio
        return [
            record for record in records((tmp_path / "out.jsonl").read_text()) if record.get("final", True)
        ], printed

    return launch


def turns(speech, count):
    return (speech + silence(1)) * count


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_each_utterance_becomes_one_scored_result(server, hear, yes, protocol):
    # The file ends in the middle of its second turn, and its buffers end in the middle of a sample.
    audio = silence(2) + yes + silence(3) + yes
    calibrate = f"asrcalibrate config={ROOT / 'configs/zip.yaml'}"
    results, printed = hear(audio, f"{server.client(protocol, f'{ZIP},yes')} ! {calibrate}", source="blocksize=333")

    assert [result["text"] for result in results] == ["nine eight zero five two", "yes"]
    assert results[0]["slots"][0]["value"] == "98052"
    assert [word["confidence"] for word in results[0]["words"]] == pytest.approx([0.75] * 5)
    assert {result["recognizer"] for result in results} == {protocol}
    assert not any("session" in result for result in results)
    assert "WARNING" not in printed and "eight" not in printed.replace(ZIP, "")

    sent = server.audio()
    assert len(sent) == 2
    assert all(yes in utterance and len(utterance) < len(yes + silence(1.3)) for utterance in sent)
    if protocol != "openai":
        starts = [audio.index(sent[0]) / BYTES_PER_SECOND, audio.rindex(sent[1]) / BYTES_PER_SECOND]
        assert [result["words"][0]["start"] - 0.5 for result in results] == pytest.approx(starts)


@pytest.mark.parametrize(
    ("protocol", "properties", "expected"),
    [
        ("whisper-cpp", "language=de parameters=prompt=a%26b+c", [["language", "de"], ["prompt", "a&b c"]]),
        ("openai", "language=de", [["model", "gpt-transcribe"], ["languages[]", "de"]]),
        ("openai", "model=org/faster-Whisper language=de", [["response_format", "verbose_json"], ["language", "de"]]),
        ("vosk", "parameters=phrase_list=[%22yes%22]&x=a%22b", [["phrase_list", ["yes"]], ["x", 'a"b']]),
        ("vosk", "", [["sample_rate", 16000]]),
        (
            "deepgram",
            "model=a&b=c parameters=keyterm=x&keyterm=y",
            [["model", "a&b=c"], ["keyterm", "x"], ["keyterm", "y"]],
        ),
        ("deepgram", "", [["encoding", "linear16"], ["sample_rate", "16000"]]),
    ],
)
def test_settings_reach_the_server(server, hear, yes, protocol, properties, expected):
    (result,), _ = hear(yes, f"{server.client(protocol, 'yes')} {properties}", OPENAI_API_KEY=KEY, DEEPGRAM_API_KEY=KEY)
    assert result["words"][0]["confidence"] == pytest.approx(0.75)
    assert [setting for setting in expected if setting not in server.request()["settings"]] == []
    assert server.request()["authorization"] is None


def test_a_server_without_scores_is_reported_once(server, hear, yes):
    results, printed = hear(turns(yes, 2), f"{server.client('whisper-cpp', 'yes')} parameters=response_format=json")
    assert [result["text"] for result in results] == ["yes", "yes"]
    assert printed.count("asrclient0: The server sends no word scores") == 1


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_sound_without_words_is_no_input(server, hear, yes, protocol):
    results, _ = hear(yes, f"{server.client(protocol, '@nothing')} ! asrcalibrate")
    assert [result["decision"] for result in results] == ["no-input"]


def test_line_noise_and_clicks_are_not_sent_but_a_quiet_caller_is(server, hear, yes):
    noise = random.Random(1)
    samples = [0] * 80000 + list(struct.unpack(f"<{len(yes) // 2}h", yes)) + [0] * 48000
    samples = [round(sample / 10 + noise.gauss(0, 30)) for sample in samples]
    samples[32000:32040] = [20000] * 40
    (result,), _ = hear(struct.pack(f"<{len(samples)}h", *samples), server.client("vosk", "yes"))
    assert 5 < result["words"][0]["start"] < 5.6


@pytest.mark.parametrize(("pause", "count"), [(0.3, 2), (2, 1)])
def test_the_pause_decides_what_is_one_turn(server, hear, yes, pause, count):
    results, _ = hear(turns(yes, 2), f"{server.client('openai', 'yes')} pause={pause}")
    assert len(results) == count


def test_endless_speech_is_cut_without_loss(server, hear, yes):
    audio = yes * (70 * BYTES_PER_SECOND // len(yes))
    results, _ = hear(audio, server.client("whisper-cpp", "yes"))
    assert len(results) == 3
    assert b"".join(server.audio()) == audio
    assert max(map(len, server.audio())) <= 30 * BYTES_PER_SECOND


@pytest.mark.parametrize("protocol", ["whisper-cpp", "deepgram"])
def test_a_file_of_many_turns_waits_for_the_server(server, hear, yes, protocol):
    words = [f"word{number}" for number in range(30)]
    results, _ = hear(turns(yes, 30), server.client(protocol, ",".join(words)), source="blocksize=10000000")
    assert [result["text"] for result in results] == words


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_bad_answer_costs_one_turn_and_is_never_quoted(server, hear, yes, protocol):
    faults = ["@401", "@500", "@307", "@drop", "@html", "@torn", "@empty", "@object", "@array", "@unknown"]
    faults += ["@ours", "@label", "@error", "@our-error", "@huge"]
    script = ",".join(f"{fault},yes" for fault in faults)
    results, printed = hear(turns(yes, 2 * len(faults)), f"{server.client(protocol, script)} key-env=KEY")

    assert [result.get("text") for result in results] == [None, "yes"] * len(faults)
    failures = dict(zip(faults, results[::2], strict=True))
    assert [(failure["decision"], failure["line"]) for failure in failures.values()] == [
        ("reject", turn) for turn in range(1, len(results), 2)
    ]
    assert "status 401; check the key" in failures["@401"]["error"]
    assert "Turn 1 was not recognized: the server answered with HTTP status 401" in printed
    assert KEY not in printed + str(results)
    assert "private" not in (printed + str(results)).lower()


@pytest.mark.parametrize("protocol", ["vosk", "deepgram"])
def test_words_that_never_became_final_are_not_silence(server, hear, yes, protocol):
    (unended, following), _ = hear(turns(yes, 2), server.client(protocol, "@unended,yes"))
    assert "result" in unended["error"]
    assert following["text"] == "yes"


@pytest.mark.parametrize("protocol", ["vosk", "deepgram"])
def test_a_server_that_closes_normally_before_it_has_heard_all_fails_the_turn(server, hear, yes, protocol):
    (early, following), _ = hear(turns(yes, 2), server.client(protocol, "@early,yes"), source="blocksize=10000000")
    # The client may still be sending when the connection closes.
    assert (
        "before its result for the end of the turn (code 1000)" in early["error"] or "Error sending" in early["error"]
    )
    assert following["text"] == "yes"


@pytest.mark.parametrize(
    ("protocol", "properties"),
    [(protocol, "") for protocol in PROTOCOLS]
    + [("openai", "parameters=include[]=nothing"), ("whisper-cpp", "parameters=response_format=json")]
    + [("vosk", "parameters=words=false")],
)
def test_a_server_may_add_keys_of_its_own(server, hear, yes, protocol, properties):
    (result,), _ = hear(yes, f"{server.client(protocol, '@extended')} {properties}")
    assert (result["recognizer"], result["text"], "words" in result) == (protocol, "extended", not properties)
    assert "private" not in str(result)


def test_a_warning_does_not_cost_the_turn(server, hear, yes):
    (result,), _ = hear(yes, server.client("deepgram", "@warned"))
    assert result["text"] == "warned"


@pytest.mark.parametrize("protocol", ["openai", "vosk"])
def test_a_slow_server_is_given_up(server, hear, yes, protocol):
    results, _ = hear(turns(yes, 2), f"{server.client(protocol, '@hang')} timeout=0.2")
    assert [result["error"] for result in results] == ["the server did not answer within the timeout of 0.2 s"] * 2


@pytest.mark.parametrize(("protocol", "scheme"), [("openai", "Bearer"), ("deepgram", "Token")])
def test_a_key_comes_from_a_file_or_the_environment(server, hear, yes, tmp_path, protocol, scheme):
    (tmp_path / "key").write_text(f"\ufeff{KEY}\r\n")
    for source in ("key-env=KEY", "key-file=key"):
        _, printed = hear(yes, f"{server.client(protocol, 'yes')} {source}", GST_DEBUG="5", G_MESSAGES_DEBUG="all")
        assert server.request()["authorization"] == f"{scheme} {KEY}"
        assert KEY not in printed


@pytest.mark.parametrize("protocol", ["openai", "deepgram"])
def test_certificates_are_verified(hear, yes, tmp_path, protocol):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    run(*make.split(), "-keyout", "own.key", "-out", "ca.pem", "-addext", "subjectAltName=IP:127.0.0.1", cwd=tmp_path)
    (tmp_path / "server.pem").write_text((tmp_path / "own.key").read_text() + (tmp_path / "ca.pem").read_text())
    with SpeechServer(tmp_path, pem=tmp_path / "server.pem") as secure:
        for host, trust in [("127.0.0.1", ""), ("localhost", "ca-file=ca.pem")]:
            (result,), _ = hear(yes, f"{secure.client(protocol, 'yes', host=host)} {trust}")
            assert "certificate" in result["error"]
            assert secure.audio() == []
        (result,), _ = hear(yes, f"{secure.client(protocol, 'yes')} ca-file=ca.pem")
        assert result["text"] == "yes"


@pytest.mark.parametrize(
    ("properties", "message"),
    [
        ("uri=URI", "set protocol to whisper-cpp"),
        ("protocol=whisper uri=URI", "whisper-cpp"),
        ("protocol=openai", "needs a uri that begins with http:// or https://"),
        ("protocol=vosk uri=URI", "needs a uri that begins with ws:// or wss://"),
        (f"protocol=openai uri=http://me:{KEY}@127.0.0.1:PORT/", "no user or password"),
        (f"protocol=openai uri=URI key-env={KEY}", "key-env must be the name of an environment variable"),
        (f"protocol=openai uri=URI key-file={KEY}", "key-file must be the path"),
        ("protocol=openai uri=URI key-env=TWO_LINES", "one word"),
        ("protocol=openai uri=URI parameters=prompt", "name=value"),
        ("protocol=openai uri=URI parameters=prompt=%FF", "name=value"),
        ("protocol=openai uri=URI/\x01", "a space or a control character"),
        ("protocol=openai uri=URI ca-file=in.raw", "PEM certificates"),
        ("protocol=whisper-cpp uri=URI model=tiny", "leave model unset"),
        # This address leads to the imitation too, but is not known to be this machine's.
        ("protocol=openai uri=http://0.0.0.0:PORT/ key-env=KEY", "unencrypted"),
    ],
)
def test_a_bad_setting_stops_the_start(server, hear, properties, message):
    properties = properties.replace("URI", server.uri("openai", "yes")).replace("PORT", str(server.port))
    _, printed = hear(b"", f"asrclient {properties}", status=255, TWO_LINES=f"{KEY}\r\nHost: x")
    assert message in printed
    assert KEY not in printed


BESIDE_LIBSOUP_2 = """
import ctypes, sys, gi
ctypes.CDLL("libsoup-2.4.so.1", getattr(ctypes, sys.argv[1]))
gi.require_version("Gst", "1.0")
from gi.repository import Gst
Gst.init([])
for elements in ("asrparse ! asrcalibrate ! asrenc", sys.argv[2]):
    pipeline = Gst.parse_launch(f"fakesrc num-buffers=0 ! {elements} ! fakesink")
    pipeline.set_state(Gst.State.PLAYING)
    message = pipeline.get_bus().timed_pop_filtered(Gst.CLOCK_TIME_NONE, Gst.MessageType.EOS | Gst.MessageType.ERROR)
    print(message.parse_error()[0].message if message.type == Gst.MessageType.ERROR else "ended")
    pipeline.set_state(Gst.State.NULL)
print("libsoup-3" in open("/proc/self/maps").read())
"""


@pytest.mark.parametrize("mode", ["RTLD_GLOBAL", "RTLD_LOCAL"])
def test_a_process_with_libsoup_2_keeps_the_other_elements(server, mode):
    printed = run(sys.executable, "-c", BESIDE_LIBSOUP_2, mode, server.client("vosk", "yes")).stdout.splitlines()
    assert printed[0] == "ended"
    assert "cannot run beside the libsoup 2" in printed[1]
    assert printed[2] == "False"
