"""One call: its turns, checks and feedback."""

import functools
import logging
import sys
from collections.abc import Mapping
from typing import Literal, TypeAlias

from . import _native
from .errors import InputError, UsageError
from .messages import StrPath, path_bytes, plain, value_text
from .results import Result, Slot

Answer: TypeAlias = Literal["yes", "no", "corrected", "silence", "not-asked"]

logger = logging.getLogger("credence_asr")


class Call:
    """All that changes in one call. Get one from `Engine.call`, and close it or use it in `with` or `async with`.

    Any thread may use it. Only `flush` waits for the disk. News for the operator, such as a log that cannot be
    written, goes to the logger "credence_asr".
    """

    def __init__(
        self,
        engine: _native.Engine,
        session: str,
        log: StrPath | None,
        caller: str | None,
        context: Mapping[str, object],
        format: str,
    ) -> None:
        self.session = session
        self._identity = {"session": session, "caller": caller}
        self._native = _native.Call(engine, format, plain, logger.warning, Result, Slot)
        self.is_closed = False
        self.set_context(context)
        if log is not None:
            self._native.open_log(path_bytes(log))
            _drain_logs_in_workers()

    def set_context(self, context: Mapping[str, object] | None = None, /, **members: object) -> None:
        """Replaces what the dialog knows, such as `prompt="ask_zip"`, for the turns that begin from now on.

        The call's `session` and `caller` stay unless you give others. A member that is None is left out.
        """
        members = {**self._identity, **(context or {}), **members}
        self._open().set_context({name: value for name, value in members.items() if value is not None})

    def hear(self, message: object) -> list[Result]:
        """Takes one whole message from the recognizer, and returns the turns that it finishes.

        The message is a dict, a list, text, bytes or an SDK's object. Partials, and chunks of an unfinished turn,
        return nothing. A message that cannot be read returns a result with an `error`, and the call goes on.
        """
        if type(message) is not dict:
            message = _readable(message)
        try:
            return self._open().hear(message)
        except InputError as error:
            return self.hear({"error": str(error), "decision": "reject"})

    def end_turn(self) -> list[Result]:
        """Says that the caller has finished, and returns the turn if `hear` was holding one back."""
        return self._open().end_turn()

    def check(self, slot: str, value: object) -> Slot:
        """Holds a value that someone else supplied, such as a language model, against the last eight turns.

        The value is text, a number, a date, a time or a bool. It is accepted only if the caller's words say it.
        """
        return self._open().check(slot, value if type(value) is str else value_text(value))

    def feedback(self, id: str, slot: str | None, answer: Answer, value: object = None) -> None:
        """Logs the caller's answer to "did you say...?". A value that was refused is not accepted again.

        An id or slot that this call does not remember is logged too, with a warning. Such a "no" refuses every value
        that it can have meant.

        Args:
            id: The id of the result or slot that was asked about.
            slot: The slot's name, or None for the whole text.
            answer: Use "silence" for a hang-up too, and "not-asked" if the dialog skipped the question.
            value: The right value, if the caller gave one.
        """
        self._open().feedback(_text(id), slot or "", _text(answer), "" if value is None else value_text(value))

    def flush(self) -> None:
        """Waits until this call's lines are in the log. Raises FileError if some could not be written."""
        self._native.flush()

    def close(self) -> None:
        """Ends the open turn and the call, and flushes. In an event loop it does not wait; `aclose` does."""
        self._end()
        if not _is_in_event_loop():
            self.flush()

    async def aclose(self) -> None:
        """As `close`, and waits for the log without blocking the event loop."""
        import asyncio

        self._end()
        await asyncio.to_thread(self.flush)

    def __enter__(self) -> "Call":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    async def __aenter__(self) -> "Call":
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    def __repr__(self) -> str:
        return f"<{'closed ' if self.is_closed else ''}Call {self.session!r}>"

    def _open(self) -> _native.Call:
        if self.is_closed:
            raise UsageError("the call is closed")
        return self._native

    def _end(self) -> None:
        self.is_closed = True
        self._native.end_turn()


@functools.cache
def _drain_logs_in_workers() -> None:
    """A worker of `multiprocessing` ends without the exit handlers that wait for the logs, but runs its finalizers."""
    from multiprocessing import parent_process, util

    def finalize(_: object) -> None:
        util.Finalize(None, _native.drain_logs_at_exit, exitpriority=-100)

    util.register_after_fork(_native, finalize)
    if parent_process() is not None:
        finalize(None)


def _is_in_event_loop() -> bool:
    # Importing asyncio would double the time that this package takes to load.
    asyncio = sys.modules.get("asyncio")
    return asyncio is not None and asyncio._get_running_loop() is not None


def _readable(message: object) -> object:
    """Text and buffers become bytes, which are read as they are."""
    if message is None:
        raise TypeError("the message is None")
    if isinstance(message, str):
        return message.encode(errors="surrogatepass")
    return bytes(message) if isinstance(message, bytearray | memoryview) else message


def _text(argument: object) -> str:
    """Even an argument of the wrong type must reach the call, which takes what it cannot read as a no."""
    return argument if isinstance(argument, str) else "" if argument is None else str(argument)
