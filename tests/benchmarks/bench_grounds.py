"""What the check of supplied values and the guard stop, and what they cost on unchanged logs."""

import copy
import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import CORPORA, ROOT, WORK, corpus, has_corpus, output_of, print_table

Result = dict[str, Any]
ZIP_CONFIG = ROOT / "configs/zip.yaml"
TYPES = {"zip": ZIP_CONFIG, "datetime": ROOT / "configs/datetime.yaml", "coffee": CORPORA / "coffee.yaml"}
CONVERSATIONS = {
    "dstc2": "{}",
    "evi-en": """{postcode: {type: code, pattern: [A9 9AA, A99 9AA, AA9 9AA, AA99 9AA], prompts: [ask_postcode]},
        name: {prompts: [ask_name, spell_name]}, dob: {type: date, locale: en-GB, prompts: [ask_dob]}}""",
}
GROUNDS = ("invalid", "not-heard", "unfamiliar", "missing-scores")


def results_of(name: str) -> list[Result]:
    return [json.loads(line) for line in corpus(name).read_text().splitlines()]


def saved(results: list[Result]) -> Path:
    path = WORK / "grounds.jsonl"
    path.write_text("".join(json.dumps(result) + "\n" for result in results))
    return path


def trained(results: list[Result], options: list[str | Path]) -> list[str | Path]:
    """The options with which to apply a model of these results."""
    output_of("credence", "train", saved(results), *options, "--output", WORK / "grounds.model")
    return [*options, "--model", WORK / "grounds.model"]


def applied(results: list[Result], options: list[str | Path]) -> list[Result]:
    return [json.loads(line) for line in output_of("credence", "apply", saved(results), *options).splitlines()]


def with_slots(results: list[Result], keys: tuple[str, ...]) -> list[Result]:
    """The results with only those keys of each slot, and with no slots if there are none."""
    return [
        result | {"slots": [{key: slot[key] for key in keys} for slot in result.get("slots", []) if keys]}
        for result in results
    ]


def altered(value: str, draw: random.Random) -> str:
    """A swap of two digits, a dropped digit or an invention."""
    at = draw.randrange(len(value) - 1)
    swapped = value[:at] + value[at + 1] + value[at] + value[at + 2 :]
    other = draw.choice([swapped, value[:at] + value[at + 1 :], f"{draw.randrange(100_000):05}"])
    return other if other != value else altered(value, draw)


def is_accepted(result: Result) -> bool:
    return bool(result["decision"] == "accept")


def alterations() -> None:
    train, dev = results_of("zip.train"), [result for result in results_of("zip.dev") if result.get("slots")]
    draw = random.Random(1)
    supplied = with_slots(dev, ("name", "value"))
    changed = set(draw.sample(range(len(dev)), round(0.03 * len(dev))))
    for position in changed:
        supplied[position]["slots"][0]["value"] = altered(supplied[position]["slots"][0]["value"], draw)
    kept = [position for position in range(len(dev)) if position not in changed]

    def share(results: list[Result]) -> str:
        return f"{sum(is_accepted(results[position]) for position in kept) / len(kept):.1%}"

    typed: list[str | Path] = ["--config", ZIP_CONFIG]
    rows = [
        [
            "Found by the type",
            "Found by the type",
            "",
            share(applied(with_slots(dev, ()), trained(with_slots(train, ()), typed))),
        ]
    ]
    for title, keys, options in [
        ("Found by the type", (), typed),
        ("Supplied, with a type", ("name", "value"), typed),
        ("Supplied, with no type", ("name", "value"), []),
    ]:
        decided = applied(supplied, trained(with_slots(train, keys), options))
        wrong = sum(is_accepted(decided[position]) for position in changed)
        rows.append([title, "Supplied", f"{wrong} of {len(changed)}", share(decided)])
    print_table("Altered ZIP codes", ["In training", "In use", "Altered and accepted", "Unaltered and accepted"], rows)


def is_right(slot: Result, result: Result) -> bool:
    truth = result.get("reference", {}).get("slots", {}).get(slot["name"])
    return slot["value"] in (truth if isinstance(truth, list) else [truth])


def until_stopped(dev: list[Result], options: list[str | Path], change: Callable[[Result], None]) -> int:
    """How many changed results pass, from the middle of the log on, before the last that is accepted."""
    results = copy.deepcopy(dev)
    middle = len(results) // 2
    for result in results[middle:]:
        change(result)
    later = applied(results, options)[middle:]
    return max((number for number, result in enumerate(later, 1) if is_accepted(result)), default=0)


