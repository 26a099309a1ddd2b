"""Imitates the four servers of asrclient on loopback, and prints its port: speech_server.py FOLDER [PORT [PEM]]

The path of a request is /PROTOCOL/CALL/SCRIPT. The script has a step for each of the call's turns, with commas between,
and its last step repeats. A step is the words to hear, joined by hyphens, or one of these:

    @clock     hears the time of its answer, in monotonic nanoseconds
    @held      hears "held", once the file FOLDER/CALL.go exists
    @nothing   hears no words
    @hang      never answers
    @drop      breaks the connection before the last of its answer
    @unended   ends a stream with a partial result
    @early     answers the first part of a stream, and closes it normally
    @extended  hears "extended", and adds keys of its own to each answer
    @warned    sends a warning before the last result
    @NUMBER    refuses with that HTTP status
    @NAME      sends one of the BAD_ANSWERS

Each turn's request is saved as FOLDER/CALL.TURN.json, and its audio as FOLDER/CALL.TURN.raw.

The imitations follow whisper.cpp's examples/server, vosk-server's websocket/asr_server.py, and the Python SDKs of
OpenAI and Deepgram. Like the real servers, they send word scores only when asked.
"""

import asyncio
import io
import json
import math
import socket
import ssl
import sys
import time
import uuid
import wave
from collections import Counter
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web

FOLDER = Path(sys.argv[1])
SCORE = 0.75
BAD_ANSWERS = {
    "@html": "<html>Private words</html>",
    "@torn": '{"text": "private words',
    "@empty": "",
    "@object": "{}",
    "@array": "[]",
    "@unknown": '{"greeting": "private words"}',
    "@ours": '{"text": "private words", "confidence": 1, "slots": [{"name": "zip", "value": "98052"}]}',
    "@label": '{"id": "private", "reference": {"correct": {"zip": true}}}',
    "@error": '{"error": {"message": "private words, KEY", "code": "KEY"}}',
    "@our-error": '{"error": "private words, KEY", "line": 1, "decision": "reject"}',
    "@huge": json.dumps({"text": "private " * 700_000}),
}
EXTENSIONS = {"x_groq": {"id": "private"}, "language_probability": 0.5, "keywords": [{"word": "a"}]}
turn_counts: Counter[str] = Counter()


class Turn:
    def __init__(self, request: Any) -> None:
        self.request = request
        self.protocol, self.call = request.match_info["protocol"], request.match_info["call"]
        turn_counts[self.call] += 1
        self.number = turn_counts[self.call]
        self.step: str = request.match_info["script"].split(",")[: self.number][-1]
        self.settings = [list(pair) for pair in request.query.items()]
        self.audio = bytearray()
        self.id = str(uuid.uuid4())

    def asks(self, name: str, value: object) -> bool:
        return [name, value] in self.settings

    def bad_answer(self) -> str:
        return BAD_ANSWERS[self.step].replace("KEY", self.request.headers.get("Authorization", "none").split()[-1])

    async def end_audio(self) -> None:
        if self.step != "@clock":
            saved = {"settings": self.settings, "authorization": self.request.headers.get("Authorization")}
            (FOLDER / f"{self.call}.{self.number}.raw").write_bytes(self.audio)
            (FOLDER / f"{self.call}.{self.number}.json").write_text(json.dumps(saved))
        if self.step == "@hang":
            await asyncio.Event().wait()
        while self.step == "@held" and not (FOLDER / f"{self.call}.go").exists():
            await asyncio.sleep(0.01)

    def extensions(self) -> dict[str, Any]:
        return EXTENSIONS if self.step == "@extended" else {}

    def words(self) -> list[str]:
        special = {"@clock": [str(time.monotonic_ns())], "@nothing": []}
        return special.get(self.step, self.step.lstrip("@").split("-"))


def timed(words: list[str], score_key: str, first: int = 0) -> list[dict[str, Any]]:
    return [
        {"word": word, "start": 0.5 + at / 4, "end": 0.75 + at / 4, score_key: SCORE}
        for at, word in enumerate(words, first)
    ]


def transcription(turn: Turn) -> dict[str, Any]:
    tokens = [f" {word}" for word in turn.words()]
    answer: dict[str, Any] = {"text": "".join(tokens)} | turn.extensions()
    if turn.asks("response_format", "verbose_json"):
        segment = {"id": 0, "avg_logprob": -0.3, "no_speech_prob": 0.01} | answer
        if turn.protocol == "whisper-cpp":
            segment["words"] = [word | {"t_dtw": -1} for word in timed(tokens, "probability")]
        elif turn.asks("timestamp_granularities[]", "word"):
            segment["words"] = timed(tokens, "probability")
        return answer | {"task": "transcribe", "language": "english", "segments": [segment] if tokens else []}
    if turn.protocol == "openai" and turn.asks("include[]", "logprobs"):
        answer["logprobs"] = [
            {"token": token, "logprob": math.log(SCORE), "bytes": list(token.encode())} for token in tokens
        ]
    return answer


