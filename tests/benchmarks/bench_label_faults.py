"""The checks on labels with synthetic recognizers, from very good to very poor, and what a missed fault costs.

An argument sets the seed.
"""

import csv
import json
import math
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from timing import WORK, output_of, print_table

LOG, SHEET, CONFIG, MODEL = (WORK / f"synthetic-labels.{end}" for end in ("jsonl", "csv", "yaml", "model"))
MAX_ERROR = 0.1


@dataclass(frozen=True)
class Turn:
    number: int
    session: int
    slot: str
    said: int
    heard: int
    score: float | None

    @property
    def is_right(self) -> bool:
        return self.said == self.heard


@dataclass(frozen=True)
class Recognizer:
    values: int
    # The log odds that it understands a usual caller. If it does not, it guesses.
    skill: float
    # How much noise hides that in its scores. None stands for no scores.
    noise: float | None
    decimals: int
    turns_in_call: int

    @staticmethod
    def drawn(draw: random.Random, skills: tuple[float, ...]) -> "Recognizer":
        choices: list[tuple[Any, ...]] = [(2, 5, 30, 300, 100_000), skills, (0.5, 2, 30, None), (1, 4), (1, 8, 60)]
        return Recognizer(*map(draw.choice, choices))

    def turns(self, count: int, draw: random.Random, slots: int = 1) -> list[Turn]:
        """With two slots, every other turn asks for the second, which is much harder."""
        turns, ease = [], 0.0
        for number in range(count):
            if number % self.turns_in_call == 0:
                ease = draw.gauss(0, 1)
            odds = self.skill - 2.5 * (number % slots) + ease + draw.gauss(0, 1.5)
            said = draw.randrange(self.values)
            heard = said if draw.random() < logistic(odds) else draw.randrange(self.values)
            score = self.noise and round(logistic(3 + draw.gauss(odds, self.noise) / (1 + self.noise)), self.decimals)
            slot = ("item", "hard")[number % slots]
            turns.append(Turn(number, number // self.turns_in_call, slot, said, heard, score))
        return turns


def logistic(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def save_log(turns: list[Turn]) -> None:
    with LOG.open("w") as file:
        for turn in turns:
            slot = {"name": turn.slot, "value": f"v{turn.heard}", "confidence": turn.score}
            print(json.dumps({"id": f"t{turn.number}", "session": f"s{turn.session}", "slots": [slot]}), file=file)


def cells_of(heading: str, turns: list[Turn]) -> list[str]:
    return [str(turn.is_right) if heading == "correct" else f"v{turn.said}" for turn in turns]


def refusal(heading: str, turns: list[Turn], cells: list[str], *command: str) -> str:
    with SHEET.open("w", newline="") as file:
        csv.writer(file).writerows([("id", heading), *zip((f"t{turn.number}" for turn in turns), cells, strict=True)])
    arguments = ["credence", *command, str(LOG), "--config", str(CONFIG), "--references", str(SHEET)]
    done = subprocess.run(arguments, check=False, capture_output=True, text=True)
    return done.stderr if done.returncode else ""


ORDERS: dict[str, Callable[[Turn], Any]] = {
    "the log": lambda t: t.number,
    "chance": lambda t: hash((t.number, t.said)),
    "score": lambda t: t.score or 0,
    "verdict": lambda t: t.is_right,
    "truth": lambda t: t.said,
    "what was heard": lambda t: t.heard,
    "score and verdict": lambda t: (t.score or 0, t.is_right),
    "verdict and score": lambda t: (t.is_right, t.score or 0),
    "session and verdict": lambda t: (t.session, t.is_right),
    "session, verdict and score": lambda t: (t.session, t.is_right, t.score or 0),
    "day and verdict": lambda t: (t.number // 500, t.is_right),
}


def honest_sheets(draw: random.Random) -> None:
    made: Counter[str] = Counter()
    refused: Counter[str] = Counter()
    for _ in range(150):
        recognizer = Recognizer.drawn(draw, (-1.5, 0, 2, 4))
        turns = recognizer.turns(draw.choice((20, 60, 200, 850, 3000)), draw)
        save_log(turns)
        for order, key in ORDERS.items():
            rows = sorted(turns, key=key, reverse=draw.random() < 0.5)
            for heading in ("right item", "correct"):
                made[heading] += 1
                if said := refusal(heading, rows, cells_of(heading, rows), "evaluate"):
                    refused[heading] += 1
                    print(recognizer, len(rows), f"rows in the order of {order}:", said, end="")
    rows_of_table = [[heading, f"{refused[heading]} of {count}"] for heading, count in made.items()]
    print_table("Honest sheets", ["Column", "Refused"], rows_of_table)


def inverted(cells: list[str]) -> list[str]:
    return [str(cell == "False") for cell in cells]


# Each has a heading, a number of slots, and a change to the cells from some row on.
FAULTS: list[tuple[str, int, str, Callable[[list[str]], list[str]]]] = [
    ("right item", 1, "none", list),
    ("right item", 1, "ten rows off", lambda cells: cells[10:] + cells[:10]),
    ("right item", 1, "sorted alone", sorted),
    ("right item", 1, "shuffled", lambda cells: random.Random(0).sample(cells, len(cells))),
    ("correct", 1, "a deleted cell", lambda cells: [*cells[1:], ""]),
    ("correct", 1, "200 inverted", lambda cells: inverted(cells[:200]) + cells[200:]),
    ("correct", 1, "sorted alone", sorted),
    ("correct", 1, "filled with yes", lambda cells: ["True"] * len(cells)),
    ("correct", 2, "none", list),
    ("correct", 2, "a deleted cell", lambda cells: [*cells[1:], ""]),
    ("correct", 2, "200 inverted", lambda cells: inverted(cells[:200]) + cells[200:]),
    ("correct", 2, "sorted alone", sorted),
]


def accepted(turns: list[Turn]) -> list[Turn]:
    save_log(turns)
    lines = output_of("credence", "apply", LOG, "--config", CONFIG, "--model", MODEL).splitlines()
    return [turn for turn, line in zip(turns, lines, strict=True) if '"decision":"accept"' in line]


def spoiled_sheets(heading: str, slots: int, spoil: Callable[[list[str]], list[str]], seed: int) -> list[str]:
    """The models of sheets that pass are tried on new calls. Every fault meets the same recognizers."""
    draw = random.Random(seed)
    refused: dict[bool, list[bool]] = {True: [], False: []}
    taken: list[list[Turn]] = []
    for _ in range(60):
        recognizer = Recognizer.drawn(draw, (3, 4, 5))
        turns, later = recognizer.turns(850, draw, slots), recognizer.turns(4000, draw, slots)
        save_log(turns)
        cells, first = cells_of(heading, turns), draw.randrange(600)
        said = refusal(heading, turns, cells[:first] + spoil(cells[first:]), "train", "--output", str(MODEL))
        refused[recognizer.noise in (0.5, 2)].append(bool(said))
        if not said:
            taken.append(accepted(later))

    def errors(turns: list[Turn]) -> float:
        return sum(not turn.is_right for turn in turns) / max(1, len(turns))

    worst = [max(errors([t for t in turns if t.slot == slot]) for slot in ("item", "hard")) for turns in taken]
    row = [f"{sum(outcomes)} of {len(outcomes)}" for outcomes in refused.values()]
    row.append(f"{sum(map(len, taken)) / max(1, 4000 * len(taken)):.0%}")
    return [*row, str(sum(error > MAX_ERROR for error in worst)), f"{max(worst, default=0):.1%}"]


def main(seed: int) -> None:
    CONFIG.write_text(f"accept: {{max-error: {MAX_ERROR}}}")
    honest_sheets(random.Random(seed))
    header = ["Column", "Slots", "Fault", "Refused, telling scores", "Refused, useless or no scores"]
    header += ["The others accept", f"Models over {MAX_ERROR:.0%} wrong", "Worst slot"]
    rows = [[h, str(slots), fault, *spoiled_sheets(h, slots, spoil, seed)] for h, slots, fault, spoil in FAULTS]
    print_table("Spoiled sheets", header, rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
