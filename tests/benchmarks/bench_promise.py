"""How often a certified threshold breaks its promise, in trainings on synthetic logs whose truth is known."""

import json
import sys
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from timing import WORK, output_of, print_table

LIMIT = 0.02
LOG, MODEL, FUTURE = (WORK / f"promise.{extension}" for extension in ("jsonl", "model", "future.jsonl"))
Numbers = NDArray[np.float64]


@dataclass(frozen=True)
class Traffic:
    name: str
    results: int = 4000
    callers: int = 4000
    difficulty: float = 0
    floor: float = 0
    mean_logit: float = 3.5
    named: bool = True

    def error(self, logits: Numbers) -> Numbers:
        return np.asarray(1 - (1 - self.floor) / (1 + np.exp(-logits)))


def line(logit: float, **members: object) -> str:
    """The raw score is overconfident."""
    slot = {"name": "item", "value": "tea", "confidence": 1 / (1 + np.exp(-1.5 * logit))}
    return json.dumps({"text": "tea", "slots": [slot], **members}) + "\n"


def outcome(traffic: Traffic, seed: int) -> tuple[float, float]:
    """The share of new callers' items that reach the threshold, and their true error."""
    draw = np.random.default_rng(seed)
    logits = draw.normal(traffic.mean_logit, 2, traffic.results)
    callers = np.arange(traffic.results) % traffic.callers
    easiness = draw.normal(0, traffic.difficulty, traffic.callers)[callers]
    rights = draw.random(traffic.results) >= traffic.error(logits + easiness)
    LOG.write_text(
        "".join(
            line(logit, session=str(caller) if traffic.named else None, reference={"correct": {"item": bool(right)}})
            for logit, caller, right in zip(logits, callers, rights, strict=True)
        )
    )
    output_of("credence", "train", LOG, "--output", MODEL)

    grid = np.linspace(-4, 4, 401)
    density = np.exp(-(grid**2) / 2) / np.exp(-(grid**2) / 2).sum()
    future = traffic.mean_logit + 2 * grid
    FUTURE.write_text("".join(map(line, future)))
    slots = [
        json.loads(one)["slots"][0] for one in output_of("credence", "apply", FUTURE, "--model", MODEL).splitlines()
    ]
    accepted = density * [slot["calibrated"] >= slot.get("threshold", 2) for slot in slots]
    errors = traffic.error(future[:, None] + traffic.difficulty * grid) @ density
    return accepted.sum(), accepted @ errors / max(accepted.sum(), 1e-12)


def main() -> None:
    trainings = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    rows = []
    for traffic in (
        Traffic("Independent callers"),
        Traffic("The same, with 1,000 labels", results=1000),
        Traffic("A floor of 1% that no score predicts", floor=0.01),
        Traffic("A floor of 2%, and few other errors", floor=0.02, mean_logit=7),
        Traffic("30 callers who differ by 1.5 in log odds", callers=30, difficulty=1.5),
        Traffic("The same, with no sessions", callers=30, difficulty=1.5, named=False),
    ):
        shares, errors = np.array([outcome(traffic, seed) for seed in range(trainings)]).T
        if traffic.floor < LIMIT and not shares.any():
            sys.exit(f"{traffic.name}: nothing was accepted, so the promise was not tested")
        rows.append([traffic.name, f"{(errors > LIMIT).mean():.1%}", f"{shares.mean():.0%}"])
    print_table(f"{trainings} trainings for 2% error", ["Traffic", "Promise broken", "Accepted"], rows)


if __name__ == "__main__":
    main()