async def transcribe(turn: Turn) -> Any:
    form = await turn.request.post()
    turn.settings += [[name, value] for name, value in form.items() if name != "file"]
    with wave.open(io.BytesIO(form["file"].file.read())) as sound:
        assert sound.getparams()[:3] == (1, 2, 16000)
        turn.audio += sound.readframes(sound.getnframes())
    await turn.end_audio()
    if turn.step == "@drop":
        response = web.StreamResponse(headers={"Content-Length": "1000"})
        await response.prepare(turn.request)
        await response.write(json.dumps(transcription(turn)).encode())
        turn.request.transport.close()
        return response
    return web.Response(text=turn.bad_answer()) if turn.step in BAD_ANSWERS else web.json_response(transcription(turn))


def streamed(turn: Turn, words: list[str], is_final: bool, first: int = 0) -> str:
    """A result of Vosk or Deepgram."""
    text = " ".join(words)
    if turn.protocol == "vosk":
        scored = {"result": timed(words, "conf", first)} if words and turn.asks("words", True) else {}
        return json.dumps((scored | {"text": text} if is_final else {"partial": text}) | turn.extensions(), indent=2)
    best = {"transcript": text, "confidence": SCORE if words else 0, "words": timed(words, "confidence", first)}
    return json.dumps(
        {"type": "Results", "channel_index": [0, 1], "start": first / 4, "duration": len(words) / 4}
        | {"is_final": is_final, "speech_final": is_final, "metadata": {"request_id": turn.id}}
        | {"channel": {"alternatives": [best]}}
        | turn.extensions()
    )


async def summarize(turn: Turn, connection: Any) -> None:
    if turn.protocol == "deepgram":
        await connection.send_json({"type": "Metadata", "request_id": turn.id, "duration": len(turn.audio) / 32000})


async def stream(turn: Turn) -> Any:
    """Of several words, the first gets a final result of its own, as if the server had found a pause."""
    connection = web.WebSocketResponse()
    await connection.prepare(turn.request)
    chunks = said = 0
    async for message in connection:
        if message.type == WSMsgType.BINARY:
            turn.audio += message.data
            chunks += 1
            words = turn.words()
            if chunks == 2 and turn.step == "@early":
                await connection.send_str(streamed(turn, words, True))
                await summarize(turn, connection)
                break
            if chunks == 2 and (len(words) > 1 or turn.step == "@drop"):
                said = 1
                await connection.send_str(streamed(turn, words[:1], True))
            elif turn.protocol == "vosk" or turn.asks("interim_results", "true"):
                await connection.send_str(streamed(turn, [] if "@" in turn.step else words[said : said + 1], False))
        elif turn.protocol == "vosk" and "config" in message.data:
            turn.settings += [list(pair) for pair in json.loads(message.data)["config"].items()]
        else:
            is_vosk = turn.protocol == "vosk"
            assert message.data == '{"eof" : 1}' if is_vosk else json.loads(message.data) == {"type": "CloseStream"}
            await turn.end_audio()
            if turn.step == "@drop":
                turn.request.transport.close()
                break
            is_bad = turn.step in BAD_ANSWERS
            if turn.step == "@warned":
                await connection.send_json({"type": "Warning", "code": "SLOW", "description": "Private words"})
            last = streamed(turn, turn.words()[said:], turn.step != "@unended", said)
            await connection.send_str(turn.bad_answer() if is_bad else last)
            await summarize(turn, connection)
            break
    return connection


async def answer(request: Any) -> Any:
    turn = Turn(request)
    if turn.step[1:].isdigit():
        await request.read()
        elsewhere = {"Location": f"/{turn.protocol}/{turn.call}/redirected"}
        return web.Response(status=int(turn.step[1:]), text="Private words", headers=elsewhere)
    return await (stream if turn.protocol in ("vosk", "deepgram") else transcribe)(turn)


def main(port: str = "0", pem: str = "") -> None:
    tls = None
    if pem:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(pem)
    listener = socket.create_server(("127.0.0.1", int(port)))
    print(listener.getsockname()[1], flush=True)
    application = web.Application(client_max_size=2**21)
    application.router.add_route("*", "/{protocol}/{call}/{script}", answer)
    web.run_app(application, sock=listener, ssl_context=tls, print=None, access_log=None)


if __name__ == "__main__":
    main(*sys.argv[2:])
