"""The manual's programs, and the webhook server."""

import http.client
import json
import os
import subprocess
import sys
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from support import COMMAND, ROOT, manual, records


@pytest.mark.parametrize("page", [*filter(manual.needs_the_python_package, manual.PAGES)], ids=manual.name_of)
def test_the_manuals_programs_print_what_it_shows(page, tmp_path):
    manual.follow(page, tmp_path, os.environ | {"PATH": f"{COMMAND.parent}:{os.environ['PATH']}"})


def twilio(text):
    heard = {"SpeechResult": text, "Confidence": 0.8} if text else {}
    return urlencode({"CallSid": "c1", **heard})


def jambonz(text):
    speech = {"is_final": True, "alternatives": [{"transcript": text, "confidence": 0.8}], "vendor": {"name": "google"}}
    heard = {"reason": "speechDetected", "speech": speech} if text else {"reason": "timeout"}
    return json.dumps({"call_sid": "c1", **heard})


@pytest.mark.parametrize(
    ("request_for", "text_in"),
    [
        (twilio, lambda answer: ElementTree.fromstring(answer).find(".//Say").text),
        (jambonz, lambda answer: json.loads(answer)[0].get("say", json.loads(answer)[0])["text"]),
    ],
)
def test_the_webhook_confirms_a_zip_code_and_logs_the_answers(request_for, text_in, tmp_path):
    def post(path, body):
        connection = http.client.HTTPConnection(address, timeout=60)
        connection.request("POST", path, body)
        return connection.getresponse().read()

    program = [sys.executable, ROOT / "examples/webhooks/server.py", "--port", "0"]
    with subprocess.Popen(program, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip().removeprefix("http://")
            heard = ["", "", "98053", "no", "98052", "what", "yes"]
            replies = [text_in(post(f"/{request_for.__name__}", request_for(text))) for text in heard]
            post("/status", "CallSid=c1&CallStatus=completed")
        finally:
            server.kill()
    assert replies == [
        *["What is your ZIP code?"] * 2,
        "Did you say 9 8 0 5 3?",
        "What is your ZIP code?",
        *["Did you say 9 8 0 5 2?"] * 2,
        "Your ZIP code is 9 8 0 5 2. Goodbye.",
    ]
    answers = [line["reference"]["correct"] for line in records(tmp_path / "calls.jsonl") if "reference" in line]
    assert answers == [{"zip": False}, {"zip": True}]