def stick(value: float) -> Callable[[Result], None]:
    def change(result: Result) -> None:
        for item in [result, *result.get("words", []), *result.get("slots", [])]:
            if "confidence" in item:
                item["confidence"] = value

    return change


def guard() -> None:
    rows = []
    for name in filter(has_corpus, ("dstc2", "zip", "datetime", "coffee")):
        train, dev = results_of(f"{name}.train"), results_of(f"{name}.dev")
        for config in ([None] if any(result.get("slots") for result in train) else []) + [TYPES.get(name)] * (
            name in TYPES
        ):
            rules = WORK / "grounds.yaml"
            lines = config.read_text().splitlines() if config else []
            rules.write_text("\n".join(["accept: 0.9", *(line for line in lines if not line.startswith("accept:"))]))
            options = trained(train, ["--config", rules])
            right = [
                slot
                for given, result in zip(dev, applied(dev, options), strict=True)
                for slot in result.get("slots", [])
                if is_right(slot, result) and (given.get("slots") or not any(other.get("slots") for other in dev[:9]))
            ]
            # A guess at a phrase has a rule of its own.
            held = sum(
                slot.get("reason") in GROUNDS and slot.get("features", {}).get("closeness", 1) == 1 for slot in right
            )
            stops = [until_stopped(dev, options, stick(value)) if len(dev) > 500 else "" for value in (1, 0.9)]
            rows.append([name, "Yes" if config else "No", f"{held} of {len(right)} ({held / len(right):.2%})", *stops])
    print_table(
        "The guard and the check", ["Log", "Typed", "Right slots held back", "Stuck at 1", "Stuck at 0.9"], rows
    )


def free_talk() -> None:
    """What the other words cost the values that dstc2's NLU favoured, with and without its scores."""
    if not has_corpus("dstc2"):
        return
    train, dev = (
        [r | {"slots": [s for s in r.get("slots", []) if s["confidence"] > 0.5]} for r in results_of(f"dstc2.{part}")]
        for part in ("train", "dev")
    )
    rows = []
    for title, keys in (("With scores", ("name", "value", "confidence")), ("Without", ("name", "value"))):
        decided = applied(with_slots(dev, keys), trained(with_slots(train, keys), []))
        doubted: dict[bool, list[bool]] = {True: [], False: []}
        for result in decided:
            for slot in result.get("slots", []):
                doubted[is_right(slot, result)].append(slot.get("ambiguous", False))
        rows.append([title, *(f"{sum(some) / len(some):.1%} of {len(some)}" for some in doubted.values())])
    print_table("Ambiguous slots without a type", ["Supplied", "Of the right", "Of the wrong"], rows)


def later_turns() -> None:
    """Checks each plainly said right value of a real call again after each of the next three turns."""
    rows = []
    for name, slots in CONVERSATIONS.items():
        if not has_corpus(name):
            continue
        rules = WORK / "grounds.yaml"
        rules.write_text(f"slots: {slots}")
        log: list[Result] = []
        waiting: list[tuple[int, Result]] = []
        for result in applied(results_of(f"{name}.dev"), ["--config", rules]):
            log.append(result)
            truth = result.get("reference", {}).get("slots", {})
            # A value that the caller really gave again, or changed, is no longer followed.
            waiting = [
                (age + 1, check)
                for age, check in waiting
                if age < 3 and check["session"] == result["session"] and check["check"]["name"] not in truth
            ]
            log += [check | {"age": age} for age, check in waiting]
            waiting += [
                (0, {"session": result["session"], "check": {"name": slot["name"], "value": slot["value"]}})
                for slot in result.get("slots", [])
                if is_right(slot, result) and not slot.get("ambiguous") and slot.get("reason") not in GROUNDS
            ]
        checks = [result for result in applied(log, ["--config", rules]) if "checked" in result]
        stands = [[not one["slots"][0].get("ambiguous") for one in checks if one["age"] == age] for age in (1, 2, 3)]
        rows.append([name, *(f"{sum(some) / max(len(some), 1):.0%} of {len(some)}" for some in stands)])
    print_table("Right values that a check leaves standing", ["Log", "1 turn later", "2 turns", "3 turns"], rows)


if __name__ == "__main__":
    alterations()
    guard()
    free_talk()
    later_turns()
