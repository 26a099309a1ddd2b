"""Asks for a ZIP code, and accepts it, confirms it or asks again as Credence decides."""

from collections.abc import Callable
from dataclasses import dataclass

MOST_TURNS = 8


@dataclass(frozen=True)
class Heard:
    """The plain fields of asrcalibrate's message."""

    decision: str
    id: str = ""
    value: str = ""


@dataclass(frozen=True)
class Prompt:
    """What to say next. `name` is the `context.prompt` of the answer; the last prompt has none."""

    name: str | None
    speech: str


class Dialog:
    def __init__(self, feedback: Callable[[str, str], None]) -> None:
        """`feedback` takes the id of a result that was confirmed, and "yes", "no" or "silence"."""
        self.feedback = feedback
        self.turn = 1
        self.zip_code: str | None = None
        self.to_confirm: Heard | None = None

    def greet(self) -> Prompt:
        return Prompt("ask_zip", "What is your ZIP code?")

    def reply(self, heard: Heard) -> Prompt:
        self.turn += 1
        is_usable = heard.decision in ("accept", "confirm")
        if self.to_confirm:
            # A yes or no is never confirmed in its turn.
            answer = heard.value if is_usable else "silence"
            self.feedback(self.to_confirm.id, answer)
            self.zip_code = self.to_confirm.value if answer == "yes" else None
            self.to_confirm = None
        elif heard.decision == "accept":
            self.zip_code = heard.value
        elif is_usable:
            self.to_confirm = heard
            return Prompt("confirm_zip", f"Did you say {' '.join(heard.value)}?")

        if self.zip_code:
            return Prompt(None, "Thank you.")
        if self.turn > MOST_TURNS:
            return Prompt(None, "Sorry, goodbye.")
        return Prompt("ask_zip", "Sorry. What are the five digits?")

    def abandon(self) -> None:
        """Callers who hear a wrong value often hang up, so an open question must still be reported."""
        if self.to_confirm:
            self.feedback(self.to_confirm.id, "silence")
