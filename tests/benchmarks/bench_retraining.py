"""A deployment that nobody tends: from no labels, through `credence retrain` each day, and a change of recognizer.

The recognizer and the callers are synthetic, so each answer's true chance of being right is known. The calls go through
the C API with a real tap and `reload: auto`.

The visible change raises the recognizer's scores. The invisible one makes it right less often at the same scores.
"""

import ctypes
import json
import math
import random
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

from timing import BUILD, print_table

LIMIT = 0.02
DAYS = 16
CALLS_A_DAY = 2000
SEEDS = 3
CONFIG = f"model: ivr.model\nreload: auto\naccept: {{max-error: {LIMIT}}}\naudit: 0.1\n"


class Change(NamedTuple):
    """In log odds: how much higher the scores become, and how much less often the answers are right."""

    inflation: float = 0
    decline: float = 0


CHANGES = {"Visible": Change(inflation=2.2), "Invisible": Change(decline=1.0), "None": Change()}


class Day(NamedTuple):
    accepted: int
    expected_errors: float


def sigmoid(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


class Server:
    def __init__(self, config: Path) -> None:
        self.library = ctypes.CDLL(str(BUILD / "capi/libcredence.so"))
        for name in ("open", "call_new", "next"):
            getattr(self.library, f"credence_{name}").restype = ctypes.c_void_p
        self.library.credence_write.restype = ctypes.c_char_p
        self.engine = ctypes.c_void_p(self.library.credence_open(bytes(config), None))
        self.call = ctypes.c_void_p(self.library.credence_call_new(self.engine))

    def hear(self, result: dict[str, Any]) -> str:
        message = json.dumps(result).encode()
        self.library.credence_push(self.call, message, ctypes.c_size_t(len(message)))
        self.library.credence_next(self.call)
        return str(json.loads(self.library.credence_write(self.call))["decision"])

    def take_calls(self, log: Path, change: Change, chance: random.Random) -> Day:
        self.library.credence_set_tap(self.call, bytes(log))
        accepted, expected_errors = 0, 0.0
        for number in range(CALLS_A_DAY):
            name, logit = f"{log.stem}-{number}", chance.gauss(3, 2.2)
            right = sigmoid(logit - change.decline)
            slot = {"name": "item", "value": "tea", "confidence": round(sigmoid((logit + change.inflation) / 2), 5)}
            decision = self.hear({"id": name, "session": name, "caller": name, "text": "tea", "slots": [slot]})
            if decision == "accept":
                accepted += 1
                expected_errors += 1 - right
            elif decision == "confirm":
                self.library.credence_feedback(self.call, name.encode(), b"item", int(chance.random() >= right), None)
        self.library.credence_flush(self.call)
        return Day(accepted, expected_errors)

    def close(self) -> None:
        self.library.credence_call_free(self.call)
        self.library.credence_close(self.engine)


def deploy(change: Change, seed: int) -> list[Day]:
    chance = random.Random(seed)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        config = folder / "ivr.yaml"
        config.write_text(CONFIG)
        server = Server(config)
        days = []
        for day in range(DAYS):
            days.append(
                server.take_calls(folder / f"day-{day}.jsonl", change if day >= DAYS // 2 else Change(), chance)
            )
            done = subprocess.run(["credence", "retrain", folder, "--config", config], capture_output=True, text=True)
            if done.returncode not in (0, 3):
                raise RuntimeError(done.stderr)
            time.sleep(0.8)
        server.close()
        return days


def cell(days: tuple[Day, ...]) -> str:
    accepted = sum(day.accepted for day in days)
    errors = sum(day.expected_errors for day in days)
    return f"{accepted / len(days) / CALLS_A_DAY:.0%}, {errors / accepted:.1%} wrong" if accepted else "none"


def main() -> None:
    runs = {name: [deploy(change, seed) for seed in range(SEEDS)] for name, change in CHANGES.items()}
    columns = [[cell(days) for days in zip(*seeds, strict=True)] for seeds in runs.values()]
    rows: list[list[object]] = [[day, *cells] for day, cells in enumerate(zip(*columns, strict=True), 1)]

    def excess(days: list[Day]) -> str:
        return f"{sum(max(0, day.expected_errors - LIMIT * day.accepted) for day in days[DAYS // 2 :]):.0f}"

    rows.append(["Wrong accepts over the limit", *(", ".join(map(excess, seeds)) for seeds in runs.values())])
    print_table(f"Accepted each day; the change comes on day {DAYS // 2 + 1}", ["Day", *CHANGES], rows)


if __name__ == "__main__":
    main()
