"""What a call gives back. The native module fills in the fields by their order."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Decision: TypeAlias = Literal["accept", "confirm", "reject", "no-match", "no-input"]


@dataclass(slots=True, repr=False)
class Slot:
    """A value, and what to do about it."""

    id: str
    """The id of its result, for `Call.feedback`."""
    name: str
    value: Any
    """A string, unless the recognizer supplied another kind of value."""
    calibrated: float | None
    """The chance that the value is right. None without a model that knows this slot."""
    decision: Decision
    reason: str | None
    """Why it is not accepted, when its score is not the cause: "not-heard", "denied" and so on."""
    threshold: float | None
    """The probability from which it could be accepted, if there is one."""
    runner_up: Any
    """The best other value in the recognizer's alternatives, or None."""
    record: bytes = field(compare=False)
    """Its whole result, as a line of JSON."""

    def __repr__(self) -> str:
        return _describe(self, "name", "value", "decision", "reason", "calibrated")


@dataclass(slots=True, repr=False)
class Result:
    """One finished turn of the caller's."""

    id: str
    text: str
    decision: Decision
    reason: str | None
    calibrated: float | None
    """The chance that the whole text is right, if the model has learned that."""
    slots: list[Slot]
    error: str | None
    """Why the message could not be read, or the recognizer failed. The decision is then "reject"."""
    record: bytes = field(compare=False)
    """All of it, as a line of JSON."""

    def slot(self, name: str) -> Slot | None:
        """The first slot of that name, or None."""
        return next((slot for slot in self.slots if slot.name == name), None)

    def to_dict(self) -> dict[str, Any]:
        """All of it, with its words and context, in the keys of a log line. Nothing is masked."""
        members: dict[str, Any] = json.loads(self.record)
        return members

    def __repr__(self) -> str:
        return _describe(self, "id", "text", "decision", "reason", "calibrated", "slots", "error")


def _describe(item: object, *names: str) -> str:
    members = ((name, getattr(item, name)) for name in names)
    shown = ", ".join(f"{name}={value!r}" for name, value in members if value not in (None, "", []))
    return f"{type(item).__name__}({shown})"
