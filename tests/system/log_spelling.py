"""Respells the example logs' values without the product's help."""

import re
from datetime import datetime


def in_iso(logged: str) -> str:
    """A value such as "04-09T2:30pm", as the slot types write it."""

    def part(text: str) -> str:
        if text.endswith("m"):
            return f"{datetime.strptime(text, '%I:%M%p'):%H:%M}"
        return text.zfill(5) if ":" in text else re.sub(r"^(\d\d-)", r"--\1", text).replace("tonight", "today")

    return "T".join(map(part, logged.split("T")))
