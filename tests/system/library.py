"""The C API, as the tests call it."""

import ctypes
import json

import pytest
from harness import BUILD, SANITIZED

LIBRARY = BUILD / "capi/libcredence.so"


class Library:
    """The C API, in the test's own process."""

    def __init__(self):
        if SANITIZED:
            pytest.skip("the sanitizer's runtime must be loaded first")
        self.c = ctypes.CDLL(LIBRARY)
        for name in ("open", "call_new", "next"):
            getattr(self.c, f"credence_{name}").restype = ctypes.c_void_p
        self.c.credence_write.restype = self.c.credence_error.restype = ctypes.c_char_p

    def open(self, config):
        return ctypes.c_void_p(self.c.credence_open(bytes(config), None))

    def call(self, engine, log=None):
        call = ctypes.c_void_p(self.c.credence_call_new(engine))
        assert log is None or self.c.credence_set_tap(call, bytes(log)) == 0
        return call

    def hear(self, call, result):
        message = json.dumps(result).encode()
        assert self.c.credence_push(call, message, ctypes.c_size_t(len(message))) == 1
        self.c.credence_next(call)
        return json.loads(self.c.credence_write(call))
