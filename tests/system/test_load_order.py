"""An error stays an error, whichever of libstdc++ and GStreamer's libunwind a program loads first."""

import sys

import pytest
from doors import WHEEL_PYTHON
from harness import BUILD, run

# Python loads a C++ module, such as numpy, as ctypes does here. gi loads GStreamer for the whole process.
LOADING = """
import ctypes, os, sys
for name in sys.argv[1].split():
    ctypes.CDLL(name, os.RTLD_GLOBAL if "gstreamer" in name else os.RTLD_LOCAL)
"""
PLUGIN = """
import gi
gi.require_version("Gst", "1.0")
from gi.repository import Gst
Gst.init([])
for config in sys.argv[2:]:
    pipeline = Gst.parse_launch(f"fakesrc ! asrcalibrate config={config} ! fakesink")
    pipeline.set_state(Gst.State.PLAYING)
    print(pipeline.get_bus().pop_filtered(Gst.MessageType.ERROR).parse_error()[0].message)
    pipeline.set_state(Gst.State.NULL)
"""
C_API = f"""
library = ctypes.CDLL("{BUILD}/capi/libcredence.so")
library.credence_error.restype = ctypes.c_char_p
for config in sys.argv[2:]:
    library.credence_open(config.encode(), None)
    print(library.credence_error().decode())
"""
PACKAGE = """
from credence_asr import Engine
for config in sys.argv[2:]:
    try:
        Engine(config)
    except Exception as error:
        print(error)
"""
DOORS = {"plugin": (sys.executable, PLUGIN), "c-api": (sys.executable, C_API)}
if WHEEL_PYTHON:
    DOORS["python"] = (WHEEL_PYTHON, PACKAGE)


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize(
    "order",
    [
        "libstdc++.so.6 libgstreamer-1.0.so.0",
        "libgstreamer-1.0.so.0 libstdc++.so.6",
        "libgcc_s.so.1 libgstreamer-1.0.so.0",
    ],
)
def test_an_error_is_reported_in_any_order_of_loading(tmp_path, door, order):
    # Credence throws for the first file, and yaml-cpp for the second.
    (tmp_path / "broken.yaml").write_text("slots: {zip: [}")
    python, program = DOORS[door]
    missing, broken = run(
        python, "-c", LOADING + program, order, "missing.yaml", "broken.yaml", cwd=tmp_path
    ).stdout.splitlines()
    assert "missing.yaml: cannot open it" in missing
    assert "broken.yaml:1: not valid YAML" in broken
