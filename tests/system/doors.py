"""Plays dialogs through one door: doors.py DOOR < DIALOGS. It prints each dialog's records as one line of JSON.

A dialog has a `config` and `steps`. Each step is a list: ["context", OBJECT], ["hear", MESSAGE], ["end-turn"],
["check", SLOT, VALUE] or ["feedback", ID, SLOT, ANSWER], which may end in a VALUE. "bad-feedback" is feedback that a
door with a dialog refuses.
"""

import contextlib
import ctypes
import json
import os
import subprocess
import sys

from harness import BUILD

ANSWERS = ["yes", "no", "corrected", "silence"]


def through_the_command(config, steps):
    """A log has no dialog beside it, so each record carries its context, and feedback is a label line."""
    context, log = {}, []
    for kind, *arguments in steps:
        own = {key: value for key, value in context.items() if key in ("session", "turn", "caller", "recognizer")}
        rest = {key: value for key, value in context.items() if key not in own}
        own |= {"context": rest} if rest else {}
        if kind == "context":
            context = arguments[0]
        elif kind == "hear":
            log.append(arguments[0] if "reference" in arguments[0] else own | arguments[0])
        elif kind == "check":
            log.append(own | {"check": {"name": arguments[0], "value": arguments[1]}})
        elif kind.endswith("feedback"):
            result_id, slot, answer, value = [*arguments, None][:4]
            verdict = {"yes": True, "no": False, "corrected": False, "silence": None}.get(answer, answer)
            about = {"correct": {slot: verdict}} if slot else {"whole": verdict}
            about |= {"slots": {slot: value}} if value else {}
            log.append({"id": result_id, "reference": {"by": "caller", **about}})
    text = "".join(json.dumps(record) + "\n" for record in log)
    done = subprocess.run(["credence", "apply", "--config", config], input=text, capture_output=True, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def through_the_plugin(config, steps):
    import gi

    gi.require_version("Gst", "1.0")
    from gi.repository import Gst

    Gst.init([])
    pipeline = Gst.parse_launch(
        f"appsrc is-live=true ! asrbridge name=bridge ! asrcalibrate name=calibrate config={config}"
        " ! asrtap name=tap location=/dev/null ! asrenc ! appsink name=sink async=false sync=false"
    )
    bridge, calibrate, tap, sink = map(pipeline.get_by_name, ("bridge", "calibrate", "tap", "sink"))
    pipeline.set_state(Gst.State.PLAYING)
    pipeline.get_state(Gst.CLOCK_TIME_NONE)
    records, answers = [], []
    for kind, *arguments in steps:
        if kind == "context":
            calibrate.set_property("context", json.dumps(arguments[0]))
        elif kind == "hear":
            bridge.emit("push-result", json.dumps(arguments[0]))
        elif kind == "end-turn":
            bridge.emit("end-turn")
        elif kind == "check":
            answers.append(json.loads(calibrate.emit("check", *arguments).get_string("json")))
        else:
            tap.emit("feedback", *[*arguments, None][:4])
        while sample := sink.emit("try-pull-sample", 0):
            records.append(json.loads(sample.get_buffer().extract_dup(0, sample.get_buffer().get_size())))
    pipeline.set_state(Gst.State.NULL)
    assert all(answer in records for answer in answers), "what a check returns must also go downstream"
    return records


def through_the_c_api(config, steps):
    library = ctypes.CDLL(str(BUILD / "capi/libcredence.so"))

    def function(name, *arguments, returns=ctypes.c_void_p, fails=False):
        bound = getattr(library, f"credence_{name}")
        bound.restype = returns
        outcome = bound(*(part.encode() if isinstance(part, str) else part for part in arguments))
        assert (outcome == -1) == fails, function("error", returns=ctypes.c_char_p)
        return ctypes.c_void_p(outcome) if returns is ctypes.c_void_p else outcome

    engine = function("open", config, None)
    call = function("call_new", engine)
    records = []
    for kind, *arguments in steps:
        if kind == "context":
            function("set_context", call, json.dumps(arguments[0]), returns=ctypes.c_int)
        elif kind == "hear":
            message = json.dumps(arguments[0])
            function("push", call, message, ctypes.c_size_t(len(message)), returns=ctypes.c_int)
        elif kind == "end-turn":
            function("end_turn", call, returns=ctypes.c_int)
        elif kind == "check":
            assert function("check", call, *arguments)
            records.append(json.loads(function("write", call, returns=ctypes.c_char_p)))
        else:
            result_id, slot, answer, value = [*arguments, None][:4]
            number = ANSWERS.index(answer) if answer in ANSWERS else 7
            function("feedback", call, result_id, slot, number, value, returns=ctypes.c_int, fails=kind != "feedback")
        while function("next", call):
            records.append(json.loads(function("write", call, returns=ctypes.c_char_p)))
    function("call_free", call, returns=None)
    function("close", engine, returns=None)
    return records


def through_python(config, steps):
    from credence_asr import Engine

    records = []
    with Engine(config).call(context={"session": None}) as call:
        for kind, *arguments in steps:
            if kind == "context":
                call.set_context({"session": None} | arguments[0])
            elif kind == "hear":
                records += call.hear(arguments[0])
            elif kind == "end-turn":
                records += call.end_turn()
            elif kind == "check":
                records.append(call.check(*arguments))
            elif kind == "feedback":
                call.feedback(*arguments)
            else:
                with contextlib.suppress(ValueError):
                    call.feedback(*arguments)
    return [json.loads(result.record) for result in records]


DOORS = {"command": through_the_command, "plugin": through_the_plugin, "c-api": through_the_c_api}
# An interpreter that has the wheel installed. .ci/python names one.
WHEEL_PYTHON = os.environ.get("CREDENCE_PYTHON")
if WHEEL_PYTHON:
    DOORS["python"] = through_python

if __name__ == "__main__":
    for dialog in json.load(sys.stdin):
        print(json.dumps(DOORS[sys.argv[1]](dialog["config"], dialog["steps"])))
